package physics

import (
	"slices"

	"github.com/jakecoffman/cp/v2"

	"carom/physics/geom"
)

// Handle names a body. Methods do nothing with the zero Handle, or one whose body has been removed.
type Handle struct {
	index  int
	serial uint64
}

// Index is a small number that no other present body has, for keeping data beside bodies.
func (h Handle) Index() int { return h.index }

// Shape is a body's kind and size.
type Shape struct {
	Kind Kind
	// Radius is a circle's, or half a paddle's thickness.
	Radius float64
	// Size is a box's width and height. For a paddle, X is the length from tip to tip.
	Size geom.Vec
}

// State is where a body is and how it moves. Angles are in radians, anticlockwise.
type State struct {
	Position, Velocity geom.Vec
	Angle, Spin        float64
}

func (s State) finite() bool {
	return s.Position.Finite() && s.Velocity.Finite() && geom.Finite(s.Angle) && geom.Finite(s.Spin)
}

func (s Shape) valid() bool {
	return geom.Finite(s.Radius) && s.Size.Finite() && (s.Radius > 0 || s.Size.X > 0 && s.Size.Y > 0)
}

type body struct {
	Shape
	handle Handle
	centre geom.Vec // of a fixed body, which shares the space's static cp.Body
	cp     *cp.Body
	shapes []*cp.Shape
	flight        // for circles
	chase  *chase // for paddles
}

// Add makes a body. It returns the zero Handle if the shape has no size or a value is not finite.
func (w *World) Add(shape Shape, state State) Handle {
	if !shape.valid() || !state.finite() {
		return Handle{}
	}
	b := &body{Shape: shape}
	switch {
	case shape.Kind.Fixed():
		w.buildBox(b, state.Position)
	case shape.Kind == Paddle:
		w.buildPaddle(b, state)
	default:
		w.buildCircle(b, state)
	}
	w.addShapes(b)

	if len(w.free) == 0 {
		w.free = append(w.free, len(w.bodies))
		w.bodies = append(w.bodies, nil)
	}
	w.added++
	b.handle = Handle{w.free[len(w.free)-1], w.added}
	w.free = w.free[:len(w.free)-1]
	w.bodies[b.handle.index] = b
	return b.handle
}

// Remove takes a body out of the world.
func (w *World) Remove(h Handle) {
	b := w.find(h)
	if b == nil {
		return
	}
	w.removeShapes(b)
	if b.chase != nil {
		w.space.RemoveConstraint(b.chase.pivot)
		w.space.RemoveConstraint(b.chase.gear)
	}
	if b.cp != nil {
		w.space.RemoveBody(b.cp)
		w.movers = slices.DeleteFunc(w.movers, func(other *body) bool { return other == b })
	}
	if b.Kind == Brick {
		w.bricks[keyAt(b.centre)]--
	}
	w.bodies[h.index] = nil
	w.free = append(w.free, h.index)
}

// State returns a body's state, with its speed held to its [Drive]: a pinch can briefly show far more.
func (w *World) State(h Handle) State {
	b := w.find(h)
	switch {
	case b == nil:
		return State{}
	case b.cp == nil:
		return State{Position: b.centre}
	default:
		velocity, spin := b.motion()
		return State{fromCP(b.cp.Position()), velocity.Limit(b.drive.MaxSpeed), b.cp.Angle(), spin}
	}
}

// Resize changes a circle's radius or a paddle's length. The caller makes sure of room first.
func (w *World) Resize(h Handle, shape Shape) {
	b := w.find(h)
	if b == nil || b.cp == nil || shape.Kind != b.Kind || !shape.valid() {
		return
	}
	b.Shape = shape
	w.removeShapes(b)
	if b.chase != nil {
		b.fitPaddle()
	} else {
		b.fitCircle()
	}
	w.addShapes(b)
}

// Each calls visit for every body.
func (w *World) Each(visit func(Handle, Shape)) {
	for _, b := range w.bodies {
		if b != nil {
			visit(b.handle, b.Shape)
		}
	}
}

func (w *World) find(h Handle) *body {
	if h.index >= len(w.bodies) || w.bodies[h.index] == nil || w.bodies[h.index].handle != h {
		return nil
	}
	return w.bodies[h.index]
}

func (w *World) addShapes(b *body) {
	w.applyMaterial(b)
	for _, s := range b.shapes {
		s.UserData = b
		w.space.AddShape(s)
	}
}

func (w *World) removeShapes(b *body) {
	for _, s := range b.shapes {
		w.space.RemoveShape(s)
	}
}

// buildBox makes a fixed box. Its corners stay sharp: Chipmunk pushes balls out of a bevelled box too little.
func (w *World) buildBox(b *body, centre geom.Vec) {
	b.centre = centre
	box := cp.NewBox2(w.space.StaticBody, cp.NewBBForExtents(toCP(centre), b.Size.X/2, b.Size.Y/2), 0)
	box.SetFilter(b.Kind.filter(^Kind(0)))
	box.SetSensor(b.Kind.Sensor())
	b.shapes = append(b.shapes, box)
	if b.Kind == Brick {
		w.bricks[keyAt(centre)]++
	}
}

func (w *World) buildMover(b *body, mass float64, state State) {
	b.cp = w.space.AddBody(construct(func() *cp.Body { return cp.NewBody(mass, 1) }))
	b.cp.SetPosition(toCP(state.Position))
	b.cp.SetAngle(state.Angle)
	b.cp.SetVelocityVector(toCP(state.Velocity))
	b.cp.SetAngularVelocity(state.Spin)
	b.drive.MaxSpeed = fastestMove
	w.movers = append(w.movers, b)
}
