package editor

import (
	"math"
	"slices"

	"carom/internal/bodyedit"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
)

// handle is a place on the selection that can be dragged.
type handle struct {
	at   geom.Vec
	look handleLook
	tip  string
	// drag changes the level as it was when the drag began. remove, if set, is what the right button does.
	drag   func(l *levels.Level, to geom.Vec)
	remove func(l *levels.Level)
}

type handleLook uint8

const (
	sizeHandle handleLook = iota
	turnHandle
	placeHandle
	addHandle
)

func (e *Editor) handleAt() (nearest handle, found bool) {
	reach := grabReach * e.u
	for _, h := range e.handles() {
		if distance := e.table.ToPixels(h.at).Dist(e.pointer); distance < reach {
			nearest, found, reach = h, true, distance
		}
	}
	return nearest, found
}

func (e *Editor) dragHandle(h handle) {
	offset := h.at.Sub(e.under())
	move := func() { e.draft(func(l *levels.Level) { h.drag(l, e.under().Add(offset)) }) }
	g := gesture{move: move}
	if h.look == addHandle {
		g.click = move
	}
	e.begin(g)
}

// handles returns those of the selection.
func (e *Editor) handles() (all []handle) {
	l, things := e.resolved(), e.selected()
	if e.tool != moveTool || len(things) == 0 {
		return nil
	}
	bricks, pockets := things.Bricks(l), things.Of(bodyedit.PocketThing)
	alone := len(things) == 1
	switch {
	case alone && len(bricks) == 1:
		all = e.shapeHandles(bricks[0])
	case alone && len(pockets) == 1:
		centre := things[0].Pose(l).At
		all = append(all, handle{at: centre.Add(geom.V(things[0].Shape(l).Radius, 0)), tip: "Drag to resize.", drag: func(l *levels.Level, to geom.Vec) {
			l.Pockets[things[0].Index].Radius = max(thinnest, e.snapLength(to.Dist(centre)))
		}})
	case len(bricks)+len(pockets) > 0:
		all = append(all, e.scaleHandle(things))
	}
	if len(bricks) > 1 || len(bricks) == 1 && bricks[0].Shape(l).Kind != levels.CircleShape {
		all = append(all, e.turningHandle(things))
	}
	if alone && things[0].Kind == bodyedit.BodyThing {
		all = append(all, e.pathHandles(things[0])...)
	}
	for i, j := range l.Joints {
		anchors := alone && things[0].Kind == bodyedit.BodyThing && j.A == l.Bodies[things[0].Index].Name && j.B == "" && j.Kind != levels.Hinge
		if anchors || alone && things[0] == (bodyedit.Thing{Kind: bodyedit.JointThing, Index: i}) {
			all = append(all, e.jointHandles(i, anchors)...)
		}
	}
	return all
}

// clearance is how far, in reaches, a handle stands off what it is for.
func (e *Editor) clearance(reaches float64) float64 { return reaches * e.reach() }

func (e *Editor) scaleHandle(things bodyedit.Things) handle {
	low, high := things.Bounds(e.resolved())
	about, corner := e.pivot(), geom.V(high.X, low.Y)
	return handle{at: corner, tip: "Drag to resize it all.", drag: func(l *levels.Level, to geom.Vec) {
		scale := math.Round(20*to.Dist(about)/max(thinnest, corner.Dist(about))) / 20
		bodyedit.Transform{About: about, Scale: max(0.1, scale)}.Apply(l, things)
	}}
}

func (e *Editor) turningHandle(things bodyedit.Things) handle {
	low, high := things.Bounds(e.resolved())
	about, start := e.pivot(), 0.0
	if len(things) == 1 {
		start = things[0].Pose(e.resolved()).Angle
	}
	at := geom.V((low.X+high.X)/2, high.Y+e.clearance(3))
	if !e.area.Inset(grabReach * e.u).Contains(e.table.ToPixels(at)) {
		at.Y = low.Y - e.clearance(3)
	}
	return handle{at: at, look: turnHandle, tip: "Drag to turn. Alt turns freely.", drag: func(l *levels.Level, to geom.Vec) {
		angle := e.snapAngle(start + degreesOf(to.Sub(about)) - degreesOf(at.Sub(about)))
		bodyedit.Transform{About: about, Turn: angle - start}.Apply(l, things)
	}}
}

