package sound

import (
	"cmp"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/sound/synth"
	"carom/scene/internal/world/art"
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
	frame.BonusEarned:      bonus,
	frame.BreakRaised:      breakRaise,
	frame.BallHurried:      ballHurry,
	frame.BallCalledBack:   ballCallBack,
	frame.BlastWentOff:     blast,
	frame.BrickLoosened:    brickLoosen,
	frame.TractorFlipped:   tractorFlip,
	frame.WeaknessHit:      weaknessHit,
	frame.ThrowWoundUp:     windUp,
	frame.BrickGrew:        brickGrow,
	frame.PhaseBegan:       phaseBegin,
	frame.BodyDropped:      jointSnap,
	frame.CollapseBegan:    collapse,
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

var catchCues = map[levels.Pickup]Cue{
	levels.HeavyBall: heavyCatch, levels.Blast: blastCatch, levels.Tractor: tractorCatch, levels.Cut: cutCatch,
	levels.Overdrive: overdriveCatch, levels.Landslide: landslideCatch,
}

var releaseCues = map[frame.HazardKind]Cue{frame.Merkaba: merkabaRelease, frame.Skull: skullRelease, frame.Fragment: explosion}

func cueFor(event *frame.Event) Cue {
	ifBrick := func(withBrick, without Cue) Cue {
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
	case frame.CoreHit:
		if event.Count == 0 {
			return coreBlock
		}
		return coreHit
	case frame.PaddleSlammed:
		return ifBrick(paddleBrickHit, paddleWallHit)
	case frame.HazardBounced:
		return ifBrick(merkabaBrick, merkabaWall)
	case frame.HazardReleased:
		return releaseCues[event.Hazard]
	case frame.PickupCaught:
		return cmp.Or(catchCues[event.Pickup], pickupCatch)
	case frame.BreakEnded:
		if event.Count < art.NotableBreak {
			return noCue
		}
		return breakEnd
	case frame.LifeGained:
		return ifBrick(extraLife, noCue) // a milestone has its own sound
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
	const softest, fullSpeed = 0.45, 18                       // u/s
	if event.Speed == 0 || event.Kind == frame.BlastWentOff { // whose Speed is its reach
		return 1
	}
	return softest + (1-softest)*min(event.Speed/fullSpeed, 1)
}

// scale is the pentatonic one, which a break climbs.
var scale = [...]synth.Note{g, a, c + up, d + up, e + up, g + up, a + up, c + 2*up, d + 2*up, e + 2*up, g + 2*up}

// pitchFor has bricks climb with the break in flights of eight notes, each of which starts a step above the last while
// the scale has room. Bonuses, and the rise of a break, sound a step higher for each time that it has risen.
func pitchFor(cue Cue, now *frame.Frame) float64 {
	const flight = 8
	step := 0
	switch hits := max(now.Break-1, 0); {
	case cue.climbs():
		step = hits%flight + min(hits/flight, len(scale)-flight)
	case cue == bonus, cue == breakRaise:
		step = min(max(now.BreakWorth-1, 0), len(scale)/2)
	}
	return pitchOf(step)
}

func pitchOf(step int) float64 { return scale[step].Hz() / scale[0].Hz() }
