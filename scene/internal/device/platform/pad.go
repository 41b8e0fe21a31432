package platform

import "carom/physics/geom"

// Sticks holds a gamepad's two sticks, each axis from -1 to 1, with y up and no dead zone.
type Sticks struct{ Left, Right geom.Vec }

// pads is every connected gamepad taken as one, so that a player can pick up whichever is nearest.
type pads struct {
	count  int
	down   [KeyCount - PadA]bool
	sticks Sticks
}

// press marks a button as held on one of the pads.
func (p *pads) press(button Key, held bool) { p.down[button-PadA] = p.down[button-PadA] || held }

// add counts in one more pad. The stick that is pushed furthest wins.
func (p *pads) add(sticks Sticks) {
	p.count++
	if sticks.Left.Len() > p.sticks.Left.Len() {
		p.sticks.Left = sticks.Left
	}
	if sticks.Right.Len() > p.sticks.Right.Len() {
		p.sticks.Right = sticks.Right
	}
}

// update takes a new reading, and appends the events that lead to it.
func (p *pads) update(now pads, events []Event) []Event {
	for range now.count - p.count {
		events = append(events, Event{Kind: PadPlugged})
	}
	for i, held := range now.down {
		switch button := PadA + Key(i); {
		case held && !p.down[i]:
			events = append(events, Event{Kind: Press, Key: button})
		case !held && p.down[i]:
			events = append(events, Event{Kind: Release, Key: button})
		}
	}
	for range p.count - now.count {
		events = append(events, Event{Kind: PadRemoved})
	}
	*p = now
	return events
}
