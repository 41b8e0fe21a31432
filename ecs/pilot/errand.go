package pilot

import (
	"math"
	"slices"

	"carom/ecs/frame"
	"carom/ecs/pilot/internal/flight"
	"carom/levels"
	"carom/physics/geom"
)

// spareSeconds is what the pilot wants in hand when it is back from an errand.
const spareSeconds = 0.2

// errands picks the soonest done of the things that the paddle could do before its meeting.
type errands struct {
	*auto
	best    trip
	seconds float64
}

// chooseErrand returns a trip to a pickup, to a wafer or to a place to shoot from, if there is time for one.
func (p *auto) chooseErrand() (trip, bool) {
	e := errands{auto: p, seconds: math.Inf(1)}
	if p.meeting.planned() {
		p.there.From(&p.room, p.spotOf(&p.meeting))
	}
	e.offerPickups()
	if !e.found() {
		e.offerWafers()
	}
	if !e.found() && p.f.Active(frame.Laser) {
		e.offerTargets()
	}
	return e.best, e.found()
}

func (e *errands) found() bool { return !math.IsInf(e.seconds, 1) }

// offer considers being at a place, no sooner than some seconds from now.
func (e *errands) offer(place geom.Vec, earliest float64) {
	if e.travelSeconds(place.Dist(e.f.Paddle.Hand)) >= e.seconds {
		return
	}
	seconds := max(earliest, e.secondsTo(place))
	if seconds < e.seconds && e.timeFor(place, seconds) && !e.hazardNear(place, 0, seconds) {
		e.best, e.seconds = trip{to: place, by: e.now() + earliest}, seconds
	}
}

// timeFor reports whether the paddle can be at a place in some seconds, and still keep the ball in play.
func (e *errands) timeFor(place geom.Vec, seconds float64) bool {
	const desperate, near = 10, 12 // seconds without progress; u
	switch {
	case e.board.onlyWafers && e.board.stalled > desperate: // the level may be cleared before the ball is lost
		return true
	case e.meeting.planned():
		return seconds+e.travelSeconds(e.there.Distance(place))+e.settleSeconds()+spareSeconds < e.meeting.at.Seconds
	default: // a ball that goes where the dice say could need the paddle soon after
		return place.Dist(e.f.Paddle.Hand) < near || !slices.ContainsFunc(e.watched, func(ball watched) bool {
			return ball.path.End == flight.Diced && ball.path.Last().Seconds < seconds
		})
	}
}

// offerPickups offers a ladder of fixed heights under each pickup, so that the place does not creep as it falls.
func (e *errands) offerPickups() {
	const rung, highest = 2.5, 0        // u
	const longestWait, early = 1.2, 0.1 // seconds
	widest := levels.FieldWidth/2 - e.f.Paddle.Length/2
	for _, pickup := range e.f.Pickups {
		if e.avoids(pickup) {
			continue
		}
		for y := floor + 1; y < min(highest, pickup.Position.Y); y += rung {
			place := geom.V(geom.Clamp(pickup.Position.X, -widest, widest), y)
			if falls := (y - pickup.Position.Y) / pickup.Velocity.Y; falls < longestWait && e.secondsTo(place) < falls {
				e.offer(place, falls-early)
			}
		}
	}
}

// avoids reports whether a pickup would do harm: more balls are more ways to hit a trap, a wide paddle may not fit
// the way to a wafer, and the two risks pay only in points.
func (p *auto) avoids(pickup frame.Pickup) bool {
	return pickup.Kind == levels.MultiBall && p.board.traps || pickup.Kind == levels.WidePaddle && p.board.anyWafers ||
		pickup.Kind == levels.Overdrive || pickup.Kind == levels.Landslide
}

func (e *errands) offerWafers() {
	for place := range e.board.waferPlaces(e.f, &e.here) {
		e.offer(place, 0)
	}
}
