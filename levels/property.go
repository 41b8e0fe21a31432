package levels

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"carom/levels/ron"
	"carom/physics/geom"
)

// quantity is the unit and the range of a number, ends included.
type quantity struct {
	unit        string
	least, most float64
}

func upTo(most float64) quantity { return quantity{most: most} }

func (q quantity) String() string {
	return strings.TrimSpace(fmt.Sprintf("%s to %s %s", plain(q.least), plain(q.most), q.unit))
}

func plain(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// codec reads and writes values of one type. What names the value in messages.
type codec[V any] struct {
	form  Form
	read  func(d *decoder, n *ron.Node, what string) V
	write func(V) *ron.Node
}

// property is one named field of a T in a level file.
type property[T any] struct {
	// form has its name, and whether it is required.
	form Form
	read func(d *decoder, n *ron.Node, into *T)
	// write returns nil for a value that need not be written.
	write func(*T) *ron.Node
}

// optional is a property that is left out of a file when it is zero.
func optional[T, V any](name string, c codec[V], in func(*T) *V) property[T] {
	p := required(name, c, in)
	p.form.Required, p.write = false, func(t *T) *ron.Node {
		if value := reflect.ValueOf(in(t)).Elem(); value.IsZero() || value.Kind() == reflect.Slice && value.Len() == 0 {
			return nil
		}
		return c.write(*in(t))
	}
	return p
}

func required[T, V any](name string, c codec[V], in func(*T) *V) property[T] {
	c.form.Name, c.form.Required = name, true
	return property[T]{
		form:  c.form,
		read:  func(d *decoder, n *ron.Node, into *T) { *in(into) = c.read(d, n, name) },
		write: func(t *T) *ron.Node { return c.write(*in(t)) },
	}
}

// record is a set of named fields. It is called noun in messages, and looks like example.
func record[T any](noun, example string, properties []property[T]) codec[T] {
	var names []string
	form := Form{Kind: RecordForm, Example: example}
	for _, p := range properties {
		names, form.Parts = append(names, p.form.Name), append(form.Parts, p.form)
	}
	return codec[T]{
		form: form,
		read: func(d *decoder, n *ron.Node, _ string) (value T) {
			if !isStruct(n) {
				d.expected(n, noun, "named fields, such as "+example)
				return value
			}
			d.fieldNames(n, names)
			for _, p := range properties {
				if given := n.Field(p.form.Name).Option(); given != nil {
					p.read(d, given, &value)
				} else if p.form.Required {
					d.fail(n, "%s needs the field %s, as in %s", noun, p.form.Name, example)
				}
			}
			return value
		},
		write: func(value T) *ron.Node {
			n := ron.NewGroup(ron.Struct)
			for _, p := range properties {
				if item := p.write(&value); item != nil {
					n.Items = append(n.Items, item.Named(p.form.Name))
				}
			}
			return n
		},
	}
}

func number(q quantity) codec[float64] {
	return codec[float64]{
		form:  Form{Kind: NumberForm, Unit: q.unit, Least: q.least, Most: q.most},
		read:  func(d *decoder, n *ron.Node, what string) float64 { return d.number(n, what, q) },
		write: func(x float64) *ron.Node { return &ron.Node{Kind: ron.Number, Text: plain(x + 0)} },
	}
}

// whole is a number without a fraction.
func whole(q quantity) codec[int] {
	return codec[int]{
		form:  number(q).as(WholeForm).form,
		read:  func(d *decoder, n *ron.Node, what string) int { return d.whole(n, what, q) },
		write: ron.NewInt,
	}
}

func text(tidy func(string) string) codec[string] {
	return codec[string]{
		form:  Form{Kind: TextForm},
		read:  func(d *decoder, n *ron.Node, what string) string { return tidy(d.text(n, what)) },
		write: ron.NewString,
	}
}

// choice is a value of an enumeration, which a file gives by its name, in any letter case, with or without quotes.
// An empty name is that of no value.
func choice[V ~uint8](names []string) codec[V] {
	choices := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "" })
	return codec[V]{
		form: Form{Kind: ChoiceForm, Choices: choices},
		read: func(d *decoder, n *ron.Node, what string) V {
			for i, name := range names {
				if name != "" && len(n.Items) == 0 && strings.EqualFold(strings.TrimSpace(n.Text), name) {
					return V(i)
				}
			}
			d.expected(n, what, "one of "+strings.Join(choices, ", "))
			return 0
		},
		write: func(value V) *ron.Node {
			if int(value) >= len(names) {
				return ron.NewInt(int(value))
			}
			return ron.NewString(names[value])
		},
	}
}

