package pieces

import (
	"math"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/theme"
)

var lamplight = colour.Hex(0xffe2a8)

// BallLight returns the colour of a ball's glow and trail.
func (t *Table) BallLight(ball *frame.Ball) colour.Colour {
	if ball.Pace > 0 && ball.Pace < 1 {
		return art.EffectBadge(frame.Slowed, t.Look.Access).Colour
	}
	return lamplight
}

func (t *Table) balls(balls []frame.Ball) {
	const crowd = 12 // more balls than this would wash the table out
	for i := range balls {
		ball := &balls[i]
		at, unit := t.Place(ball.Position)
		light, radius := t.BallLight(ball).Alpha(sinking(ball.Position)), ball.Radius*unit
		if t.Lavish && len(balls) <= crowd {
			t.Glow(at, 3.2*unit, light.Alpha(0.1))
		}
		t.Glow(at, radius+0.7*unit, light.Alpha(0.42))
		// A dark rim keeps the ball apart from pale bricks.
		rim := colour.Black.Alpha(0.22)
		if t.Look.Access.HighContrast {
			rim = colour.Black
		}
		t.Circle(at, radius+max(1, 0.06*unit), rim.Alpha(sinking(ball.Position)))
	}
	finish := t.finish(theme.Ball, 0)
	for _, ball := range balls {
		at, unit := t.Place(ball.Position)
		finish.Filter = colour.White.Alpha(sinking(ball.Position))
		t.Ball(at, ball.Radius*unit, -ball.Angle, finish)
	}
}

// ends returns the centres of the paddle's round ends, when it is stretched by a factor.
func ends(p *frame.Paddle, stretch float64) (from, to geom.Vec) {
	reach := geom.Heading(p.Angle).Scale((p.Length*stretch/2 - frame.PaddleRadius) * p.Scale)
	return p.Position.Sub(reach), p.Position.Add(reach)
}

func (t *Table) paddle(f *frame.Frame, squash float64) {
	p := &f.Paddle
	if p.Scale <= 0 {
		return
	}
	left, right := ends(p, 1+0.1*squash)
	from, _ := t.Place(left)
	to, _ := t.Place(right)
	_, unit := t.Place(p.Position)
	radius := 1.08 * frame.PaddleRadius * p.Scale * unit * (1 - 0.25*squash)
	ahead := to.Sub(from).Unit().Perp().Scale(-radius)

	finish := t.finish(theme.Paddle, 0)
	finish.Inlay = art.Maple
	for _, effect := range f.Effects {
		if effect.Kind != frame.Shield && effect.Kind != frame.SlowMo && (effect.Left > 1.5 || t.Pulse(3) >= 0.5) {
			finish.Inlay = art.EffectBadge(effect.Kind, t.Look.Access).Colour
		}
	}
	glow := finish.Inlay.Light().Alpha(0.16)
	t.Streak(from, to, 3.4*radius, 3.4*radius, glow, glow)
	if f.Active(frame.Laser) {
		beam := art.EffectBadge(frame.Laser, t.Look.Access).Colour
		for _, end := range [...]canvas.Point{from, to} {
			t.Line(end, end.Add(ahead.Scale(1.9)), 0.9*radius, art.Brass)
			t.Glow(end.Add(ahead.Scale(2.1)), 1.8*radius, beam)
		}
	}
	if f.Active(frame.StickyPaddle) {
		honey := art.EffectBadge(frame.StickyPaddle, t.Look.Access).Colour
		for i := range 7 {
			t.Circle(from.Lerp(to, float64(i)/6).Add(ahead.Scale(0.8)), radius*(0.5+0.16*float64(i%2)), honey)
		}
	}
	t.Line(from, to, 2*radius+2, colour.Black.Alpha(0.45))
	t.Paddle(from, to, radius, finish)
}

// aim draws the line that the held ball will take, as far as the first thing in its way.
func (t *Table) aim(f *frame.Frame) {
	const spacing, dots = 0.62, 16
	for _, ball := range f.Balls {
		if !ball.Held || f.Aim == (geom.Vec{}) {
			continue
		}
		at, unit := t.Place(ball.Position)
		t.Ring(at, (ball.Radius+0.3+0.1*t.Pulse(1))*unit, max(1, 0.06*unit), art.Ivory.Alpha(0.5))
		for dot := range dots {
			along := float64(dot) + t.cycle(1.6, 0.5)
			point := ball.Position.Add(f.Aim.Scale(ball.Radius + 0.45 + along*spacing))
			if cell := levels.CellAt(point); !cell.Inside() || f.BrickAt(cell).Kind != levels.Empty {
				break
			}
			at, unit = t.Place(point)
			t.Circle(at, 0.1*unit, art.Ivory.Alpha(0.9*min(2*along, 1)*math.Sqrt(1-along/dots)))
		}
	}
}

func (t *Table) shot(shot frame.Shot) {
	head, unit := t.Place(shot.Position)
	tail, _ := t.Place(shot.Position.Sub(shot.Velocity.WithLen(1.3)))
	beam := art.EffectBadge(frame.Laser, t.Look.Access).Colour
	t.Streak(tail, head, 0.5*unit, 0.5*unit, colour.Colour{}, beam)
	t.Streak(tail, head, 0.17*unit, 0, beam.Alpha(0.3), colour.White)
}

func (t *Table) shield(f *frame.Frame) {
	const x, posts = levels.FieldWidth / 2, 20
	for _, effect := range f.Effects {
		if effect.Kind != frame.Shield {
			continue
		}
		strength := 1.0
		if effect.Left < 2.5 {
			strength = 0.35 + 0.65*t.Pulse(2.5)
		}
		light := art.EffectBadge(frame.Shield, t.Look.Access).Colour.Alpha(strength)
		from, unit := t.Place(geom.V(-x, frame.ShieldY-0.08))
		to, _ := t.Place(geom.V(x, frame.ShieldY-0.08))
		t.Streak(from, to, 0.6*unit, 0.6*unit, light.Light(), light.Light())
		t.Line(from, to, 0.15*unit, light.Mix(colour.White.Alpha(strength), 0.6))
		for post := range posts + 1 {
			t.Tile(from.Lerp(to, float64(post)/posts), canvas.Pt(0.3*unit, 0.3*unit), 0, math.Pi/4, colour.White.Alpha(strength))
		}
	}
}

const tokenRadius = 0.72

func (t *Table) pickup(pickup frame.Pickup) {
	badge := art.PickupBadge(pickup.Kind, t.Look.Access)
	at, unit := t.Place(pickup.Position)
	radius := tokenRadius * unit * sinking(pickup.Position)
	t.Glow(at, 2*radius, badge.Colour.Alpha(0.4))
	t.Circle(at.Add(canvas.Pt(0, 0.16*radius)), radius, badge.Colour.Shade(0.3))
	t.Token(at, radius, -pickup.Angle, badge)

	style := canvas.Style{Size: 12 * t.TextUnit(), Font: canvas.Bold, Colour: art.Ivory, Align: canvas.Centre}
	label := at.Sub(canvas.Pt(0, radius+0.85*style.Size))
	t.Fill(canvas.Around(label, t.Measure(badge.Label, style)+0.8*style.Size, 1.3*style.Size), style.Size, colour.Black.Alpha(0.6))
	t.Text(label, badge.Label, style)
}
