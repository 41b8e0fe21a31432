package theme

import (
	"slices"
	"strings"

	"carom/levels/ron"
)

// each reads the entries of one of the manifest's lists.
func (r *reader) each(root *ron.Node, field string, read func(entry *ron.Node)) {
	for _, entry := range r.list(root, field) {
		if entry.Kind == ron.Struct {
			read(entry)
		} else {
			r.fault(entry, "an entry of %s is ( field: value, ... )", field)
		}
	}
}

func (r *reader) onlyFields(entry *ron.Node, known string) {
	names := strings.Fields(known)
	for _, item := range entry.Items {
		if !slices.Contains(names, strings.ToLower(item.Key.Text)) {
			r.fault(item.Key, "unknown field %q is ignored; the known ones are %s", item.Key.Text, strings.Join(names, ", "))
		}
	}
}

func (r *reader) list(entry *ron.Node, field string) []*ron.Node {
	switch n := entry.Field(field).Option(); {
	case n == nil:
	case n.Kind == ron.List:
		return n.Items
	default:
		r.fault(n, "%s must be a list in square brackets", field)
	}
	return nil
}

func (r *reader) text(entry *ron.Node, field string) string {
	switch n := entry.Field(field).Option(); {
	case n == nil:
	case n.Kind == ron.String:
		return strings.TrimSpace(n.Text)
	default:
		r.fault(n, "%s must be text in double quotes", field)
	}
	return ""
}

func (r *reader) flag(entry *ron.Node, field string) bool {
	n := entry.Field(field).Option()
	if n == nil {
		return false
	}
	if n.Kind == ron.String || !strings.EqualFold(n.Text, "true") && !strings.EqualFold(n.Text, "false") {
		r.fault(n, "%s must be true or false", field)
		return false
	}
	return strings.EqualFold(n.Text, "true")
}

func (r *reader) number(n *ron.Node, otherwise, low, high float64) float64 {
	if n = n.Option(); n == nil {
		return otherwise
	}
	value, ok := n.Float()
	if !ok || value < low || value > high {
		r.fault(n, "expected a number from %g to %g", low, high)
		return otherwise
	}
	return value
}

// colour reads red, green, blue and alpha, by name or in that order, inside any wrappers such as Srgba(...).
// None gives all zeros.
func (r *reader) colour(n *ron.Node) (rgba [4]float64) {
	const brightest = 100
	if n = n.Option(); n == nil {
		return rgba
	}
	for n.Kind == ron.Tuple && len(n.Items) == 1 {
		n = n.Items[0]
	}
	if len(n.Items) != 3 && len(n.Items) != 4 {
		r.fault(n, "expected a colour, such as Some(Srgba((red: 1.0, green: 0.5, blue: 0.5, alpha: 1.0)))")
		return rgba
	}
	if n.Kind == ron.Struct {
		r.onlyFields(n, "red green blue alpha")
	}
	for i, name := range [...]string{"red", "green", "blue", "alpha"} {
		part := n.Field(name)
		if n.Kind != ron.Struct && i < len(n.Items) {
			part = n.Items[i]
		}
		rgba[i] = r.number(part, 1, 0, brightest)
	}
	return rgba
}
