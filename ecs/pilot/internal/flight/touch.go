package flight

import (
	"math"

	"carom/ecs/frame"
	"carom/ecs/internal/formula"
	"carom/levels"
	"carom/physics/geom"
)

// touch is the first thing in a ball's way.
type touch struct {
	// share is how much of its travel the ball makes first: 1 if nothing is in the way.
	share  float64
	normal geom.Vec
	// cell is the brick's, or outside the grid for a wall or a part. A part is touched when seconds from now.
	cell levels.Cell
	part int
	when float64
}

var wall = levels.Cell{Row: -1}

func (t *touch) keepSooner(share float64, normal geom.Vec, cell levels.Cell) {
	if share < t.share {
		*t = touch{share: max(0, share), normal: normal, cell: cell, part: noPart}
	}
}

func (f *flight) firstTouch(travel geom.Vec, left float64) touch {
	first, from, to, r := touch{share: 1}, f.Position, f.Position.Add(travel), f.Radius
	if side := math.Copysign(1, travel.X); side*to.X > halfWidth-r && travel.X != 0 {
		first.keepSooner((side*(halfWidth-r)-from.X)/travel.X, geom.V(-side, 0), wall)
	}
	if travel.Y > 0 && to.Y > halfHeight-r {
		first.keepSooner((halfHeight-r-from.Y)/travel.Y, geom.V(0, -1), wall)
	}
	if travel.Y < 0 && to.Y < frame.ShieldY+r && f.before(f.shielded) {
		first.keepSooner((frame.ShieldY+r-from.Y)/travel.Y, geom.V(0, 1), wall)
	}

	topLeft, bottomRight := formula.CellsAround(from, to, geom.V(r, r))
	for row := topLeft.Row; row <= bottomRight.Row; row++ {
		for column := topLeft.Column; column <= bottomRight.Column; column++ {
			if f.bricks[row][column] != levels.Empty {
				f.touchBrick(levels.Cell{Row: row, Column: column}, travel, &first)
			}
		}
	}
	f.touchBodies(topLeft, bottomRight, travel, left, &first)
	return first
}

// touchBrick tries the two faces that a ball moves towards, and the corners that no neighbour covers.
func (f *flight) touchBrick(cell levels.Cell, travel geom.Vec, first *touch) {
	const halfX, halfY = levels.CellWidth / 2, levels.CellHeight / 2
	const sunk = 0.1 // u: how far into a face a ball may be seen, and still bounce off it
	from := f.Position.Sub(cell.Centre())

	if side := -math.Copysign(1, travel.X); travel.X != 0 && side*from.X > halfX+f.Radius-sunk {
		if share := (side*(halfX+f.Radius) - from.X) / travel.X; math.Abs(from.Y+max(0, share)*travel.Y) <= halfY {
			first.keepSooner(share, geom.V(side, 0), cell)
		}
	}
	if side := -math.Copysign(1, travel.Y); travel.Y != 0 && side*from.Y > halfY+f.Radius-sunk {
		if share := (side*(halfY+f.Radius) - from.Y) / travel.Y; math.Abs(from.X+max(0, share)*travel.X) <= halfX {
			first.keepSooner(share, geom.V(0, side), cell)
		}
	}
	for _, corner := range [...]struct{ right, up int }{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}} {
		if f.bricks.At(levels.Cell{Row: cell.Row, Column: cell.Column + corner.right}) != levels.Empty ||
			f.bricks.At(levels.Cell{Row: cell.Row - corner.up, Column: cell.Column}) != levels.Empty {
			continue
		}
		away := from.Sub(geom.V(float64(corner.right)*halfX, float64(corner.up)*halfY))
		closing, length := -away.Dot(travel), travel.Dot(travel)
		if root := closing*closing - length*(away.Dot(away)-f.Radius*f.Radius); closing > 0 && root > 0 {
			share := max(0, (closing-math.Sqrt(root))/length)
			first.keepSooner(share, away.Add(travel.Scale(share)).Unit(), cell)
		}
	}
}
