// Package pieces turns a frame into solids and lights: bricks, balls, the paddle, hazards, pickups, shots and the shield.
// It needs no GL.
package pieces

import (
	"math"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/theme"
)

// Table is a list of what to draw, being filled for one moment.
type Table struct {
	*model.List
	Look *theme.Look
	// Now is the time in seconds on a clock that stops during a pause.
	Now float64
	// WideGlows adds the pools of light that cost many pixels.
	WideGlows bool
	// Bricks are those that [Table.DrawBricks] draws. Effects may change them before that.
	Bricks []Brick
	// Labels are the words that belong to places on the table. The HUD writes them.
	Labels []Label

	forms  model.Forms
	powers ballPowers
	pins   []drawnPin
	// gazeTarget is the place that the eyes of cores look at.
	gazeTarget geom.Vec
}

// Label is words and then points, or either alone, at a place.
type Label struct {
	At     model.Vec3
	Words  string
	Points int
	// Size is in units of text.
	Size   float64
	Colour colour.Colour
	// Tag sets it on a dark plate above the place, where others are outlined and centred on it.
	Tag bool
}

// Begin empties the table for a moment, which is seen from a point.
func (t *Table) Begin(look *theme.Look, now float64, eye model.Vec3, detail model.Detail) {
	t.Reset()
	t.Look, t.Now, t.Bricks, t.Labels = look, now, t.Bricks[:0], t.Labels[:0]
	t.Eye, t.Ground, t.Detail, t.powers = eye, look.Ground, detail, ballPowers{}
}

func (t *Table) pulse(rate float64) float64 { return art.Pulse(rate, t.Now, t.Look.Access) }

// cycle runs from 0 to 1 again and again, from a phase. With reduced motion it stays there.
func (t *Table) cycle(rate, phase float64) float64 {
	phase += rate * t.idleTime()
	return phase - math.Floor(phase)
}

// idleTime is the time for decorative movement. With reduced motion it stays at 0.
func (t *Table) idleTime() float64 {
	if t.Look.Access.ReducedMotion {
		return 0
	}
	return t.Now
}

// PitDrop returns how far below its usual height a thing is that is going over the cloth's near edge.
func PitDrop(at geom.Vec) float64 {
	beyond := max(model.Lip-at.Y, 0)
	return 0.9 * beyond * beyond
}

// glossy returns a glossy paint.
func glossy(shading model.Shading, tint colour.Colour, glow float64) model.Paint {
	return model.Paint{Material: model.Material{Shading: shading}, Colour: tint, Gloss: 1, Glow: glow}
}

func enamel(tint colour.Colour, glow float64) model.Paint { return glossy(model.Enamel, tint, glow) }

func polished(tint colour.Colour, glow float64) model.Paint {
	return glossy(model.Polished, tint, glow)
}

// rod draws a round rod, whose model has no ends, and its shadow.
func (t *Table) rod(shape *model.Model, from, to model.Vec3, radius float64, paint model.Paint) {
	t.Shape(shape, model.Between(from, to, radius), paint)
	t.RoundShadow(from, to, radius)
}

// bead draws a small, polished sphere and its shadow. From afar it is only the side that faces the eye.
func (t *Table) bead(at model.Vec3, radius float64, paint model.Paint) {
	if t.Detail == model.Near {
		t.Shape(model.Bead, model.At(at).Scaled(radius), paint)
	} else {
		t.Shape(model.Dome, model.Between(at, at.Add(t.Eye.Sub(at).Unit().Scale(radius)), radius), paint)
	}
	t.RoundShadow(at, at, radius)
}

var (
	xAxis = model.Vec3{X: 1}
	yAxis = model.Vec3{Y: 1}
)

func (t *Table) effectColour(kind frame.EffectKind) colour.Colour {
	return art.EffectBadge(kind, t.Look.Access).Colour
}
