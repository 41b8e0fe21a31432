package levels

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"carom/levels/ron"
)

// maxFindings is how many errors, and how many warnings, one file can report. More would bury the first.
const maxFindings = 20

// decoder turns RON values into Go values. It notes what is wrong and carries on, so one run reports every fault.
type decoder struct {
	findings         []Finding
	errors, warnings int
	// values has the value that each finding is about.
	values []*ron.Node
}

func (d *decoder) fail(at *ron.Node, format string, args ...any) {
	if d.errors++; d.errors <= maxFindings {
		d.findings = append(d.findings, Finding{Fatal: true, Position: at.Position, Message: fmt.Sprintf(format, args...)})
		d.values = append(d.values, at)
	}
}

func (d *decoder) warn(at *ron.Node, format string, args ...any) {
	if d.warnings++; d.warnings <= maxFindings {
		d.findings = append(d.findings, Finding{Position: at.Position, Message: fmt.Sprintf(format, args...)})
		d.values = append(d.values, at)
	}
}

// expected notes that the value called what is not of the form wanted.
func (d *decoder) expected(n *ron.Node, what, wanted string) {
	d.fail(n, "%s must be %s, not %s", what, wanted, describe(n))
}

func describe(n *ron.Node) string {
	switch n.Kind {
	case ron.Number, ron.Word:
		return fmt.Sprintf("%.30s", n.Text)
	case ron.String:
		return fmt.Sprintf("the text %.30q", n.Text)
	case ron.Tuple, ron.List:
		return fmt.Sprintf("a list of %d", len(n.Items))
	default:
		return "a set of named fields"
	}
}

// fieldNames warns of a struct's fields that are not known, and refuses one that is given twice.
func (d *decoder) fieldNames(n *ron.Node, known []string) {
	seen := map[string]*ron.Node{}
	for _, item := range n.Items {
		name := strings.ToLower(item.Key.Text)
		switch first := seen[name]; {
		case !slices.Contains(known, name):
			d.warn(item.Key, "unknown field %.30q is ignored; the nearest known one is %q", item.Key.Text, nearest(name, known))
		case first != nil:
			d.fail(item.Key, "%s is given twice, first on line %d: keep one", name, first.Line)
		default:
			seen[name] = item.Key
		}
	}
}

func (d *decoder) number(n *ron.Node, what string, q quantity) float64 {
	x, ok := n.Float()
	if !ok || x < q.least || x > q.most {
		d.expected(n, what, "a number from "+q.String())
		return q.most
	}
	return x + 0 // without a negative zero
}

func (d *decoder) whole(n *ron.Node, what string, q quantity) int {
	x, ok := n.Float()
	if !ok || x != math.Trunc(x) || x < q.least || x > q.most {
		d.expected(n, what, "a whole number from "+q.String())
		return int(q.most)
	}
	return int(x)
}

func (d *decoder) text(n *ron.Node, what string) string {
	if n.Kind != ron.String {
		d.expected(n, what, `"text in quotes"`)
		return ""
	}
	return n.Text
}

func (d *decoder) flag(n *ron.Node, what string) bool {
	word := strings.ToLower(n.Text)
	if n.Kind != ron.Word || word != "true" && word != "false" {
		d.expected(n, what, "true or false")
	}
	return word == "true"
}

// list returns the items between round or square brackets.
func (d *decoder) list(n *ron.Node, what, wanted string) []*ron.Node {
	if !isList(n) {
		d.expected(n, what, wanted)
		return nil
	}
	return n.Items
}

// tuple is like list, but returns nil unless there are exactly length items.
func (d *decoder) tuple(n *ron.Node, length int, what, wanted string) []*ron.Node {
	if !isList(n) || len(n.Items) != length {
		d.expected(n, what, wanted)
		return nil
	}
	return n.Items
}

func isList(n *ron.Node) bool { return n.Kind == ron.List || n.Kind == ron.Tuple }

// isStruct allows for (), which has no field to tell it from a tuple.
func isStruct(n *ron.Node) bool {
	return n.Kind == ron.Struct || n.Kind == ron.Tuple && len(n.Items) == 0
}

// locate notes in each finding which entry of the root's lists holds its value.
func (d *decoder) locate(root *ron.Node) {
	for i, value := range d.values {
		for _, list := range root.Items {
			if index := slices.IndexFunc(list.Items, func(entry *ron.Node) bool { return holds(entry, value) }); index >= 0 {
				d.findings[i].list, d.findings[i].index = list.Key.Text, index
			}
		}
	}
}

func holds(n, value *ron.Node) bool {
	return n == value || slices.ContainsFunc(n.Items, func(item *ron.Node) bool { return holds(item, value) })
}
