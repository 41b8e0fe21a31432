package editor

import (
	"math"

	"carom/internal/bodyedit"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
)

// snapSteps are the grids, in u, that the Snap button goes through. The first has the middles of all cells on it.
var snapSteps = [...]float64{0.25, 0.5, 1, 0}

const snapDegrees = 15

func (e *Editor) snapping() bool { return snapSteps[e.snap] > 0 && !e.mods.Has(platform.Alt) }

func (e *Editor) snapLength(x float64) float64 {
	if e.snapping() {
		return math.Round(x/snapSteps[e.snap]) * snapSteps[e.snap]
	}
	return math.Round(x*100) / 100
}

func (e *Editor) snapPlace(at geom.Vec) geom.Vec {
	return geom.V(e.snapLength(at.X), e.snapLength(at.Y))
}

func (e *Editor) snapAngle(angle float64) float64 {
	if e.snapping() {
		return math.Round(angle/snapDegrees) * snapDegrees
	}
	return math.Round(angle)
}

// snapFrom snaps the way from an origin, so that a path can be level wherever its body stands.
func (e *Editor) snapFrom(origin, at geom.Vec) geom.Vec {
	return origin.Add(e.snapPlace(at.Sub(origin)))
}

// snapToCentres is snapPlace, but takes the centre of a body or a brick that is within reach.
func (e *Editor) snapToCentres(at geom.Vec) geom.Vec {
	l := &e.atPress
	all, best, reach := bodyedit.Everything(l), e.snapPlace(at), e.reach()
	for _, t := range append(all.Bodies(), all.Bricks(l)...) {
		if centre := t.Pose(l).At; e.snapping() && centre.Dist(at) < reach {
			best, reach = centre, centre.Dist(at)
		}
	}
	return best
}
