package system

import (
	"math"
	"slices"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

// spawner makes the things that move by themselves: balls, hazards, pickups and shots.
type spawner struct {
	world     *ecs.World
	serials   *component.Serials
	transient *ecs.Store[component.Transient]
	motions   *ecs.Store[component.Motion]
	drives    *ecs.Store[component.Drive]
	bodies    *ecs.Store[component.Body]
}

func newSpawner(w *ecs.World) spawner {
	return spawner{
		w, ecs.Resource[component.Serials](w), ecs.Components[component.Transient](w),
		ecs.Components[component.Motion](w), ecs.Components[component.Drive](w), ecs.Components[component.Body](w),
	}
}

// spawn returns a new entity that has no body yet.
func (s spawner) spawn(motion component.Motion, maxSpeed float64) (ecs.Entity, frame.ID) {
	e := s.world.Spawn()
	s.transient.Add(e, component.Transient{})
	s.motions.Add(e, motion)
	s.drives.Add(e, component.Drive{Drive: physics.Drive{MaxSpeed: maxSpeed}, Pace: 1})
	return e, nextID(s.serials)
}

func (s spawner) embody(e ecs.Entity, kind physics.Kind, radius float64) {
	s.bodies.Add(e, component.Body{Shape: physics.Shape{Kind: kind, Radius: radius}})
}

// sweeper takes away all that a lost life or a finished level does not keep.
func sweeper(w *ecs.World) func() {
	transient := ecs.NewQuery1[component.Transient](w)
	alight := ecs.NewQuery1[component.Burning](w)
	fires := newTimed[component.Burning](w)
	return func() {
		transient.Each(func(e ecs.Entity, _ *component.Transient) { w.Despawn(e) })
		alight.Each(func(e ecs.Entity, _ *component.Burning) { fires.cancel(e) })
	}
}

// starter puts a new paddle and a held ball on their markers.
type starter struct {
	balls    balls
	board    board
	paddle   thePaddle
	campaign *component.Campaign
}

func newStarter(w *ecs.World) starter {
	return starter{newBalls(w), newBoard(w), findPaddle(w), ecs.Resource[component.Campaign](w)}
}

func (s starter) placePaddle() {
	w := s.board.world
	w.Despawn(s.paddle.entity())
	length := s.balls.config.Paddle.Length
	at := s.makeRoom(paddleShape(length), currentLevel(s.campaign).PaddleStart())
	s.paddle.add(w.Spawn(), length, component.PaddleState{Hand: at, Was: at, Scale: 1}, component.Motion{Position: at})
}

// placeBall is told whether the ball has come back from a dead end.
func (s starter) placeBall(returned bool) {
	radius := s.balls.config.Ball.Radius
	at := s.makeRoom(ballShape(radius), currentLevel(s.campaign).BallStart())
	if len(s.board.Parts) > 0 {
		at = s.outsideWalls(at, returned)
	}
	s.balls.held.Add(s.balls.add(component.Motion{Position: at}, radius), component.Held{Home: at, Aim: up})
}

// makeRoom returns the nearest free place. On a board with none, it takes out the bricks in the way.
func (s starter) makeRoom(shape physics.Shape, wanted geom.Vec) geom.Vec {
	place, ok := s.balls.room.nearest(shape, wanted)
	if ok {
		return place
	}
	reach := max(frame.PaddleLength, s.balls.config.Paddle.Length)
	for cell := range levels.Cells() {
		gap := cell.Centre().Sub(wanted)
		if math.Abs(gap.X) < reach && math.Abs(gap.Y) < levels.CellHeight {
			s.board.remove(cell)
		}
	}
	for _, e := range slices.Clone(s.board.Parts) {
		if distanceTo(s.board.snapshot(e), wanted) < reach {
			s.board.world.Despawn(e)
		}
	}
	place, _ = s.balls.room.nearest(shape, wanted)
	return place
}

// outsideWalls returns where to serve from: the place wanted, unless bodies that no ball breaks shut that off from the
// paddle. Those that may open like a gate count only if the ball has already got nowhere from there.
func (s starter) outsideWalls(wanted geom.Vec, gatesCount bool) geom.Vec {
	board, paddle := s.board, []geom.Vec{s.paddle.motion().Position}
	radius := s.balls.config.Ball.Radius
	grid, all := lattice{radius: radius}, lattice{radius: radius}
	for e, kind := range board.all {
		switch body := board.assemblyOf(e); {
		case kind.BallBreaks() || kind.Has(levels.PaddleOnly):
		case body == ecs.Entity{}:
			grid.block(board.snapshot(e))
			all.block(board.snapshot(e))
		case gatesCount || !board.mayOpen(body):
			all.block(board.snapshot(e))
		}
	}
	open := all.flood(paddle, 0)
	// A chamber in the grid is the level's own design, with teleports perhaps.
	if open.near(wanted) || !grid.flood(paddle, 0).near(wanted) {
		return wanted
	}
	best, least := wanted, math.Inf(1)
	for i, reached := range open.points {
		if place := latticePlace(i); reached && place.Dist(wanted) < least && s.balls.room.fits(ballShape(radius), place) {
			best, least = place, place.Dist(wanted)
		}
	}
	return best
}

// mayOpen reports whether a body is on a motor's path or on a joint.
func (r rigging) mayOpen(body ecs.Entity) bool {
	return len(r.assemblies.Get(body).Rails) > 0 || slices.ContainsFunc(r.Joints, func(e ecs.Entity) bool {
		return r.loose.Has(body) && (r.joints.Get(e).A == body || r.joints.Get(e).B == body)
	})
}
