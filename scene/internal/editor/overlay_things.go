package editor

import (
	"fmt"

	"carom/internal/bodyedit"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/colour"
)

// trace draws a line through places on the field, its width in units.
func (e *Editor) trace(places []geom.Vec, closed bool, width float64, tint canvas.Colour) {
	for i, at := range places {
		if i > 0 || closed {
			e.c.Line(e.table.ToPixels(places[(i+len(places)-1)%len(places)]), e.table.ToPixels(at), width*e.u, tint)
		}
	}
}

// arrowhead draws one at the end of a line on the field.
func (e *Editor) arrowhead(from, to geom.Vec, width float64, tint canvas.Colour) {
	tip := e.table.ToPixels(to)
	back := e.table.ToPixels(from).Sub(tip).WithLen((5 + 2*width) * e.u)
	for _, side := range [...]float64{-0.5, 0.5} {
		e.c.Line(tip, tip.Add(back.Rotate(side)), width*e.u, tint)
	}
}

// highlight draws the edges of things, over a dark line so that they show on any colour.
func (e *Editor) highlight(things bodyedit.Things, width float64, tint canvas.Colour) {
	outlines := things.Outlines(e.resolved())
	for pass, ink := range [...]canvas.Colour{e.c.Palette.Night.Alpha(0.6 * float64(tint.A)), tint} {
		wide := width + 2*float64(1-pass)
		for _, outline := range outlines {
			if len(outline) == 2 && outline[0] == outline[1] { // a hinge
				e.c.Ring(e.table.ToPixels(outline[0]), (8+wide/2)*e.u, wide*e.u, ink)
			} else {
				e.trace(outline, len(outline) > 2, wide, ink)
			}
		}
	}
}

// drawSweeps shows where bodies go, and those of the selection more strongly.
func (e *Editor) drawSweeps() {
	chosen := e.selected().Bodies()
	for _, s := range e.derive().sweeps {
		ink := e.c.Palette.Text.Alpha(0.3)
		if chosen.Has(s.body) {
			ink = e.c.Palette.Accent.Alpha(0.8)
		}
		for _, area := range s.areas {
			for i := 2; i < len(area); i++ {
				e.c.Triangle(e.table.ToPixels(area[0]), e.table.ToPixels(area[i-1]), e.table.ToPixels(area[i]), ink.Alpha(0.18))
			}
			e.trace(area, true, 1, ink)
		}
		for i := 1; i < len(s.swing); i += 2 {
			e.trace(s.swing[i-1:i+1], false, 1.2, ink)
		}
		e.trace(s.route, false, 1.5, ink)
		if len(s.route) > 1 {
			e.arrowhead(s.route[0], s.route[0].Lerp(s.route[1], 0.75), 1.5, ink.Alpha(1.25))
		}
		if e.trace(s.arrow, false, 2, ink); len(s.arrow) > 1 {
			e.arrowhead(s.arrow[len(s.arrow)-2], s.arrow[len(s.arrow)-1], 2, ink)
		}
	}
}

// drawTags names what the table does not show of a boss.
func (e *Editor) drawTags() {
	l, style := e.resolved(), centred(e.bold(10.5, e.c.Palette.Text))
	tag := func(at geom.Vec, text string) {
		r := canvas.Around(e.table.ToPixels(at).Add(canvas.Pt(0, 17*e.u)), e.c.Measure(text, style)+10*e.u, 15*e.u)
		e.c.Fill(r, r.H/2, e.c.Palette.Night.Alpha(0.75))
		e.c.Text(r.Centre(), text, style)
	}
	for _, t := range bodyedit.Everything(l).Bricks(l) {
		body := &l.Bodies[t.Index]
		switch at, hits := t.Pose(l).Place(t.Shape(l).Middle()), body.Bricks[t.Brick].Hits; {
		case hits > 0:
			tag(at, fmt.Sprint("core ", hits))
		case t.Brick == 0 && body.Dormant:
			tag(at, "dormant")
		case t.Brick == 0 && body.Throws != nil:
			tag(at, "throws")
		}
	}
}

// drawThings draws those that are selected.
func (e *Editor) drawThings() {
	p, l, things := &e.c.Palette, e.resolved(), e.selected()
	e.highlight(things.Of(bodyedit.BrickThing).Bodies(), 1, p.Accent.Alpha(0.4))
	e.highlight(things, 2, colour.White)
	if len(things.Bricks(l))+len(things.Of(bodyedit.PocketThing)) > 1 && e.tool == moveTool { // for the handle on its corner
		e.trace(rectangle(things.Bounds(l)), true, 1, p.Text.Alpha(0.35))
	}
	if bodies := things.Bodies(); len(bodies) == 1 {
		at := e.table.ToPixels(bodies[0].Pose(l).At)
		e.c.Circle(at, 3.5*e.u, p.Night)
		e.c.Circle(at, 2*e.u, colour.White)
	}
}

// nameOf says what a thing is, in a few words.
func nameOf(l *levels.Level, t bodyedit.Thing) string {
	switch {
	case t.Kind == bodyedit.JointThing:
		return l.Joints[t.Index].Kind.String()
	case t.Kind == bodyedit.PocketThing:
		return "Pocket"
	case t.Kind == bodyedit.BrickThing && t.BrickIn(l).Name != "":
		return t.BrickIn(l).Name
	case t.Kind == bodyedit.BrickThing && t.BrickIn(l).Hits > 0:
		return "core of " + nameOf(l, t.Body())
	case t.Kind == bodyedit.BrickThing:
		return nameOf(l, t.Body()) + ": " + t.BrickIn(l).Kind.Kind().Name
	case l.Bodies[t.Index].Name != "":
		return l.Bodies[t.Index].Name
	}
	return fmt.Sprint("body ", t.Index+1)
}
