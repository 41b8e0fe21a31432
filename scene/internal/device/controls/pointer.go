package controls

import (
	"time"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
)

// Aim sends the paddle to the place on the field that an absolute pointer is over.
func (h *Hand) Aim(at, paddle geom.Vec) {
	// settleTicks is long enough for the paddle to catch up. From then on it may have been moved by other means.
	const settleTicks = frame.TicksPerSecond / 4
	const right, top = levels.FieldWidth / 2, levels.FieldHeight/2 - frame.PaddleRadius
	if h.aimTicks == 0 {
		h.aim = paddle
	}
	at = geom.V(geom.Clamp(at.X, -right, right), geom.Clamp(at.Y, -top, top))
	h.pending.Move = h.pending.Move.Add(at.Sub(h.aim))
	h.aim, h.aimTicks = at, settleTicks
}

// PointerProbe detects that the captured pointer is an absolute one, which no window system reports.
//
// Such a device's raw motion is its place on the screen: always right and down, large, and much like the one before.
// A hand cannot keep a mouse going like that, since each stroke starts and ends slowly.
type PointerProbe struct {
	absolute bool
	// The run of motions that look like places: the latest, their number, and the time since the first.
	last    geom.Vec
	count   int
	running time.Duration
}

const (
	leastPlace  = 100 // counts from the screen's corner
	mostDrift   = 0.2 // of a place, between two reports
	fewestInRun = 5
	shortestRun = 250 * time.Millisecond
)

// Absolute reports whether the pointer has been found to be absolute.
func (p *PointerProbe) Absolute() bool { return p.absolute }

// Advance lets time pass.
func (p *PointerProbe) Advance(elapsed time.Duration) { p.running += elapsed }

// Observe takes in an event, and reports whether it is the one that shows the pointer to be absolute.
func (p *PointerProbe) Observe(event platform.Event) bool {
	if event.Kind != platform.Motion || event.Touch || p.absolute {
		return false
	}
	by := event.By
	if by.X <= 0 || by.Y <= 0 || by.Len() < leastPlace || by.Dist(p.last) > mostDrift*by.Len() {
		p.count, p.running = 0, 0
	}
	p.last = by
	p.count++
	p.absolute = p.count >= fewestInRun && p.running >= shortestRun
	return p.absolute
}
