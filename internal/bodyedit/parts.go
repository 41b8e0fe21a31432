package bodyedit

import (
	"slices"

	"carom/levels"
	"carom/levels/edit"
	"carom/physics/geom"
)

// Parts is a copy of some things, which can be put into any level.
type Parts struct{ level levels.Level }

// CopyThings copies things, with the joints that hold only them. Bricks without their body become a body of their own.
func CopyThings(l *levels.Level, things Things) Parts {
	l = Resolved(l)
	var own levels.Level
	for _, t := range things.Bodies() {
		body := l.Bodies[t.Index]
		if !things.Has(t) {
			body = pieceOf(l, things.bricksOn(t))
		}
		own.Bodies = append(own.Bodies, body)
	}
	for i := range l.Joints {
		if things.hold(l, &l.Joints[i]) {
			own.Joints = append(own.Joints, l.Joints[i])
		}
	}
	for _, t := range things.Of(PocketThing) {
		own.Pockets = append(own.Pockets, l.Pockets[t.Index])
	}
	return Parts{own.Clone()}
}

func (all Things) bricksOn(body Thing) Things {
	return slices.DeleteFunc(all.Of(BrickThing), func(t Thing) bool { return t.Index != body.Index })
}

// LoneBrick returns a fixed body of one brick, at a place.
func LoneBrick(brick levels.BodyBrick, at geom.Vec) Parts {
	own := levels.Level{Bodies: []levels.Body{{At: new(tidyVec(at)), Bricks: []levels.BodyBrick{brick}}}}
	only := Thing{Kind: BrickThing}
	Reshape(&own, only, only.Shape(&own), only.Pose(&own).At)
	return Parts{own}
}

// LonePocket returns a pocket.
func LonePocket(at geom.Vec, radius float64) Parts {
	return Parts{levels.Level{Pockets: []levels.Pocket{{At: tidyVec(at), Radius: tidy(radius)}}}}
}

// Empty reports whether there is nothing to paste.
func (p Parts) Empty() bool { return len(p.level.Bodies)+len(p.level.Pockets) == 0 }

// Outlines is [Things.Outlines] of them all.
func (p Parts) Outlines() [][]geom.Vec { return Everything(&p.level).Outlines(&p.level) }

// transformed returns the parts, transformed.
func (p Parts) transformed(t Transform) Parts {
	own := p.level.Clone()
	t.Apply(&own, Everything(&own))
	return Parts{own}
}

// Bounds is [Things.Bounds] of them all.
func (p Parts) Bounds() (low, high geom.Vec) { return Everything(&p.level).Bounds(&p.level) }

// Middle returns that of their Bounds.
func (p Parts) Middle() geom.Vec { return Everything(&p.level).Middle(&p.level) }

// Moved returns the parts moved by an offset, or by less if that would take them off the field.
func (p Parts) Moved(by geom.Vec) Parts {
	low, high := p.Bounds()
	by.X = geom.Clamp(by.X, min(0, -levels.FieldWidth/2-low.X), max(0, levels.FieldWidth/2-high.X))
	by.Y = geom.Clamp(by.Y, min(0, -levels.FieldHeight/2-low.Y), max(0, levels.FieldHeight/2-high.Y))
	return p.transformed(Transform{By: by})
}

// Paste adds the parts, and those of their reflections that lie clear of them. Names that are taken get a number.
// It returns the parts as things of the level.
func (p Parts) Paste(l *levels.Level, mirror edit.Mirror) Things {
	added := p.add(l)
	low, high := p.Bounds()
	if low.X < -grain && high.X > grain {
		mirror &^= edit.LeftRight
	}
	if low.Y < -grain && high.Y > grain {
		mirror &^= edit.TopBottom
	}
	for _, image := range [...]edit.Mirror{edit.LeftRight, edit.TopBottom, edit.LeftRight | edit.TopBottom} {
		if mirror&image == image {
			p.transformed(Transform{Mirror: image}).add(l)
		}
	}
	return added
}

func (p Parts) add(l *levels.Level) Things {
	own := p.level.Clone()
	for _, name := range namesIn(&own) {
		if *name != "" && isTaken(l, *name) {
			fresh := freshName(*name, l, &own)
			rename(&own, *name, fresh)
			*name = fresh
		}
	}
	added := Everything(&own)
	before := [...]int{BodyThing: len(l.Bodies), JointThing: len(l.Joints), PocketThing: len(l.Pockets)}
	for i, t := range added {
		added[i].Index += before[t.Kind]
	}
	l.Bodies, l.Joints, l.Pockets = append(l.Bodies, own.Bodies...), append(l.Joints, own.Joints...), append(l.Pockets, own.Pockets...)
	return added
}

// DuplicateThings adds a copy of things where they stand, and returns it. A brick's copy is on the same body.
func DuplicateThings(l *levels.Level, things Things) Things {
	resolve(l, things.Of(BrickThing))
	copies := CopyThings(l, slices.DeleteFunc(slices.Clone(things), func(t Thing) bool { return t.Kind == BrickThing })).add(l)
	for _, t := range things.Of(BrickThing) {
		b, brick := &l.Bodies[t.Index], *t.BrickIn(l)
		if brick.Name != "" {
			brick.Name = freshName(brick.Name, l)
		}
		copies, b.Bricks = append(copies, Thing{BrickThing, t.Index, len(b.Bricks)}), append(b.Bricks, brick)
	}
	return copies
}

// RepeatRound copies bricks round their bodies' centres, so that there are so many of each, evenly spaced. It passes
// over one that lies on the centre, such as a hub.
func RepeatRound(l *levels.Level, things Things, times int) {
	resolve(l, things)
	for _, brick := range things.Bricks(l) {
		centre := brick.Body().Pose(l).At
		if distance, _ := brick.Shape(l).Distance(brick.Pose(l).Local(centre)); distance < -grain {
			continue
		}
		for i := 1; i < times; i++ {
			Transform{About: centre, Turn: 360 * float64(i) / float64(times)}.Apply(l, DuplicateThings(l, Things{brick}))
		}
	}
}
