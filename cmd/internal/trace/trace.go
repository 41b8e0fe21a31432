// Package trace writes what --trace promises: a line of JSON for each tick.
package trace

import (
	"encoding/json"
	"io"

	"carom/ecs/frame"
	"carom/levels"
)

type line struct {
	T          float64  `json:"t"`
	Phase      string   `json:"phase"`
	Level      int      `json:"level"`
	Score      int      `json:"score"`
	Lives      int      `json:"lives"`
	Cheat      bool     `json:"cheat"`
	BricksLeft int      `json:"bricks_left"`
	Paddle     paddle   `json:"paddle"`
	Bodies     []body   `json:"bodies"`
	Balls      []ball   `json:"balls"`
	Hazards    []hazard `json:"hazards"`
	Events     []event  `json:"events"`
}

type paddle struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Angle  float64 `json:"angle"`
	Length float64 `json:"length"`
}

type ball struct {
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
	VX   float64 `json:"vx"`
	VY   float64 `json:"vy"`
	R    float64 `json:"r"`
	Spin float64 `json:"spin"`
}

type body struct {
	Name   string  `json:"name"`
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Angle  float64 `json:"angle"`
	VX     float64 `json:"vx"`
	VY     float64 `json:"vy"`
	Spin   float64 `json:"spin"`
	Bricks int     `json:"bricks"`
}

type hazard struct {
	Kind string  `json:"kind"`
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
}

type event struct {
	Kind   string `json:"kind"`
	Brick  int    `json:"brick,omitempty"`
	Hazard string `json:"hazard,omitempty"`
	Pickup string `json:"pickup,omitempty"`
	Effect string `json:"effect,omitempty"`
	Cause  string `json:"cause,omitempty"`
}

// Writer turns frames into lines.
type Writer struct {
	out  *json.Encoder
	line line
	// tick and paused are those of the last frame.
	tick   int
	paused bool
}

// NewWriter returns a Writer that hands each line to w in one write.
func NewWriter(w io.Writer) *Writer {
	return &Writer{out: json.NewEncoder(w), line: line{Bodies: []body{}, Balls: []ball{}, Hazards: []hazard{}, Events: []event{}}}
}

// Write writes the line for a tick, or for the start of a pause. Any other frame, such as a game's first or one
// later in a pause, only adds its events to the next line.
func (w *Writer) Write(f *frame.Frame) error {
	l := &w.line
	for _, e := range f.Events {
		l.Events = append(l.Events, newEvent(e))
	}
	paused := f.Phase == frame.Paused
	due := paused && !w.paused || !paused && f.Tick != w.tick && f.Tick > 0
	if w.tick, w.paused = f.Tick, paused; !due {
		return nil
	}

	l.T, l.Phase, l.Level = f.Seconds(), f.Phase.String(), f.Level.Number
	l.Score, l.Lives, l.Cheat, l.BricksLeft = f.Score, f.Lives, f.Cheat, f.BricksLeft
	l.Paddle = paddle{f.Paddle.Position.X, f.Paddle.Position.Y, f.Paddle.Angle, f.Paddle.Length}
	for _, b := range f.Bodies {
		if b.Motion != levels.Fixed {
			l.Bodies = append(l.Bodies, body{b.Name, b.Position.X, b.Position.Y, b.Angle, b.Velocity.X, b.Velocity.Y, b.Spin, b.Bricks})
		}
	}
	for _, b := range f.Balls {
		l.Balls = append(l.Balls, ball{b.Position.X, b.Position.Y, b.Velocity.X, b.Velocity.Y, b.Radius, b.Spin})
	}
	for _, h := range f.Hazards {
		l.Hazards = append(l.Hazards, hazard{h.Kind.String(), h.Position.X, h.Position.Y})
	}
	err := w.out.Encode(l)
	l.Bodies, l.Balls, l.Hazards, l.Events = l.Bodies[:0], l.Balls[:0], l.Hazards[:0], l.Events[:0]
	return err
}

func newEvent(e frame.Event) event {
	named := event{Kind: e.Kind.String(), Brick: int(e.Brick)}
	if e.Hazard != frame.NoHazard {
		named.Hazard = e.Hazard.String()
	}
	if e.Pickup != levels.NoPickup {
		named.Pickup = e.Pickup.String()
	}
	if e.Kind == frame.EffectStarted || e.Kind == frame.EffectEnded {
		named.Effect = e.Effect.String()
	}
	if e.Cause != frame.NoCause {
		named.Cause = e.Cause.String()
	}
	return named
}
