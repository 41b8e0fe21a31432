package replay

import (
	"fmt"
	"slices"

	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/plugin"
)

// Plugins returns the names of those that the game was played with.
func (r *Recording) Plugins() []string { return slices.Clone(r.setup.Plugins) }

// Supply offers the plugins that the program has. Those that the recording names are needed to simulate it again, though
// not to watch it.
func (r *Recording) Supply(plugins []plugin.Plugin) { r.supplied = plugins }

// Options returns those that the game began with.
func (r *Recording) Options() (game.Options, error) {
	options, err := r.setup.options(r.supplied)
	if err != nil {
		err = fmt.Errorf("the recorded game cannot be set up again: %w", err)
	}
	return options, err
}

// Game is what a [Rerun] plays on: a [game.Game], or a [Recorder].
type Game interface {
	Step(frame.Input)
	Apply(frame.Change) error
	Frame(*frame.Frame)
	Hash() uint64
}

// Rerun feeds the inputs and changes of a recording to a new game, a moment at a time. Wherever it is stopped, the game
// can be played on from there.
type Rerun struct {
	// Frame is the game's at the latest moment, with that moment's events.
	Frame frame.Frame
	// Difference is nil for as long as the game matches the recording.
	Difference *Difference

	game Game
	// chunks are those not yet finished, and next the moment to come.
	chunks []chunk
	next   int
	coder  coder
}

// Rerun starts on a game that has just been made, from [Recording.Options] or others.
func (r *Recording) Rerun(g Game) *Rerun { return &Rerun{game: g, chunks: r.chunks} }

// Moment returns the number of the latest moment, which is -1 before the first.
func (r *Rerun) Moment() int { return r.next - 1 }

// Done reports whether every moment has been played.
func (r *Rerun) Done() bool { return len(r.chunks) == 0 }

// Next plays the next moment, if there is one. If the game panicked there and still does, so does Next.
func (r *Rerun) Next() error {
	if r.Done() {
		return nil
	}
	c := &r.chunks[0]
	if r.next == int(c.First) && r.coder.open(c) != nil {
		return damagedAt(r.next)
	}
	if err := r.simulate(); err != nil {
		return err
	}
	r.next++
	last := r.next == c.end()
	if last {
		r.chunks = r.chunks[1:]
	}
	if crashed := last && c.Marks&Crashed != 0; r.Difference == nil && !crashed { // a crash has neither frame nor hash
		r.compare(c, last)
	}
	return nil
}

// compare looks for a difference from the track and, at the last moment of a chunk, from its hash.
func (r *Rerun) compare(c *chunk, last bool) {
	r.coder.mode = comparing
	if r.coder.frame(&r.Frame); r.coder.different {
		r.Difference = &Difference{r.Frame.Tick, tableNames[r.coder.differs]}
		r.coder.damaged = false // it only lost its place in the track, which is not read again
	} else if last && r.game.Hash() != c.Hash {
		r.Difference = &Difference{r.Frame.Tick, "the hash of the state, which is taken once a second"}
	}
}

func (r *Rerun) simulate() error {
	var why cause
	r.coder.mode = reading
	switch r.coder.cause(&why); {
	case r.coder.damaged:
		return damagedAt(r.next)
	case why.change != "":
		change, err := parseChange(why.change)
		if err == nil {
			err = r.game.Apply(change)
		}
		if err != nil {
			return fmt.Errorf("the change recorded at %.3f s cannot be made again: %w", r.Frame.Seconds(), err)
		}
	case r.next > 0:
		r.game.Step(why.input)
	}
	r.game.Frame(&r.Frame)
	return nil
}
