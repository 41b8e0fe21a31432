package editor

import (
	"math"
	"slices"

	"carom/internal/bodyedit"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
)

var machines = bodyedit.Machines()

// thinnest is the least size, in u, that a drag gives a shape.
const thinnest = 0.25

// pressOffGrid begins what a button does on the table, with a tool for bodies.
func (e *Editor) pressOffGrid() {
	e.commitPending()
	e.atPress = *e.resolved()
	switch {
	case e.pressed == platform.MouseMiddle:
		e.dragView()
	case e.pressed == platform.MouseRight:
		e.deleteUnderPointer()
	case e.tool == moveTool:
		e.grab()
	case e.tool == paintBodyTool:
		e.dragPaintBodies()
	case e.tool == centreTool:
		e.dragCentre()
	case e.tool == pathTool:
		e.dragPath()
	case e.tool.places():
		e.dragNew()
	default:
		e.dragJoint(e.tool.joint())
	}
}

// newParts returns what the tool makes of a drag. For a click, whose ends are the same, it has a usual size.
func (e *Editor) newParts(from, to geom.Vec) bodyedit.Parts {
	if e.tool >= firstMachine {
		return machines[e.tool-firstMachine].Moved(to)
	}
	size, middle := geom.V(max(thinnest, math.Abs(to.X-from.X)), max(thinnest, math.Abs(to.Y-from.Y))), from.Lerp(to, 0.5)
	radius := max(thinnest, e.snapLength(from.Dist(to)))
	if from == to {
		size, radius = geom.V(levels.CellWidth, levels.CellHeight), 1
	}
	brick := levels.BodyBrick{Kind: levels.Plain}
	e.paintBrick(&brick)
	switch e.tool {
	case pocketTool:
		if from == to {
			radius = 1.5
		}
		return bodyedit.LonePocket(from, radius)
	case circleTool:
		brick.Shape, middle = levels.Circle(radius), from
	case arcTool: // a quarter of a circle, which bulges to the left of the drag
		if from == to {
			from, to = from.Sub(geom.V(2, 0)), from.Add(geom.V(2, 0))
		}
		middle = middle.Add(from.Sub(to).Perp().Scale(0.5))
		start := math.Round(degreesOf(to.Sub(middle)))
		brick.Shape = levels.Arc(max(1, middle.Dist(to)), start, start+90, 0.75)
	case polygonTool:
		brick.Shape = shapeOfSize(levels.PolygonShape, size)
	default:
		brick.Shape = shapeOfSize(levels.BoxShape, size)
	}
	return bodyedit.LoneBrick(brick, middle)
}

// shapeOfSize returns a shape that about fills a rectangle.
func shapeOfSize(kind levels.ShapeKind, size geom.Vec) levels.Shape {
	half := size.Scale(0.5)
	switch kind {
	case levels.CircleShape:
		return levels.Circle(max(thinnest, min(half.X, half.Y)))
	case levels.PolygonShape:
		return levels.Polygon(geom.V(-half.X, -half.Y), geom.V(half.X, -half.Y), geom.V(0, half.Y))
	case levels.ArcShape:
		return levels.Arc(max(1, half.X), 0, 180, 0.5)
	default:
		return levels.Box(size.X, size.Y)
	}
}

// paintBrick gives a brick what is in hand: the brush, and the colour if there is one.
func (e *Editor) paintBrick(brick *levels.BodyBrick) {
	if kind := e.brush.Brick.Kind().Brick; kind != levels.Empty {
		brick.Kind = kind
	}
	if brick.Kind.Kind().TakesColour() {
		brick.Colour = e.colour
	}
}

func (e *Editor) dragNew() {
	from := e.snapPlace(e.under())
	show := func(to geom.Vec) {
		e.draftThings(func(l *levels.Level) bodyedit.Things { return e.newParts(from, to).Paste(l, e.mirror) })
	}
	show(from)
	e.begin(gesture{move: func() { show(e.snapPlace(e.under())) }, end: e.finishTool})
}

