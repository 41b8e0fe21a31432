package model

import (
	"math"

	"carom/physics/geom"
)

// outlinePoint is a point of a closed outline, which runs anticlockwise. A sharp corner is two of them in one place.
type outlinePoint struct {
	at, normal geom.Vec
	// mitre is how far the point moves when the outline grows by one unit.
	mitre geom.Vec
}

// cornerSigns go anticlockwise from the bottom left.
var cornerSigns = [4]geom.Vec{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}}

func times(a, b geom.Vec) geom.Vec { return geom.V(a.X*b.X, a.Y*b.Y) }

// rounded returns a rectangle whose corners are arcs of a number of points.
func rounded(half geom.Vec, radius float64, points int) (outline []outlinePoint) {
	for corner, sign := range cornerSigns {
		centre := times(sign, half.Sub(geom.V(radius, radius)))
		for i := range points {
			normal := geom.Heading(math.Pi / 2 * (float64(corner+2) + float64(i)/float64(points-1)))
			outline = append(outline, outlinePoint{centre.Add(normal.Scale(radius)), normal, normal})
		}
	}
	return outline
}

// circle returns an outline of a number of points. With a radius of 0, a loft round it is turned as on a lathe.
func circle(radius float64, points int) (outline []outlinePoint) {
	for i := range points {
		normal := geom.Heading(2 * math.Pi * float64(i) / float64(points))
		outline = append(outline, outlinePoint{normal.Scale(radius), normal, normal})
	}
	return outline
}

// polygon returns the outline through some corners. Those that turn by less than an angle, in degrees, are smoothed over.
func polygon(corners []geom.Vec, smoothBelow float64) (outline []outlinePoint) {
	const longestMitre = 2.5
	for i, at := range corners {
		before := corners[(i+len(corners)-1)%len(corners)].Sub(at).Unit().Perp()
		after := at.Sub(corners[(i+1)%len(corners)]).Unit().Perp()
		mitre := before.Add(after).Scale(1 / max(1+before.Dot(after), 1e-6)).Limit(longestMitre)
		if before.Dot(after) >= math.Cos(geom.Radians(smoothBelow)) {
			outline = append(outline, outlinePoint{at, mitre.Unit(), mitre})
		} else {
			outline = append(outline, outlinePoint{at, before, mitre}, outlinePoint{at, after, mitre})
		}
	}
	return outline
}

// mirrored returns the corners of a figure with two axes of symmetry, from those in its top right quarter.
func mirrored(quarter ...geom.Vec) (corners []geom.Vec) {
	for turn := range 4 {
		for i := range quarter {
			if turn%2 == 1 {
				i = len(quarter) - 1 - i
			}
			corner := times(quarter[i], cornerSigns[(turn+2)%4])
			if n := len(corners); n == 0 || corner != corners[n-1] && corner != corners[0] {
				corners = append(corners, corner)
			}
		}
	}
	return corners
}
