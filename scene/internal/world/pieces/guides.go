package pieces

import (
	"math"
	"slices"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
)

// Aim draws the line that a held ball will take, as far as the first brick in its way.
func (t *Table) Aim(f *frame.Frame) {
	const spacing, dots = 0.62, 16
	for i := range f.Balls {
		ball := &f.Balls[i]
		if !ball.Held || f.Aim == (geom.Vec{}) {
			continue
		}
		level := func(at geom.Vec) model.Placement { return model.At(model.Over(at, ball.Radius)) }
		t.Flat(model.Soft{Radius: ball.Radius + 0.3 + 0.1*t.pulse(1), Stroke: 0.06}, level(ball.Position), art.Ivory.Alpha(0.5))
		for dot := range dots {
			along := float64(dot) + t.cycle(1.6, 0.5)
			point := ball.Position.Add(f.Aim.Scale(ball.Radius + 0.45 + along*spacing))
			if !levels.CellAt(point).Inside() || slices.ContainsFunc(t.Bricks, func(b Brick) bool { return b.gap(point, 0) < 0 }) {
				break
			}
			t.Flat(model.Soft{Radius: 0.1}, level(point), art.Ivory.Alpha(0.9*min(2*along, 1)*math.Sqrt(1-along/dots)))
		}
	}
}

var guideChalk = colour.Hex(0xbfe6ff)

// Guide chalks the path that the coming bounce will give, in dots that fade along it.
func (t *Table) Guide(path []geom.Vec) {
	const spacing = 0.55
	length := 0.0
	for i := 1; i < len(path); i++ {
		length += path[i].Dist(path[i-1])
	}
	passed, next := 0.0, spacing
	for i := 1; i < len(path); i++ {
		step := path[i].Dist(path[i-1])
		for ; next < passed+step; next += spacing {
			left := 1 - next/length
			at := model.Over(path[i-1].Lerp(path[i], (next-passed)/step), model.PlayHeight)
			t.Flat(model.Soft{Radius: 0.07 + 0.05*left}, model.At(at), guideChalk.Alpha(0.25+0.65*left))
		}
		passed += step
	}
}

// beacon draws rings that spread over the cloth from a brick.
func (t *Table) beacon(at geom.Vec) {
	spread := t.cycle(0.9, 0.3)
	t.OnCloth(model.Pool(3), at, lamplight.Light().Alpha(0.3+0.25*t.pulse(0.9)))
	t.OnCloth(model.Soft{Radius: 1.7, Stroke: 0.12}, at, art.Ivory)
	t.OnCloth(model.Soft{Radius: 1.7 + 1.5*spread, Stroke: 0.1}, at, art.Ivory.Alpha(0.8*(1-spread)))
}

// Magnet draws dashes that drift in from all round towards the brick that pulls.
func (t *Table) Magnet(at geom.Vec) {
	const rays, reach = 14, 3.4
	for ray := range rays {
		heading := geom.Heading(2 * math.Pi * float64(ray) / rays)
		for wave := range 2 {
			along := t.cycle(0.6, 0.25+float64(wave)/2+float64(ray%2)/4)
			point := func(out float64) model.Vec3 {
				return model.Over(at.Add(heading.Scale(1.3+out+reach*(1-along*along))), model.PlayHeight)
			}
			t.Streak(point(0.6), point(0), 0.09, 0, colour.Colour{}, colour.Hex(0xffc9c0).Alpha(0.75*math.Sin(math.Pi*along)))
		}
	}
}
