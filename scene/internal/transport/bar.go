// Package transport is the control bar of the replay viewer: where it is in a recording, how fast it plays, and
// the keys, buttons and drags that change those.
package transport

import (
	"math"
	"time"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
)

// Mark is a notable moment, shown on the bar.
type Mark struct {
	Moment int
	Kind   MarkKind
}

// MarkKind is a kind of [Mark].
type MarkKind uint8

// The kinds of mark.
const (
	NewLevel MarkKind = iota
	LostLife
	Retuned
)

var speeds = [...]float64{0.1, 0.25, 0.5, 1, 2, 4, 8, 16}

const normalSpeed = 3 // its index

// Bar is the state of the controls.
type Bar struct {
	// Note is shown beside the time, such as that the recording is cut off.
	Note  string
	Marks []Mark

	last, position           float64 // in moments
	speed                    int
	paused, dragging, jumped bool
	closed, takenOver        bool
	// onPad is whether the last press was the gamepad's, whose buttons the bar then names.
	onPad bool
	// The places of the controls when they were last drawn.
	playButton, track, speedButton, closeButton canvas.Rect
}

// New returns a bar that plays a recording of that many moments from its start.
func New(moments int) *Bar { return &Bar{last: float64(moments - 1), speed: normalSpeed} }

// Closed reports whether the viewer was asked to close.
func (b *Bar) Closed() bool { return b.closed }

// TakenOver reports, once, that the player has asked to play on from here.
func (b *Bar) TakenOver() (asked bool) {
	asked, b.takenOver = b.takenOver, false
	return asked
}

// Hold pauses at a moment.
func (b *Bar) Hold(moment int) {
	b.paused = true
	b.seek(float64(moment))
}

// Playing reports whether time is passing.
func (b *Bar) Playing() bool { return !b.paused && !b.dragging && b.position < b.last }

// Resting reports whether it neither plays nor is being dragged.
func (b *Bar) Resting() bool { return !b.Playing() && !b.dragging }

// Speed returns how many times faster than life it plays.
func (b *Bar) Speed() float64 { return speeds[b.speed] }

// Advance lets time pass. It returns the position in moments, and whether it jumped there since the last call.
func (b *Bar) Advance(elapsed time.Duration) (position float64, jumped bool) {
	if b.Playing() {
		b.position = min(b.position+elapsed.Seconds()*b.Speed()*frame.TicksPerSecond, b.last)
	}
	jumped, b.jumped = b.jumped, false
	return b.position, jumped
}

// Handle acts on an event from a device.
func (b *Bar) Handle(event platform.Event) {
	if event.Kind == platform.Press {
		b.onPad = event.Key.OnPad()
	}
	switch {
	case event.Kind == platform.Press && event.Key == platform.MouseLeft:
		b.click(event.At)
	case event.Kind == platform.Release && event.Key == platform.MouseLeft, event.Kind == platform.FocusLost:
		b.dragging = false
	case event.Kind == platform.Point && b.dragging:
		b.dragTo(event.At)
	case event.Kind == platform.Scroll:
		b.seek(b.position + event.By.Y*frame.TicksPerSecond)
	case event.Kind == platform.Press:
		b.press(event.Key)
		b.move(event.Key)
	case event.Kind == platform.Repeat:
		b.move(event.Key)
	}
}

func (b *Bar) press(key platform.Key) {
	switch key {
	case platform.KeySpace, platform.KeyEnter, platform.PadA, platform.PadStart:
		b.togglePause()
	case platform.KeyUp, platform.KeyEqual, platform.PadUp:
		b.speed = min(b.speed+1, len(speeds)-1)
	case platform.KeyDown, platform.KeyMinus, platform.PadDown:
		b.speed = max(b.speed-1, 0)
	case platform.KeyT, platform.PadX:
		b.takenOver = true
	case platform.KeyHome:
		b.seek(0)
	case platform.KeyEnd:
		b.seek(b.last)
	case platform.KeyEscape, platform.KeyQ, platform.PadB, platform.MouseRight, platform.MouseBack:
		b.closed = true
	default:
		if tenths, ok := key.Digit(); ok {
			b.seek(b.last * float64(tenths) / 10)
		}
	}
}

// move handles the keys that repeat while held.
func (b *Bar) move(key platform.Key) {
	const leap = 5 * frame.TicksPerSecond
	switch key {
	case platform.KeyLeft, platform.PadLeft:
		b.seek(b.position - leap)
	case platform.KeyRight, platform.PadRight:
		b.seek(b.position + leap)
	case platform.KeyComma, platform.PadLB:
		b.Hold(int(math.Ceil(b.position)) - 1)
	case platform.KeyPeriod, platform.PadRB:
		b.Hold(int(math.Ceil(b.position)) + 1)
	}
}

func (b *Bar) click(at canvas.Point) {
	switch {
	case b.track.Contains(at):
		b.dragging = true
		b.dragTo(at)
	case b.speedButton.Contains(at):
		b.speed = (b.speed + 1) % len(speeds)
	case b.closeButton.Contains(at):
		b.closed = true
	default:
		b.togglePause()
	}
}

func (b *Bar) dragTo(at canvas.Point) { b.seek(b.last * (at.X - b.track.X) / b.track.W) }

// togglePause plays again from the start once the end is reached.
func (b *Bar) togglePause() {
	if b.paused = b.Playing(); b.position == b.last {
		b.seek(0)
	}
}

func (b *Bar) seek(moment float64) {
	b.position, b.jumped = math.Round(geom.Clamp(moment, 0, b.last)), true
}
