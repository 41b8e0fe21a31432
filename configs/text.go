package configs

import (
	"bytes"
	"iter"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Template returns the file with every key under its help, at its default and commented out, so that a user's copy
// holds only what it changes and follows later defaults.
func (f File) Template() []byte {
	var text bytes.Buffer
	for line := range f.defaultLines() {
		if line.key != "" {
			text.WriteString("# ")
		}
		text.WriteString(line.text)
	}
	return text.Bytes()
}

// templateLine returns a key's line in the template.
func (f File) templateLine(key Key) string {
	for line := range f.defaultLines() {
		if line.key == key.Name {
			return "# " + strings.TrimSpace(line.text)
		}
	}
	return ""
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
