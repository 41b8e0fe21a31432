package lbreakout

import (
	"math"
	"slices"

	"carom/levels"
)

// Many sets shut bricks in, and count on the energy ball to get at them. Carom has none, so a way is opened.

// What it costs a way to pass through a cell. Walls were meant to stay, so they give way last.
const (
	freeCost  = 1
	solidCost = 50
	wallCost  = 500
)

// openWays makes as few solid bricks breakable as lets a ball get to every brick, and returns them.
func openWays(grid *levels.Grid, walls []levels.Cell) (opened []levels.Cell) {
	for {
		ways := cheapestWays(grid, walls)
		before := len(opened)
		for c := range levels.Cells() {
			if !grid.At(c).Kind().Counts() {
				continue
			}
			for ; c.Inside(); c = ways[c.Row][c.Column].from {
				if grid.At(c) == levels.Solid {
					grid.Set(c, twoHits)
					opened = append(opened, c)
				}
			}
			if len(opened) > before {
				break // the new way may serve the rest
			}
		}
		if len(opened) == before {
			return opened
		}
	}
}

type way struct {
	cost int
	from levels.Cell
}

// cheapestWays finds the way to each cell from below the board.
func cheapestWays(grid *levels.Grid, walls []levels.Cell) (ways [levels.Rows][levels.Columns]way) {
	var costs [levels.Rows][levels.Columns]int
	for c := range levels.Cells() {
		ways[c.Row][c.Column].cost = math.MaxInt
		costs[c.Row][c.Column] = freeCost
		if grid.At(c) == levels.Solid {
			costs[c.Row][c.Column] = solidCost
		}
	}
	for _, c := range walls {
		if grid.At(c) == levels.Solid {
			costs[c.Row][c.Column] = wallCost
		}
	}
	start := levels.Cell{Row: levels.Rows - 1}
	ways[start.Row][start.Column] = way{from: levels.Cell{Row: -1}}
	for queue := []levels.Cell{start}; len(queue) > 0; queue = queue[1:] {
		c := queue[0]
		for _, next := range c.Sides() {
			if !next.Inside() {
				continue
			}
			if cost := ways[c.Row][c.Column].cost + costs[next.Row][next.Column]; cost < ways[next.Row][next.Column].cost {
				ways[next.Row][next.Column] = way{cost, c}
				if !slices.Contains(queue, next) {
					queue = append(queue, next)
				}
			}
		}
	}
	return ways
}
