package pilot

import (
	"math/rand/v2"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/pilot/internal/route"
	"carom/physics/geom"
)

// skill is the limits of a modelled person. Levels and rules are measured against these, so they never change.
type skill struct {
	reactionSeconds float64
	// headingError, in degrees, and placingError, in u, are standard deviations.
	headingError, placingError float64
	// handSpeed is in u/s.
	handSpeed float64
	// aims is whether it chooses where a ball lands on the paddle, and tilts whether it also uses tilt and spin.
	aims, tilts bool
}

var (
	novice  = skill{reactionSeconds: 0.25, headingError: 7, placingError: 0.7, handSpeed: 40}
	skilled = skill{reactionSeconds: 0.2, headingError: 3, placingError: 0.35, handSpeed: 80, aims: true}
	expert  = func() skill { s := skilled; s.tilts = true; return s }()
)

// homeY is the height at which a person keeps the paddle.
const homeY = floor + 3.2

// person plays as people do: low on the table, acting on what it saw a moment ago, and taking everything to go on in
// a straight line.
type person struct {
	skill
	dice *rand.Rand
	// f is the frame being answered. Only its bricks and the paddle are read at once; what flies is read from eyes.
	f       *frame.Frame
	physics configs.Physics
	eyes    eyes

	room route.Room
	// here knows the way from the paddle, and way that to its goal.
	here, way route.Flood
	board     board
	sight     sight

	purpose
}

// purpose is what a person means to do. It is forgotten whenever play stops.
type purpose struct {
	// goal is where the hand is going, by way of next.
	goal, next geom.Vec
	rally      rally
	serving    serving
	// lastClick is when it last fired or hurried a ball, and lastProgress when a ball last met the paddle or a brick.
	lastClick, lastProgress float64
}

func newPerson(s skill, seed uint64, physics configs.Physics) *person {
	return &person{skill: s, dice: rand.New(rand.NewPCG(seed, 0)), physics: physics, eyes: newEyes(s.reactionSeconds)}
}

func (p *person) Steer(f *frame.Frame) frame.Input {
	p.f = f
	if f.Physics.Ball.MaxSpeed > 0 {
		p.physics = f.Physics
	}
	if !f.Phase.InControl() || len(f.Balls) == 0 || happened(f, frame.LevelStarted) {
		p.purpose = purpose{lastProgress: f.Seconds()}
		p.eyes.close()
		return frame.Input{}
	}
	p.room.Survey(f)
	p.board.study(f)
	if happened(f, frame.PaddleHit) || happened(f, frame.BrickDestroyed) || happened(f, frame.BrickHit) || f.Phase == frame.Serving {
		p.lastProgress = f.Seconds()
	}
	fresh := p.eyes.look(f)
	seen := p.eyes.seen()
	if seen == nil {
		return frame.Input{}
	}
	if fresh {
		p.decide(seen)
	}
	return frame.Input{Move: p.move(), Tilt: p.turnWheel(), Actions: p.press(seen)}
}

// decide sets the hand's goal.
func (p *person) decide(seen *sighting) {
	hand := p.f.Paddle.Hand
	p.here.From(&p.room, hand)
	p.followBalls(seen)
	p.readGuide(seen)
	goal, pushing := p.waferToEat()
	if !pushing {
		goal = p.placeWanted(seen)
	}
	goal = p.dodge(seen, goal)
	if !pushing {
		goal.X += p.rally.misplaced
	}
	p.goal = p.reachable(goal)
	p.way.From(&p.room, p.goal)
	p.next = p.way.Next(hand)
}

func (p *person) placeWanted(seen *sighting) geom.Vec {
	if ball := waitingBall(seen.balls); ball != nil {
		return p.placeToServe(ball)
	}
	p.serving = serving{}
	if place, ok := p.pickupToCatch(seen); ok {
		return place
	}
	return p.rally.place.Add(p.rally.stroke.slid(p.rally.seconds))
}

// reachable returns the nearest place to the one wanted that the paddle can get to.
func (p *person) reachable(wanted geom.Vec) geom.Vec {
	const hair = 0.001 // u, for rounding
	widest := halfWidth - p.f.Paddle.Length/2 - hair
	return p.here.Nearest(geom.V(geom.Clamp(wanted.X, -widest, widest), max(wanted.Y, floor+hair)))
}

// move returns one tick of the hand's movement, which slows as it arrives.
func (p *person) move() geom.Vec {
	const easing = 0.25 // the most of what is left that one tick covers
	hand := p.f.Paddle.Hand
	step := min(p.handSpeed*frame.TickSeconds, easing*hand.Dist(p.goal))
	return p.next.Sub(hand).Limit(step)
}

func (p *person) turnWheel() float64 {
	const turn = wheelSpeed * frame.TickSeconds
	tilt, paddle := p.rally.stroke.tilt, &p.f.Paddle
	if tilt != 0 && !p.room.Clear(paddle.Hand, p.goal, tilt) {
		tilt = 0
	}
	return geom.Clamp(tilt-paddle.HandAngle, -turn, turn)
}

// press returns the buttons for this tick.
func (p *person) press(seen *sighting) frame.Action {
	const clickSeconds = 0.25
	// After so many seconds without progress, it calls back a ball that is adrift, or gives up one that nothing rescues.
	const bored, desperate = 12, 40
	switch now := p.f.Seconds(); {
	case p.serving.begun && now >= p.serving.at:
		p.serving.at = now + 2*p.reactionSeconds // by then it has seen the ball go
		return frame.Serve
	case seen.laser && !p.serving.begun && now >= p.lastClick+clickSeconds:
		p.lastClick = now
		return frame.Serve
	case seen.adrift && now >= p.lastClick+clickSeconds:
		if p.lastClick = now; now > p.lastProgress+bored {
			return frame.CallBack
		}
		return frame.Hurry
	case p.physics.Assist.RescueSeconds == 0 && p.f.Lives > 1 && now > p.lastProgress+desperate:
		return frame.GiveUpBall
	default:
		return 0
	}
}

// travelSeconds is how long the hand needs for a distance.
func (p *person) travelSeconds(distance float64) float64 {
	if p.f.Active(frame.Slowed) {
		distance *= 2
	}
	return distance / p.handSpeed
}
