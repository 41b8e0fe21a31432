package lbreakout

import (
	"math"

	"carom/levels"
)

// Many sets shut bricks in, or hide them at the end of a maze, and count on the energy ball to get at them. Carom has
// none, so a way is opened.

// What it costs a way to pass through a cell. A solid brick gives way when that saves a detour dearer than itself.
// Walls were meant to stay, so they give way later.
const (
	roomCost    = 1
	passageCost = 4 // between two solid bricks
	solidCost   = 14
	wallCost    = 22
)

// openWays makes the solid bricks on the cheapest way to each other brick breakable, and returns them.
func openWays(grid *levels.Grid, walls *cellSet) (opened []levels.Cell) {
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

type cellSet [levels.Rows][levels.Columns]bool

type way struct {
	cost int
	from levels.Cell
}

// cheapestWays finds the way to each cell from below the board.
func cheapestWays(grid *levels.Grid, walls *cellSet) (ways [levels.Rows][levels.Columns]way) {
	var costs [levels.Rows][levels.Columns]int
	for c := range levels.Cells() {
		ways[c.Row][c.Column].cost, costs[c.Row][c.Column] = math.MaxInt, costOf(grid, c, walls)
	}
	start := levels.Cell{Row: levels.Rows - 1}
	ways[start.Row][start.Column] = way{from: levels.Cell{Row: -1}}
	var queued cellSet
	for queue := []levels.Cell{start}; len(queue) > 0; queue = queue[1:] {
		c := queue[0]
		queued[c.Row][c.Column] = false
		for _, next := range c.Sides() {
			if !next.Inside() {
				continue
			}
			if cost := ways[c.Row][c.Column].cost + costs[next.Row][next.Column]; cost < ways[next.Row][next.Column].cost {
				ways[next.Row][next.Column] = way{cost, c}
				if !queued[next.Row][next.Column] {
					queue, queued[next.Row][next.Column] = append(queue, next), true
				}
			}
		}
	}
	return ways
}

func costOf(grid *levels.Grid, c levels.Cell, walls *cellSet) int {
	solids := 0
	for _, side := range c.Sides() {
		if grid.At(side) == levels.Solid {
			solids++
		}
	}
	switch solid := grid.At(c) == levels.Solid; {
	case c.Column < leftMargin || c.Column >= leftMargin+columns || c.Row >= levels.Rows-fewestOpenRows:
		return 0 // the open table round the board
	case solid && walls[c.Row][c.Column]:
		return wallCost
	case solid:
		return solidCost
	case solids >= 2:
		return passageCost
	}
	return roomCost
}
