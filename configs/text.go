package configs

import (
	"bytes"
	"iter"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Text returns one of c's files as TOML, with every key under its help. Keys at their default are commented out,
// so the file holds only what it changes and follows later defaults.
func (c Config) Text(file File) []byte {
	var text bytes.Buffer
	standard := Default()
	for line := range file.defaultLines() {
		key, err := Lookup(line.key)
		switch {
		case err != nil:
			text.WriteString(line.text)
		case key.Value(&c) == key.Value(&standard):
			text.WriteString("# " + line.text)
		default:
			name, _, _ := strings.Cut(line.text, " ")
			text.Write(marshal(map[string]any{name: key.field(&c).Interface()}))
		}
	}
	return text.Bytes()
}

// TOML returns every value in c as one document, with a table for each file.
func (c Config) TOML() []byte { return marshal(c) }

func marshal(value any) []byte {
	text, err := toml.Marshal(value)
	if err != nil {
		panic(err) // a config holds only numbers, switches and text
	}
	return text
}

// defaultLine is a line of an embedded file. If it sets a key, help is the comment above it.
type defaultLine struct{ text, key, help string }

// defaultLines relies on the plain layout of the embedded files: one header, comment or "key = value" a line.
func (f File) defaultLines() iter.Seq[defaultLine] {
	return func(yield func(defaultLine) bool) {
		var table string
		var comments []string
		for text := range strings.Lines(string(f.defaultText())) {
			line, trimmed := defaultLine{text: text}, strings.TrimSpace(text)
			if comment, ok := strings.CutPrefix(trimmed, "#"); ok {
				comments = append(comments, strings.TrimSpace(comment))
			} else {
				if name, _, ok := strings.Cut(trimmed, " = "); ok {
					line.key, line.help = string(f)+"."+table+"."+name, strings.Join(comments, " ")
				} else if trimmed != "" {
					table = strings.Trim(trimmed, "[]")
				}
				comments = nil
			}
			if !yield(line) {
				return
			}
		}
	}
}
