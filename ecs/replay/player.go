package replay

import (
	"fmt"
	"sort"

	"carom/ecs/frame"
)

// Player reads the frames of a recording, in any order. Lengths in them are within 1/1000 u, and balls' speeds within 1/100 u/s.
type Player struct {
	recording *Recording
	chunk     *chunk
	coder     coder
	// next is the moment that the coder would read next, and shown the one before it.
	next  int
	shown frame.Frame
}

// NewPlayer returns a player for the recording.
func (r *Recording) NewPlayer() *Player { return &Player{recording: r} }

// Frame fills a frame with a moment and that moment's events. Moments beyond the ends give the first or the last.
// The moment after the last one asked for is the cheapest, and no other costs more than a second's worth.
func (p *Player) Frame(moment int, into *frame.Frame) error {
	moment = max(0, min(moment, p.recording.Moments()-1))
	if p.chunk == nil || moment < p.next-1 || moment >= p.chunk.end() {
		chunks := p.recording.chunks
		c := &chunks[sort.Search(len(chunks), func(i int) bool { return chunks[i].end() > moment })]
		if err := p.coder.open(c); err != nil {
			p.chunk = nil
			return damagedAt(int(c.First))
		}
		p.chunk, p.next = c, int(c.First)
	}
	for ; p.next <= moment; p.next++ {
		if p.coder.frame(&p.shown); p.coder.damaged {
			p.chunk = nil
			return damagedAt(p.next)
		}
	}
	into.CopyFrom(&p.shown)
	into.CustomKinds = p.recording.setup.Kinds
	return nil
}

// LastFrame returns how the game stood when the recording stopped.
func (r *Recording) LastFrame() (last frame.Frame, err error) {
	err = r.NewPlayer().Frame(r.Moments()-1, &last)
	return last, err
}

// open readies the coder to read a chunk.
func (c *coder) open(from *chunk) error {
	body, err := from.unpack()
	if err == nil {
		*c = coder{mode: reading}
		c.columns, err = parseColumns(body)
	}
	return err
}

func damagedAt(moment int) error {
	return fmt.Errorf("%w at %.2f s, or comes from a newer version", errDamaged, float64(moment)/frame.TicksPerSecond)
}
