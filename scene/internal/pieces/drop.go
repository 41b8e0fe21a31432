package pieces

import (
	"math"

	"carom/ecs/frame"
	"carom/levels"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
)

// Drop is the seconds since a level's bricks began to drop in. They come in a wave from the far end.
type Drop float64

// Landed is the time by which they all stand.
const Landed Drop = 0.8

// fallen returns how much of its fall the brick in a cell has done: 0 or less before it shows, 1 or more once it stands.
func (d Drop) fallen(cell levels.Cell) float64 {
	const fall = 0.28 // seconds
	wave := (float64(cell.Row) + 0.4*math.Abs(float64(cell.Column)-9.5)) / (levels.Rows + 4)
	return (float64(d) - wave*(float64(Landed)-fall)) / fall
}

// Filter fills into with those of the bricks that have landed.
func (d Drop) Filter(into, bricks *model.Board) {
	if *into = *bricks; d >= Landed {
		return
	}
	for cell := range levels.Cells() {
		if d.fallen(cell) < 1 {
			into[cell.Row][cell.Column] = frame.Brick{}
		}
	}
}

// DrawFalling draws the bricks that are still in the air. They go by too fast to need more than their colour and glyph.
func (t *Table) DrawFalling(f *frame.Frame, d Drop) {
	const height = 3.5
	if d >= Landed {
		return
	}
	for cell := range levels.Cells() {
		brick, done := f.BrickAt(cell).Kind, d.fallen(cell)
		if brick == levels.Empty || done <= 0 || done >= 1 {
			continue
		}
		look, opacity := art.BrickLook(brick, t.Look.Plain[cell.Row], t.Look.Access), min(1, 2*done)
		top := t.TopOf(cell.Centre())
		top = canvas.Around(t.Camera.Project(cell.Centre(), camera.BrickHeight+height*(1-done*done)), top.W, top.H)
		side := top
		side.H *= 1.16
		t.Fill(side, 0.16*top.H, look.Body.Shade(0.45).Alpha(opacity))
		t.Gradient(top, 0.16*top.H, look.Body.Mix(colour.White, 0.15).Alpha(opacity), look.Body.Shade(0.88).Alpha(opacity))
		if look.Glyph != nil && brick != levels.Plain {
			t.Glyph(top.Centre(), 0.63*top.H, -look.Turn, look.Glyph, look.Ink.Alpha(opacity))
		}
	}
}
