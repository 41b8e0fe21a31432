package bodyedit

import (
	"cmp"
	"slices"

	"carom/levels"
	"carom/levels/edit"
	"carom/physics/geom"
)

// Transform mirrors, scales and turns things About a place, and then moves them By an offset. The zero value does nothing.
type Transform struct {
	About, By geom.Vec
	Mirror    edit.Mirror
	// Scale is 1 if it is 0. Turn is in degrees, anticlockwise.
	Scale, Turn float64
}

// local mirrors and scales an offset.
func (t Transform) local(v geom.Vec) geom.Vec {
	return Transform{Mirror: t.Mirror}.direction(v).Scale(cmp.Or(t.Scale, 1))
}

// direction mirrors and turns one.
func (t Transform) direction(v geom.Vec) geom.Vec {
	if t.Mirror&edit.LeftRight != 0 {
		v.X = 0 - v.X
	}
	if t.Mirror&edit.TopBottom != 0 {
		v.Y = 0 - v.Y
	}
	return v.Rotate(geom.Radians(t.Turn))
}

func (t Transform) place(at geom.Vec) geom.Vec {
	return tidyVec(t.About.Add(t.By).Add(t.direction(at.Sub(t.About)).Scale(cmp.Or(t.Scale, 1))))
}

// reverses reports whether clockwise becomes anticlockwise.
func (t Transform) reverses() bool { return t.Mirror == edit.LeftRight || t.Mirror == edit.TopBottom }

// sense returns an angle or a spin as the mirror shows it.
func (t Transform) sense(x float64) float64 {
	if t.reverses() {
		return 0 - x
	}
	return x
}

func (t Transform) reshapes() bool { return t.Mirror != 0 || t.Scale != 0 }

func (t Transform) size(x float64) float64 { return tidy(x * cmp.Or(t.Scale, 1)) }

// Apply transforms some things. Hinges and slides go along with the bodies that they hold, while a rope's, rod's or
// spring's end on the table moves only with its joint.
func (t Transform) Apply(l *levels.Level, things Things) {
	resolve(l, things)
	for i := range l.Joints {
		j := &l.Joints[i]
		if things.Has(Thing{Kind: JointThing, Index: i}) || (j.Kind == levels.Hinge || j.Kind == levels.Slide) && things.hold(l, j) {
			t.joint(j)
		}
	}
	for _, thing := range things {
		switch thing.Kind {
		case BodyThing:
			t.body(l, &l.Bodies[thing.Index], len(things) > 1)
		case BrickThing:
			pose := thing.Pose(l)
			setBrickPose(&l.Bodies[thing.Index], thing.BrickIn(l), Pose{t.place(pose.At), t.sense(pose.Angle) + t.Turn})
			t.reshape(thing.BrickIn(l))
		case PocketThing:
			pocket := &l.Pockets[thing.Index]
			pocket.At, pocket.Radius = t.place(pocket.At), t.size(pocket.Radius)
		case JointThing:
		}
	}
}

// hold reports whether all the bodies of a joint are among the things.
func (all Things) hold(l *levels.Level, j *levels.Joint) bool {
	has := func(name string) bool { return all.Has(Thing{Kind: BodyThing, Index: named(l, name)}) }
	return has(j.A) && (j.B == "" || has(j.B))
}

// body turns a path only with other things: one body is turned to set how it lies on its way.
func (t Transform) body(l *levels.Level, b *levels.Body, withOthers bool) {
	if at := t.place(poseOf(b).At); at != poseOf(b).At {
		b.At = &at
	}
	if t.Turn != 0 || t.reverses() {
		b.Angle = tidyAngle(t.sense(b.Angle) + t.Turn)
	}
	for i, offset := range b.Path {
		if withOthers {
			b.Path[i] = Transform{Mirror: t.Mirror, Scale: t.Scale, Turn: t.Turn}.place(offset)
		} else {
			b.Path[i] = Transform{Mirror: t.Mirror}.local(offset)
		}
	}
	if !t.reshapes() {
		return
	}
	b.Spin, b.Pull = t.sense(b.Spin), Transform{Mirror: t.Mirror}.local(b.Pull)
	for i := range b.Bricks {
		brick := &b.Bricks[i]
		brick.At, brick.Angle = tidyVec(t.local(brick.At)), t.sense(brick.Angle)
		t.reshape(brick)
	}
	for _, phase := range l.Phases {
		for _, change := range phase.Changes {
			if change.Body == b.Name && change.Spin != nil {
				*change.Spin = t.sense(*change.Spin)
			}
		}
	}
}

