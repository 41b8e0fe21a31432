//go:build cgo && unix

package render

import (
	"math"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
)

// rally is play on a board of 400 bricks of every kind, of which 150 are bodies that slide and spin without rest, as
// the ball and the paddle do. Two effects run, and four times a second a brick is destroyed, with all its debris,
// while the one before comes back.
type rally struct {
	frame.Frame
	grid  [levels.Rows][levels.Columns]frame.Brick
	homes []geom.Vec
}

// newRally returns a rally that is well under way.
func newRally() *rally {
	r := &rally{Frame: frame.Frame{
		Tick: 1000, Phase: frame.Playing, Score: 12475, Lives: 3, Multiplier: 1, BricksLeft: 400,
		Level:   frame.Level{Number: 1, Count: 5, Title: "Rally", Ticks: 1000},
		Paddle:  frame.Paddle{Length: frame.PaddleLength, Scale: 1},
		Balls:   []frame.Ball{{ID: 1, Radius: frame.BallRadius, Pace: 1}},
		Effects: []frame.Effect{{Kind: frame.Shield, Total: 15}, {Kind: frame.LongPaddle, Total: 10}},
	}}
	kinds := levels.Kinds()
	for cell := range levels.Cells() {
		i := cell.Row*levels.Columns + cell.Column
		brick, id := frame.Brick{Kind: kinds[i%len(kinds)].Brick}, frame.ID(100+2*i)
		if i%8 >= 3 {
			r.grid[cell.Row][cell.Column] = brick
			continue
		}
		r.homes = append(r.homes, cell.Centre())
		r.Bodies = append(r.Bodies, frame.Body{ID: id, Motion: levels.Loose, Position: cell.Centre(), Bricks: 1})
		r.BodyBricks = append(r.BodyBricks, frame.BodyBrick{ID: id + 1, Body: id, Brick: brick, Shape: levels.Box(levels.CellWidth, levels.CellHeight)})
	}
	r.Bricks = r.grid
	return r
}

// step plays a tick.
func (r *rally) step() {
	r.Tick++
	r.Level.Ticks++
	r.Events = r.Events[:0]
	t := r.Seconds()
	for i := range r.Effects {
		r.Effects[i].Left = r.Effects[i].Total - math.Mod(t, r.Effects[i].Total)
	}
	r.Balls[0].Position, r.Balls[0].Angle = geom.V(17*math.Sin(0.8*t), 13*math.Sin(1.1*t)), 3*t
	r.Paddle.Position = geom.V(r.Balls[0].Position.X, -13)
	for i, home := range r.homes {
		r.Bodies[i].Position, r.Bodies[i].Angle = home.Add(geom.Heading(2*t+float64(i)).Scale(0.4)), t+float64(i)
	}
	if r.Tick%(frame.TicksPerSecond/4) == 0 {
		cell := levels.CellAt(r.Balls[0].Position)
		r.Events = append(r.Events, frame.Event{Kind: frame.BrickDestroyed, At: cell.Centre(), Brick: levels.Plain, Points: 25})
		r.Bricks, r.Score = r.grid, r.Score+25
		r.Bricks[cell.Row][cell.Column] = frame.Brick{}
	}
}
