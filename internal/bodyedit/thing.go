// Package bodyedit is what the editor does to a level off its grid: to bodies, joints, pockets, phases and config keys.
// Package levels/edit has the grid, undo and saving.
package bodyedit

import (
	"cmp"
	"math"
	"slices"

	"carom/levels"
	"carom/physics/geom"
)

// Thing is something off the grid that can be selected. Functions that only look at things take a [Resolved] level.
type Thing struct {
	Kind ThingKind
	// Index is in the level's Bodies, Joints or Pockets. Brick is in that body's Bricks.
	Index, Brick int
}

// ThingKind is what a [Thing] is.
type ThingKind uint8

// The kinds.
const (
	BodyThing ThingKind = iota + 1
	BrickThing
	JointThing
	PocketThing
)

// Body returns the body that a brick is part of, or that a body is.
func (t Thing) Body() Thing { return Thing{Kind: BodyThing, Index: t.Index} }

// OnBody reports whether it is a body, or a brick of one.
func (t Thing) OnBody() bool { return t.Kind == BodyThing || t.Kind == BrickThing }

// In reports whether a level has the thing.
func (t Thing) In(l *levels.Level) bool {
	switch t.Kind {
	case BodyThing:
		return t.Index < len(l.Bodies)
	case BrickThing:
		return t.Index < len(l.Bodies) && t.Brick < len(l.Bodies[t.Index].Bricks)
	case JointThing:
		return t.Index < len(l.Joints)
	case PocketThing:
		return t.Index < len(l.Pockets)
	}
	return false
}

// Things is a selection. It never has both a body and one of its bricks.
type Things []Thing

// Everything returns all of a level's bodies, joints and pockets.
func Everything(l *levels.Level) (all Things) {
	for kind, count := range [...]int{BodyThing: len(l.Bodies), JointThing: len(l.Joints), PocketThing: len(l.Pockets)} {
		for i := range count {
			all = append(all, Thing{Kind: ThingKind(kind), Index: i})
		}
	}
	return all
}

// Has reports whether a thing is among them.
func (all Things) Has(t Thing) bool { return slices.Contains(all, t) }

// Of returns those of one kind.
func (all Things) Of(kind ThingKind) Things {
	return slices.DeleteFunc(slices.Clone(all), func(t Thing) bool { return t.Kind != kind })
}

// Bodies returns the bodies among them and those of the bricks among them, once each.
func (all Things) Bodies() (bodies Things) {
	for _, t := range all {
		if t.OnBody() && !bodies.Has(t.Body()) {
			bodies = append(bodies, t.Body())
		}
	}
	return bodies
}

// Bricks returns the bricks among them and those of the bodies among them.
func (all Things) Bricks(l *levels.Level) Things {
	bricks := all.Of(BrickThing)
	for _, body := range all.Of(BodyThing) {
		for i := range l.Bodies[body.Index].Bricks {
			bricks = append(bricks, Thing{BrickThing, body.Index, i})
		}
	}
	return bricks
}

// Pose is where something lies on the field, and how far it is turned, in degrees.
type Pose struct {
	At    geom.Vec
	Angle float64
}

// Place returns where a point of what has the pose lies on the field.
func (p Pose) Place(local geom.Vec) geom.Vec { return p.At.Add(local.Rotate(geom.Radians(p.Angle))) }

// Local undoes [Pose.Place].
func (p Pose) Local(place geom.Vec) geom.Vec { return place.Sub(p.At).Rotate(-geom.Radians(p.Angle)) }

func poseOf(b *levels.Body) Pose {
	if b.At == nil && b.Cells != nil {
		return Pose{centreOf(b.Cells), b.Angle}
	}
	return Pose{*cmp.Or(b.At, &geom.Vec{}), b.Angle}
}

func brickPose(b *levels.Body, brick *levels.BodyBrick) Pose {
	return Pose{poseOf(b).Place(brick.At), b.Angle + brick.Angle}
}

// setBrickPose is the reverse of brickPose.
func setBrickPose(b *levels.Body, brick *levels.BodyBrick, to Pose) {
	brick.At, brick.Angle = tidyVec(poseOf(b).Local(to.At)), tidyAngle(to.Angle-b.Angle)
}

// Pose returns that of a body or a brick. A pocket has its centre, and a joint the middle of its line.
func (t Thing) Pose(l *levels.Level) Pose {
	switch t.Kind {
	case BodyThing:
		return poseOf(&l.Bodies[t.Index])
	case BrickThing:
		return brickPose(&l.Bodies[t.Index], t.BrickIn(l))
	case PocketThing:
		return Pose{At: l.Pockets[t.Index].At}
	default:
		from, to := JointLine(l, t.Index)
		return Pose{At: from.Lerp(to, 0.5)}
	}
}

