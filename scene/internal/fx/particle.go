package fx

import (
	"math"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/pieces"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/colour"
)

type kind uint8

const (
	spark  kind = iota // a streak of light
	chip               // a piece of brick that is thrown up and tumbles
	ember              // a soft light that swells and fades
	ripple             // a ring that spreads to its size, or closes from it if that is negative
	flash              // a brick's top lights up
	ghost              // a brick's top shrinks away
	label              // words, or points if there are none
)

type particle struct {
	kind         kind
	born, life   float64
	at, velocity geom.Vec
	size, spin   float64
	colour       colour.Colour
	words        string
	points       int
}

// drag is the rate, per second, at which particles lose their speed.
const drag = 4.0

func (e *Effects) add(p particle) {
	p.born += e.now - frame.TickSeconds // frames are blended from the tick before
	e.particles[e.next] = p
	e.next = (e.next + 1) % mostParticles
}

// spray adds copies of a particle that fly off within an angle either side of its velocity, each a little different.
func (e *Effects) spray(count int, spread, scatter float64, p particle) {
	if e.calm() {
		return
	}
	for range int(math.Ceil(float64(count) * e.Plenty)) {
		one := p
		one.velocity = p.velocity.Rotate(e.between(-spread, spread)).Scale(e.between(0.35, 1.15))
		one.at = p.at.Add(one.velocity.WithLen(e.between(0, scatter)))
		one.life *= e.between(0.65, 1.15)
		one.size *= e.between(0.6, 1.25)
		one.spin = e.between(-14, 14)
		e.add(one)
	}
}

func (p *particle) position(age float64) geom.Vec {
	return p.at.Add(p.velocity.Scale((1 - math.Exp(-drag*max(age, 0))) / drag))
}

func (p *particle) draw(t *pieces.Table, age float64) {
	done := age / p.life
	left := 1 - done
	eased := 1 - left*left*left
	position := p.position(age)
	at, unit := t.Place(position)
	switch p.kind {
	case spark:
		tail, _ := t.Place(p.position(age - 0.045))
		t.Streak(tail, at, p.size*unit, 0, p.colour.Light().Alpha(0.2*left), p.colour.Mix(colour.White, 0.5*left).Alpha(math.Sqrt(left)))
	case chip:
		height := camera.BrickHeight*left + 9*done*left*p.life
		at, unit = t.Camera.Project(position, height), t.Camera.Scale(position, height)
		tumble := math.Cos(0.8 * p.spin * age)
		size := canvas.Pt(1.3, 0.35+0.65*math.Abs(tumble)).Scale(p.size * unit * min(1, 3*left))
		t.Tile(at.Add(canvas.Pt(0.06, 0.1).Scale(unit)), size, 0.03*unit, p.spin*(1+age), p.colour.Shade(0.3).Alpha(0.7))
		t.Tile(at, size, 0.03*unit, p.spin*(1+age), p.colour.Shade(0.92+0.2*tumble))
	case ember:
		t.Glow(at, p.size*unit*(0.5+0.5*eased), p.colour.Alpha(left))
	case ripple:
		if p.size < 0 {
			eased--
		}
		t.Ring(at, (0.3+p.size*eased)*unit, 1+0.16*left*unit, p.colour.Alpha(0.85*left))
	case flash:
		t.Fill(t.TopOf(p.at), 0.2*unit, p.colour.Light().Alpha(left*left))
	case ghost:
		top := t.TopOf(p.at)
		t.Fill(top.Inset(done*done*top.H/2), 0.2*unit, colour.White.Mix(p.colour, 0.35+0.65*eased).Alpha(1-done*done))
	case label:
		p.write(t, at, min(1, 6*left))
	}
}

func (p *particle) write(t *pieces.Table, at canvas.Point, opacity float64) {
	style := canvas.Style{Size: p.size * t.TextUnit(), Font: canvas.Bold, Align: canvas.Centre, Colour: colour.Black.Alpha(0.7 * opacity * opacity * opacity)}
	edge := max(1, math.Round(t.Unit()))
	for i, offset := range [...]canvas.Point{{X: -edge}, {X: edge}, {Y: -edge}, {Y: 2 * edge}, {}} {
		if i == 4 {
			style.Colour = p.colour.Alpha(opacity)
		}
		if p.words == "" {
			t.Number(at.Add(offset), "+", p.points, "", style)
		} else {
			t.Text(at.Add(offset), p.words, style)
		}
	}
}