func (e *Editor) shapeHandles(brick bodyedit.Thing) (all []handle) {
	pose, s := brick.Pose(e.resolved()), brick.Shape(e.resolved())
	// add takes places relative to the brick. The change returns the new shape, and where its origin has moved to.
	add := func(at geom.Vec, look handleLook, tip string, change func(s levels.Shape, to geom.Vec) (levels.Shape, geom.Vec)) {
		all = append(all, handle{at: pose.Place(at), look: look, tip: tip, drag: func(l *levels.Level, to geom.Vec) {
			shape, origin := change(s, pose.Local(to))
			bodyedit.Reshape(l, brick, shape, pose.Place(origin))
		}})
	}
	length := func(x float64) float64 { return max(thinnest, e.snapLength(x)) }
	var unmoved geom.Vec
	switch s.Kind {
	case levels.BoxShape:
		for _, side := range boxSides(s, e.clearance(5)) {
			at := geom.V(side.X*s.Width/2, side.Y*s.Height/2)
			add(at, sizeHandle, "Drag to resize.", func(now levels.Shape, to geom.Vec) (levels.Shape, geom.Vec) {
				if side.X != 0 {
					now.Width = length(side.X*to.X + s.Width/2)
				}
				if side.Y != 0 {
					now.Height = length(side.Y*to.Y + s.Height/2)
				}
				return now, geom.V(side.X*(now.Width-s.Width)/2, side.Y*(now.Height-s.Height)/2)
			})
		}
	case levels.CircleShape:
		add(geom.V(s.Radius+e.clearance(0.5), 0), sizeHandle, "Drag to resize.", func(_ levels.Shape, to geom.Vec) (levels.Shape, geom.Vec) {
			return levels.Circle(length(to.Len() - e.clearance(0.5))), unmoved
		})
	case levels.ArcShape:
		middle := heading((s.From + s.To) / 2)
		add(heading(s.From).Scale(s.Radius), placeHandle, "Drag to lengthen or shorten it.", func(now levels.Shape, to geom.Vec) (levels.Shape, geom.Vec) {
			now.From = s.To - sweepOf(s.To-e.snapAngle(degreesOf(to)))
			return now, unmoved
		})
		add(heading(s.To).Scale(s.Radius), placeHandle, "Drag to lengthen or shorten it.", func(now levels.Shape, to geom.Vec) (levels.Shape, geom.Vec) {
			now.To = s.From + sweepOf(e.snapAngle(degreesOf(to))-s.From)
			return now, unmoved
		})
		inset := s.Thickness/2 + e.clearance(1)
		add(middle.Scale(s.Radius-inset), placeHandle, "Drag to change its radius.", func(now levels.Shape, to geom.Vec) (levels.Shape, geom.Vec) {
			now.Radius = length(to.Dot(middle) + inset)
			return now, unmoved
		})
		add(middle.Scale(s.Radius+inset), sizeHandle, "Drag to change its thickness.", func(now levels.Shape, to geom.Vec) (levels.Shape, geom.Vec) {
			now.Thickness = length(2 * (to.Dot(middle) - s.Radius - e.clearance(1)))
			return now, unmoved
		})
	case levels.PolygonShape:
		all = e.cornerHandles(brick)
	}
	return all
}

// boxSides returns the ways out to a box's handles. A side shorter than roomy has none in its middle, or the box
// could not be taken hold of; and a box that is narrow has only one at each end, and one corner.
func boxSides(s levels.Shape, roomy float64) []geom.Vec {
	corners := []geom.Vec{{X: 1, Y: -1}, {X: -1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}}
	if max(s.Width, s.Height) < roomy/2 {
		return corners[:1]
	}
	if min(s.Width, s.Height) < roomy/2 {
		return corners
	}
	if s.Width >= roomy {
		corners = append(corners, geom.V(0, 1), geom.V(0, -1))
	}
	if s.Height >= roomy {
		corners = append(corners, geom.V(1, 0), geom.V(-1, 0))
	}
	return corners
}

// sweepOf returns an angle as one above 0, up to a whole turn.
func sweepOf(degrees float64) float64 { return 360 - math.Mod(1080-degrees, 360) }

