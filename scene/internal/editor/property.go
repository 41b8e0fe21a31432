package editor

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"carom/internal/bodyedit"
	"carom/levels"
	"carom/scene/internal/ui/canvas"
)

// labels are for the fields whose names say too little alone.
var labels = map[string]string{"at": "Position", "a": "Holds", "b": "To"}

func labelFor(p bodyedit.Property) string {
	if strings.Contains(p.ID(), ".bricks") && among(p.Name, "name hits") {
		return map[string]string{"name": "Brick's name", "hits": "Core hits"}[p.Name]
	}
	return cmp.Or(labels[p.Name], labelOf(cmp.Or(p.Name, "entry")))
}

func formatNumber(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// helpFor says what a property is, with its range.
func helpFor(p bodyedit.Property, help string) string {
	if p.Kind == levels.NumberForm || p.Kind == levels.WholeForm {
		help += fmt.Sprintf("  From %s to %s", formatNumber(p.Least), strings.TrimSpace(formatNumber(p.Most)+" "+p.Unit)) + ".  Type it, or drag sideways."
	}
	return strings.TrimSpace(help)
}

// drawProperty draws the rows of any property, by its form.
func (e *Editor) drawProperty(body *canvas.Rect, p bodyedit.Property) {
	switch {
	case p.Kind == levels.ListForm:
		e.drawList(body, p, nil)
	case p.Kind == levels.RecordForm, p.Kind == levels.TupleForm && len(p.Parts) > 2:
		e.drawRecord(body, p)
	case p.Kind == levels.TupleForm:
		e.drawPair(e.row(body, labelFor(p), p.Help), p)
	default:
		e.drawValue(e.row(body, labelFor(p), helpFor(p, p.Help)), p, p.Help)
	}
}

func (e *Editor) setter(p bodyedit.Property, text string) func() {
	return e.changeOrFail(func(l *levels.Level) error { return p.Set(l, text) })
}

// remover takes a small button that clears a property off the end of a row.
func (e *Editor) remover(r *canvas.Rect, p bodyedit.Property, tip string) {
	button, ink := e.CutRight(r, 18), e.c.Palette.Muted
	if e.spot(button, tip, e.changeOrFail(p.Clear)) {
		ink = e.c.Palette.Danger
	}
	e.drawIcon(button.Centre().Add(canvas.Pt(2*e.u, 0)), crossIcon, 0.6*e.u, ink)
}

func (e *Editor) indented(body *canvas.Rect, draw func(*canvas.Rect)) {
	inner := *body
	e.CutLeft(&inner, 8)
	draw(&inner)
	e.c.Fill(canvas.Rect{X: body.X + e.u, Y: body.Y + 2*e.u, W: e.Hairline(), H: max(0, inner.Y-body.Y-4*e.u)}, 0, e.c.Palette.Rule)
	body.Y = inner.Y
}

func (e *Editor) drawRecord(body *canvas.Rect, p bodyedit.Property) {
	r := e.row(body, labelFor(p), p.Help)
	if !p.Given() {
		e.smallButton(r, "Add", false, p.Help, e.changeOrFail(p.Add))
		return
	}
	e.remover(&r, p, "Remove it.")
	e.indented(body, func(inner *canvas.Rect) {
		for _, part := range p.Fields() {
			part.Help = cmp.Or(part.Help, p.Help)
			e.drawProperty(inner, part)
		}
	})
}

func (e *Editor) drawPair(r canvas.Rect, p bodyedit.Property) {
	if p.Given() && !p.Required && p.Name != "at" {
		e.remover(&r, p, "Remove it.")
	}
	parts := p.Fields()
	for i, box := range e.split(r, len(parts)) {
		s := numberSetting(parts[i], labelOf(parts[i].Name)+".  "+p.Help)
		s.prefix, s.unit, s.blank = parts[i].Name, "", ""
		if p.Default == "0" || p.Default == "middle" {
			s.blank = "0"
		}
		if _, mixed := parts[i].Text(); mixed {
			s.blank = "mixed"
		}
		e.drawBox(box, s)
	}
}

// drawList draws each entry. A list of records also gets a button to add one, after which finish is called if it is set.
func (e *Editor) drawList(body *canvas.Rect, p bodyedit.Property, finish func(l *levels.Level)) {
	noun := strings.TrimSuffix(p.Name, "s")
	if p.Name == "path" {
		noun = "stop"
	}
	for i := range p.Len() {
		entry := p.Entry(i)
		entry.Name, entry.Help = fmt.Sprint(noun, " ", i+1), p.Help
		if entry.Kind == levels.TupleForm {
			e.drawProperty(body, entry)
		} else {
			e.drawEntry(body, entry)
		}
	}
	if p.Parts[0].Kind != levels.RecordForm || p.Len() >= int(p.Most) {
		return
	}
	e.smallButton(e.Pad(e.CutTop(body, rowHeight), 0, 2), "Add a "+noun, false, p.Help, e.changeOrFail(func(l *levels.Level) error {
		err := p.Add(l)
		if err == nil && finish != nil {
			finish(l)
		}
		return err
	}))
}

// propertySetting returns the field in which a plain value is typed.
func propertySetting(p bodyedit.Property, help string) setting {
	text, mixed := p.Text()
	s := setting{id: p.ID(), help: helpFor(p, help), blank: p.Default, lines: 1, value: text, set: p.Set}
	if mixed {
		s.blank = "mixed"
	}
	return s
}

func numberSetting(p bodyedit.Property, help string) setting {
	s := propertySetting(p, help)
	s.unit, s.span = p.Unit, &span{p.Least, p.Most, p.Kind == levels.WholeForm}
	return s
}

func (e *Editor) drawValue(r canvas.Rect, p bodyedit.Property, help string) {
	text, mixed := p.Text()
	shown := cmp.Or(text, p.Default)
	if mixed {
		shown = "mixed"
	}
	switch p.Kind {
	case levels.NumberForm, levels.WholeForm:
		e.drawBox(r, numberSetting(p, help))
	case levels.FlagForm:
		to := "true"
		if text == to {
			to = ""
		}
		e.toggle(r, to == "", mixed, help, e.setter(p, to))
	case levels.ChoiceForm:
		e.dropdown(r, shown, text != "", help, func() popup { return popup{options: e.choiceOptions(p)} })
	case levels.BodyNameForm, levels.BrickNameForm:
		e.dropdown(r, shown, text != "", help, func() popup { return popup{options: e.nameOptions(p)} })
	case levels.BrickKindForm:
		e.drawKind(r, p, help)
	case levels.ColourForm:
		e.drawColour(r, p, help)
	default:
		e.drawBox(r, propertySetting(p, help))
	}
}

// defaultOption returns the option that leaves a property out, unless it is required.
func (e *Editor) defaultOption(p bodyedit.Property) []option {
	if p.Required {
		return nil
	}
	return []option{{label: labelOf(p.Default), on: !p.Given(), do: e.setter(p, "")}}
}

func (e *Editor) choiceOptions(p bodyedit.Property) []option {
	options := e.defaultOption(p)
	now, _ := p.Text()
	for _, choice := range p.Choices {
		o := option{label: choice, tip: p.Help, on: choice == now, do: e.setter(p, choice)}
		for _, pickup := range levels.Pickups() {
			if pickup.String() == choice {
				o.tip = pickup.Help()
			}
		}
		if choice != p.Default {
			options = append(options, o)
		}
	}
	return options
}

// nameOptions lists the bodies, and before them the cores and named bricks if those will do. One that is chosen gets a name.
func (e *Editor) nameOptions(p bodyedit.Property) []option {
	l, options := e.resolved(), e.defaultOption(p)
	now, _ := p.Text()
	for _, t := range append(bodyedit.Everything(l).Bricks(l), bodyedit.Everything(l).Bodies()...) {
		if t.Kind == bodyedit.BrickThing {
			if brick := t.BrickIn(l); p.Kind != levels.BrickNameForm || brick.Name == "" && brick.Hits == 0 {
				continue
			}
		}
		options = append(options, option{
			label: nameOf(l, t), on: nameOf(l, t) == now, things: bodyedit.Things{t},
			do: e.changeOrFail(func(l *levels.Level) error { return p.Set(l, bodyedit.Name(l, t)) }),
		})
	}
	return options
}

func (e *Editor) drawKind(r canvas.Rect, p bodyedit.Property, help string) {
	text, _ := p.Text()
	index, _ := strconv.Atoi(text) // mixed kinds show as none
	now, things := levels.Brick(index), e.selected()
	e.c.Brick(e.CutLeft(&r, 32), now, 1)
	e.CutLeft(&r, 4)
	name := "mixed"
	if now != levels.Empty {
		name = now.Kind().Name
	}
	e.dropdown(r, name, now != levels.Empty, help, func() popup {
		pop := popup{columns: 8}
		for _, brush := range brickBrushes {
			d := describe(brush)
			pop.options = append(pop.options, option{
				tip: d.name + ".  " + d.help, on: brush.Brick == now, picture: func(r canvas.Rect) { e.drawBrush(r, brush, 1) },
				do: e.change(func(l *levels.Level) {
					bodyedit.ChangeBricks(l, things, func(b *levels.BodyBrick) { b.Kind = brush.Brick })
				}),
			})
		}
		return pop
	})
}
