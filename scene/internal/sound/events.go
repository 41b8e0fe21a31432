package sound

import (
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/sound/synth"
)

// eventCues has the events whose kind alone decides their sound.
var eventCues = map[frame.EventKind]Cue{
	frame.BallServed:       serve,
	frame.WallHit:          wallBounce,
	frame.PaddleHit:        paddleHit,
	frame.ShieldHit:        shieldHit,
	frame.BallsCollided:    ballsCollide,
	frame.BallStuck:        ballStuck,
	frame.BrickIgnited:     brickIgnite,
	frame.BrickBorn:        lifeStep,
	frame.BallKicked:       ballKick,
	frame.BallTeleported:   ballTeleport,
	frame.BallNudged:       ballNudge,
	frame.BallReturned:     ballNudge,
	frame.GravityChanged:   gravityChange,
	frame.MagnetWoken:      magnetWake,
	frame.BeaconLit:        beacon,
	frame.PickupDropped:    pickupDrop,
	frame.PickupCaught:     pickupCatch,
	frame.ShotFired:        shot,
	frame.EffectEnded:      effectEnd,
	frame.LifeLost:         lifeLost,
	frame.MilestoneReached: milestone,
	frame.LevelStarted:     levelStart,
	frame.LevelCleared:     levelComplete,
	frame.LevelSentBack:    levelBack,
	frame.GameLost:         gameOver,
	frame.GameWon:          victory,
	frame.CheatToggled:     MenuChoose,
	frame.BodyKnocked:      bodyKnock,
	frame.BodyPotted:       bodyPot,
	frame.BodyDrained:      bodyDrain,
	frame.JointSnapped:     jointSnap,
	frame.PaddleFreed:      ballNudge,
	frame.Beep:             Beep,
}

var familyCues = map[levels.Family]Cue{
	levels.PlainFamily:     plainBrick,
	levels.MultiHitFamily:  multiHitBrick,
	levels.GravityFamily:   gravityBrick,
	levels.ScoreFamily:     scoreBrick,
	levels.PaddleFamily:    paddleBrick,
	levels.BallFamily:      ballBrick,
	levels.HazardFamily:    hazardBrick,
	levels.DirectionFamily: directionBrick,
	levels.PortalFamily:    portalBrick,
	levels.ChanceFamily:    chanceBrick,
	levels.MagnetFamily:    magnetBrick,
	levels.SolidFamily:     solidBrick,
}

var releaseCues = map[frame.HazardKind]Cue{frame.Merkaba: merkabaRelease, frame.Skull: skullRelease, frame.Fragment: explosion}

func cueFor(event *frame.Event) Cue {
	either := func(withBrick, without Cue) Cue {
		if event.Brick != levels.Empty {
			return withBrick
		}
		return without
	}
	switch event.Kind {
	case frame.BrickHit:
		if !event.Brick.Kind().BallBreaks() {
			return solidBrick
		}
		return familyCues[event.Brick.Kind().Family]
	case frame.BrickDestroyed:
		return familyCues[event.Brick.Kind().Family]
	case frame.PaddleSlammed:
		return either(paddleBrickHit, paddleWallHit)
	case frame.HazardBounced:
		return either(merkabaBrick, merkabaWall)
	case frame.HazardReleased:
		return releaseCues[event.Hazard]
	case frame.LifeGained:
		return either(extraLife, noCue) // a milestone has its own sound
	case frame.BallLost:
		if event.Cause == frame.HazardContact || event.Cause == frame.DeadlyBrick {
			return merkabaPaddle
		}
		return ballLost
	default:
		return eventCues[event.Kind]
	}
}

// panAt returns where a place on the field is heard. Even at a wall, the other ear gets a share.
func panAt(place geom.Vec) float64 {
	const widest = 0.8
	return widest * geom.Clamp(place.X/(levels.FieldWidth/2), -1, 1)
}

// gainFor makes a hard contact louder than a soft one. Events that are no contact have no speed, and play in full.
func gainFor(event *frame.Event) float64 {
	const softest, fullSpeed = 0.45, 18 // u/s
	if event.Speed == 0 {
		return 1
	}
	return softest + (1-softest)*min(event.Speed/fullSpeed, 1)
}

// streak is a run of brick hits, which climbs the pentatonic scale.
type streak struct{ hits, lastTick int }

// streakTicks is the pause that ends a run.
const streakTicks = 3 * frame.TicksPerSecond / 2

var streakNotes = [...]synth.Note{g, a, c + up, d + up, e + up, g + up, a + up, c + 2*up, d + 2*up, e + 2*up, g + 2*up}

// hit counts a hit at a tick, and returns its pitch. A run that reaches the top goes round the highest three notes.
func (s *streak) hit(tick int) float64 {
	if since := tick - s.lastTick; since < 0 || since > streakTicks {
		s.hits = 0
	}
	step := s.hits
	if turn := len(streakNotes) - 3; step > turn {
		step = turn + (step-turn)%3
	}
	s.hits++
	s.lastTick = tick
	return streakNotes[step].Hz() / streakNotes[0].Hz()
}
