package levels

import (
	"cmp"
	"image/color"
	"slices"

	"carom/physics/geom"
)

// What a file may leave out.
const (
	defaultBrickMass = 3  // balls
	defaultDrag      = 8  // u/s²
	defaultSpeed     = 4  // u/s
	defaultStiffness = 30 // swings one brick to and fro in 2 s
)

// Layout is what a level builds: every default filled in, every name resolved, and angles in radians.
type Layout struct {
	// Grid is the level's without the bricks that bodies took. Rewards and burns in those cells went with them.
	Grid   Grid
	Bodies []PlacedBody
	Joints []PlacedJoint
}

// Motion is what moves a body.
type Motion uint8

// The motions.
const (
	Fixed  Motion = iota
	Loose         // whatever pushes it
	Driven        // a motor
)

// PlacedBody is a body of a [Layout]. It has at least one brick.
type PlacedBody struct {
	// Source is the index in [Level.Bodies] that it came from.
	Source int
	Name   string
	Motion Motion
	// Position is its centre: a motor turns it about that, and joints hold it there.
	Position geom.Vec
	Angle    float64
	Bricks   []PlacedBrick
	// Drag and Pull are in u/s², and zero unless it is loose.
	Drag float64
	Pull geom.Vec
	// Spin is in radians a second.
	Spin float64
	// Route is empty, or the places that it goes through at Speed u/s, again and again. The first and the last are
	// Position, and the way back is spelt out. That of a body that may follow is from end to end of its line, and back.
	Route   []geom.Vec
	Speed   float64
	Follows Target
	// Throws is zero unless it throws.
	Throws  Throw
	Regrow  float64
	Dormant bool
	// CoreGroup is 0, or a number that it shares with the bodies that collapse together when their last core goes.
	CoreGroup int
}

// PlacedBrick is a brick of a [PlacedBody]. Offset and Angle are relative to the body.
type PlacedBrick struct {
	// Kind is an index of the brick table, and Custom the level's value if that is one for plugins, or else 0.
	Kind, Custom Brick
	Shape        Shape
	Offset       geom.Vec
	Angle        float64
	// Mass is its share of the body's, in balls.
	Mass float64
	// Restitution and Friction replace those of physics.brick unless they are nil.
	Restitution, Friction *float64
	Reward                Pickup
	Burns                 bool
	// Colour is left to the theme if it is zero.
	Colour color.RGBA
	// Hits is 0 unless it is a core.
	Name     string
	Hits     int
	Weakness Weakness
	Proof    bool
}

// Row returns the row of the grid in which the middle of one of the body's bricks starts.
func (b *PlacedBody) Row(brick *PlacedBrick) int {
	middle := brick.Offset.Add(brick.Shape.Middle().Rotate(brick.Angle))
	return CellAt(b.Position.Add(middle.Rotate(b.Angle))).Row
}

// Table stands for the table itself in [PlacedJoint.B].
const Table = -1

// PlacedJoint is a joint of a [Layout].
type PlacedJoint struct {
	Kind JointKind
	// A and B are indices in [Layout.Bodies]. B may be [Table].
	A, B int
	// OnA and OnB are the places on the field where it holds each at the start. A hinge's are the same.
	OnA, OnB geom.Vec
	// Limited hinges let A turn from its start, against B, by MinAngle to MaxAngle.
	Limited            bool
	MinAngle, MaxAngle float64
	// Length is that of a rod, a taut rope or a resting spring.
	Length             float64
	Stiffness, Damping float64
	// From and To are the ends of a slide, on the field.
	From, To geom.Vec
	// Breaks is the force above which it snaps, or 0 for never.
	Breaks float64
}

// Layout returns what the level builds. It leaves out a body without bricks, and a joint whose body is missing.
func (l *Level) Layout() Layout {
	layout := Layout{Grid: l.Grid}
	for i := range l.Bodies {
		layout.Bodies = append(layout.Bodies, l.place(i, &layout.Grid)...)
	}
	for i := range l.Joints {
		if joint, ok := l.Joints[i].place(layout.Bodies); ok {
			layout.Joints = append(layout.Joints, joint)
		}
	}
	layout.numberCoreGroups(l.Boss != "")
	return layout
}

// place returns the bodies that one entry makes, and takes their bricks out of grid.
func (l *Level) place(index int, grid *Grid) []PlacedBody {
	b := &l.Bodies[index]
	var bricks []PlacedBrick
	var centre geom.Vec
	if b.Cells != nil {
		centre = b.Cells.TopLeft.Centre().Lerp(b.Cells.BottomRight.Centre(), 0.5)
		bricks = l.take(*b.Cells, centre, grid)
	}
	if b.At != nil {
		centre = *b.At
	}
	for i := range b.Bricks {
		bricks = append(bricks, b.Bricks[i].place())
	}
	if len(bricks) == 0 {
		return nil
	}
	mayFollow := l.mayFollow(b)
	if !b.Separate {
		return []PlacedBody{b.place(index, centre, bricks, mayFollow)}
	}
	bodies := make([]PlacedBody, len(bricks))
	for i, brick := range bricks {
		at := centre.Add(brick.Offset.Rotate(geom.Radians(b.Angle)))
		brick.Offset = geom.Vec{}
		bodies[i] = b.place(index, at, []PlacedBrick{brick}, mayFollow)
	}
	return bodies
}

