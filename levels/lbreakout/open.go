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

// openWays makes the solid bricks on the cheapest way to each other brick breakable, and returns how many they were.
func openWays(grid *levels.Grid, walls *cellSet) (opened int) {
	var m maze
	for c := range levels.Cells() {
		m.costs[spotOf(c)] = costOf(grid, c, walls)
	}
	for {
		m.findWays()
		solids := m.firstBlockedWay(grid)
		if len(solids) == 0 {
			return opened
		}
		for _, c := range solids { // one way at a time, as it may serve the rest
			grid.Set(c, twoHits)
			m.costs[spotOf(c)] = costOf(grid, c, walls)
			for _, near := range c.Sides() {
				m.costs[spotOf(near)] = costOf(grid, near, walls)
			}
		}
		opened += len(solids)
	}
}

type cellSet [levels.Rows][levels.Columns]bool

// A board may be searched a hundred times over, so cells are numbered, in rows with a border all round.
const (
	stride = levels.Columns + 2
	spots  = (levels.Rows + 2) * stride
	// outside is where every way comes from, and entrance the cell below the board at which it starts.
	outside  = 0
	entrance = levels.Rows*stride + 1
)

func spotOf(c levels.Cell) int { return (c.Row+1)*stride + c.Column + 1 }

func cellAt(spot int) levels.Cell { return levels.Cell{Row: spot/stride - 1, Column: spot%stride - 1} }

// maze has what each cell costs to pass through, and the cell before it on its cheapest way.
type maze struct {
	costs, from [spots]int
	queue       []int
}

// unsearched is the cost of the way to each cell before a search. The border's is 0, which nothing beats.
var unsearched = func() (totals [spots]int) {
	for c := range levels.Cells() {
		totals[spotOf(c)] = math.MaxInt
	}
	totals[entrance] = 0
	return totals
}()

func (m *maze) findWays() {
	var queued [spots]bool
	totals, queue := unsearched, append(m.queue[:0], entrance)
	for i := 0; i < len(queue); i++ {
		spot := queue[i]
		queued[spot] = false
		for _, next := range [...]int{spot - stride, spot + stride, spot - 1, spot + 1} {
			if total := totals[spot] + m.costs[next]; total < totals[next] {
				totals[next], m.from[next] = total, spot
				if !queued[next] {
					queue, queued[next] = append(queue, next), true
				}
			}
		}
	}
	m.queue = queue
}

// firstBlockedWay returns the solid bricks on the way to the first brick that has any.
func (m *maze) firstBlockedWay(grid *levels.Grid) (solids []levels.Cell) {
	walked := [spots]bool{outside: true}
	for c := range levels.Cells() {
		if !grid.At(c).Kind().Counts() {
			continue
		}
		for spot := spotOf(c); !walked[spot]; spot = m.from[spot] {
			if walked[spot] = true; grid.At(cellAt(spot)) == levels.Solid {
				solids = append(solids, cellAt(spot))
			}
		}
		if len(solids) > 0 {
			break
		}
	}
	return solids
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
