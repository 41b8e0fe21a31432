package configs

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxFaults ends the reading of a file that is plainly not a config.
const maxFaults = 100

// document reads one TOML file into a loader. It walks go-toml's syntax tree, because the decoder stops at the
// first fault and keeps no positions.
type document struct {
	*loader
	file   File
	source string
	text   []byte
	parser unstable.Parser
	// table is the name of the current table, or empty after a header that would not parse.
	table string
	// lines has the line on which this file set each key.
	lines map[string]int
	// values and headers have where in text each key's value and each table's name stand.
	values  map[string]unstable.Range
	headers map[string]int
	// faultLimit is the number of faults at which to give up.
	faultLimit int
}

// readText returns nil, with a fault, for a text that it cannot begin to read.
func (l *loader) readText(file File, source string, text []byte) *document {
	if len(text) > maxFileSize {
		l.fail(Fault{Source: source}, errTooBig)
		return nil
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), text)
	if err != nil {
		l.fail(Fault{Source: source}, err)
		return nil
	}
	text = bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" ")) // as pasted from a web page, and invisible in any message
	d := &document{
		loader: l, file: file, source: source, text: text,
		table: string(file), faultLimit: len(l.faults) + maxFaults,
		lines: map[string]int{}, values: map[string]unstable.Range{}, headers: map[string]int{},
	}
	for rest := text; len(rest) > 0 && !d.hopeless(); {
		rest = d.readToSyntaxError(rest)
	}
	if d.hopeless() {
		l.fail(Fault{Source: source}, fmt.Errorf("gave up after %d faults", maxFaults))
	}
	return d
}

func (d *document) hopeless() bool { return len(d.faults) >= d.faultLimit }

// readToSyntaxError returns the lines after the error, so that their faults are found too.
func (d *document) readToSyntaxError(text []byte) (rest []byte) {
	d.parser.Reset(text)
	for !d.hopeless() && d.parser.NextExpression() {
		if node := d.parser.Expression(); node.Kind == unstable.KeyValue {
			d.readKeyValue(d.table, node)
		} else {
			table, offset := d.name(string(d.file), node)
			d.table, d.headers[strings.ToLower(table)] = table, offset
		}
	}
	broken, ok := errors.AsType[*unstable.ParserError](d.parser.Error())
	if !ok {
		return nil
	}
	offset := d.offset(d.parser.Range(broken.Highlight))
	line, rest, _ := bytes.Cut(d.text[bytes.LastIndexByte(d.text[:offset], '\n')+1:], []byte("\n"))
	d.fail(d.place(offset), d.explain(strings.TrimSpace(string(line)), broken))
	return rest
}

// explain says what a known key takes, which helps more with 0,5 or True than the parser's own words.
func (d *document) explain(line string, broken *unstable.ParserError) error {
	if strings.HasPrefix(line, "[") {
		d.table = ""
	}
	name, value, paired := strings.Cut(line, "=")
	if key, err := Lookup(d.table + "." + strings.TrimSpace(name)); paired && err == nil {
		return fmt.Errorf("%w (not valid TOML: %s)", key.refuse(strings.TrimSpace(value)), broken.Message)
	}
	return fmt.Errorf("not valid TOML: %s; a line is [table], key = value or a # comment", broken.Message)
}

func (d *document) readKeyValue(table string, node *unstable.Node) {
	if table == "" || d.hopeless() {
		return
	}
	name, offset := d.name(table, node)
	value := node.Value()
	if value.Kind == unstable.InlineTable && isTable(name) {
		for inner := value.Children(); inner.Next(); {
			d.readKeyValue(name, inner.Node())
		}
		return
	}
	at := d.place(offset)
	key, err := Lookup(name)
	switch {
	case err != nil:
		d.fail(at, err)
	case key.File != d.file && !d.inPreset:
		d.fail(at, fmt.Errorf("%s belongs in %s", key.Name, key.File.Name()))
	case d.lines[key.Name] > 0:
		d.fail(at, fmt.Errorf("%s is already set on line %d; keep one of the two", key.Name, d.lines[key.Name]))
	default:
		d.lines[key.Name], d.values[key.Name] = at.Line, value.Raw
		d.readValue(at, key, value)
	}
}

func (d *document) readValue(at Fault, key Key, value *unstable.Node) {
	text := string(value.Data)
	switch kind := value.Kind; {
	case kind == unstable.Integer && key.Numeric():
		if whole, err := strconv.ParseInt(text, 0, 64); err == nil { // it may be hexadecimal, octal or binary
			text = strconv.FormatInt(whole, 10)
		}
		d.set(at, key, text)
	case kind == unstable.Float && key.Numeric(), kind == unstable.Bool && key.kind == switchKind, kind == unstable.String && key.kind == textKind:
		d.set(at, key, text)
	case kind == unstable.String:
		d.fail(at, fmt.Errorf("%w, without quotes", key.refuse(strconv.Quote(text))))
	case kind == unstable.Array, kind == unstable.InlineTable:
		d.fail(at, key.refuse("a list or table"))
	default:
		d.fail(at, key.refuse(text))
	}
}

// name returns the full name of a header or key, and where it starts. One that starts with a file's name, as in
// [Config.TOML], is full already.
func (d *document) name(table string, node *unstable.Node) (name string, offset int) {
	var parts []string
	for part := node.Key(); part.Next(); {
		if parts == nil {
			offset = d.offset(part.Node().Raw)
		}
		parts = append(parts, string(part.Node().Data))
	}
	name = excerpt(strings.Join(parts, "."))
	if table == string(d.file) && isTable(parts[0]) {
		return name, offset
	}
	return table + "." + name, offset
}

// offset returns where in the file a range of the parser's current text starts.
func (d *document) offset(r unstable.Range) int {
	return len(d.text) - len(d.parser.Data()) + int(r.Offset)
}

func (d *document) place(offset int) Fault {
	before := d.text[:offset]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return Fault{Source: d.source, Line: bytes.Count(before, []byte("\n")) + 1, Column: utf8.RuneCount(line) + 1}
}
