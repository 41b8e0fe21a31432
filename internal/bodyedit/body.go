package bodyedit

import (
	"slices"

	"carom/levels"
	"carom/physics/geom"
)

// What the editor gives a body to begin with.
const (
	firstSpin   = 45  // degrees/s
	hangingPull = -12 // u/s²
	hangingDrag = 0.2 // u/s²
)

// MotionOf returns what moves a body.
func MotionOf(b *levels.Body) levels.Motion {
	switch {
	case b.Loose:
		return levels.Loose
	case b.Spin != 0 || len(b.Path) > 0:
		return levels.Driven
	}
	return levels.Fixed
}

// SetMotion makes a body fixed, loose or driven, and drops the fields that would then do nothing.
func SetMotion(b *levels.Body, motion levels.Motion) {
	if b.Loose = motion == levels.Loose; !b.Loose {
		b.Mass, b.Drag, b.Pull = 0, nil, geom.Vec{}
	}
	if motion != levels.Driven {
		b.Spin, b.Path, b.Speed, b.Loop, b.Follows = 0, nil, 0, false, levels.FollowsNothing
	} else if MotionOf(b) == levels.Fixed {
		b.Spin = firstSpin
	}
}

// SetFalling makes a body loose, and has it either fall down the table or lie on the cloth.
func SetFalling(b *levels.Body, falls bool) {
	SetMotion(b, levels.Loose)
	if b.Pull, b.Drag = (geom.Vec{}), nil; falls {
		b.Pull, b.Drag = geom.V(0, hangingPull), new(hangingDrag)
	}
}

// ChangeBricks changes each brick among some things, and drops the fields that its kind then has no use for.
func ChangeBricks(l *levels.Level, things Things, change func(*levels.BodyBrick)) {
	resolve(l, things)
	for _, t := range things.Bricks(l) {
		brick := t.BrickIn(l)
		if change(brick); brick.Kind.Kind().Has(levels.Ordinary) {
			continue
		}
		brick.Reward, brick.Burns, brick.Hits, brick.Weakness, brick.Proof = levels.NoPickup, false, 0, levels.NoWeakness, false
		if !brick.Kind.Kind().TakesColour() {
			brick.Colour = levels.BodyBrick{}.Colour
		}
	}
}

// Remove deletes things. A body goes with its last brick, and takes along its joints and what phases do to it. A
// phase goes with the body or brick that it waits for.
func Remove(l *levels.Level, things Things) {
	resolve(l, things)
	before := l.Clone()
	things = slices.Clone(things)
	for _, t := range things.Bodies() {
		b := &l.Bodies[t.Index]
		if b.Bricks = without(b.Bricks, func(i int) bool { return things.Has(Thing{BrickThing, t.Index, i}) }); len(b.Bricks) == 0 {
			things = append(things, t)
		}
	}
	gone := func(name string) bool { return things.Has(Thing{Kind: BodyThing, Index: named(l, name)}) }
	for i := range l.Phases {
		l.Phases[i].Changes = slices.DeleteFunc(l.Phases[i].Changes, func(c levels.Change) bool { return gone(c.Body) })
	}
	l.Joints = without(l.Joints, func(i int) bool {
		return things.Has(Thing{Kind: JointThing, Index: i}) || gone(l.Joints[i].A) || gone(l.Joints[i].B)
	})
	l.Bodies = without(l.Bodies, func(i int) bool { return things.Has(Thing{Kind: BodyThing, Index: i}) })
	l.Pockets = without(l.Pockets, func(i int) bool { return things.Has(Thing{Kind: PocketThing, Index: i}) })
	l.Phases = slices.DeleteFunc(l.Phases, func(p levels.Phase) bool { return p.When != "" && isTaken(&before, p.When) && !isTaken(l, p.When) })
}

func without[T any](list []T, goes func(index int) bool) (kept []T) {
	for i, entry := range list {
		if !goes(i) {
			kept = append(kept, entry)
		}
	}
	return kept
}