// pair is two numbers, such as (x, y). Names says what each is.
func pair(names [2]string, first, second quantity) codec[[2]float64] {
	parts := [...]codec[float64]{number(first), number(second)}
	return codec[[2]float64]{
		form: Form{Kind: TupleForm, Parts: []Form{parts[0].form.named(names[0]), parts[1].form.named(names[1])}},
		read: func(d *decoder, n *ron.Node, what string) (both [2]float64) {
			for i, item := range d.tuple(n, 2, what, "("+names[0]+", "+names[1]+")") {
				both[i] = parts[i].read(d, item, names[i]+" of "+what)
			}
			return both
		},
		write: func(both [2]float64) *ron.Node {
			return ron.NewGroup(ron.Tuple, parts[0].write(both[0]), parts[1].write(both[1]))
		},
	}
}

func vector(x, y quantity) codec[geom.Vec] {
	both := pair([2]string{"x", "y"}, x, y)
	return codec[geom.Vec]{
		form: both.form,
		read: func(d *decoder, n *ron.Node, what string) geom.Vec {
			xy := both.read(d, n, what)
			return geom.V(xy[0], xy[1])
		},
		write: func(v geom.Vec) *ron.Node { return both.write([2]float64{v.X, v.Y}) },
	}
}

// given is for a value whose default is not its zero.
func given[V any](c codec[V]) codec[*V] {
	return codec[*V]{
		form:  c.form,
		read:  func(d *decoder, n *ron.Node, what string) *V { return new(c.read(d, n, what)) },
		write: func(value *V) *ron.Node { return c.write(*value) },
	}
}

func listOf[V any](c codec[V], most int) codec[[]V] {
	return codec[[]V]{
		form: Form{Kind: ListForm, Most: float64(most), Parts: []Form{c.form}},
		read: func(d *decoder, n *ron.Node, what string) (values []V) {
			items := d.list(n, what, "a list in square brackets")
			if len(items) > most {
				d.fail(items[most], "%s has %d entries, and may have at most %d", what, len(items), most)
				return nil
			}
			for _, item := range items {
				values = append(values, c.read(d, item, "an entry of "+what))
			}
			return values
		},
		write: func(values []V) *ron.Node { return cmp.Or(writeList(values, c.write), ron.NewGroup(ron.List)) },
	}
}

var (
	flag     = codec[bool]{form: Form{Kind: FlagForm}, read: (*decoder).flag, write: func(on bool) *ron.Node { return ron.NewWord(strconv.FormatBool(on)) }}
	label    = text(tidyLine)
	bodyName = label.as(BodyNameForm)
)

// variant returns which of names stands before n's bracket, in any letter case, or -1 with a fault.
func (d *decoder) variant(n *ron.Node, what string, names []string, example string) int {
	for i, name := range names {
		if strings.EqualFold(n.Text, name) && (n.Kind == ron.Tuple || n.Kind == ron.Struct) {
			return i
		}
	}
	if n.Text != "" && (n.Kind == ron.Tuple || n.Kind == ron.Struct) {
		d.fail(n, "unknown %s %.30q; the nearest of %s is %s", what, n.Text, strings.Join(names, ", "), nearest(n.Text, names))
	} else {
		d.expected(n, "a "+what, "one of "+strings.Join(names, ", ")+", such as "+example)
	}
	return -1
}
