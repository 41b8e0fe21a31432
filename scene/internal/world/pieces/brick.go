package pieces

import (
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/theme"
)

// Brick is a brick of the grid or of a body, at any place and angle.
type Brick struct {
	frame.Brick
	// CustomKind is nil unless the brick is a plugin's.
	CustomKind *frame.CustomKind
	// ID is zero for a brick of the grid.
	ID     frame.ID
	Shape  levels.Shape
	Motion levels.Motion
	// At is where its shape's origin lies.
	At    geom.Vec
	Angle float64
	// Plain is its colour if it is a plain brick, and Own, unless it is zero, the one that its level gives it.
	Plain, Own colour.Colour
	// Beacon is set if it is lit up as one of the last.
	Beacon bool
	Core   frame.Core
	// besideRight and besideFront are set if the next cell that way has a brick too, which covers its shadow there.
	besideRight, besideFront bool

	// Effects set these. Lift raises it off the cloth, Tip leans it that way by about so many units, Shrink takes a
	// share off its size, and Flash whitens it.
	Lift, Shrink, Flash float64
	Tip                 geom.Vec
}

// ListBricks fills Bricks with all those of a frame.
func (t *Table) ListBricks(f *frame.Frame) {
	for cell := range levels.Cells() {
		if brick := f.BrickAt(cell); brick.Kind.Kind().Brick != levels.Empty {
			b := inCell(brick, cell, t.Look)
			b.CustomKind = f.CustomKinds.Of(brick.Custom)
			b.besideRight = f.BrickAt(levels.Cell{Row: cell.Row, Column: cell.Column + 1}).Kind != levels.Empty
			b.besideFront = f.BrickAt(levels.Cell{Row: cell.Row + 1, Column: cell.Column}).Kind != levels.Empty
			b.Beacon = f.Beacon && brick.Kind.Kind().Counts()
			t.Bricks = append(t.Bricks, b)
		}
	}
	for i := range f.BodyBricks {
		b := OfBody(f, &f.BodyBricks[i], t.Look)
		b.Beacon = f.Beacon && f.BodyBricks[i].Needed()
		t.Bricks = append(t.Bricks, b)
	}
	if t.gazeTarget = f.Paddle.Position; len(f.Balls) > 0 {
		t.gazeTarget = f.Balls[0].Position
	}
}

func inCell(brick frame.Brick, cell levels.Cell, look *theme.Look) Brick {
	return Brick{Brick: brick, Shape: model.Cell, At: cell.Centre(), Plain: look.PlainIn(cell.Row)}
}

// OfBody returns one of a frame's bricks that are on bodies.
func OfBody(f *frame.Frame, brick *frame.BodyBrick, look *theme.Look) Brick {
	b := Brick{Brick: brick.Brick, ID: brick.ID, Shape: brick.Shape, Core: brick.Core, Plain: look.PlainIn(brick.Row)}
	b.At, b.Angle = f.Pose(brick)
	b.CustomKind = f.CustomKinds.Of(brick.Custom)
	if body := f.Body(brick.Body); body != nil {
		b.Motion = body.Motion
	}
	if own := brick.Colour; own.A > 0 {
		b.Own = colour.Hex(uint32(own.R)<<16 | uint32(own.G)<<8 | uint32(own.B))
	}
	return b
}

// BrickOf returns the brick that an event is about, as the frame before the event had it.
func BrickOf(event frame.Event, before *frame.Frame, look *theme.Look) Brick {
	b := inCell(frame.Brick{}, levels.CellAt(event.At), look)
	if was := before.BodyBrick(event.ID); was != nil {
		b = OfBody(before, was, look)
	} else if event.ID != 0 { // a jump in a replay has left no frame before
		b.ID, b.At = event.ID, event.At
	} else {
		b.CustomKind = before.CustomKinds.Of(before.BrickAt(levels.CellAt(event.At)).Custom)
	}
	b.Kind = event.Brick
	return b
}

// Is reports whether two values are the same brick, at whatever moments.
func (b *Brick) Is(other *Brick) bool { return b.ID == other.ID && (b.ID != 0 || b.At == other.At) }

// Middle returns a place well inside the brick.
func (b *Brick) Middle() geom.Vec { return b.place(b.Shape.Middle()) }

// Nearest returns the place on the brick's edge that is nearest to another.
func (b *Brick) Nearest(to geom.Vec) geom.Vec {
	local := to.Sub(b.At).Rotate(-b.Angle)
	distance, normal := b.Shape.Distance(local)
	return b.place(local.Sub(normal.Scale(distance)))
}

func (b *Brick) place(local geom.Vec) geom.Vec {
	if local == (geom.Vec{}) {
		return b.At
	}
	return b.At.Add(local.Rotate(b.Angle))
}

// gap returns how far a place is outside the brick, or a limit if it is at least that far.
func (b *Brick) gap(to geom.Vec, limit float64) float64 {
	if to.Dist(b.At) > b.Shape.Reach()+limit {
		return limit
	}
	distance, _ := b.Shape.Distance(to.Sub(b.At).Rotate(-b.Angle))
	return min(distance, limit)
}

// Style returns how the brick looks. A level's own colour gives way to the palette for colour blindness.
func (b *Brick) Style(look *theme.Look) art.Style {
	if b.CustomKind != nil {
		return art.CustomStyle(b.CustomKind, b.Kind, b.Plain, look.Access)
	}
	style := art.BrickStyle(b.Kind, b.Plain, look.Access)
	if b.Own != (colour.Colour{}) && !look.Access.ColourBlind {
		style.Recolour(b.Kind, b.Own, look.Access)
	}
	return style
}