// Join gives the first of some bodies the bricks, joints and phases of the others, and returns it.
func Join(l *levels.Level, things Things) Things {
	bodies := things.Bodies()
	if len(bodies) < 2 {
		return things
	}
	resolve(l, bodies)
	host, others := bodies[0], bodies[1:]
	b := &l.Bodies[host.Index]
	for _, t := range others.Bricks(l) {
		brick := *t.BrickIn(l)
		setBrickPose(b, &brick, t.Pose(l))
		b.Bricks = append(b.Bricks, brick)
	}
	for _, t := range others {
		if name := l.Bodies[t.Index].Name; name != "" {
			pinHinges(l, name)
			rename(l, name, Name(l, host))
		}
	}
	l.Joints = slices.DeleteFunc(l.Joints, func(j levels.Joint) bool { return j.A == j.B })
	Remove(l, others)
	host.Index -= len(slices.DeleteFunc(others, func(t Thing) bool { return t.Index > host.Index }))
	return Things{host}
}

// pinHinges keeps in place the hinges that are at a body's centre, before that moves.
func pinHinges(l *levels.Level, name string) {
	for i := range l.Joints {
		if j := &l.Joints[i]; j.Kind == levels.Hinge && j.A == name && j.At == nil {
			pin, _ := JointLine(l, i)
			j.At = &pin
		}
	}
}

// TakeApart makes a body of each brick of the bodies among some things, and one body of the bricks that were picked
// from another. It returns the pieces. The brick nearest to a body's centre keeps its name, motor and joints.
func TakeApart(l *levels.Level, things Things) (pieces Things) {
	resolve(l, things)
	for _, body := range things.Bodies() {
		var groups []Things
		bricks, centre := Things{body}.Bricks(l), body.Pose(l).At
		if picked := things.bricksOn(body); len(picked) > 0 && len(picked) < len(bricks) {
			groups = []Things{picked}
		} else if pieces = append(pieces, body); len(bricks) > 1 {
			slices.SortStableFunc(bricks, func(a, b Thing) int { return int((a.Pose(l).At.Dist(centre) - b.Pose(l).At.Dist(centre)) / grain) })
			groups = slices.Collect(slices.Chunk(bricks[1:], 1))
		}
		for _, group := range groups {
			l.Bodies = append(l.Bodies, pieceOf(l, group))
			pieces = append(pieces, Thing{Kind: BodyThing, Index: len(l.Bodies) - 1})
		}
		Remove(l, slices.Concat(groups...))
		b := &l.Bodies[body.Index]
		if !b.Separate {
			b.Mass = shareOfMass(b.Mass, len(b.Bricks), len(bricks))
		}
		if len(b.Bricks) == 1 && (b.Separate || b.Spin == 0) {
			pinHinges(l, b.Name)
			b.Separate = false
			Recentre(l, body, brickPose(b, &b.Bricks[0]).At)
		}
	}
	return pieces
}

// pieceOf returns some bricks of one body as another, which is loose if that is, and otherwise fixed.
func pieceOf(l *levels.Level, bricks Things) levels.Body {
	from := &l.Bodies[bricks[0].Index]
	piece := levels.Body{
		At: new(bricks.Middle(l)), Angle: from.Angle, Separate: from.Separate && len(bricks) > 1,
		Loose: from.Loose, Mass: from.Mass, Drag: from.Drag, Pull: from.Pull, Regrow: from.Regrow, Dormant: from.Dormant,
	}
	if pose := bricks[0].Pose(l); len(bricks) == 1 {
		piece.At, piece.Angle = new(tidyVec(pose.At)), tidyAngle(pose.Angle)
	}
	if !from.Separate {
		piece.Mass = shareOfMass(from.Mass, len(bricks), len(from.Bricks))
	}
	for _, t := range bricks {
		brick := *t.BrickIn(l)
		setBrickPose(&piece, &brick, t.Pose(l))
		piece.Bricks = append(piece.Bricks, brick)
	}
	return piece
}

func shareOfMass(mass float64, bricks, of int) float64 {
	const lightest = 0.1
	if mass == 0 || bricks == of {
		return mass
	}
	return max(lightest, tidy(mass*float64(bricks)/float64(of)))
}
