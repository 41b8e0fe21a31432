package pilot

import (
	"math/rand/v2"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/pilot/internal/flight"
	"carom/ecs/pilot/internal/route"
	"carom/physics/geom"
)

// glanceTicks is how often the pilot looks ahead again and thinks. In between, only its hand moves.
const glanceTicks = 6

// auto plays to win. At each glance it foresees the balls, settles on a meeting with the most pressing one, and
// fills the time until then with an errand. Every tick, its hand carries on with the trip that this gave it.
type auto struct {
	dice *rand.Rand
	// f is the frame being answered.
	f *frame.Frame

	world flight.World
	room  route.Room
	// These know the way from the paddle, from the bottom of the field, and from a place being considered.
	here, home, there route.Flood
	board             board
	watched           []watched
	// trial is the flight of the shot being considered.
	trial flight.Path

	plan
	hand hand
}

// plan is what the pilot means to do. It is forgotten whenever play stops.
type plan struct {
	meeting meeting
	serve   serve
	trip    trip
	detour  detour
	// heldUp rises from 0 towards 1 while hazards keep the paddle from its course.
	heldUp float64
	// idle is the seconds since a ball last met the paddle or broke a brick.
	idle       float64
	nextGlance int
}

func newAuto(seed uint64, physics configs.Physics) *auto {
	return &auto{
		dice:    rand.New(rand.NewPCG(seed, 0)),
		world:   flight.NewWorld(physics),
		watched: make([]watched, 0, mostWatched),
	}
}

func (p *auto) Steer(f *frame.Frame) frame.Input {
	p.f = f
	p.world.See(f)
	if !f.Phase.InControl() || len(f.Balls) == 0 || happened(p.f, frame.LevelStarted) {
		p.plan, p.hand.velocity = plan{}, geom.Vec{}
		return frame.Input{}
	}
	p.room.Survey(f)
	p.board.study(f)
	if f.Tick >= p.nextGlance || p.tripEnded() {
		p.glance()
	}
	input := p.move()
	switch {
	case p.ballIsLost():
		input.Actions = frame.GiveUpBall
	case p.readyToServe() || p.worthFiring():
		input.Actions = frame.Serve
	}
	return input
}

func (p *auto) glance() {
	p.nextGlance = p.f.Tick + glanceTicks
	p.world.SeeBodies(p.f)
	p.here.From(&p.room, p.f.Paddle.Hand)
	p.home.From(&p.room, geom.V(0, floor))
	p.watchBalls()
	p.planMeeting()
	p.trip = p.chooseTrip()
	p.planDetour()
}

func (p *auto) chooseTrip() trip {
	ball := waitingBall(p.f.Balls)
	// With only wafers left there is nothing to serve at, and eating one serves anyway.
	if ball == nil || ball.Held && p.board.onlyWafers {
		if errand, ok := p.chooseErrand(); ok {
			p.serve = serve{}
			return errand
		}
	}
	if ball != nil {
		return p.tripToServe(*ball)
	}
	p.serve = serve{}
	if p.meeting.planned() {
		return p.tripToMeeting()
	}
	return p.tripToWait()
}

// tripEnded reports whether the paddle has just done what it set out to, so that it is time to think of what is next.
func (p *auto) tripEnded() bool {
	return happened(p.f, frame.PaddleHit) || happened(p.f, frame.BallServed) || p.board.anyWafers && happened(p.f, frame.BrickDestroyed)
}

// now returns the game's time in seconds. Plans are dated by it, so that they stay true from tick to tick.
func (p *auto) now() float64 { return p.f.Seconds() }

// between rolls a number from low up to high.
func (p *auto) between(low, high float64) float64 { return low + (high-low)*p.dice.Float64() }