func (r CellRange) holds(c Cell) bool {
	return c.Row >= r.TopLeft.Row && c.Row <= r.BottomRight.Row && c.Column >= r.TopLeft.Column && c.Column <= r.BottomRight.Column
}

func (l *Level) take(cells CellRange, centre geom.Vec, grid *Grid) (bricks []PlacedBrick) {
	for c := range Cells() {
		kind := grid.At(c)
		if kind.Kind().Brick == Empty || !cells.holds(c) {
			continue
		}
		brick := BodyBrick{Kind: kind, At: c.Centre().Sub(centre), Burns: slices.Contains(l.Burns, c)}
		for _, reward := range l.Rewards {
			if reward.Cell == c {
				brick.Reward = reward.Pickup
			}
		}
		bricks = append(bricks, brick.place())
		grid.Set(c, Empty)
	}
	return bricks
}

func (b *BodyBrick) place() PlacedBrick {
	kind := b.Kind.Kind()
	brick := PlacedBrick{
		Kind: kind.Brick, Shape: cmp.Or(b.Shape, Box(CellWidth, CellHeight)), Offset: b.At, Angle: geom.Radians(b.Angle),
		Restitution: b.Restitution, Friction: b.Friction, Name: b.Name,
	}
	if b.Kind >= FirstCustom {
		brick.Custom = b.Kind
	}
	if kind.Has(Ordinary) {
		brick.Reward, brick.Burns = b.Reward, b.Burns
	}
	if kind.TakesColour() {
		brick.Colour = b.Colour
	}
	if b.isCore() {
		brick.Hits, brick.Weakness, brick.Proof = b.Hits, b.Weakness, b.Proof
	}
	return brick
}

func (b *Body) driven() bool { return b.Spin != 0 || len(b.Path) > 0 }

func (b *Body) place(source int, at geom.Vec, bricks []PlacedBrick, mayFollow bool) PlacedBody {
	body := PlacedBody{
		Source: source, Name: b.Name, Position: at, Angle: geom.Radians(b.Angle), Bricks: bricks,
		Throws: b.Throws.Filled(), Regrow: b.Regrow, Dormant: b.Dormant,
	}
	mass, area := cmp.Or(b.Mass, defaultBrickMass*float64(len(bricks))), 0.0
	for i := range bricks {
		area += bricks[i].Shape.Area()
	}
	for i := range bricks {
		bricks[i].Mass = mass * (bricks[i].Shape.Area() / area)
	}
	switch {
	case b.Loose:
		body.Motion, body.Drag, body.Pull = Loose, valueOr(b.Drag, defaultDrag), b.Pull
	case b.driven():
		body.Motion, body.Spin, body.Route, body.Follows = Driven, geom.Radians(b.Spin), b.route(at), b.Follows
		if from, to, straight := b.straightPath(); mayFollow && straight {
			body.Route = []geom.Vec{at.Add(from), at.Add(to), at.Add(from)}
		}
		if body.Route != nil {
			body.Speed = cmp.Or(b.Speed, defaultSpeed)
		}
	}
	return body
}

// route returns nil for a path that leads nowhere, and never has the same place twice in a row.
func (b *Body) route(start geom.Vec) []geom.Vec {
	route := []geom.Vec{start}
	for _, offset := range b.Path {
		route = append(route, start.Add(offset))
	}
	for i := len(route) - 2; i > 0 && !b.Loop; i-- {
		route = append(route, route[i])
	}
	if route = slices.Compact(append(route, start)); len(route) == 1 {
		return nil
	}
	return route
}

func (j *Joint) place(bodies []PlacedBody) (PlacedJoint, bool) {
	find := func(name string) int {
		return slices.IndexFunc(bodies, func(b PlacedBody) bool { return name != "" && b.Name == name })
	}
	joint := PlacedJoint{Kind: j.Kind, A: find(j.A), B: find(j.B), Breaks: j.Breaks}
	if joint.A < 0 || joint.B < 0 && j.B != "" {
		return joint, false
	}
	joint.OnA = bodies[joint.A].Position
	joint.OnB = valueOr(j.At, joint.OnA)
	switch j.Kind {
	case Hinge:
		joint.OnA = joint.OnB
		if j.Limits != nil {
			joint.Limited, joint.MinAngle, joint.MaxAngle = true, geom.Radians(j.Limits[0]), geom.Radians(j.Limits[1])
		}
	case Slide:
		joint.From, joint.To = j.From, j.To
	case Rod, Rope, Spring:
		if joint.B != Table {
			joint.OnB = bodies[joint.B].Position
		}
		joint.Length = valueOr(j.Length, joint.OnA.Dist(joint.OnB))
	}
	if j.Kind == Spring {
		joint.Stiffness, joint.Damping = cmp.Or(j.Stiffness, defaultStiffness), j.Damping
	}
	return joint, true
}

func valueOr[T any](given *T, otherwise T) T {
	if given == nil {
		return otherwise
	}
	return *given
}
