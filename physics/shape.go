package physics

import (
	"slices"

	"github.com/jakecoffman/cp/v2"

	"carom/physics/geom"
)

// ShapeHandle names a shape, as a [Handle] does a body.
type ShapeHandle struct{ slot }

// Index is a small number that no other present shape has, for keeping data beside shapes.
func (h ShapeHandle) Index() int { return h.index }

// ShapeDef describes a shape of a body.
type ShapeDef struct {
	Shape
	// Pieces, if there are any, take the place of the size. Each is convex, and runs anticlockwise.
	Pieces [][]geom.Vec
	// Curved says that the pieces follow a circle about the shape's origin, so that a ball meets a true curve.
	Curved bool
	// Offset and Angle are relative to the body.
	Offset geom.Vec
	Angle  float64
	// Mass, in balls, counts on a loose body.
	Mass float64
	// Restitution and Friction replace those that the config gives its kind, unless they are nil.
	Restitution, Friction *float64
}

func (d *ShapeDef) valid() bool {
	ok := d.Offset.Finite() && geom.Finite(d.Angle) && geom.Finite(d.Mass) && (len(d.Pieces) > 0 || d.Shape.valid())
	for _, value := range [...]*float64{d.Restitution, d.Friction} {
		ok = ok && (value == nil || *value >= 0 && geom.Finite(*value))
	}
	for _, piece := range d.Pieces {
		ok = ok && len(piece) >= 3 && !slices.ContainsFunc(piece, func(corner geom.Vec) bool { return !corner.Finite() })
	}
	return ok
}

// polygons returns the shape about its own origin, or nil for a circle or a capsule. A box's corners stay sharp:
// Chipmunk pushes balls out of a bevelled box too little.
func (d *ShapeDef) polygons() [][]geom.Vec {
	if len(d.Pieces) > 0 || !d.Kind.Fixed() {
		return d.Pieces
	}
	x, y := d.Size.X/2, d.Size.Y/2
	return [][]geom.Vec{{{X: x, Y: -y}, {X: x, Y: y}, {X: -x, Y: y}, {X: -x, Y: -y}}}
}

// onBody returns where a point of the shape lies on its body.
func (d *ShapeDef) onBody(local geom.Vec) geom.Vec { return d.Offset.Add(local.Rotate(d.Angle)) }

// Chipmunk multiplies two shapes' materials, and has no other way to give a pair its own. So a brick or a wall has
// faces, which balls and paddles meet, and hulls, which meet the hulls of loose and driven bodies. Most shapes of a
// driven body never touch a brick, and each hull doubles their cost, so those get theirs when a face first does.
type shape struct {
	ShapeDef
	handle       ShapeHandle
	body         *body
	faces, hulls []*cp.Shape
	weight       weight
	notes        contactNotes
}

// How much smaller than its faces a moving hull is, in u.
const (
	// looseInset keeps bodies that lie flush from touching, so that each sleeps and wakes by itself.
	looseInset = 0.002
	// drivenInset lets a body slide along a row of bricks.
	drivenInset = 0.03
)

// AddShape gives a body a shape. It returns the zero handle if the shape has no size or a value is not finite.
func (w *World) AddShape(to Handle, def ShapeDef) ShapeHandle {
	b := w.find(to)
	if b == nil || !def.valid() || b.Type == LooseBody && def.Mass <= 0 {
		return ShapeHandle{}
	}
	s := &shape{ShapeDef: def, body: b}
	s.handle = ShapeHandle{w.shapes.add(s)}
	b.shapes = append(b.shapes, s)
	s.build()
	w.count(s, 1)
	w.enter(s)
	w.weigh(b)
	return s.handle
}

// RemoveShape takes a shape off its body.
func (w *World) RemoveShape(h ShapeHandle) {
	if s := w.shapes.find(h.slot); s != nil {
		w.discard(s)
		s.body.shapes = slices.DeleteFunc(s.body.shapes, func(other *shape) bool { return other == s })
		w.weigh(s.body)
	}
}

// Shapes returns the number of shapes.
func (w *World) Shapes() int { return w.shapes.len() }

func (w *World) discard(s *shape) {
	w.leave(s)
	w.count(s, -1)
	w.shapes.remove(s.handle.slot)
}

