package system

import (
	"math/rand/v2"

	"carom/configs"
	"carom/ecs"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

const (
	// wallThickness, in u, is far more than anything moves in a substep.
	wallThickness = 10
	// drainDepth, in u, is how far under the field the drain begins, so that a ball is out of sight when it is lost.
	drainDepth = 1
)

// SetUp gives a new world its physics, its observers and the edges of the field.
func SetUp(w *ecs.World) {
	ecs.Resource[component.Space](w).World = physics.NewWorld(*ecs.Resource[configs.Physics](w))
	ecs.Resource[component.Dice](w).Rand = rand.New(&ecs.Resource[component.Seed](w).Source)

	observeBodies(w)
	observeAssemblies(w)
	observeBricks(w)
	observeEffects(w)
	observeHazards(w)

	const outside = wallThickness / 2
	side := physics.Shape{Kind: physics.Wall, Size: geom.V(wallThickness, levels.FieldHeight+2*wallThickness)}
	addEdge[component.Wall](w, side, geom.V(-halfWidth-outside, 0))
	addEdge[component.Wall](w, side, geom.V(halfWidth+outside, 0))
	addEdge[component.Wall](w, acrossField(physics.Wall), geom.V(0, halfHeight+outside))
	addEdge[component.Wall](w, acrossField(physics.Kerb), geom.V(0, -halfHeight-outside))
	addEdge[component.Drain](w, acrossField(physics.Drain), geom.V(0, -halfHeight-drainDepth-outside))
}

// acrossField is a thick bar that overlaps both side walls.
func acrossField(kind physics.Kind) physics.Shape {
	return physics.Shape{Kind: kind, Size: geom.V(levels.FieldWidth+2*wallThickness, wallThickness)}
}

func addEdge[Marker any](w *ecs.World, shape physics.Shape, place geom.Vec) {
	var marker Marker
	e := w.Spawn()
	ecs.Components[Marker](w).Add(e, marker)
	ecs.Components[component.Body](w).Add(e, component.Body{Shape: shape, Place: place})
}
