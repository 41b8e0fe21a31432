package editor

import (
	"fmt"
	"time"

	"carom/ecs/frame"
	"carom/levels"
	"carom/levels/edit"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
)

// The keys that start a test game, and end it.
const (
	PlayKey  = platform.KeyF5
	WatchKey = platform.KeyF6
)

const (
	trailTicks = 6    // between two dots of the trail
	trailDots  = 4000 // the most that are kept
)

// inputDelayAfterTest lets the last clicks of a game that ended by itself pass, so that they paint nothing.
const inputDelayAfterTest = 500 * time.Millisecond

// trial is what the last test game showed: how it went, and where the balls flew.
type trial struct {
	tried, autopilot bool
	outcome          frame.Outcome
	seconds          float64
	bricksLeft       int
	livesLost        int
	trail            []geom.Vec
	// revision is that of the level tried. The trail goes when the level changes.
	revision int
	hidden   bool
	// inputDelay is how much longer presses are ignored.
	inputDelay time.Duration
}

func (e *Editor) try(level levels.Level, autopilot bool) {
	if !e.playable() {
		return
	}
	e.KeepRecovery()
	e.trial = trial{autopilot: autopilot, revision: e.doc.Revision(), hidden: e.trial.hidden}
	e.mods = 0
	e.host.Try(level, autopilot)
}

func (e *Editor) tryFromCursor() {
	level := levels.Level{Grid: e.Level().Grid}
	edit.Brush{Brick: levels.BallMarker}.Paint(&level, []levels.Cell{e.cursor}, 0)
	moved := *e.Level()
	moved.Grid = level.Grid
	e.try(moved, false)
}

// Observe takes in a frame of the test game.
func (e *Editor) Observe(f *frame.Frame) {
	t := &e.trial
	e.confirmEscape = true
	t.tried = true // not before, as the host may be unable to start the game
	t.outcome, t.seconds, t.bricksLeft, e.stale = f.Outcome, f.Seconds(), f.BricksLeft, true
	if f.Outcome != frame.Undecided {
		t.inputDelay = inputDelayAfterTest
	}
	for _, event := range f.Events {
		if event.Kind == frame.LifeLost {
			t.livesLost++
		}
	}
	if f.Tick%trailTicks == 0 && f.Phase == frame.Playing {
		for _, ball := range f.Balls {
			t.trail = append(t.trail, ball.Position)
		}
		t.trail = t.trail[max(0, len(t.trail)-trailDots):]
	}
}

func (t *trial) String() string {
	who, how := "You", fmt.Sprintf("stopped after %.0f s with %d to go", t.seconds, t.bricksLeft)
	if t.autopilot {
		who = "The autopilot"
	}
	switch t.outcome {
	case frame.Cleared:
		how = fmt.Sprintf("cleared it in %.0f s", t.seconds)
	case frame.SentBack:
		how = fmt.Sprintf("went down a level after %.0f s", t.seconds)
	case frame.Lost:
		how = fmt.Sprintf("lost after %.0f s with %d to go", t.seconds, t.bricksLeft)
	default:
	}
	return fmt.Sprintf("%s %s. Lives lost: %d.", who, how, t.livesLost)
}

// drawTrail shows where the balls went, the latest dots brightest.
func (e *Editor) drawTrail() {
	t := &e.trial
	if t.hidden || t.revision != e.doc.Revision() {
		return
	}
	for i, at := range t.trail {
		e.c.Circle(e.table.ToPixels(at), 1.4*e.u, e.c.Palette.Text.Alpha(0.15+0.45*float64(i)/float64(len(t.trail))))
	}
}

// TrialArea returns the room for a test game, which is all but the strip that [Editor.DrawTrial] takes.
func (e *Editor) TrialArea(c *canvas.Canvas) canvas.Rect {
	e.layOut(c)
	area := c.Bounds()
	e.CutTop(&area, trialStrip)
	return area
}

// trialStrip is in units.
const trialStrip = 26

// DrawTrial says, above a test game, how to get back.
func (e *Editor) DrawTrial(c *canvas.Canvas) {
	e.layOut(c)
	text := "Testing  ·  " + PlayKey.String() + " or Esc goes back to the editor"
	if e.trial.autopilot {
		text = "Autopilot  ·  hold Space to hurry  ·  " + WatchKey.String() + " or Esc goes back to the editor"
	}
	strip := e.CutTop(new(c.Bounds()), trialStrip)
	c.Fill(strip, 0, c.Palette.Panel)
	e.Write(strip, text, centred(e.bold(13, c.Palette.Text)))
}
