package physics

import "carom/physics/geom"

// Shape is the kind and size of a box, a circle or a paddle.
type Shape struct {
	Kind Kind
	// Radius is a circle's, or half a paddle's thickness.
	Radius float64
	// Size is a box's width and height. For a paddle, X is the length from tip to tip.
	Size geom.Vec
}

func (s Shape) valid() bool {
	return geom.Finite(s.Radius) && s.Size.Finite() && (s.Radius > 0 || s.Size.X > 0 && s.Size.Y > 0)
}

// Add makes a body of one shape, whose kind gives the body's type. A box stands upright. It returns the zero Handle if
// the shape has no size or a value is not finite.
func (w *World) Add(shape Shape, state State) Handle {
	if !shape.valid() || !state.finite() {
		return Handle{}
	}
	def := BodyDef{Type: flyingBody, State: state}
	switch {
	case shape.Kind.Fixed():
		def = BodyDef{Type: FixedBody, State: State{Position: state.Position}}
	case shape.Kind == Paddle:
		def.Type = chasingBody
	}
	h := w.AddBody(def)
	w.AddShape(h, ShapeDef{Shape: shape})
	return h
}

// FirstShape returns the oldest shape that a body has, which for one made by [World.Add] is the only one.
func (w *World) FirstShape(h Handle) ShapeHandle {
	if b := w.find(h); b != nil && len(b.shapes) > 0 {
		return b.shapes[0].handle
	}
	return ShapeHandle{}
}

// Resize changes a circle's radius or a paddle's length. The caller makes sure of room first.
func (w *World) Resize(h Handle, shape Shape) {
	s := w.shapes.find(w.FirstShape(h).slot)
	if s == nil || s.body.Type == FixedBody || shape.Kind != s.Kind || !shape.valid() {
		return
	}
	w.leave(s)
	s.Shape = shape
	s.build()
	w.weigh(s.body)
	w.enter(s)
}

// Each calls visit for every body that has a shape, with its first.
func (w *World) Each(visit func(Handle, Shape)) {
	for b := range w.bodies.all {
		if len(b.shapes) > 0 {
			visit(b.handle, b.shapes[0].Shape)
		}
	}
}