// dragPaintBodies gives the bricks of bodies that it passes over the kind, or the colour, that was last taken up.
func (e *Editor) dragPaintBodies() {
	var passed bodyedit.Things
	last := e.under()
	paint := func() {
		for to, more := e.under(), true; more; last = last.Add(to.Sub(last).Limit(thinnest)) {
			if brick, found := bodyedit.BrickAt(e.resolved(), last, 0); found && !passed.Has(brick) {
				passed = append(passed, brick)
			}
			more = last.Dist(to) > thinnest/10
		}
		e.draft(func(l *levels.Level) {
			bodyedit.ChangeBricks(l, passed, func(brick *levels.BodyBrick) {
				own := brick.Colour
				if e.paintsColour {
					brick.Colour = e.colour
				} else {
					e.paintBrick(brick)
					brick.Colour = own
				}
			})
		})
	}
	paint()
	e.begin(gesture{move: paint})
}

// targetBody returns the body that the path or centre tool works on: the selected one, or else that under the pointer.
func (e *Editor) targetBody() (body bodyedit.Thing, found bool) {
	if bodies := e.selected().Bodies(); len(bodies) == 1 {
		return bodies[0], true
	}
	brick, found := bodyedit.BrickAt(e.resolved(), e.under(), e.reach())
	if found {
		e.selectThings(bodyedit.Things{brick.Body()})
	} else {
		e.say("Start on a body, or select one first.")
	}
	return brick.Body(), found
}

func (e *Editor) dragCentre() {
	if body, found := e.targetBody(); found {
		move := func() { e.draft(func(l *levels.Level) { bodyedit.Recentre(l, body, e.snapToCentres(e.under())) }) }
		move()
		e.begin(gesture{move: move, end: e.finishTool})
	}
}

// dragPath adds a stop to a body's path. A press on the body itself adds none until it is dragged off.
func (e *Editor) dragPath() {
	body, found := e.targetBody()
	if !found {
		return
	}
	stops, from, centre := stopsOf(e.resolved(), body), e.under(), body.Pose(e.resolved()).At
	brick, onBrick := bodyedit.BrickAt(e.resolved(), from, e.reach())
	var offset geom.Vec
	move := func() {
		e.draft(func(l *levels.Level) {
			bodyedit.SetPath(l, body, append(slices.Clip(stops), e.snapFrom(centre, e.under().Add(offset))))
		})
	}
	if onBrick && brick.Body() == body {
		offset = centre.Sub(from)
	} else {
		move()
	}
	e.begin(gesture{move: move})
}

// stopsOf returns where on the field a body's path takes its centre.
func stopsOf(l *levels.Level, body bodyedit.Thing) (stops []geom.Vec) {
	for _, offset := range l.Bodies[body.Index].Path {
		stops = append(stops, body.Pose(l).At.Add(offset))
	}
	return stops
}

// dragJoint draws a joint from one thing to another. A hinge needs only a click, and joins the bodies that lie there.
func (e *Editor) dragJoint(kind levels.JointKind) {
	start := &e.atPress
	endAt := func(leftOut int) bodyedit.JointEnd {
		end := bodyedit.EndAt(start, e.under(), e.reach(), leftOut)
		end.At = e.snapToCentres(end.At)
		return end
	}
	from := endAt(levels.Table)
	show := func() {
		var made bodyedit.Things
		to := endAt(from.Body)
		if from.Body == levels.Table && to.Body == levels.Table && e.gesture != nil {
			e.doc.Cancel()
		} else if e.draftOrFail(func(l *levels.Level) (err error) { made, err = bodyedit.Connect(l, kind, from, to); return err }) {
			e.selectThings(made)
		}
	}
	e.begin(gesture{
		move: show,
		draw: func() { e.trace([]geom.Vec{from.At, e.under()}, false, 1.5, e.c.Palette.Text.Alpha(0.5)) },
		click: func() {
			if kind == levels.Hinge {
				show()
			}
		},
		end: func() {
			if len(e.Level().Joints) > len(start.Joints) {
				e.finishTool()
				e.sayWhatCameLoose(start)
			} else if !e.news.problem {
				e.say("Drag from a body to another, or to a place on the table.")
			}
		},
	})
}

func (e *Editor) sayWhatCameLoose(before *levels.Level) {
	for i, b := range e.Level().Bodies {
		if b.Loose && !before.Bodies[i].Loose {
			e.say(sentence(b.Name+" is now loose, so that the joint has something to hold") + "  Run (F7) shows what it does.")
		}
	}
}
