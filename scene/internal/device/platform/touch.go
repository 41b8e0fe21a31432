package platform

import (
	"math"
	"time"

	"carom/physics/geom"
)

// touch is one thing that one finger did.
type touch struct {
	stage touchStage
	id    int
	at    geom.Vec // pixels
	when  time.Duration
}

type touchStage uint8

const (
	landed touchStage = iota
	dragged
	lifted
	cancelled // the system took it
)

// The keys that the buttons for fingers press. Their events have Touch set, and no binding changes them.
const (
	TouchTiltLeft  = KeyA
	TouchLevel     = KeyS
	TouchTiltRight = KeyD
	TouchHurry     = KeyF
	TouchCallBack  = KeyB
	TouchPause     = KeyEscape
)

// Distances are shares of the screen's shorter side.
const (
	// A finger that strays further or stays longer is not tapping.
	tapReach = 0.03
	tapTime  = 300 * time.Millisecond
	// countsPerSide makes the paddle go a little further than the finger, since a thumb's reach is short.
	countsPerSide = 1500
	// NotchesPerSide is the turns of the wheel that a drag across the screen stands for.
	NotchesPerSide = 16
)

// fingers makes a touch screen act as a mouse. A tap is a click. While the pointer is captured, the first finger's drag
// is motion, from wherever it lands, so it never hides the paddle, and the second's is the wheel; when the first lifts,
// the second becomes the first. While the pointer is free, a drag up or down is the wheel, and one sideways
// holds the button, as on a slider.
type fingers [2]finger

type finger struct {
	down        bool
	first, last touch
	// strayed is set once it cannot be a tap, and holding while it stands for a held button.
	strayed, holding bool
}

// follow appends the events that a touch stands for, on a screen whose shorter side has so many pixels.
func (all *fingers) follow(now touch, captured bool, side float64, events []Event) []Event {
	before := len(events)
	events = all.translate(now, captured, side, events)
	for i := range events[before:] {
		events[before+i].Touch = true
	}
	if !all[0].down {
		*all = fingers{all[1]}
	}
	return events
}

func (all *fingers) translate(now touch, captured bool, side float64, events []Event) []Event {
	for i := range all {
		f := &all[i]
		switch {
		case now.stage == landed && !f.down:
			*f = finger{down: true, first: now, last: now}
			return events
		case now.stage == landed || !f.down || f.first.id != now.id:
		case now.stage == dragged:
			return f.drag(now, captured, i == 0, side, events)
		default:
			return f.lift(now, captured, events)
		}
	}
	return events
}

func (f *finger) drag(now touch, captured, leading bool, side float64, events []Event) []Event {
	by, travel := now.at.Sub(f.last.at).Scale(1/side), now.at.Sub(f.first.at)
	f.last = now
	if !f.strayed && travel.Len() > tapReach*side {
		f.strayed = true
		if f.holding = !captured && math.Abs(travel.X) > math.Abs(travel.Y); f.holding {
			events = append(events, Event{Kind: Point, At: f.first.at}, Event{Kind: Press, Key: MouseLeft, At: f.first.at})
		}
	}
	switch {
	case captured && leading:
		return append(events, Event{Kind: Motion, By: by.Scale(countsPerSide)})
	case f.holding:
		return append(events, Event{Kind: Point, At: now.at})
	case f.strayed && captured: // down or to the left, as a hand turns a dial anticlockwise
		return append(events, Event{Kind: Scroll, At: f.first.at, By: geom.V(0, (by.Y-by.X)*NotchesPerSide)})
	case f.strayed:
		return append(events, Event{Kind: Scroll, At: f.first.at, By: geom.V(0, by.Y*NotchesPerSide)})
	}
	return events
}

func (f *finger) lift(now touch, captured bool, events []Event) []Event {
	f.down = false
	tapped := now.stage == lifted && !f.strayed && (!captured || now.when-f.first.when < tapTime)
	if tapped && !captured {
		events = append(events, Event{Kind: Point, At: now.at})
	}
	if tapped {
		events = append(events, Event{Kind: Press, Key: MouseLeft, At: now.at})
	}
	if tapped || f.holding {
		events = append(events, Event{Kind: Release, Key: MouseLeft, At: now.at})
	}
	return events
}
