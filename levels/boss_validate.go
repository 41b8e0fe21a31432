package levels

import (
	"cmp"
	"maps"
	"slices"

	"carom/levels/ron"
)

// boss finds the faults of a body's cores, and of how it follows and throws.
func (c *bodyCheck) boss(index int, n *ron.Node) {
	b := &c.level.Bodies[index]
	if b.Follows != FollowsNothing {
		c.follower(b, n.Field("follows"))
	}
	if b.Dormant && b.hasCore() {
		c.fail(n.Field("dormant"), "a body with a core cannot be dormant")
	} else if b.Dormant && !c.woken(index) {
		c.warn(n.Field("dormant"), "no phase wakes this body")
	}
	c.throw(b.Throws, n.Field("throws"))
	for i, brick := range itemsOf(n, "bricks") {
		if b.Bricks[i].Hits > 0 && !b.Bricks[i].isCore() {
			c.fail(brick.Field("hits"), "only a plain or multi-hit brick can be a core")
		}
		c.idle(brick, b.Bricks[i].Hits == 0, "unless the brick has hits, and so is a core", "weakness")
		c.idle(brick, b.Bricks[i].Weakness == NoWeakness, "without a weakness", "proof")
		if name := b.Bricks[i].Name; name != "" {
			if c.brickNames[name] || c.named(name) >= 0 {
				c.fail(brick.Field("name"), "the name %.30q is taken, by another brick or a body", name)
			}
			c.brickNames[name] = true
		}
	}
}

// woken reports whether a phase wakes an entry of Bodies, or a body that is joined to it.
func (c *bodyCheck) woken(source int) bool {
	names := []string{c.level.Bodies[source].Name}
	if placed := slices.IndexFunc(c.layout.Bodies, func(b PlacedBody) bool { return b.Source == source }); placed >= 0 {
		for _, member := range c.layout.joined(placed) {
			names = append(names, c.layout.Bodies[member].Name)
		}
	}
	return c.level.hasChange(func(change Change) bool { return change.Does == Wake && slices.Contains(names, change.Body) })
}

func (c *bodyCheck) follower(b *Body, at *ron.Node) {
	if _, _, straight := b.straightPath(); !b.driven() {
		c.fail(at, "to follow, a body needs a path to slide on or a spin to turn with")
	} else if len(b.Path) > 0 && !straight {
		c.fail(at, "a body follows along one straight line: give its path one offset, or two on opposite sides of its start")
	}
}

func (c *bodyCheck) throw(t *Throw, at *ron.Node) {
	if filled := t.Filled(); filled.WindUp > min(filled.Every, filled.First) {
		c.fail(at, "wind_up must not be longer than every or first")
	}
}

// phases takes a level whose bodies have been checked.
func (c *bodyCheck) phases(root *ron.Node) {
	c.idle(root, c.level.Boss != "" && !c.level.HasBoss(), "unless a brick has hits, and so is a core", "boss")
	for i := range c.level.Phases {
		phase, n := &c.level.Phases[i], itemsOf(root, "phases")[i]
		switch hits := c.layout.hitsOf(phase.When); {
		case phase.When != "" && !c.brickNames[phase.When] && c.named(phase.When) < 0:
			c.unknown(n.Field("when"), "brick or body", phase.When, append(c.bodyNames(), slices.Sorted(maps.Keys(c.brickNames))...))
		case phase.When == "" && hits == 0:
			c.fail(n, "a phase needs when, unless a body has bricks to break")
		case phase.Hits > 0 && phase.Hits >= hits:
			c.fail(n.Field("hits"), "hits must be below the %d that there are at the start", hits)
		}
		for j, change := range itemsOf(n, "changes") {
			c.change(&phase.Changes[j], change)
		}
	}
}

// hitsOf adds up the hits of the cores that have a name or are on the body of that name, or of all cores. Where there
// is no core, it counts the breakable bricks.
func (l *Layout) hitsOf(name string) int {
	hits, breakable := 0, 0
	for _, body := range l.Bodies {
		for _, brick := range body.Bricks {
			if name == "" || body.Name == name || brick.Name == name {
				if hits += brick.Hits; !brick.Kind.Kind().Has(Unbreakable) {
					breakable++
				}
			}
		}
	}
	return cmp.Or(hits, breakable)
}

func (c *bodyCheck) change(change *Change, n *ron.Node) {
	b := c.bodyNamed(change.Body, n.Field("body"))
	if b == nil {
		return
	}
	if valueOr(change.Follows, FollowsNothing) != FollowsNothing {
		c.follower(b, n.Field("follows"))
	}
	c.throw(change.Throws, n.Field("throws"))
	c.idle(n, !b.driven(), "unless the body starts with a spin or a path", "spin")
	c.idle(n, len(b.Path) == 0, "unless the body has a path", "speed")
	c.idle(n, !b.hasCore(), "unless the body has a core", "weakness")
	c.idle(n, change.Does == Wake && !b.Dormant, "here: only a dormant body wakes", "does")
}
