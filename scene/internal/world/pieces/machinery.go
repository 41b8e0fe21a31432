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

// Ropes, rods and springs run over the tops of the bricks, which they do not touch, and so over the ball too.
const linkHeight = model.BrickHeight + 0.16

var (
	brass = model.Paint{Material: model.Material{Shading: model.Polished}, Colour: art.Brass, Metal: 0.6, Gloss: 1}
	steel = model.Paint{Material: model.Material{Shading: model.Polished}, Colour: colour.Hex(0xa4aeb9), Metal: 0.6, Gloss: 0.6, Glow: 0.4}
	hemp  = model.Paint{Material: model.Material{Shading: model.Polished}, Colour: colour.Hex(0xd9b27a), Glow: 0.4}
)

// Machinery draws what holds, drives and takes the bodies of a frame: joints, motors, their tracks, and pockets.
func (t *Table) Machinery(f *frame.Frame) {
	for _, pocket := range f.Pockets {
		t.pocket(pocket)
	}
	t.tracks(art.Brass, f.Rails...)
	t.motors(f)
	t.pins = t.pins[:0]
	for i := range f.Joints {
		t.joint(f, &f.Joints[i])
	}
}

func (t *Table) joint(f *frame.Frame, j *frame.Joint) {
	a, b := model.Over(j.OnA, linkHeight), model.Over(j.OnB, linkHeight)
	switch j.Kind {
	case levels.Hinge:
		t.pin(a, 0.26, brass)
		return
	case levels.Slide:
		t.tracks(steel.Colour, frame.Rail{From: j.From, To: j.To})
		t.pin(a, 0.2, steel)
		return
	case levels.Rod:
		t.rod(model.Rod, a, b, 0.12, steel)
	case levels.Rope:
		t.rope(j.OnA, j.OnB, j.Length)
	case levels.Spring:
		t.spring(a, b, j.Length)
	}
	t.pin(a, 0.2, brass)
	if f.Body(j.B) == nil {
		t.anchor(j.OnB)
	} else {
		t.pin(b, 0.2, brass)
	}
}

type drawnPin struct {
	head   model.Vec3
	radius float64
}

// pin draws a round head on a stem, which reaches down into any brick under it. Joints that meet share one.
func (t *Table) pin(head model.Vec3, radius float64, paint model.Paint) {
	pin := drawnPin{head, radius}
	if slices.Contains(t.pins, pin) {
		return
	}
	t.pins = append(t.pins, pin)
	if t.Detail == model.Near { // from afar the head hides it
		t.Shape(model.Wire, model.Between(model.Over(head.Flat(), model.Height(levels.Loose)), head, 0.5*radius), paint)
	}
	t.bead(head, radius, paint)
}

// anchor is where a joint meets the table. Balls pass through it, so it is a mark and a thread, and no post.
func (t *Table) anchor(at geom.Vec) {
	head := model.Over(at, linkHeight)
	t.OnCloth(model.Soft{Radius: 0.32, Stroke: 0.12}, at, art.Brass.Shade(0.7))
	t.rod(model.Wire, model.Over(at, 0), head, 0.07, brass)
	t.bead(head, 0.26, brass)
}

// rope hangs in a curve, down to the cloth and aside, that is about as long as the rope.
func (t *Table) rope(a, b geom.Vec, length float64) {
	const radius, pieceLength, mostPieces = 0.11, 0.45, 40
	span := b.Sub(a)
	sag := math.Sqrt(3*max(span.Len(), length/3)*max(length-span.Len(), 0)/8 + 1e-9) // of a parabola
	aside := geom.Heading(span.Angle()).Perp()
	pieces := int(geom.Clamp(length/pieceLength, 2, mostPieces))
	points := make([]model.Vec3, 0, mostPieces+1)
	for i := range pieces + 1 {
		along := float64(i) / float64(pieces)
		hang := 4 * along * (1 - along) * sag
		points = append(points, model.Over(a.Lerp(b, along).Add(aside.Scale(hang)), max(linkHeight-hang, radius)))
	}
	t.Cord(points, radius, hemp, 0.32)
}

// spring has as many coils however far it is stretched. Its ends are straight, to leave the tops of bricks readable.
func (t *Table) spring(a, b model.Vec3, restLength float64) {
	const radius, straight, nearSteps, mostCoils = 0.26, 0.6, 6, 12
	steps := 2 // a zigzag
	if t.Detail == model.Near {
		steps = nearSteps
	}
	span := b.Sub(a)
	across, lead := model.Over(geom.Heading(span.Flat().Angle()).Perp(), 0), min(straight/span.Len(), 1.0/3)
	last := steps*int(geom.Clamp(1.6*(restLength-2*straight), 2, mostCoils)) + 1
	points := append(make([]model.Vec3, 0, mostCoils*nearSteps+4), a)
	for i := range last + 1 {
		at := a.Add(span.Scale(lead + (1-2*lead)*float64(i)/float64(last)))
		if round := geom.Heading(2 * math.Pi * float64(i) / float64(steps)).Scale(radius); i > 0 && i < last {
			at = at.Add(across.Scale(round.X)).Add(model.Up.Scale(round.Y))
		}
		points = append(points, at)
	}
	t.Cord(append(points, b), 0.07, steel, 0)
}

// tracks draws slots in the cloth, lined with metal. The linings come first, so that slots that meet run into each other.
func (t *Table) tracks(lining colour.Colour, rails ...frame.Rail) {
	lining, slot := lining.Shade(0.62), colour.Hex(0x0c0a09)
	for _, rail := range rails {
		t.LineOnCloth(rail.From, rail.To, 0.36, 0, lining, lining)
	}
	for _, rail := range rails {
		t.LineOnCloth(rail.From, rail.To, 0.2, 0, slot, slot)
	}
}

// motors draws a toothed wheel under each driven body, with a spoke to each of its bricks. They lie flat, as balls roll over them.
func (t *Table) motors(f *frame.Frame) {
	metal := art.Brass.Shade(0.62)
	for i := range f.BodyBricks {
		brick := &f.BodyBricks[i]
		if body := f.Body(brick.Body); body != nil && body.Motion == levels.Driven {
			t.LineOnCloth(body.Position, f.Middle(brick), 0.16, 0, metal, metal)
		}
	}
	for i := range f.Bodies {
		if body := &f.Bodies[i]; body.Motion == levels.Driven {
			t.Shape(model.Cog, model.At(model.Over(body.Position, 0)).Stretched(1.2, 1.2, 0.1).Turned(body.Angle), glossy(model.Brick, metal, 0))
		}
	}
}

func (t *Table) pocket(p frame.Pocket) {
	leather, deep := colour.Hex(0x2a170e), 0.3*p.Radius
	// The dark of its bottom lies towards the eye, which shows the far wall.
	towards := t.Eye.Flat().Sub(p.Position).Scale(1 / float64(t.Eye.Z)).Limit(1).Scale(0.6 * deep)
	t.OnCloth(model.Soft{Radius: p.Radius + 0.2, Blur: 0.35}, p.Position, colour.Black.Alpha(0.45))
	t.OnCloth(model.Soft{Radius: p.Radius}, p.Position, leather)
	t.OnCloth(model.Soft{Radius: p.Radius - deep, Blur: deep}, p.Position.Add(towards), colour.Black)
	t.OnCloth(model.Soft{Radius: p.Radius, Stroke: 0.14}, p.Position, art.Brass.Shade(0.85))
}
