package route

import (
	"math"
	"slices"

	"carom/ecs/frame"
	"carom/ecs/internal/formula"
	"carom/levels"
	"carom/physics/geom"
)

// cover is the cells that bricks stand in, and those that deadly ones do.
type cover struct{ bricks, deadly rows }

func (c *cover) add(cell levels.Cell, kind *levels.Kind) {
	c.bricks[cell.Row] |= 1 << cell.Column
	if kind.Has(levels.Deadly) {
		c.deadly[cell.Row] |= 1 << cell.Column
	}
}

// addFixed adds the bricks that never move.
func (c *cover) addFixed(f *frame.Frame) {
	for cell := range levels.Cells() {
		if brick := f.BrickAt(cell).Kind; brick != levels.Empty {
			c.add(cell, brick.Kind())
		}
	}
	for i := range f.BodyBricks {
		brick := &f.BodyBricks[i]
		if body := f.Body(brick.Body); body != nil && body.Motion == levels.Fixed {
			c.addBrick(brick, body, 0)
		}
	}
}

// addMoving adds the bricks that move, where they are and where they soon will be. It leaves out those that the
// paddle can shove aside.
func (c *cover) addMoving(f *frame.Frame) {
	const soon = 0.3 // seconds
	for i := range f.BodyBricks {
		brick := &f.BodyBricks[i]
		body := f.Body(brick.Body)
		if body == nil || body.Motion == levels.Fixed || yields(f, body) && !brick.Kind.Kind().Has(levels.Deadly) {
			continue
		}
		if c.addBrick(brick, body, 0); body.Spin != 0 || body.Velocity != (geom.Vec{}) {
			c.addBrick(brick, body, soon)
		}
	}
}

func yields(f *frame.Frame, body *frame.Body) bool {
	const heavy = 30 // balls
	return body.Motion == levels.Loose && body.Mass < heavy &&
		!slices.ContainsFunc(f.Joints, func(j frame.Joint) bool { return j.A == body.ID || j.B == body.ID })
}

// addBrick adds the cells that a brick reaches into some seconds from now. The paddle may run into a wafer.
func (c *cover) addBrick(brick *frame.BodyBrick, body *frame.Body, seconds float64) {
	kind := brick.Kind.Kind()
	if kind.Has(levels.PaddleOnly) {
		return
	}
	angle := body.Angle + body.Spin*seconds
	at := body.Position.Add(body.Velocity.Scale(seconds)).Add(brick.Offset.Rotate(angle))
	heading, reach := geom.Heading(angle+brick.Angle), brick.Shape.Reach()
	topLeft, bottomRight := formula.CellsAround(at, at, geom.V(reach, reach))
	for row := topLeft.Row; row <= bottomRight.Row; row++ {
		for column := topLeft.Column; column <= bottomRight.Column; column++ {
			cell := levels.Cell{Row: row, Column: column}
			distance, normal := brick.Shape.Distance(formula.Unturned(cell.Centre().Sub(at), heading))
			// The cell reaches this far from its centre towards the brick.
			normal = formula.Turned(normal, heading)
			if extent := math.Abs(normal.X)*levels.CellWidth/2 + math.Abs(normal.Y)*levels.CellHeight/2; distance < extent-gap {
				c.add(cell, kind)
			}
		}
	}
}

// spare frees the cells that the paddle is in, where it is only a body's rough cover that stands there.
func (c *cover) spare(f *frame.Frame, reach geom.Vec) {
	topLeft, bottomRight := formula.CellsAround(f.Paddle.Position, f.Paddle.Position, reach)
	for row := topLeft.Row; row <= bottomRight.Row; row++ {
		for column := topLeft.Column; column <= bottomRight.Column; column++ {
			if f.Bricks[row][column].Kind == levels.Empty {
				c.bricks[row] &^= 1 << column
				c.deadly[row] &^= 1 << column
			}
		}
	}
}