// count keeps the world's tallies true as a shape comes or goes.
func (w *World) count(s *shape, change int) {
	switch s.Kind {
	case Brick:
		w.bricks[keyAt(s.centre())] += change
	case Part:
		w.parts += change
	default:
	}
	if s.body.heavy() {
		w.movingShapes += change
	}
}

// centre returns where the origin of a fixed body's shape lies on the field.
func (s *shape) centre() geom.Vec { return fromCP(s.body.onCP(s.Offset)) }

func (s *shape) build() {
	if s.Kind == Paddle {
		s.faces = paddleShapes(s.body.cp, s.Shape)
		return
	}
	s.faces = s.outline(0, s.Kind.filter(^Kind(0)))
	for _, face := range s.faces {
		face.SetSensor(s.Kind.Sensor())
	}
	if s.body.heavy() {
		s.weight = s.measure()
	}
}

// outline makes Chipmunk's shapes for it. Only a shape of one piece is inset, since others would come apart.
func (s *shape) outline(inset float64, filter cp.ShapeFilter) (made []*cp.Shape) {
	polygons := s.polygons()
	if polygons == nil {
		made = append(made, cp.NewCircle(s.body.cp, max(s.Radius-inset, s.Radius/2), s.body.onCP(s.Offset)))
	}
	for _, polygon := range polygons {
		corners := make([]cp.Vector, len(polygon))
		for i, corner := range polygon {
			corners[i] = s.body.onCP(s.onBody(corner))
		}
		if inset > 0 && len(polygons) == 1 {
			shrink(corners, inset)
		}
		made = append(made, cp.NewPolyShapeRaw(s.body.cp, len(corners), corners, 0))
	}
	for _, piece := range made {
		piece.Filter = filter
	}
	return made
}

// shrink moves each side of a convex polygon in by a distance, or a little less at a sharp corner.
func shrink(corners []cp.Vector, by float64) {
	inwards := make([]cp.Vector, len(corners))
	for i, corner := range corners {
		inwards[i] = corners[(i+1)%len(corners)].Sub(corner).Perp().Normalize()
	}
	// A sliver would turn inside out.
	var perimeter float64
	for i, corner := range corners {
		perimeter += corner.Distance(corners[(i+1)%len(corners)])
	}
	by = min(by, cp.AreaForPoly(len(corners), corners, 0)/perimeter/4)
	for i := range corners {
		before, after := inwards[(i+len(corners)-1)%len(corners)], inwards[i]
		corners[i] = corners[i].Add(before.Add(after).Mult(by / max(1+before.Dot(after), 0.5)))
	}
}

// enter puts a shape in the space, and leave takes it out.
func (w *World) enter(s *shape) {
	w.applyMaterial(s)
	for _, face := range s.faces {
		face.UserData = s
		if s.body.Type == DrivenBody && s.Kind&solids != 0 {
			face.Filter.Categories |= uint(hullWanted)
			face.Filter.Mask |= uint(hull | hullWanted)
		}
		w.space.AddShape(face)
	}
	if w.hulled && s.body.Type != DrivenBody {
		w.addHulls(s)
	}
}

func (w *World) leave(s *shape) {
	for _, face := range s.faces {
		w.space.RemoveShape(face)
	}
	w.removeHulls(s)
}

func (w *World) addHulls(s *shape) {
	if s.Kind&solids == 0 || s.hulls != nil {
		return
	}
	var inset float64
	switch s.body.Type {
	case LooseBody:
		inset = looseInset
	case DrivenBody:
		inset = drivenInset
		for _, face := range s.faces {
			face.Filter = s.Kind.filter(^Kind(0))
		}
	default:
	}
	s.hulls = s.outline(inset, cp.NewShapeFilter(cp.NO_GROUP, uint(hull), uint(hull|hullWanted)))
	w.applyMaterial(s)
	for _, piece := range s.hulls {
		piece.UserData = s
		w.space.AddShape(piece)
	}
}

func (w *World) removeHulls(s *shape) {
	for _, piece := range s.hulls {
		w.space.RemoveShape(piece)
	}
	s.hulls = nil
}
