package route

import (
	"math"

	"carom/physics/geom"
)

// Flood knows the way between one place, its source, and every other.
type Flood struct {
	room   *Room
	source geom.Vec

	// steps counts from 1 at the first node, and is 0 where the paddle cannot get. It is filled only when asked for.
	steps   [nodes]int16
	queue   [nodes]node
	first   node
	version int
	checked bool
}

// From moves the source. Call it again after the room has changed.
func (f *Flood) From(room *Room, source geom.Vec) { f.room, f.source, f.checked = room, source, false }

func (f *Flood) fill() {
	if f.checked {
		return
	}
	f.checked = true
	first := f.room.exit(f.source)
	if first == f.first && f.version == f.room.version {
		return
	}
	f.first, f.version, f.steps = first, f.room.version, [nodes]int16{}
	if first == 0 {
		return
	}
	f.steps[first] = 1
	for queue := append(f.queue[:0], first); len(queue) > 0; queue = queue[1:] {
		for _, side := range sides {
			if n := queue[0] + side; f.room.free[n] && f.steps[n] == 0 {
				f.steps[n] = f.steps[queue[0]] + 1
				queue = append(queue, n)
			}
		}
	}
}

// Distance returns about how far the paddle travels between the source and a place, or infinity if it cannot.
func (f *Flood) Distance(place geom.Vec) float64 {
	if f.room.Clear(f.source, place, 0) {
		return f.source.Dist(place)
	}
	f.fill()
	if steps := f.steps[f.room.door(place)]; steps > 0 {
		return max(float64(steps)*(spacingX+spacingY)/2, f.source.Dist(place))
	}
	return math.Inf(1)
}

// Covers is a quick guess at whether the paddle can get some part of itself to a point.
func (f *Flood) Covers(point geom.Vec) bool {
	f.fill()
	n := nodeNear(point)
	return f.steps[n-1]|f.steps[n]|f.steps[n+1] != 0
}

// Nearest returns the place that the paddle can get to which is nearest to the one wanted.
func (f *Flood) Nearest(wanted geom.Vec) geom.Vec {
	if !math.IsInf(f.Distance(wanted), 1) {
		return wanted
	}
	best, least := f.source, math.Inf(1)
	for n := range node(nodes) {
		if f.steps[n] > 0 {
			if away := n.place().Sub(wanted); away.Dot(away) < least {
				best, least = n.place(), away.Dot(away)
			}
		}
	}
	return best
}

// Next returns the furthest point on the way from a place to the source that the paddle can go straight to.
// If there is no way, that is the place itself.
func (f *Flood) Next(place geom.Vec) geom.Vec {
	const lastLeg = 1.6 // u: over this little, it may shave past a deadly brick
	room := f.room
	if room.Clear(place, f.source, 0) || place.Dist(f.source) < lastLeg && room.squeezes(place, f.source, room.Reach(0)) {
		return f.source
	}
	f.fill()
	n := room.exit(place)
	if f.steps[n] == 0 {
		return place
	}
	for n != f.first {
		next := f.downhill(n)
		if !room.Clear(place, next.place(), 0) {
			break
		}
		n = next
	}
	return n.place()
}

// downhill returns a node one step nearer to the source: of two, the one nearer as the crow flies.
func (f *Flood) downhill(from node) node {
	best, least := from, math.Inf(1)
	for _, side := range sides {
		if n := from + side; f.steps[n] == f.steps[from]-1 {
			if away := n.place().Sub(f.source); away.Dot(away) < least {
				best, least = n, away.Dot(away)
			}
		}
	}
	return best
}
