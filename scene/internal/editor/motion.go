package editor

import (
	"cmp"
	"slices"

	"carom/internal/bodyedit"
	"carom/levels"
	"carom/physics/geom"
)

// sweep is where one body can go.
type sweep struct {
	body bodyedit.Thing
	// areas are convex, and swept by a motor. swing is the line that its centre can take round a point on the table.
	areas [][]geom.Vec
	swing []geom.Vec
	// route is the path of its centre, and arrow a curve that shows which way it spins.
	route, arrow []geom.Vec
}

func sweepsOf(l *levels.Level) (all []sweep) {
	layout := l.Layout()
	for i := range layout.Bodies {
		if body := &layout.Bodies[i]; body.Motion == levels.Driven {
			all = append(all, motorSweep(body))
		}
	}
	for _, j := range layout.Joints {
		body := &layout.Bodies[j.A]
		if j.B != levels.Table && layout.Bodies[j.B].Motion == levels.Loose || body.Motion != levels.Loose {
			continue
		}
		s := sweep{body: bodyedit.Thing{Kind: bodyedit.BodyThing, Index: body.Source}}
		from, to, arm := 0.0, 360.0, body.Position.Sub(j.OnB)
		if j.Limited {
			from, to = degreesOf(arm)+j.MinAngle/geom.Radians(1), degreesOf(arm)+j.MaxAngle/geom.Radians(1)
		}
		switch j.Kind {
		case levels.Hinge:
			s.swing = curve(j.OnB, reachOf(body, j.OnB), from, to)
		case levels.Rod, levels.Rope:
			s.swing = curve(j.OnB, j.Length, from, to)
		case levels.Spring, levels.Slide:
		}
		all = append(all, s)
	}
	return all
}

func motorSweep(body *levels.PlacedBody) sweep {
	s := sweep{body: bodyedit.Thing{Kind: bodyedit.BodyThing, Index: body.Source}, route: body.Route}
	outline := hull(cornersOf(body))
	if reach := reachOf(body, body.Position); body.Spin != 0 {
		outline, s.arrow = curve(body.Position, reach, 0, 354), curve(body.Position, reach+0.4, 30, 60)
		if body.Spin < 0 {
			slices.Reverse(s.arrow)
		}
	}
	if len(body.Route) == 0 {
		s.areas = append(s.areas, outline)
	}
	for i := 1; i < len(body.Route); i++ {
		if i > 1 && slices.Contains(body.Route[:i-1], body.Route[i]) && slices.Index(body.Route, body.Route[i])+1 == slices.Index(body.Route, body.Route[i-1]) {
			continue // the way back
		}
		var both []geom.Vec
		for _, corner := range outline {
			both = append(both, corner.Add(body.Route[i-1].Sub(body.Position)), corner.Add(body.Route[i].Sub(body.Position)))
		}
		s.areas = append(s.areas, hull(both))
	}
	return s
}

func cornersOf(body *levels.PlacedBody) (corners []geom.Vec) {
	for _, brick := range body.Bricks {
		for _, corner := range brick.Shape.Outline() {
			corners = append(corners, body.Position.Add(brick.Offset.Add(corner.Rotate(brick.Angle)).Rotate(body.Angle)))
		}
	}
	return corners
}

func reachOf(body *levels.PlacedBody, from geom.Vec) (reach float64) {
	for _, corner := range cornersOf(body) {
		reach = max(reach, corner.Dist(from))
	}
	return reach
}

// curve returns points along a circle, between two angles in degrees.
func curve(centre geom.Vec, radius, from, to float64) (points []geom.Vec) {
	steps := max(1, int((to-from)/6))
	for i := range steps + 1 {
		points = append(points, centre.Add(heading(from+(to-from)*float64(i)/float64(steps)).Scale(radius)))
	}
	return points
}

// hull returns the convex outline of some points, by Andrew's monotone chain.
func hull(points []geom.Vec) (outline []geom.Vec) {
	slices.SortFunc(points, func(a, b geom.Vec) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) })
	for range 2 {
		start := len(outline)
		for _, p := range points {
			for n := len(outline); n >= start+2 && outline[n-1].Sub(outline[n-2]).Cross(p.Sub(outline[n-2])) <= 0; n-- {
				outline = outline[:n-1]
			}
			outline = append(outline, p)
		}
		outline = outline[:len(outline)-1]
		slices.Reverse(points)
	}
	return outline
}
