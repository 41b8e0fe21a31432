// Package pilot plays Carom. A pilot sees only the [frame.Frame] that a player sees, and answers with a [frame.Input].
package pilot

import (
	"fmt"
	"slices"

	"carom/configs"
	"carom/ecs/frame"
)

// Kind names a pilot, as the command line does.
type Kind string

// The pilots.
const (
	Auto Kind = "auto" // plays to win
	Idle Kind = "idle" // serves, and never moves
	Wild Kind = "wild" // thrashes, tilts and tries to crush balls

	// These are models of people, with a reaction time and errors, for measuring levels and rules.
	Novice  Kind = "novice"  // keeps the ball in play
	Skilled Kind = "skilled" // is quicker and steadier, and aims
	Expert  Kind = "expert"  // is as skilled, and also uses tilt and spin
)

// Pilot chooses the input for the next tick. The same frames always give the same inputs.
type Pilot interface {
	Steer(*frame.Frame) frame.Input
}

// New returns a pilot for one game. It follows the physics that each frame shows, and goes by those given here only
// for frames that show none.
func New(kind Kind, seed uint64, physics configs.Physics) (Pilot, error) {
	switch kind {
	case Auto:
		return newAuto(seed, physics), nil
	case Idle:
		return idle{}, nil
	case Wild:
		return newWild(seed), nil
	case Novice:
		return newPerson(novice, seed, physics), nil
	case Skilled:
		return newPerson(skilled, seed, physics), nil
	case Expert:
		return newPerson(expert, seed, physics), nil
	default:
		return nil, fmt.Errorf("there is no pilot %q: choose %s, %s, %s, %s, %s or %s", kind, Auto, Idle, Wild, Novice, Skilled, Expert)
	}
}

func happened(f *frame.Frame, kind frame.EventKind) bool {
	return slices.ContainsFunc(f.Events, func(event frame.Event) bool { return event.Kind == kind })
}

type idle struct{}

func (idle) Steer(f *frame.Frame) frame.Input {
	if f.Phase == frame.Serving {
		return frame.Input{Actions: frame.Serve}
	}
	return frame.Input{}
}

// waitingBall returns the ball that waits for a click, or nil.
func waitingBall(balls []frame.Ball) *frame.Ball {
	for i := range balls {
		if ball := &balls[i]; ball.Held || ball.Stuck {
			return ball
		}
	}
	return nil
}