func (t Transform) reshape(brick *levels.BodyBrick) {
	if !t.reshapes() {
		return
	}
	brick.Kind = brick.Kind.Pushing(Transform{Mirror: t.Mirror}.direction(brick.Kind.Kind().Push))
	s := cmp.Or(brick.Shape, cellShape)
	s.Width, s.Height, s.Radius, s.Thickness = t.size(s.Width), t.size(s.Height), t.size(s.Radius), t.size(s.Thickness)
	switch s.Kind {
	case levels.PolygonShape:
		corners := s.Outline()
		for i, corner := range corners {
			corners[i] = tidyVec(t.local(corner))
		}
		s = levels.Polygon(corners...)
	case levels.ArcShape:
		if t.Mirror&edit.LeftRight != 0 {
			s.From, s.To = tidy(180-s.To), tidy(180-s.From)
		}
		if t.Mirror&edit.TopBottom != 0 {
			s.From, s.To = 0-s.To, 0-s.From
		}
	case levels.BoxShape, levels.CircleShape:
	}
	if s != cmp.Or(brick.Shape, cellShape) {
		brick.Shape = s
	}
}

func (t Transform) joint(j *levels.Joint) {
	if j.At != nil {
		j.At = new(t.place(*j.At))
	}
	if j.Kind == levels.Slide {
		j.From, j.To = t.place(j.From), t.place(j.To)
	}
	if j.Length != nil {
		j.Length = new(t.size(*j.Length))
	}
	if j.Limits != nil && t.reverses() {
		j.Limits = &[2]float64{0 - j.Limits[1], 0 - j.Limits[0]}
	}
}

// FlipBoard turns over the grid and all that is off it.
func FlipBoard(l *levels.Level, mirror edit.Mirror) {
	Transform{Mirror: mirror}.Apply(l, Everything(l))
	edit.Cut(l, edit.Board()).Flipped(mirror).Paste(l, levels.Cell{})
}

// Reshape gives a brick a shape, with its origin at a place. A body of that brick alone keeps it at its centre.
func Reshape(l *levels.Level, brick Thing, shape levels.Shape, at geom.Vec) {
	resolve(l, Things{brick})
	shape.Width, shape.Height, shape.Radius = tidy(shape.Width), tidy(shape.Height), tidy(shape.Radius)
	shape.From, shape.To, shape.Thickness = tidy(shape.From), tidy(shape.To), tidy(shape.Thickness)
	if shape.Kind == levels.PolygonShape {
		corners := shape.Outline()
		for i, corner := range corners {
			corners[i] = tidyVec(corner)
		}
		shape = levels.Polygon(corners...)
	}
	if b := &l.Bodies[brick.Index]; at != brick.Pose(l).At {
		if len(b.Bricks) == 1 && b.Bricks[0].At == (geom.Vec{}) {
			b.At = new(tidyVec(at))
		} else {
			brick.BrickIn(l).At = tidyVec(poseOf(b).Local(at))
		}
	}
	if shape == cellShape {
		shape = levels.Shape{}
	}
	brick.BrickIn(l).Shape = shape
}

// Recentre moves a body's centre, and leaves its bricks where they are.
func Recentre(l *levels.Level, body Thing, to geom.Vec) {
	resolve(l, Things{body})
	b := &l.Bodies[body.Index]
	shift := poseOf(b).Local(to)
	for i := range b.Bricks {
		b.Bricks[i].At = tidyVec(b.Bricks[i].At.Sub(shift))
	}
	b.At = new(tidyVec(to))
}

// SetPath gives a body a path through some places on the field, and so a motor.
func SetPath(l *levels.Level, body Thing, places []geom.Vec) {
	b := &l.Bodies[body.Index]
	b.Path = slices.Clone(places)
	for i, at := range places {
		b.Path[i] = tidyVec(at.Sub(poseOf(b).At))
	}
	if len(places) == 0 {
		b.Speed, b.Loop = 0, false
	} else {
		SetMotion(b, levels.Driven)
	}
}
