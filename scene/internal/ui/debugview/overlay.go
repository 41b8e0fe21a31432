// Package debugview draws what F3 and F4 show: the physics world over the field, and the inspector beside it.
package debugview

import (
	"math"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/colour"
)

// Projection gives the pixel at which a point of the field is drawn.
type Projection func(geom.Vec) canvas.Point

var (
	gridColour     = colour.Hex(0xffffff).Alpha(0.16)
	staticColour   = colour.Hex(0x5ad1ff)
	movingColour   = colour.Hex(0x7dff8a)
	asleepColour   = colour.Hex(0xb4bcc8)
	jointColour    = colour.Hex(0xffa94d)
	sensorColour   = colour.Hex(0xd79bff)
	velocityColour = colour.Hex(0xffe14d)
	normalColour   = colour.Hex(0xff6a5c)
	backing        = colour.Hex(0x05070b).Alpha(0.85)
)

const (
	// OverlayDim is how far to darken the game, so that outlines show on a white ball.
	OverlayDim = 0.25
	// lookAhead is the seconds of travel that a velocity's arrow shows.
	lookAhead = 0.2
	// normalLength is in field units.
	normalLength = 1.5
)

// pen draws in field units.
type pen struct {
	*canvas.Canvas
	project Projection
}

// Overlay draws the grid, the colliders, their velocities, the joints and the normals of recent contacts.
func Overlay(c *canvas.Canvas, area canvas.Rect, project Projection, debug *frame.Debug) {
	p := pen{c, project}
	p.grid()
	for _, collider := range debug.Colliders {
		p.collider(collider)
	}
	for _, joint := range debug.Joints {
		p.joint(joint)
	}
	for _, collider := range debug.Colliders {
		p.arrow(collider.Position, collider.Velocity.Scale(lookAhead), velocityColour)
	}
	for _, contact := range debug.Contacts {
		p.Circle(project(contact.Point), 3*c.Unit(), normalColour)
		p.arrow(contact.Point, contact.Normal.Scale(normalLength), normalColour)
	}
	p.legend(area)
}

func (p pen) line(from, to geom.Vec, width float64, tint canvas.Colour) {
	p.Line(p.project(from), p.project(to), width*p.Unit(), tint)
}

func (p pen) grid() {
	const right, top = levels.FieldWidth / 2, levels.FieldHeight / 2
	for column := range levels.Columns + 1 {
		x := float64(column)*levels.CellWidth - right
		p.line(geom.V(x, -top), geom.V(x, top), 1, gridColour)
	}
	for row := range levels.Rows + 1 {
		y := top - float64(row)*levels.CellHeight
		p.line(geom.V(-right, y), geom.V(right, y), 1, gridColour)
	}
	style := canvas.Style{Size: 11 * p.Unit(), Font: canvas.Mono, Colour: p.Palette.Text, Align: canvas.Centre}
	for column := range levels.Columns {
		p.Number(p.project(geom.V(levels.Cell{Column: column}.Centre().X, top+0.4)), "", column, "", style)
	}
	for row := range levels.Rows {
		p.Number(p.project(geom.V(-right-0.5, levels.Cell{Row: row}.Centre().Y)), "", row, "", style)
	}
}

func (p pen) collider(shape frame.Collider) {
	tint := movingColour
	switch {
	case shape.Sensor:
		tint = sensorColour
	case shape.Static:
		tint = staticColour
	case shape.Asleep:
		tint = asleepColour
	}
	if shape.Shape.Kind == 0 {
		p.roundedBox(shape, tint)
		return
	}
	outline := shape.Shape.Outline()
	place := func(i int) geom.Vec { return shape.Position.Add(outline[i%len(outline)].Rotate(shape.Angle)) }
	for i := range outline {
		p.line(place(i), place(i+1), 1.5, tint)
	}
	if shape.Shape.Kind == levels.CircleShape {
		p.line(shape.Position, place(0), 1.5, tint)
	}
}

