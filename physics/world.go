// Package physics moves bodies with Chipmunk2D, behind handles. It knows no scores, lives or entities.
//
// Its kinds of body and its limits are this game's. Most programs reach it through package game.
//
// Add bodies, say how they are driven, call [World.Step], and then read their [World.State] and the
// [World.Contacts]. No rule runs inside a step. Values that are not finite are ignored where they come in, because
// in Chipmunk one NaN sticks for good.
package physics

import (
	"sync"

	"github.com/jakecoffman/cp/v2"

	"carom/configs"
	"carom/physics/geom"
)

const (
	// Substeps is the number of Chipmunk steps in one [World.Step]. Chipmunk has no swept collisions, so no body
	// may move much more than half the smallest radius in one of them.
	Substeps = 16
	// fastestMove, in u/s, is 0.19 u a substep at 120 steps a second. A pinched ball would otherwise jump out.
	fastestMove = 360
	// fastestSpin, in rad/s, is above rolling speed, and only stops a pinch from winding a ball up.
	fastestSpin = 400
	// slop, in u, is the overlap that Chipmunk leaves alone so that resting contacts do not jitter.
	slop = 0.01
)

// World is one Chipmunk space. Separate worlds may run in parallel.
type World struct {
	space  *cp.Space
	config configs.Physics

	bodies  []*body // by Handle.Index; nil where free
	free    []int
	added   uint64
	movers  []*body
	bricks  map[gridKey]int // how many bricks have their centre at a place
	touches []Contact
	probe   probe
}

// constructing guards a counter in Chipmunk that every new body and space increments.
var constructing sync.Mutex

func construct[T any](create func() T) T {
	constructing.Lock()
	defer constructing.Unlock()
	return create()
}

// NewWorld returns an empty world. The config must be valid.
func NewWorld(config configs.Physics) *World {
	w := &World{space: construct(cp.NewSpace), config: config, bricks: map[gridKey]int{}}
	w.space.SetCollisionSlop(slop)
	handler := w.space.NewCollisionHandler(0, 0)
	handler.BeginFunc, handler.PreSolveFunc = w.begin, w.preSolve
	handler.PostSolveFunc, handler.SeparateFunc = cp.DoNothing, cp.DoNothing
	w.probe.init()
	return w
}

// Configure changes the materials of all bodies, present and to come. The config must be valid.
func (w *World) Configure(config configs.Physics) {
	w.config = config
	for _, b := range w.bodies {
		if b != nil {
			w.applyMaterial(b)
		}
	}
}

// Step advances the world. The limits that keep bodies apart are set for steps of 1/120 s or less.
func (w *World) Step(seconds float64) {
	w.touches = w.touches[:0]
	dt := seconds / Substeps
	for range Substeps {
		w.space.Step(dt)
		for _, b := range w.movers {
			if b.touches > 0 {
				w.afterTouch(b)
			}
		}
	}
}

// Len returns the number of bodies.
func (w *World) Len() int { return len(w.bodies) - len(w.free) }

func toCP(v geom.Vec) cp.Vector   { return cp.Vector(v) }
func fromCP(v cp.Vector) geom.Vec { return geom.Vec(v) }
