package system

import (
	"math"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

const (
	anyBrick = physics.Brick | physics.Part
	solids   = anyBrick | physics.Wall
	// obstacles are what nothing may start or grow inside.
	obstacles = solids | physics.Paddle | physics.Ball | physics.Bouncer
)

var brickShape = physics.Shape{Kind: physics.Brick, Size: geom.V(levels.CellWidth, levels.CellHeight)}

func ballShape(radius float64) physics.Shape {
	return physics.Shape{Kind: physics.Ball, Radius: radius}
}

func paddleShape(length float64) physics.Shape {
	return physics.Shape{Kind: physics.Paddle, Radius: frame.PaddleRadius, Size: geom.V(length, 0)}
}

// room asks the physics world where things fit.
type room struct {
	space  *component.Space
	ignore physics.Handle
}

func newRoom(w *ecs.World) room { return room{space: ecs.Resource[component.Space](w)} }

// ignoring returns the room that there is for a body that is already in the world.
func (r room) ignoring(body physics.Handle) room { return room{r.space, body} }

// fits reports whether a level shape would be clear of all obstacles, with its centre in the field.
func (r room) fits(shape physics.Shape, at geom.Vec) bool {
	return levels.CellAt(at).Inside() && !r.touches(shape, at, obstacles)
}

func (r room) touches(shape physics.Shape, at geom.Vec, among physics.Kind) bool {
	return r.space.World.Overlaps(shape, physics.State{Position: at}, among, r.ignore)
}

// canGrow reports whether a body could take a new shape where it is.
func (r room) canGrow(body *component.Body, motion *component.Motion, shape physics.Shape) bool {
	return !r.space.World.Overlaps(shape, physics.State(*motion), obstacles, body.Handle)
}

// nearest returns the free place nearest to the one wanted. If the whole field is full it returns that one, and false.
func (r room) nearest(shape physics.Shape, wanted geom.Vec) (geom.Vec, bool) {
	if place, ok := r.nearby(shape, wanted); ok {
		return place, true
	}
	best, distance := wanted, math.Inf(1)
	for cell := range levels.Cells() {
		// A paddle is two cells long, so it also fits between two centres.
		for _, place := range [...]geom.Vec{cell.Centre(), cell.Centre().Add(geom.V(levels.CellWidth/2, 0))} {
			if place.Dist(wanted) < distance && r.fits(shape, place) {
				best, distance = place, place.Dist(wanted)
			}
		}
	}
	return best, geom.Finite(distance)
}

// nearby looks for a free place no further than a cell's width away.
func (r room) nearby(shape physics.Shape, wanted geom.Vec) (geom.Vec, bool) {
	return searchAround(wanted, levels.CellWidth, func(place geom.Vec) bool { return r.fits(shape, place) })
}

// searchAround tries places on widening rings, out to a reach, and returns the first good one.
func searchAround(wanted geom.Vec, reach float64, good func(geom.Vec) bool) (geom.Vec, bool) {
	const ringsPerUnit, spokes = 10, 16
	if good(wanted) {
		return wanted, true
	}
	for ring := 1; ring <= int(reach*ringsPerUnit); ring++ {
		for spoke := range spokes {
			offset := up.Rotate(2 * math.Pi * float64(spoke) / spokes).Scale(float64(ring) / ringsPerUnit)
			if good(wanted.Add(offset)) {
				return wanted.Add(offset), true
			}
		}
	}
	return wanted, false
}

// firstInLine returns the first entity, of one of the kinds, that a ball would meet going from one point to another.
func (r room) firstInLine(from, to geom.Vec, radius float64, among physics.Kind) ecs.Entity {
	handle, ok := r.space.World.SweepShapes(from, to, radius, among)
	if !ok {
		return ecs.Entity{}
	}
	return r.space.Owners[handle.Index()]
}
