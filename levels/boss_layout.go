package levels

import (
	"cmp"
	"slices"

	"carom/physics/geom"
)

// What a throw may leave out.
const (
	defaultWindUp     = 1  // s
	defaultThrowSpeed = 10 // u/s
	defaultThrowGap   = 9  // u
)

// Filled returns the throw with its defaults. That of a nil throw is zero.
func (t *Throw) Filled() Throw {
	if t == nil {
		return Throw{}
	}
	return Throw{
		Hazard: t.Hazard, Every: t.Every, First: cmp.Or(t.First, t.Every), WindUp: cmp.Or(t.WindUp, defaultWindUp),
		Speed: cmp.Or(t.Speed, defaultThrowSpeed), Count: cmp.Or(t.Count, 1), Gap: cmp.Or(t.Gap, defaultThrowGap),
	}
}

// Needed returns how much a brick of the body adds to the count of what must go: a core's hits, and 0 or 1 for any other.
func (b *PlacedBody) Needed(brick *PlacedBrick) int {
	if brick.Hits == 0 && b.CoreGroup == 0 && !b.Dormant && brick.Kind.Kind().Counts() {
		return 1
	}
	return brick.Hits
}

// numberCoreGroups numbers each group of joined bodies that has a core. With whole set, all bodies are one group.
func (l *Layout) numberCoreGroups(whole bool) {
	groups := 0
	for i := range l.Bodies {
		if l.Bodies[i].CoreGroup != 0 || !slices.ContainsFunc(l.Bodies[i].Bricks, func(b PlacedBrick) bool { return b.Hits > 0 }) {
			continue
		}
		groups++
		for _, member := range l.joined(i) {
			l.Bodies[member].CoreGroup = groups
		}
	}
	for i := 0; whole && groups > 0 && i < len(l.Bodies); i++ {
		l.Bodies[i].CoreGroup = 1
	}
}

// joined returns the index of a body, and of all that joints lead to from it.
func (l *Layout) joined(body int) []int {
	group := []int{body}
	for i := 0; i < len(group); i++ {
		for _, joint := range l.Joints {
			if other := joint.A + joint.B - group[i]; (joint.A == group[i] || joint.B == group[i]) &&
				other != Table && !slices.Contains(group, other) {
				group = append(group, other)
			}
		}
	}
	return group
}

// mayFollow reports whether a body follows something, from the start or in some phase.
func (l *Level) mayFollow(b *Body) bool {
	return b.Follows != FollowsNothing || l.hasChange(func(c Change) bool {
		return c.Body == b.Name && valueOr(c.Follows, FollowsNothing) != FollowsNothing
	})
}

// straightPath returns the ends of a path as offsets, if it is one straight line through the body's start.
func (b *Body) straightPath() (from, to geom.Vec, straight bool) {
	switch len(b.Path) {
	case 1:
		to = b.Path[0]
	case 2:
		from, to = b.Path[0], b.Path[1]
	}
	const rounding = 0.01 // u
	return from, to, from != to && nearestOnLine(geom.Vec{}, from, to).Len() < rounding
}
