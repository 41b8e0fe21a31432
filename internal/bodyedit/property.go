package bodyedit

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"carom/configs"
	"carom/levels"
	"carom/levels/ron"
)

// Property is a value of a level, or the same value of several things, as [levels.Schema] describes it. Changes go
// through the table that loads files, so what it refuses is refused here, in the same words.
type Property struct {
	levels.Form
	places []place
}

// place is one value: the way to it from the level's root, and what is there, which is nil if it is left out.
type place struct {
	steps []step
	value *ron.Node
}

// concernsBricks reports whether it is a value that moves or alters the bricks of a body.
func (at place) concernsBricks() bool {
	return len(at.steps) > 2 && at.steps[0].form.Name == "bodies" && slices.Contains([]string{"at", "angle", "bricks"}, at.steps[2].form.Name)
}

// step leads to a part of a value: by its form's name in a record, and otherwise by its index.
type step struct {
	form  levels.Form
	index int
}

// Properties returns the whole of a [Resolved] level.
func Properties(l *levels.Level) Property {
	return Property{levels.Schema(), []place{{value: l.Tree()}}}
}

// Of takes the whole level, and returns some things of one kind as one property.
func (p Property) Of(things Things) (all Property) {
	lists := [...]string{BodyThing: "bodies", BrickThing: "bodies", JointThing: "joints", PocketThing: "pockets"}
	for _, t := range things {
		one := p.Field(lists[t.Kind]).Entry(t.Index)
		if t.Kind == BrickThing {
			one = one.Field("bricks").Entry(t.Brick)
		}
		all.Form, all.places = one.Form, append(all.places, one.places...)
	}
	return all
}

// ID tells the property from all others of the level.
func (p Property) ID() (id string) {
	for _, s := range p.places[0].steps {
		id += s.form.Name + strconv.Itoa(s.index) + "."
	}
	return id
}

func (p Property) part(s step) Property {
	part := Property{Form: s.form}
	for _, at := range p.places {
		value := at.value
		if value == nil && p.Kind == levels.VariantForm {
			value = firstValue(p.Form)
		}
		part.places = append(part.places, place{append(slices.Clip(at.steps), s), s.in(value)})
	}
	return part
}

func (s step) in(parent *ron.Node) *ron.Node {
	switch {
	case parent == nil:
	case parent.Kind == ron.Struct:
		return parent.Field(s.form.Name)
	case s.index < len(parent.Items):
		return parent.Items[s.index]
	}
	return nil
}

// Fields returns the parts of a record, a tuple, or the variant that is in use. Mixed variants have none.
func (p Property) Fields() (fields []Property) {
	form := p.Form
	if p.Kind == levels.VariantForm {
		name, mixed := p.Text()
		i := slices.IndexFunc(p.Parts, func(variant levels.Form) bool { return variant.Name == name })
		if mixed || i < 0 {
			return nil
		}
		form = p.Parts[i]
	}
	for i, part := range form.Parts {
		fields = append(fields, p.part(step{part, i}))
	}
	return fields
}

// Field returns the part of a record that has a name.
func (p Property) Field(name string) Property {
	i := slices.IndexFunc(p.Parts, func(part levels.Form) bool { return part.Name == name })
	return p.part(step{p.Parts[i], i})
}

// Len returns how many entries a list has.
func (p Property) Len() int {
	if list := p.places[0].value; list != nil {
		return len(list.Items)
	}
	return 0
}

// Entry returns one of a list.
func (p Property) Entry(index int) Property { return p.part(step{p.Parts[0], index}) }

// Several reports whether it stands for more than one value.
func (p Property) Several() bool { return len(p.places) > 1 }

// Given reports whether any of its values is spelt out.
func (p Property) Given() bool {
	return slices.ContainsFunc(p.places, func(at place) bool { return at.value != nil })
}

// Text returns a plain value as it is typed, or a variant's name. It is empty if it is left out, or if its values are mixed.
func (p Property) Text() (text string, mixed bool) {
	for i, at := range p.places {
		own := ""
		if at.value != nil {
			own = at.value.Text
		} else if p.Kind == levels.VariantForm {
			own = firstValue(p.Form).Text
		}
		if i > 0 && own != text {
			return "", true
		}
		text = own
	}
	return text, false
}

