package system

import (
	"cmp"
	"slices"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

const (
	// A brick that a pickup has freed weighs freedMass balls and loses freedDrag u/s each second, so that it goes far.
	freedMass, freedDrag = 0.8, 5
	// A blast reaches blastReach u, and throws what is nearest at blastSpeed u/s.
	blastReach, blastSpeed = 5, 26
	// A cut frees cutBricks, in bars of up to cutBar, which drift apart at cutSpeed u/s.
	cutBricks, cutBar, cutSpeed = 12, 3, 4.5
)

// freedShape is a little smaller than a cell, so that a freed brick does not jam between its neighbours.
var freedShape = levels.Box(levels.CellWidth-0.1, levels.CellHeight-0.1)

// freeable returns the plain and multi-hit bricks that are fixed, and are not cores.
func (b board) freeable() (bricks []ecs.Entity) {
	for e, kind := range b.all {
		if kind.Has(levels.Ordinary) && !b.movable(e) && b.bricks.Get(e).Hits == 0 {
			bricks = append(bricks, e)
		}
	}
	return bricks
}

// loosener returns a function that makes one loose body of some fixed bricks.
func loosener(w *ecs.World) func(bricks ...ecs.Entity) ecs.Entity {
	events := ecs.NewWriter[frame.Event](w)
	b := newBuilder(w)
	return func(bricks ...ecs.Entity) ecs.Entity {
		at := b.snapshot(bricks[0]).Middle
		body := b.addAssembly("", component.Motion{Position: at}, physics.BodyDef{Type: physics.LooseBody, Drag: freedDrag})
		for _, e := range bricks {
			was, part := b.snapshot(e), component.Part{Shape: freedShape}
			if part.Row = was.Cell.Row; !onGrid(was) {
				part = *b.parts.Get(e)
			}
			part.ID, part.Assembly, part.Offset, part.Angle, part.Mass = nextID(b.serials), body, was.Origin.Sub(at), was.Angle, freedMass
			b.bricks.Remove(e)
			b.bodies.Remove(e)
			b.cells.Remove(e)
			b.parts.Remove(e)
			b.parts.Add(e, part)
			b.bricks.Add(e, was.Brick)
			events.Send(frame.Event{Kind: frame.BrickLoosened, At: was.Middle, Brick: was.Kind, ID: part.ID})
		}
		b.link(b.assemblies.Get(body).Bricks)
		return body
	}
}

// throw adds to a loose body's velocity and spin.
func (r rigging) throw(body ecs.Entity, velocity geom.Vec, spin float64) {
	handle := r.assemblies.Get(body).Handle
	now := r.space.World.State(handle)
	r.space.World.SetVelocity(handle, now.Velocity.Add(velocity), now.Spin+spin)
}

// SetOffBlast has the first brick that a ball hits, while a blast is armed, free the bricks round it and throw them.
// What they then do is the ball's doing.
func SetOffBlast(w *ecs.World) ecs.System {
	struck := ecs.NewReader[component.BrickStruck](w)
	events := ecs.NewWriter[frame.Event](w)
	effects, clock, dice := ecs.Resource[component.Effects](w), ecs.Resource[component.Clock](w), ecs.Resource[component.Dice](w)
	board, loosen := newBoard(w), loosener(w)
	return func() {
		for _, hit := range struck.Read() {
			if !running(effects, frame.Blast) || !w.Alive(hit.Ball) {
				continue
			}
			w.Despawn(effects.Running[frame.Blast])
			events.Send(frame.Event{Kind: frame.BlastWentOff, At: hit.Point, Speed: blastReach})
			for _, e := range board.freeable() {
				if board.snapshot(e).Middle.Dist(hit.Point) < blastReach {
					loosen(e)
				}
			}
			for _, body := range board.Assemblies {
				if loose := board.loose.Get(body); loose != nil && loose.Centre.Dist(hit.Point) < 2*blastReach {
					away := loose.Centre.Sub(hit.Point)
					loose.Sent = component.Sent{By: component.SentByBall, Tick: clock.Ticks}
					board.throw(body, away.WithLen(blastSpeed*(1-away.Len()/(2*blastReach))), between(dice, -4, 4))
				}
			}
		}
	}
}

// CutBricksLoose frees the lowest fixed bricks, as short bars, for each Cut caught.
func CutBricksLoose(w *ecs.World) ecs.System {
	caught := ecs.NewReader[component.PickupCaught](w)
	dice := ecs.Resource[component.Dice](w)
	board, loosen := newBoard(w), loosener(w)
	middle := func(e ecs.Entity) geom.Vec { return board.snapshot(e).Middle }
	return func() {
		for _, pickup := range caught.Read() {
			if pickup.Kind != levels.Cut {
				continue
			}
			lowest := board.freeable()
			slices.SortStableFunc(lowest, func(a, b ecs.Entity) int { return cmp.Compare(middle(a).Y, middle(b).Y) })
			for lowest = lowest[:min(cutBricks, len(lowest))]; len(lowest) > 0; {
				length := 1
				for length < min(cutBar, len(lowest)) && middle(lowest[length]).Dist(middle(lowest[length-1])) <= levels.CellWidth {
					length++
				}
				board.throw(loosen(lowest[:length]...), up.Scale(-cutSpeed*between(dice, 0.7, 1)), between(dice, -0.5, 0.5))
				lowest = lowest[length:]
			}
		}
	}
}
