package ecs_test

import (
	"testing"

	"carom/ecs"
	"carom/ecs/internal/ratio"
)

func BenchmarkRatioQueryToPlainSlices(b *testing.B) {
	const entities = 100_000
	w := ecs.NewWorld()
	positions, velocities := make([]position, entities), make([]velocity, entities)
	for i := range entities {
		e := w.Spawn()
		velocities[i] = velocity{1, 2}
		ecs.Components[position](w).Add(e, positions[i])
		ecs.Components[velocity](w).Add(e, velocities[i])
	}
	moving := ecs.NewQuery2[position, velocity](w)

	ratio.Report(b, func() { moveByQuery(moving) }, func() { moveSlices(positions, velocities) })
}

//go:noinline
func moveByQuery(moving *ecs.Query2[position, velocity]) {
	moving.Each(func(_ ecs.Entity, p *position, v *velocity) {
		p.X += v.X
		p.Y += v.Y
	})
}

//go:noinline
func moveSlices(positions []position, velocities []velocity) {
	velocities = velocities[:len(positions)]
	for i := range positions {
		positions[i].X += velocities[i].X
		positions[i].Y += velocities[i].Y
	}
}
