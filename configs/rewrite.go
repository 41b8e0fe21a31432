package configs

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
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
// else in its table, however that is spelt. The table is added if need be.
func (d *document) with(key Key, value any) []byte {
	table, name := splitKey(key.Name)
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
		if text, joined := d.withInUnheadedTable(table, assignment(name, value), newline); joined {
			return text
		}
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

// withInUnheadedTable adds an assignment to a table that dotted keys or braces have made. TOML allows it no header.
func (d *document) withInUnheadedTable(table, assigned, newline string) (text []byte, found bool) {
	d.parser.Reset(d.text)
	for within := string(d.file); !found && d.parser.NextExpression(); {
		if node := d.parser.Expression(); node.Kind == unstable.KeyValue {
			text, found = d.withBeside(node, within, table, assigned, newline)
		} else {
			within, _ = d.name(string(d.file), node)
		}
	}
	return text, found
}

// withBeside adds an assignment after a pair that belongs to its table, or inside the pair's braces. It takes no
// newline for a pair that is itself in braces.
func (d *document) withBeside(pair *unstable.Node, within, table, assigned, newline string) (text []byte, found bool) {
	name, start := d.name(within, pair)
	var last unstable.Range
	for part := pair.Key(); part.Next(); {
		last = part.Node().Raw
	}
	value := pair.Value()
	if value.Kind == unstable.InlineTable {
		for inner := value.Children(); !found && inner.Next(); {
			text, found = d.withBeside(inner.Node(), name, table, assigned, "")
		}
		if inside := int(value.Raw.Offset) + 1; !found && strings.EqualFold(name, table) { // the braces are empty
			return d.replace(inside, inside, " "+assigned+" "), true
		}
		return text, found
	}

	ownName := strings.Trim(string(d.parser.Raw(last)), `"'`)
	if !strings.EqualFold(name, table+"."+ownName) {
		return nil, false
	}
	assigned = string(d.text[start:last.Offset]) + assigned // under the same dotted path, as that was typed
	end := int(value.Raw.Offset + value.Raw.Length)
	if newline == "" {
		return d.replace(end, end, ", "+assigned), true
	}
	end += bytes.IndexByte(d.text[end:], '\n') + 1
	return d.replace(end, end, assigned+newline), true
}

var lineEnd = regexp.MustCompile(`\r?\n`)

func (d *document) replace(from, to int, text string) []byte {
	return slices.Concat(d.text[:from], []byte(text), d.text[to:])
}

func assignment(name string, value any) string {
	return strings.TrimSpace(string(marshal(map[string]any{name: value})))
}
