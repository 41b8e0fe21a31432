package pilot

import (
	"math/rand/v2"
	"slices"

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

	meeting meeting
	serve   serve
	trip    trip
	detour  detour
	hand    hand
	// heldUp rises from 0 towards 1 while hazards keep the paddle from its course.
	heldUp float64
	// glanced is the tick of the last glance.
	glanced int
	// active is the time when a ball last met the paddle or broke a brick.
	active float64
}

func newAuto(seed uint64, physics configs.Physics) *auto {
	return &auto{dice: rand.New(rand.NewPCG(seed, 0)), world: flight.World{Physics: &physics}}
}

func (p *auto) Steer(f *frame.Frame) frame.Input {
	p.f = f
	p.world.See(f)
	if f.Phase != frame.Serving && f.Phase != frame.Playing || len(f.Balls) == 0 {
		p.meeting, p.serve, p.hand.velocity = meeting{}, serve{}, geom.Vec{}
		return frame.Input{}
	}
	p.room.Survey(f)
	p.board.study(f)
	if since := f.Tick - p.glanced; since >= glanceTicks || since <= 0 || p.tripEnded() {
		p.glance()
	}
	input := p.move()
	if p.readyToServe() || p.worthFiring() {
		input.Actions = frame.Serve
	}
	if p.ballIsLost() {
		input.Actions = frame.GiveUpBall
	}
	return input
}

func (p *auto) glance() {
	p.glanced = p.f.Tick
	p.here.From(&p.room, p.f.Paddle.Hand)
	p.home.From(&p.room, geom.V(0, floor+0.5))
	p.watchBalls()
	if ball, ok := p.ballToServe(); ok {
		p.meeting = meeting{}
		p.trip = p.planServe(ball)
	} else {
		p.serve = serve{}
		p.planMeeting()
		p.trip = p.chooseTrip()
	}
	p.planDetour()
	if p.heldUp *= 0.8; p.detour.taken && len(p.f.Hazards) > 0 {
		p.heldUp += 0.2
	}
}

func (p *auto) chooseTrip() trip {
	if errand, ok := p.chooseErrand(); ok {
		return errand
	}
	if p.meeting.planned() {
		return p.tripToMeeting()
	}
	return p.tripToWait()
}

// tripEnded reports whether the paddle has just done what it set out to, so that it is time to think of what is next.
func (p *auto) tripEnded() bool {
	return p.happened(frame.PaddleHit) || p.happened(frame.BallServed) || len(p.board.wafers) > 0 && p.happened(frame.BrickDestroyed)
}

func (p *auto) happened(kind frame.EventKind) bool {
	return slices.ContainsFunc(p.f.Events, func(event frame.Event) bool { return event.Kind == kind })
}

// ballIsLost reports whether nothing has come of the ball for so long, in a game that rescues none, that a life is
// worth spending on a new one.
func (p *auto) ballIsLost() bool {
	const patience = 40 // seconds
	if p.f.Phase != frame.Playing || p.happened(frame.PaddleHit) || p.happened(frame.BrickDestroyed) {
		p.active = p.now()
	}
	return p.world.Physics.Assist.RescueSeconds == 0 && p.f.Lives > 1 && p.now()-p.active > patience
}

// now returns the game's time in seconds. Plans are dated by it, so that they stay true from tick to tick.
func (p *auto) now() float64 { return p.f.Seconds() }

// between rolls a number from low up to high.
func (p *auto) between(low, high float64) float64 { return low + (high-low)*p.dice.Float64() }
