package pieces

import (
	"math"

	"carom/ecs/frame"
	"carom/levels"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/glyph"
)

// marks shows which bricks burn, which are lit as the last few, and which one pulls.
func (t *Table) marks(f *frame.Frame) {
	for cell := range levels.Cells() {
		switch brick := f.BrickAt(cell); {
		case brick.Burning:
			t.burning(t.TopOf(cell.Centre()))
		case f.Beacon && brick.Kind.Kind().Counts():
			t.beacon(t.TopOf(cell.Centre()))
		}
	}
	if f.Magnetic {
		t.magnet(f.Magnet)
	}
}

func (t *Table) burning(top canvas.Rect) {
	t.Blur(top.Inset(-0.15*top.H), top.H/2, 0.8*top.H, art.Fire.Light().Alpha(0.6))
	t.Fill(top, top.H/6, art.Fire.Alpha(0.7))
	t.Glyph(top.Centre(), top.H*(0.85+0.15*t.Pulse(9)), 0, glyph.Flame, colour.Hex(0xfff3b0))
}

func (t *Table) beacon(top canvas.Rect) {
	spread := t.cycle(0.9, 0.3)
	t.Blur(top, top.H/3, top.H, lamplight.Light().Alpha(0.14+0.2*t.Pulse(0.9)))
	t.Stroke(top.Inset(-0.08*top.H), 0.25*top.H, 0.08*top.H, art.Ivory)
	t.Stroke(top.Inset(-(0.1+0.9*spread)*top.H), (0.25+spread)*top.H, 0.07*top.H, art.Ivory.Alpha(0.8*(1-spread)))
}

// magnet draws dashes that drift in towards the brick from all round.
func (t *Table) magnet(cell levels.Cell) {
	const rays, reach = 14, 3.4
	for ray := range rays {
		heading := canvas.Pt(1, 0).Rotate(2 * math.Pi * float64(ray) / rays)
		for wave := range 2 {
			along := t.cycle(0.6, 0.25+float64(wave)/2+float64(ray%2)/4)
			distance := 1.3 + reach*(1-along*along)
			from, unit := t.Place(cell.Centre().Add(heading.Scale(distance + 0.6)))
			to, _ := t.Place(cell.Centre().Add(heading.Scale(distance)))
			t.Streak(from, to, 0.09*unit, 0, colour.Colour{}, colour.Hex(0xffc9c0).Alpha(0.75*math.Sin(math.Pi*along)))
		}
	}
}
