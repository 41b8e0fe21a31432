// Package physics moves bodies with Chipmunk2D, behind handles. It knows no scores, lives or entities.
//
// Its kinds of body and its limits are this game's. Most programs reach it through package game.
//
// Add bodies ([BodyDef]), give them shapes ([ShapeDef]) and join them ([JointDef]); [World.Add] makes a body of one
// shape in one call. Say how they are driven, call [World.Step], and then read their [World.State] and the
// [World.Contacts]. No rule runs inside a step. Values that are not finite are ignored where they come in, because
// in Chipmunk one NaN sticks for good.
package physics

import (
	"sync"

	"github.com/jakecoffman/cp/v2"

	"carom/configs"
	"carom/physics/geom"
)

// slop, in u, is the overlap that Chipmunk leaves alone so that resting contacts do not jitter.
const slop = 0.01

// World is one Chipmunk space. Separate worlds may run in parallel.
type World struct {
	space  *cp.Space
	config configs.Physics

	gravity geom.Vec
	pace    float64

	bodies slots[body]
	shapes slots[shape]
	joints slots[joint]
	// table is what a joint holds on to if it has one body only.
	table  body
	movers []*body
	bricks map[gridKey]int // how many bricks have their centre at a place
	// parts counts the shapes of that kind, and movingShapes those of loose and driven bodies.
	parts, movingShapes int
	// hulled is whether solid shapes have their hulls.
	hulled bool
	// wantHulls are the shapes whose faces met in this substep for lack of them.
	wantHulls []*shape

	// steps counts the steps so far. The last was stepSeconds long.
	steps       int
	stepSeconds float64
	// stride is the length of the last substep, and squeezed whether it left a ball or a paddle caught between things.
	stride   int
	squeezed bool
	// touched is false if the last substep had no contact, and so left no overlap to undo.
	touched bool

	pressed []*body // in the last substep
	touches []Contact
	chains  []int // see [World.record]
	probe   probe
	seams   seamProbe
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
	w := &World{space: construct(cp.NewSpace), config: config, pace: 1, stride: 1, bricks: map[gridKey]int{}}
	w.table.cp, w.seams.visit = w.space.StaticBody, w.seams.ask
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
	for s := range w.shapes.all {
		w.applyMaterial(s)
	}
}

// Len returns the number of bodies.
func (w *World) Len() int { return w.bodies.len() }

func toCP(v geom.Vec) cp.Vector   { return cp.Vector(v) }
func fromCP(v cp.Vector) geom.Vec { return geom.Vec(v) }