// joint draws a line between its ends, with a ring on each, and a slide's line.
func (p pen) joint(joint frame.Joint) {
	p.line(joint.OnA, joint.OnB, 1.5, jointColour)
	if joint.Kind == levels.Slide {
		p.line(joint.From, joint.To, 1.5, jointColour)
	}
	p.Ring(p.project(joint.OnA), 4*p.Unit(), 1.5*p.Unit(), jointColour)
	p.Ring(p.project(joint.OnB), 4*p.Unit(), 1.5*p.Unit(), jointColour)
}

// roundedBox outlines a box with round corners, which with no size is a circle and with no height a capsule.
func (p pen) roundedBox(shape frame.Collider, tint canvas.Colour) {
	arcSteps := 0
	if shape.Radius > 0 {
		arcSteps = 4
	}
	place := func(local geom.Vec) geom.Vec { return nearField(shape.Position.Add(local.Rotate(shape.Angle))) }
	half := shape.Size.Scale(0.5)
	from := place(geom.V(half.X+shape.Radius, -half.Y))
	for quarter, corner := range [4]geom.Vec{half, geom.V(-half.X, half.Y), half.Scale(-1), geom.V(half.X, -half.Y)} {
		for step := range arcSteps + 1 {
			turn := float64(quarter) + float64(step)/float64(max(arcSteps, 1))
			to := place(corner.Add(geom.Heading(turn * math.Pi / 2).Scale(shape.Radius)))
			p.line(from, to, 1.5, tint)
			from = to
		}
	}
	if shape.Size == (geom.Vec{}) { // a spoke shows a circle's spin
		p.line(shape.Position, from, 1.5, tint)
	}
}

// nearField cuts the walls and the drain, which are thick boxes, down to the part that lies by the field.
func nearField(point geom.Vec) geom.Vec {
	const right, top = levels.FieldWidth/2 + 1, levels.FieldHeight/2 + 1
	return geom.V(geom.Clamp(point.X, -right, right), geom.Clamp(point.Y, -top, top))
}

func (p pen) arrow(from, along geom.Vec, tint canvas.Colour) {
	const shortest, barb, spread = 0.05, 0.45, 0.45
	if along.Len() < shortest {
		return
	}
	tip, back := from.Add(along), along.Scale(-1).Limit(barb)
	p.line(from, tip, 2, tint)
	p.line(tip, tip.Add(back.Rotate(spread)), 2, tint)
	p.line(tip, tip.Add(back.Rotate(-spread)), 2, tint)
}

var legend = []struct {
	name string
	tint canvas.Colour
}{
	{"static", staticColour}, {"moving", movingColour}, {"asleep", asleepColour}, {"sensor", sensorColour}, {"joint", jointColour},
	{"next 0.2 s", velocityColour}, {"contact normal", normalColour},
}

func (p pen) legend(area canvas.Rect) {
	u := p.Unit()
	style := canvas.Style{Size: 12 * u, Font: canvas.Mono}
	width := 14 * u
	for _, entry := range legend {
		width += p.Measure(entry.name, style) + 14*u
	}
	box := canvas.Around(canvas.Pt(p.project(geom.V(0, -levels.FieldHeight/2)).X, area.Bottom()-12*u), width, 20*u)
	p.Fill(box, 5*u, backing)
	at := canvas.Pt(box.X+14*u, box.Centre().Y)
	for _, entry := range legend {
		style.Colour = entry.tint
		at.X += p.Text(at, entry.name, style) + 14*u
	}
}

// PauseNotice stands in for the pause overlay, which would cover what is being looked at.
func PauseNotice(c *canvas.Canvas, project Projection, cheating bool) {
	text := "Paused. Click or Esc resumes."
	if cheating {
		text += " Full stop plays one tick."
	}
	u := c.TextUnit()
	style := canvas.Style{Size: 13 * u, Font: canvas.Bold, Colour: c.Palette.Text, Align: canvas.Centre}
	at := canvas.Pt(project(geom.Vec{}).X, c.Bounds().H-24*c.Unit()-12*u)
	c.Fill(canvas.Around(at, c.Measure(text, style)+24*u, 22*u), 5*u, backing)
	c.Text(at, text, style)
}