// Set gives a plain value what was typed. Nothing leaves it out, or is 0 in a tuple. Joints and phases follow a name.
func (p Property) Set(l *levels.Level, text string) error {
	steps := p.places[0].steps
	if text == "" && len(steps) > 1 && steps[len(steps)-2].form.Kind == levels.TupleForm {
		text = "0"
	}
	if text == "" {
		return p.Clear(l)
	}
	value := ron.NewString(text)
	switch p.Kind {
	case levels.NumberForm, levels.WholeForm, levels.BrickKindForm:
		value = numberNode(text)
	case levels.FlagForm:
		value = ron.NewWord(text)
	default:
	}
	return p.change(l, func(*ron.Node) *ron.Node { return new(*value) })
}

// numberNode takes a decimal comma too. What is no number stays text, for the table to refuse.
func numberNode(text string) *ron.Node {
	x, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil {
		return ron.NewString(text)
	}
	return &ron.Node{Kind: ron.Number, Text: strconv.FormatFloat(x, 'f', -1, 64)}
}

// Clear leaves a value out, or takes an entry out of its list.
func (p Property) Clear(l *levels.Level) error {
	if p.Required && p.Kind != levels.TupleForm {
		return fmt.Errorf("%s needs a value", p.Name)
	}
	return p.change(l, func(*ron.Node) *ron.Node { return nil })
}

// Add gives a record that is left out a value to start from, or a list one more entry.
func (p Property) Add(l *levels.Level) error {
	return p.change(l, func(value *ron.Node) *ron.Node {
		if value == nil {
			value = firstValue(p.Form)
		}
		if p.Kind == levels.ListForm {
			value.Items = append(value.Items, firstValue(p.Parts[0]))
		}
		return value
	})
}

// firstValue returns the one that a record, variant, tuple or list starts from.
func firstValue(form levels.Form) *ron.Node {
	example := form.Example
	if form.Kind == levels.VariantForm {
		example = form.Default
	}
	if doc, err := ron.Parse([]byte(example)); err == nil {
		return doc.Root
	}
	if form.Kind == levels.ListForm {
		return ron.NewGroup(ron.List)
	}
	tuple := ron.NewGroup(ron.Tuple)
	for range form.Parts {
		tuple.Items = append(tuple.Items, ron.NewInt(0))
	}
	return tuple
}

// change replaces each value, with nothing for nil. After an error the level is as it was.
func (p Property) change(l *levels.Level, replace func(*ron.Node) *ron.Node) error {
	before := l.Clone()
	for _, at := range p.places {
		if at.concernsBricks() && at.steps[1].index < len(before.Bodies) {
			resolve(&before, Things{{Kind: BodyThing, Index: at.steps[1].index}})
		}
	}
	root := before.Tree()
	for _, at := range p.places {
		if !changeAt(root, at.steps, replace) {
			return errors.New("it is no longer there")
		}
	}
	after, err := fromTree(root)
	if err == nil {
		err = followNames(&before, &after)
	}
	if err == nil {
		*l = after
	}
	return err
}

func changeAt(parent *ron.Node, steps []step, replace func(*ron.Node) *ron.Node) bool {
	s := steps[0]
	was := s.in(parent)
	if was == nil && parent.Kind != ron.Struct {
		return false
	}
	now := was
	if len(steps) == 1 {
		now = replace(was)
	} else {
		if now == nil {
			now = firstValue(s.form)
		}
		if !changeAt(now, steps[1:], replace) {
			return false
		}
	}
	if now != nil && parent.Kind == ron.Struct {
		now.Named(s.form.Name)
	}
	switch at := slices.Index(parent.Items, was); {
	case at >= 0 && now == nil:
		parent.Items = slices.Delete(parent.Items, at, at+1)
	case at >= 0:
		parent.Items[at] = now
	case now != nil:
		parent.Items = append(parent.Items, now)
	}
	return true
}

// SetKey gives a config key a value of the level's own, or none for nothing. After an error the level is as it was.
func SetKey(l *levels.Level, key configs.Key, text string) error {
	changed := l.Clone()
	at := slices.IndexFunc(changed.Config, func(o configs.Override) bool { return o.Key == key.Name })
	switch override := (configs.Override{Key: key.Name, Value: numberNode(text).Text}); {
	case text == "" && at >= 0:
		changed.Config = slices.Delete(changed.Config, at, at+1)
	case at >= 0:
		changed.Config[at] = override
	case text != "":
		changed.Config = append(changed.Config, override)
	}
	changed, err := fromTree(changed.Tree())
	if err == nil {
		*l = changed
	}
	return err
}
