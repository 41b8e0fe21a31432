// Package pilot plays Carom. A pilot sees only the [frame.Frame] that a player sees, and answers with a [frame.Input].
package pilot

import (
	"fmt"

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
	default:
		return nil, fmt.Errorf("there is no pilot %q: choose %s, %s or %s", kind, Auto, Idle, Wild)
	}
}

type idle struct{}

func (idle) Steer(f *frame.Frame) frame.Input {
	if f.Phase == frame.Serving {
		return frame.Input{Actions: frame.Serve}
	}
	return frame.Input{}
}
