package system

import (
	"math"
	"slices"

	"carom/ecs"
	"carom/ecs/internal/component"
	"carom/physics"
	"carom/physics/geom"
)

// link notes which bricks of a new loose body hold it together: those that touch or nearly touch, and then, as if by
// unseen struts, the nearest two across each gap.
func (b board) link(bricks []ecs.Entity) {
	if len(bricks) == 1 {
		return
	}
	join := func(first, second ecs.Entity) {
		for _, pair := range [...][2]ecs.Entity{{first, second}, {second, first}} {
			if part := b.parts.Get(pair[0]); !slices.Contains(part.Links, pair[1]) {
				part.Links = append(part.Links, pair[1])
			}
		}
	}
	for _, brick := range bricks {
		for _, other := range b.touching(b.snapshot(brick), physics.Part) {
			if other != brick && b.assemblyOf(other) == b.assemblyOf(brick) {
				join(brick, other)
			}
		}
	}

	// The pieces are taken in one by one, the nearest first. Each brick outside knows its nearest brick inside.
	type strut struct {
		from, to ecs.Entity
		piece    int
		length   float64
	}
	pieces := b.pieces(bricks)
	var outside []strut
	for i, piece := range pieces {
		for _, brick := range piece {
			outside = append(outside, strut{from: brick, piece: i, length: math.Inf(1)})
		}
	}
	for taken := 0; ; {
		if outside = slices.DeleteFunc(outside, func(s strut) bool { return s.piece == taken }); len(outside) == 0 {
			return
		}
		shortest := &outside[0]
		for i := range outside {
			s := &outside[i]
			for _, brick := range pieces[taken] {
				if length := b.parts.Get(brick).Offset.Dist(b.parts.Get(s.from).Offset); length < s.length {
					s.to, s.length = brick, length
				}
			}
			if s.length < shortest.length {
				shortest = s
			}
		}
		join(shortest.from, shortest.to)
		taken = shortest.piece
	}
}

// pieces sorts a loose body's bricks into the groups that are linked.
func (b board) pieces(bricks []ecs.Entity) (pieces [][]ecs.Entity) {
	seen := make(map[ecs.Entity]bool, len(bricks))
	for _, first := range bricks {
		if seen[first] {
			continue
		}
		seen[first] = true
		piece := []ecs.Entity{first}
		for i := 0; i < len(piece); i++ {
			for _, next := range b.parts.Get(piece[i]).Links {
				if b.parts.Has(next) && !seen[next] {
					seen[next], piece = true, append(piece, next)
				}
			}
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

// SplitBodies makes a body of each piece of a loose body that has been cut through.
func SplitBodies(w *ecs.World) ecs.System {
	removed := ecs.NewReader[component.PartRemoved](w)
	b := newBuilder(w)
	return func() {
		var last ecs.Entity
		for _, cut := range removed.Read() {
			if cut.Assembly != last && b.loose.Has(cut.Assembly) {
				if pieces := b.pieces(b.assemblies.Get(cut.Assembly).Bricks); len(pieces) > 1 {
					b.split(cut.Assembly, pieces)
				}
			}
			last = cut.Assembly
		}
	}
}

// split has each piece go on as it moved. The heaviest keeps the name, and each joint holds the piece nearest its end.
func (b builder) split(whole ecs.Entity, pieces [][]ecs.Entity) {
	old, sent := *b.assemblies.Get(whole), b.loose.Get(whole).Sent
	motion := component.Motion(b.space.World.State(old.Handle))
	var heaviest ecs.Entity
	made := make([]ecs.Entity, len(pieces))
	for i, piece := range pieces {
		centre := b.middleOf(piece)
		own := motion
		own.Position = onField(motion, centre)
		own.Velocity = motion.Velocity.Add(own.Position.Sub(motion.Position).Perp().Scale(motion.Spin))
		made[i] = b.addAssembly("", own, old.Def)
		b.loose.Get(made[i]).Sent = sent
		for _, brick := range piece {
			part := b.parts.Get(brick)
			b.detach(brick, part)
			part.Assembly, part.Offset = made[i], part.Offset.Sub(centre)
			b.attach(brick, part)
		}
		if i == 0 || b.loose.Get(made[i]).Mass > b.loose.Get(heaviest).Mass {
			heaviest = made[i]
		}
	}
	b.assemblies.Get(heaviest).Name = old.Name
	b.Revision++

	for _, e := range b.Joints {
		joint := b.joints.Get(e)
		end, offset := &joint.A, &joint.Def.OnA
		if joint.B == whole {
			end, offset = &joint.B, &joint.Def.OnB
		}
		if *end == whole {
			place := onField(motion, *offset)
			*end = b.nearestOf(made, place)
			*offset = onBody(*b.motions.Get(*end), place)
			b.space.World.RemoveJoint(joint.Handle)
			b.join(joint)
		}
	}
	b.world.Despawn(whole)
}

// middleOf returns where on their body the mass of some bricks is centred.
func (b board) middleOf(bricks []ecs.Entity) geom.Vec {
	var sum geom.Vec
	var mass float64
	for _, brick := range bricks {
		part := b.parts.Get(brick)
		sum, mass = sum.Add(part.Offset.Add(part.Shape.Middle().Rotate(part.Angle)).Scale(part.Mass)), mass+part.Mass
	}
	return sum.Scale(1 / mass)
}

// nearestOf returns the assembly that has the brick nearest to a place.
func (b board) nearestOf(assemblies []ecs.Entity, place geom.Vec) (nearest ecs.Entity) {
	least := math.Inf(1)
	for _, e := range assemblies {
		for _, brick := range b.assemblies.Get(e).Bricks {
			if distance := distanceTo(b.snapshot(brick), place); distance < least {
				nearest, least = e, distance
			}
		}
	}
	return nearest
}
