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
	g, err := r.setup.newGame()
	if err != nil {
		return fmt.Errorf("the recorded game cannot be set up again: %w", err)
	}
	v := verifier{game: g, watch: watch}
	for i := range r.chunks {
		if err := v.chunk(&r.chunks[i]); err != nil {
			return err
		}
	}
	return nil
}

type verifier struct {
	game  *game.Game
	watch func(*frame.Frame) error
	coder coder
	shown frame.Frame
}

func (v *verifier) chunk(c *chunk) error {
	if v.coder.open(c) != nil {
		return damagedAt(int(c.First))
	}
	for moment := int(c.First); moment < c.end(); moment++ {
		if err := v.simulate(moment); err != nil {
			return err
		}
		if c.Marks&Crashed != 0 && moment == c.end()-1 {
			return nil // the recording has neither frame nor hash to compare
		}
		v.coder.mode = comparing
		if v.coder.frame(&v.shown); v.coder.different {
			return &Difference{v.shown.Tick, tableNames[v.coder.differs]}
		}
	}
	if v.game.Hash() != c.Hash {
		return &Difference{v.shown.Tick, "the hash of the state, which is taken once a second"}
	}
	return nil
}

func (v *verifier) simulate(moment int) error {
	var why cause
	v.coder.mode = reading
	switch v.coder.cause(&why); {
	case v.coder.damaged:
		return damagedAt(moment)
	case why.change != "":
		change, err := parseChange(why.change)
		if err == nil {
			err = v.game.Apply(change)
		}
		if err != nil {
			return fmt.Errorf("the change recorded at %.3f s cannot be made again: %w", v.shown.Seconds(), err)
		}
	case moment > 0:
		v.game.Step(why.input)
	}
	if v.game.Frame(&v.shown); v.watch == nil {
		return nil
	}
	return v.watch(&v.shown)
}
