package model

import (
	"math"

	"carom/physics/geom"
)

// rim is a point of a closed outline, which runs anticlockwise. A sharp corner is two of them in one place.
type rim struct {
	at, normal geom.Vec
	// mitre is how far the point moves when the outline grows by one unit.
	mitre geom.Vec
}

// section is a point of a cross-section: how far outside the outline it lies, and how high.
type section struct {
	out, z float64
	// lean and rise are the outward and upward parts of the normal.
	lean, rise float64
	// light is below 1 where little of it gets in.
	light float64
}

// slope returns a section whose normal is turned outwards from straight up by some degrees.
func slope(out, z, degrees, light float64) section {
	normal := geom.Heading(geom.Radians(degrees))
	return section{out, z, normal.Y, normal.X, light}
}

// rounded returns a rectangle whose corners are arcs of a number of points.
func rounded(half geom.Vec, radius float64, points int) (outline []rim) {
	for corner, sign := range cornerSigns {
		centre := times(sign, half.Sub(geom.V(radius, radius)))
		for i := range points {
			normal := geom.Heading(math.Pi / 2 * (float64(corner+2) + float64(i)/float64(points-1)))
			outline = append(outline, rim{centre.Add(normal.Scale(radius)), normal, normal})
		}
	}
	return outline
}

// faceted returns a polygon with sharp corners, from those in its top right quarter, given anticlockwise.
func faceted(quarter ...geom.Vec) (outline []rim) {
	var corners []geom.Vec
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
	for i, at := range corners {
		before := corners[(i+len(corners)-1)%len(corners)].Sub(at).Unit().Perp()
		after := at.Sub(corners[(i+1)%len(corners)]).Unit().Perp()
		mitre := before.Add(after).Scale(1 / (1 + before.Dot(after)))
		outline = append(outline, rim{at, before, mitre}, rim{at, after, mitre})
	}
	return outline
}

// solid is a cross-section swept round an outline.
type solid struct {
	outline []rim
	// profile runs from the outside inwards, over the top.
	profile []section
	paint   paint

	centre geom.Vec
	// lift raises it off the floor.
	lift float64
	// uv returns the texture coordinates of a point of the outline and the profile, and of the offset they give.
	uv func(r rim, s section, offset geom.Vec) geom.Vec
	// dome, unless 0, closes the top, whose normal leans outwards by that much for each unit from the centre.
	dome float64
	// openFront leaves out the side that faces the drain.
	openFront bool
}

func (m *Mesh) loft(s *solid) {
	first, points := m.next(), uint32(len(s.outline))
	for ring, cut := range s.profile {
		for _, r := range s.outline {
			offset := r.at.Add(r.mitre.Scale(cut.out))
			lean := r.normal.Scale(cut.lean)
			if s.dome > 0 && ring == len(s.profile)-1 {
				lean = offset.Scale(s.dome)
			}
			m.surfaceVertex(s.centre.Add(offset), s.lift+cut.z, lean, cut.rise, s.uv(r, cut, offset), &s.paint, cut.light)
		}
	}
	last, centre := m.next()-points, m.next()
	if s.dome > 0 {
		top := s.profile[len(s.profile)-1]
		m.surfaceVertex(s.centre, s.lift+top.z, geom.Vec{}, 1, s.uv(rim{}, top, geom.Vec{}), &s.paint, top.light)
	}
	for i := range points {
		j := (i + 1) % points
		if from, to := s.outline[i], s.outline[j]; from.at == to.at || s.openFront && from.normal.Y+to.normal.Y < -1.99 {
			continue
		}
		for ring := first; ring < last; ring += points {
			m.quad(ring+i, ring+j, ring+points+j, ring+points+i)
		}
		if s.dome > 0 {
			m.triangle(last+i, last+j, centre)
		}
	}
}
