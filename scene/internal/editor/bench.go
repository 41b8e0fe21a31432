package editor

import (
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
)

// bench is the physics running in place. The document is not touched, so stopping puts everything back.
type bench struct {
	// revision is that of the level that runs, and frame its last.
	revision int
	frame    *frame.Frame
}

// flickSpeed is the u/s that a flick gives for each u of its drag.
const flickSpeed = 4

const benchHelp = "Running.  Drag from a loose body to flick it.  Click a brick to hit it.  F7 or Esc puts it all back."

// Running reports whether the table to draw is that of the last frame given to [Editor.ObserveBench].
func (e *Editor) Running() bool { return e.bench != nil && e.bench.frame != nil }

// ObserveBench takes in a frame of the physics running in place. The caller may go on to fill it with later ones.
func (e *Editor) ObserveBench(f *frame.Frame) {
	if e.bench != nil {
		e.bench.frame = f
	}
}

func (e *Editor) toggleBench() {
	if e.bench != nil {
		e.stopBench()
	} else {
		e.startBench()
	}
}

func (e *Editor) startBench() {
	e.bench, e.news = &bench{revision: e.doc.Revision()}, news{}
	if e.workshop == nil || !e.playable() || e.failed(e.workshop.Run(*e.Level())) {
		e.stopBench()
	}
}

func (e *Editor) stopBench() {
	if e.bench != nil && e.workshop != nil {
		e.workshop.Stop()
	}
	e.bench, e.stale = nil, true
}

// followBench starts the run again once a change in a panel is done, so that its effect can be seen.
func (e *Editor) followBench() {
	if e.bench != nil && e.bench.revision != e.doc.Revision() && !e.busy() {
		e.startBench()
	}
}

// runningBrick returns the brick of a body that the pointer is on, or the zero one.
func (e *Editor) runningBrick() (nearest frame.BodyBrick) {
	f, reach := e.bench.frame, 2*e.reach() // more than usual, since it may be moving
	for i := range f.BodyBricks {
		at, angle := f.Pose(&f.BodyBricks[i])
		if distance, _ := f.BodyBricks[i].Shape.Distance(e.under().Sub(at).Rotate(-angle)); distance < reach {
			nearest, reach = f.BodyBricks[i], distance
		}
	}
	if reach > 0 && f.BrickAt(levels.CellAt(e.under())).Kind != levels.Empty {
		return frame.BodyBrick{}
	}
	return nearest
}

// pressRunning begins a flick, or a hit.
func (e *Editor) pressRunning() {
	if e.commitPending(); e.pressed == platform.MouseMiddle {
		e.dragView()
		return
	}
	f, brick, from := e.bench.frame, e.runningBrick(), e.under()
	var grip geom.Vec
	if body := f.Body(brick.Body); body != nil {
		grip = from.Sub(body.Position).Rotate(-body.Angle)
	}
	// held returns where the grip is now, if that is on a loose body.
	held := func() (geom.Vec, bool) {
		if body := f.Body(brick.Body); body != nil && body.Motion == levels.Loose {
			return body.Place(grip), true
		}
		return from, false
	}
	e.begin(gesture{
		click: func() { e.workshop.Strike(brick.ID, from) },
		draw: func() {
			if at, loose := held(); loose && e.gesture.moved {
				to := at.Add(e.under().Sub(from))
				e.trace([]geom.Vec{at, to}, false, 3, e.c.Palette.Text)
				e.arrowhead(at, to, 3, e.c.Palette.Text)
			}
		},
		drop: func() {
			if at, loose := held(); loose {
				e.workshop.Flick(brick.Body, at, e.under().Sub(from).Scale(flickSpeed))
			} else {
				e.say("Only a loose body can be flicked.")
			}
		},
	})
}