// BrickIn returns the brick that the thing is.
func (t Thing) BrickIn(l *levels.Level) *levels.BodyBrick { return &l.Bodies[t.Index].Bricks[t.Brick] }

var cellShape = levels.Box(levels.CellWidth, levels.CellHeight)

// Shape returns that of a brick or a pocket.
func (t Thing) Shape(l *levels.Level) levels.Shape {
	if t.Kind == PocketThing {
		return levels.Circle(l.Pockets[t.Index].Radius)
	}
	return cmp.Or(t.BrickIn(l).Shape, cellShape)
}

// Outlines returns on the field the edge of each brick and pocket among the things, and the two ends of each joint.
func (all Things) Outlines(l *levels.Level) (outlines [][]geom.Vec) {
	for _, t := range append(all.Bricks(l), all.Of(PocketThing)...) {
		pose, outline := t.Pose(l), t.Shape(l).Outline()
		for i, corner := range outline {
			outline[i] = pose.Place(corner)
		}
		outlines = append(outlines, outline)
	}
	for _, t := range all.Of(JointThing) {
		from, to := JointLine(l, t.Index)
		outlines = append(outlines, []geom.Vec{from, to})
	}
	return outlines
}

// Bounds returns the corners of the upright rectangle round the things.
func (all Things) Bounds(l *levels.Level) (low, high geom.Vec) {
	for i, p := range slices.Concat(all.Outlines(l)...) {
		if i == 0 {
			low, high = p, p
		}
		low, high = geom.V(min(low.X, p.X), min(low.Y, p.Y)), geom.V(max(high.X, p.X), max(high.Y, p.Y))
	}
	return low, high
}

// Middle returns that of the Bounds.
func (all Things) Middle(l *levels.Level) geom.Vec {
	low, high := all.Bounds(l)
	return tidyVec(low.Lerp(high, 0.5))
}

// BrickAt returns the brick that is at a place, or else the nearest within reach of it. The smaller of two wins.
func BrickAt(l *levels.Level, at geom.Vec, reach float64) (found Thing, ok bool) {
	area := math.Inf(1)
	for _, t := range Everything(l).Bricks(l) {
		shape := t.Shape(l)
		distance, _ := shape.Distance(t.Pose(l).Local(at))
		if distance = max(distance, 0); distance < reach || distance == reach && shape.Area() <= area {
			found, ok, reach, area = t, true, distance, shape.Area()
		}
	}
	return found, ok
}

// ThingAt returns the brick, joint or pocket at a place. A hinge's pin lies over bricks, and other joints under them.
func ThingAt(l *levels.Level, at geom.Vec, reach float64) (Thing, bool) {
	brick, near := BrickAt(l, at, reach)
	_, inside := BrickAt(l, at, 0)
	for i := range l.Joints {
		from, to := JointLine(l, i)
		line := to.Sub(from)
		along := geom.Clamp(at.Sub(from).Dot(line)/max(line.Dot(line), grain), 0, 1)
		if at.Dist(from.Lerp(to, along)) <= reach && (from == to || !inside) {
			return Thing{Kind: JointThing, Index: i}, true
		}
	}
	if i := slices.IndexFunc(l.Pockets, func(p levels.Pocket) bool { return at.Dist(p.At) <= p.Radius }); i >= 0 && !near {
		return Thing{Kind: PocketThing, Index: i}, true
	}
	return brick, near
}

// Within returns those of some things that lie wholly in the rectangle with two opposite corners.
func (all Things) Within(l *levels.Level, a, b geom.Vec) Things {
	return slices.DeleteFunc(slices.Clone(all), func(t Thing) bool {
		low, high := Things{t}.Bounds(l)
		return low.X < min(a.X, b.X) || low.Y < min(a.Y, b.Y) || high.X > max(a.X, b.X) || high.Y > max(a.Y, b.Y)
	})
}

// grain is that of the numbers which the editor works out, so that files stay readable.
const grain = 0.001

func tidy(x float64) float64 { return math.Round(x/grain)/(1/grain) + 0 }

func tidyVec(v geom.Vec) geom.Vec { return geom.V(tidy(v.X), tidy(v.Y)) }

func tidyAngle(degrees float64) float64 {
	if degrees = tidy(math.Remainder(degrees, 360)); degrees == -180 {
		return 180
	}
	return degrees
}
