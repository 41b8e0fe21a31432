package configs

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// Rewrite returns the text of a config file with the changes made that concern it. Comments, order and spacing stay,
// and the text becomes UTF-8. A blank text starts as [File.Template]. Its error is the [Faults] of text or changes.
func (f File) Rewrite(text []byte, changes []Difference) ([]byte, error) {
	if len(bytes.TrimSpace(text)) == 0 {
		text = f.Template()
	}
	for _, change := range changes {
		if change.Key.File != f {
			continue
		}
		l := newLoader()
		d := l.readText(f, f.Name(), text)
		if l.set(Fault{}, change.Key, change.To); len(l.faults) > 0 {
			return nil, l.faults
		}
		text = d.with(change.Key, change.Key.field(&l.config).Interface())
	}
	return text, nil
}

// with returns the document with a key set: where it stands, or else in place of the template's commented default, or
// else at the top of its table, which is added if need be.
func (d *document) with(key Key, value any) []byte {
	dot := strings.LastIndexByte(key.Name, '.')
	table, name := key.Name[:dot], key.Name[dot+1:]
	if old, set := d.values[key.Name]; set {
		_, literal, _ := strings.Cut(assignment(name, value), " = ")
		return d.replace(int(old.Offset), int(old.Offset+old.Length), literal)
	}

	newline := cmp.Or(string(lineEnd.Find(d.text)), "\n")
	if !bytes.HasSuffix(d.text, []byte("\n")) {
		d.text = append(d.text, newline...)
	}
	header, found := d.headers[table]
	if !found {
		heading := "[" + strings.TrimPrefix(table, string(d.file)+".") + "]"
		return append(d.text, newline+heading+newline+assignment(name, value)+newline...)
	}
	top := header + bytes.IndexByte(d.text[header:], '\n') + 1
	offset, commented := top, d.file.templateLine(key)
	for line := range strings.Lines(string(d.text[top:])) {
		if trimmed := strings.TrimSpace(line); trimmed == commented {
			return d.replace(offset, offset+len(line), assignment(name, value)+newline)
		} else if strings.HasPrefix(trimmed, "[") {
			break
		}
		offset += len(line)
	}
	return d.replace(top, top, assignment(name, value)+newline)
}

var lineEnd = regexp.MustCompile(`\r?\n`)

func (d *document) replace(from, to int, text string) []byte {
	return slices.Concat(d.text[:from], []byte(text), d.text[to:])
}

func assignment(name string, value any) string {
	return strings.TrimSpace(string(marshal(map[string]any{name: value})))
}
