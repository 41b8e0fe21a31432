package levels

import (
	"slices"
	"strings"

	"carom/levels/ron"
)

// rootName is what brkrs calls a level.
const rootName = "LevelDefinition"

// Marshal returns a level as tidy RON that brkrs reads too. A level that came from [Parse] reads back equal.
func Marshal(l *Level) []byte {
	doc := &ron.Document{Root: ron.NewGroup(ron.Struct)}
	update(doc.Root, &Level{}, l)
	return doc.Format()
}

// Rewrite is like [Marshal], but starts from the text of a level file and changes only what differs, and spellings that
// brkrs refuses. Comments, blank lines, unknown fields and cells beyond the grid all stay. It fails if [ParseDraft] would.
func Rewrite(source []byte, l *Level) ([]byte, error) {
	was, doc, err := parse("level", source, false)
	if err != nil {
		return nil, err
	}
	update(doc.Root, &was.Level, l)
	return doc.Patch(), nil
}

func update(root *ron.Node, was, now *Level) {
	root.Text = rootName
	names := fieldNames()
	for _, f := range fields {
		old := root.Field(f.form.Name).Option()
		switch value, before := f.write(now), f.write(was); {
		case old != nil && f.update != nil:
			f.update(old, now)
		case old != nil && value != nil && before != nil && !f.form.Required:
			merge(old, before, value)
		case f.form.Required, (value == nil) != (before == nil), spelling(value) != spelling(before):
			setField(root, names, f.form.Name, value)
		}
		conform(root.Field(f.form.Name), f.form.Name, f.option)
	}
	if looks := root.Field("presentation").Option(); looks != nil && was.Number != now.Number {
		setField(looks, presentationFields, "level_number", ron.NewInt(now.Number))
	}
}

// setField gives a struct's field a value, or removes it for nil. A new field goes after the nearest one that
// precedes it in order.
func setField(parent *ron.Node, order []string, name string, value *ron.Node) {
	old := parent.Field(name)
	at := slices.Index(parent.Items, old)
	switch {
	case old == nil && value == nil:
	case old == nil:
		for _, earlier := range order[:slices.Index(order, name)] {
			at = max(at, slices.Index(parent.Items, parent.Field(earlier)))
		}
		parent.Items = slices.Insert(parent.Items, at+1, value.Named(name))
	case value == nil:
		parent.Items = slices.Delete(parent.Items, at, at+1)
	default:
		overwrite(old, value)
	}
}

// conform spells a field, if it is there, as brkrs requires: a name in lower case, and Some or None for an option.
func conform(n *ron.Node, name string, option bool) {
	if n == nil {
		return
	}
	n.Key.Text = name
	switch value := n.Option(); {
	case value == nil:
		n.Text = "None"
	case value != n:
		n.Text = "Some"
	case option:
		inner := &ron.Node{}
		overwrite(inner, n)
		overwrite(n, &ron.Node{Kind: ron.Tuple, Text: "Some", Items: []*ron.Node{inner}})
	}
	if value := n.Option(); value != nil {
		conformValue(value, name)
	}
}

// conformValue mends the spellings that we read and brkrs does not: 'text' and gravity in square brackets.
func conformValue(n *ron.Node, name string) {
	if strings.HasPrefix(n.Literal, "'") || strings.HasPrefix(n.Literal, "b") {
		n.Literal = ""
	}
	if name == "gravity" {
		n.Kind = ron.Tuple
	}
}
