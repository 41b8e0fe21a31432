//go:build cgo || js

package render

import (
	"carom/ecs/frame"
	"carom/levels"
)

// startOf returns a level as its file gives it, as a frame with no ball.
func startOf(level *levels.Level) *frame.Frame {
	layout := level.Layout()
	f := &frame.Frame{Paddle: frame.Paddle{Position: level.PaddleStart(), Length: frame.PaddleLength, Scale: 1}}
	for cell := range levels.Cells() {
		f.Bricks[cell.Row][cell.Column].Kind = layout.Grid.At(cell).Kind().Brick
	}
	for _, reward := range level.Rewards {
		if reward.Cell.Inside() {
			f.Bricks[reward.Cell.Row][reward.Cell.Column].Reward = reward.Pickup
		}
	}
	for _, cell := range level.Burns {
		if cell.Inside() {
			f.Bricks[cell.Row][cell.Column].Burnable = true
		}
	}

	id := func(body int) frame.ID { return frame.ID(body - levels.Table) }
	for i, body := range layout.Bodies {
		f.Bodies = append(f.Bodies, frame.Body{ID: id(i), Motion: body.Motion, Position: body.Position, Angle: body.Angle})
		for _, brick := range body.Bricks {
			f.BodyBricks = append(f.BodyBricks, frame.BodyBrick{
				ID: frame.ID(len(f.BodyBricks) + 1), Body: id(i), Brick: frame.Brick{Kind: brick.Kind, Reward: brick.Reward, Burnable: brick.Burns},
				Shape: brick.Shape, Offset: brick.Offset, Angle: brick.Angle, Colour: brick.Colour, Row: body.Row(&brick),
				Core: frame.Core{Hits: brick.Hits, Full: brick.Hits, Weakness: brick.Weakness, Proof: brick.Proof},
			})
		}
		for stop := 1; stop < len(body.Route); stop++ {
			f.Rails = append(f.Rails, frame.Rail{From: body.Route[stop-1], To: body.Route[stop]})
		}
	}
	for _, j := range layout.Joints {
		f.Joints = append(f.Joints, frame.Joint{Kind: j.Kind, A: id(j.A), B: id(j.B), OnA: j.OnA, OnB: j.OnB, Length: j.Length, From: j.From, To: j.To})
	}
	for _, pocket := range level.Pockets {
		f.Pockets = append(f.Pockets, frame.Pocket{Position: pocket.At, Radius: pocket.Radius})
	}
	return f
}
