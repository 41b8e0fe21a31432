package plot

import (
	"fmt"
	"strings"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
)

// followBodies adds to the trail of each body that has moved far enough to show.
func (p *Plot) followBodies(f *frame.Frame) {
	const step = 0.2 // u
	for _, body := range f.Bodies {
		if body.Motion == levels.Fixed {
			continue
		}
		i, known := p.trailOf[body.ID]
		if !known {
			p.trailOf[body.ID], p.trails = len(p.trails), append(p.trails, []geom.Vec{body.Position})
		} else if trail := p.trails[i]; trail[len(trail)-1].Dist(body.Position) > step {
			p.trails[i] = append(trail, body.Position)
		}
	}
}

var motionColours = [...]string{levels.Fixed: "#66738c", levels.Loose: "#d9b98a", levels.Driven: "#c58af0"}

// drawBodies outlines each brick where it started, and fills those that are left where they ended.
func (p *Plot) drawBodies(out *picture) {
	for _, pocket := range p.first.Pockets {
		out.addf(`<circle class="pocket" cx="%.2f" cy="%.2f" r="%g" fill="#05070b" stroke="#66738c" stroke-width=".08"/>`,
			pocket.Position.X, -pocket.Position.Y, pocket.Radius)
	}
	for i := range p.first.BodyBricks {
		brick := &p.first.BodyBricks[i]
		out.addf(`<polygon class="start" points="%s" fill="none" stroke="#465370" stroke-width=".05"/>`, outline(&p.first, brick))
	}
	for i := range p.last.BodyBricks {
		brick := &p.last.BodyBricks[i]
		fill := fillOf(brick.Kind)
		if c := brick.Colour; c.A > 0 {
			fill = fmt.Sprintf("#%02x%02x%02x", c.R/2, c.G/2, c.B/2) // dim, so that paths show over it
		}
		out.addf(`<polygon class="body" points="%s" fill="%s" stroke="%s" stroke-width=".05"/>`,
			outline(&p.last, brick), fill, motionColours[p.last.Body(brick.Body).Motion])
		if brick.Kind != levels.Plain {
			out.index(p.last.Middle(brick), brick.Kind)
		}
	}
	for _, joint := range p.last.Joints {
		from, to := joint.OnA, joint.OnB
		if joint.Kind == levels.Slide {
			from, to = joint.From, joint.To
		}
		out.addf(`<g class="joint" stroke="#c9d3e6" stroke-width=".06" fill="none"><path d="M%.2f %.2fL%.2f %.2f"/><circle cx="%.2f" cy="%.2f" r=".14"/></g>`,
			from.X, -from.Y, to.X, -to.Y, joint.OnB.X, -joint.OnB.Y)
	}
	for _, trail := range p.trails {
		if len(trail) > 1 {
			out.addf(`<polyline class="trail" points="%s" fill="none" stroke="#f2f5fa" stroke-opacity=".6" stroke-width=".06" stroke-dasharray=".2 .15"/>`, pointList(trail))
		}
	}
}

func outline(f *frame.Frame, brick *frame.BodyBrick) string {
	at, angle := f.Pose(brick)
	corners := brick.Shape.Outline()
	for i, corner := range corners {
		corners[i] = at.Add(corner.Rotate(angle))
	}
	return pointList(corners)
}

func pointList(points []geom.Vec) string {
	var text strings.Builder
	for _, point := range points {
		fmt.Fprintf(&text, "%.2f,%.2f ", point.X, -point.Y)
	}
	return text.String()
}
