package game

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/ecs/internal/system"
	"carom/physics/geom"
)

// Bench runs a level's bodies with no ball, for a designer to prod. It is never cleared or lost.
type Bench struct {
	game  *Game
	balls *ecs.Query1[component.Ball]
}

// NewBench returns a bench with the options' first level on it.
func NewBench(options Options) (*Bench, error) {
	g, err := New(options)
	if err != nil {
		return nil, err
	}
	g.view.campaign.Endless = true
	b := &Bench{g, ecs.NewQuery1[component.Ball](g.world)}
	b.removeBalls()
	return b, nil
}

func (b *Bench) removeBalls() {
	b.balls.Each(func(e ecs.Entity, _ *component.Ball) { b.game.world.Despawn(e) })
}

// Step runs one tick.
func (b *Bench) Step() {
	b.game.Step(frame.Input{})
	b.removeBalls() // which a brick may have let out
}

// Frame is [Game.Frame].
func (b *Bench) Frame(into *frame.Frame) { b.game.Frame(into) }

// Flick strikes a loose body at a place on the field, so that the place gains a velocity.
func (b *Bench) Flick(body frame.ID, at, velocity geom.Vec) {
	system.Flick(b.game.world, body, at, velocity)
}

// Strike deals a blow, in the next tick, to the brick of a body with an ID, or for 0 to the grid's brick at a place.
func (b *Bench) Strike(brick frame.ID, at geom.Vec) { system.Strike(b.game.world, brick, at) }
