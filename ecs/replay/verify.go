package replay

import (
	"fmt"

	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/levels"
)

// Difference is the first moment at which a new simulation departs from a recording.
type Difference struct {
	// Tick is the new simulation's.
	Tick int
	// What names the part of the game that differs.
	What string
}

// Error says when and what.
func (d *Difference) Error() string {
	return fmt.Sprintf("the simulation departs from the recording at %.3f s (tick %d), in %s",
		float64(d.Tick)/frame.TicksPerSecond, d.Tick, d.What)
}

// Caveats returns, in words, the reasons why this build may not simulate the recording as it was played.
func (r *Recording) Caveats() (caveats []string) {
	if r.setup.RulesVersion != game.RulesVersion {
		caveats = append(caveats, fmt.Sprintf("it was recorded under rules version %d, and these are version %d",
			r.setup.RulesVersion, game.RulesVersion))
	}
	if here := cpuFamily(); r.setup.CPU != here {
		caveats = append(caveats, fmt.Sprintf("it was recorded on another CPU family (%.40s, and this is %s), which rounds differently",
			levels.Printable(r.setup.CPU), here))
	}
	return caveats
}

// Verify simulates the game again. It compares every frame with the track, and each second the hash of the whole
// state, and returns the first [*Difference]. If watch is not nil it sees each new frame, and its error ends the run.
// If the game panicked and still does, so does Verify.
func (r *Recording) Verify(watch func(*frame.Frame) error) error {
	options, err := r.Options()
	if err != nil {
		return err
	}
	g, err := game.New(options)
	if err != nil {
		return fmt.Errorf("the recorded game cannot be set up again: %w", err)
	}
	for rerun := r.Rerun(g); err == nil && !rerun.Done(); {
		if err = rerun.Next(); err == nil && watch != nil {
			err = watch(&rerun.Frame)
		}
		if err == nil && rerun.Difference != nil {
			return rerun.Difference
		}
	}
	return err
}