func (e *Editor) cornerHandles(brick bodyedit.Thing) []handle {
	pose, corners := brick.Pose(e.resolved()), brick.Shape(e.resolved()).Outline()
	for i, corner := range corners {
		corners[i] = pose.Place(corner)
	}
	return e.pointHandles(corners, corners[len(corners)-1], pose.At, "corner", func(l *levels.Level, places []geom.Vec) {
		for i, at := range places {
			places[i] = pose.Local(at)
		}
		bodyedit.Reshape(l, brick, levels.Polygon(places...), pose.At)
	})
}

func (e *Editor) pathHandles(body bodyedit.Thing) []handle {
	stops, start := stopsOf(e.resolved(), body), body.Pose(e.resolved()).At
	if len(stops) == 0 {
		return nil
	}
	last, before := stops[len(stops)-1], append([]geom.Vec{start}, stops...)[len(stops)-1]
	return append(e.pointHandles(stops, start, start, "stop", func(l *levels.Level, places []geom.Vec) { bodyedit.SetPath(l, body, places) }), handle{
		at: last.Add(last.Sub(before).WithLen(e.clearance(3))), look: addHandle, tip: "Drag to add a stop.",
		drag: func(l *levels.Level, to geom.Vec) {
			bodyedit.SetPath(l, body, append(slices.Clip(stops), e.snapFrom(start, to)))
		},
	})
}

// pointHandles returns one for each of a run of places, and one before it that adds another.
func (e *Editor) pointHandles(points []geom.Vec, before, origin geom.Vec, noun string, set func(*levels.Level, []geom.Vec)) (all []handle) {
	for i, at := range points {
		replace := func(l *levels.Level, upTo int, with ...geom.Vec) {
			set(l, slices.Replace(slices.Clone(points), i, upTo, with...))
		}
		all = append(all, handle{
			at: at, look: placeHandle, tip: "Drag this " + noun + ". The right button removes it.",
			drag:   func(l *levels.Level, to geom.Vec) { replace(l, i+1, e.snapFrom(origin, to)) },
			remove: func(l *levels.Level) { replace(l, i+1) },
		})
		if at.Dist(before) > e.clearance(5) {
			all = append(all, handle{
				at: at.Lerp(before, 0.5), look: addHandle, tip: "Drag to add a " + noun + ".",
				drag: func(l *levels.Level, to geom.Vec) { replace(l, i, e.snapFrom(origin, to)) },
			})
		}
		before = at
	}
	return all
}

// jointHandles leaves out, for a body's own joint, an end that would be in the way of dragging the body.
func (e *Editor) jointHandles(index int, ofBody bool) []handle {
	from, to := bodyedit.JointLine(e.resolved(), index)
	all := []handle{{at: to, look: placeHandle, tip: "Drag this end of the joint.", drag: func(l *levels.Level, to geom.Vec) {
		end := bodyedit.EndAt(bodyedit.Resolved(l), to, 0, levels.Table)
		end.At = e.snapToCentres(to)
		bodyedit.MoveEnd(l, index, end)
	}}}
	if e.resolved().Joints[index].Kind == levels.Slide && !ofBody {
		all = append(all, handle{at: from, look: placeHandle, tip: "Drag this end of the slide.", drag: func(l *levels.Level, to geom.Vec) {
			l.Joints[index].From = e.snapPlace(to)
		}})
	}
	return all
}

func (e *Editor) drawHandles() {
	p := &e.c.Palette
	near, over := e.handleAt()
	for _, h := range e.handles() {
		at, ink, size := e.table.ToPixels(h.at), p.Text, 4*e.u
		if over && near.at == h.at && e.gesture == nil {
			ink, size, e.tip = p.Accent, 5.5*e.u, h.tip
		}
		switch h.look {
		case sizeHandle:
			e.c.Fill(canvas.Around(at, 2*size+3*e.u, 2*size+3*e.u), 2*e.u, p.Night)
			e.c.Fill(canvas.Around(at, 2*size, 2*size), e.u, ink)
		case placeHandle:
			e.c.Circle(at, size+2.5*e.u, p.Night)
			e.c.Circle(at, size+e.u, ink)
		case turnHandle:
			e.c.Circle(at, size+5*e.u, p.Night)
			e.drawIcon(at, turnIcon, 0.16*size, ink)
		case addHandle:
			e.c.Circle(at, size+2*e.u, p.Night.Alpha(0.8))
			e.drawIcon(at, icons[newLevel], 0.14*size, ink)
		}
	}
}
