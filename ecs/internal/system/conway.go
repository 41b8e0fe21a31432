package system

import (
	"cmp"
	"math"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

const (
	generationSeconds = 0.7
	// A struck cell stays barren for a while, and in the end births stop, so that every Life level can be cleared.
	barrenSeconds  = 5
	fertileSeconds = 120
	// birthGap, in u, is the room that a new brick leaves round balls, bodies and the paddle.
	birthGap = 0.25
)

// StepLife plays one generation of Conway's Game of Life with the bricks, at intervals, while a ball is in play.
// The outermost cells count as neighbours, but never change.
func StepLife(w *ecs.World) ecs.System {
	destroyed := ecs.NewReader[component.BrickDestroyed](w)
	events := ecs.NewWriter[frame.Event](w)
	campaign, colony := ecs.Resource[component.Campaign](w), ecs.Resource[component.Colony](w)
	clock, play := ecs.Resource[component.Clock](w), ecs.Resource[component.Play](w)
	board, room, stuck := newBuilder(w), newRoom(w), newStuckBalls(w)
	withGap := physics.Shape{Kind: physics.Brick, Size: brickShape.Size.Add(geom.V(2*birthGap, 2*birthGap))}
	canBeBorn := func(cell levels.Cell) bool {
		fromCell := func(place geom.Vec) float64 { // along the axis on which it is further out
			away := place.Sub(cell.Centre())
			return max(math.Abs(away.X)-levels.CellWidth/2, math.Abs(away.Y)-levels.CellHeight/2)
		}
		return clock.RallyTicks <= ticks(fertileSeconds) && clock.RallyTicks >= colony.BarrenUntil[cell.Row][cell.Column] &&
			!room.touches(withGap, cell.Centre(), obstacles&^physics.Brick) && !stuck.within(birthGap, fromCell)
	}
	return func() {
		for _, hit := range destroyed.Read() {
			if onGrid(hit.Was) {
				colony.BarrenUntil[hit.Was.Cell.Row][hit.Was.Cell.Column] = clock.RallyTicks + ticks(barrenSeconds)
			}
		}
		level := currentLevel(campaign)
		due := clock.RallyTicks >= (colony.Generation+1)*ticks(generationSeconds)
		if !level.Life || play.Phase != frame.Playing || !due || board.Left == 0 {
			return
		}
		newborn, neighbours := asPlayed(newbornOf(level, colony.Generation), *board.kinds), countNeighbours(board.board)
		colony.Generation++
		for cell := range levels.Cells() {
			kind, count := board.kindAt(cell).Brick, neighbours[cell.Row][cell.Column]
			switch {
			case cell.Row%(levels.Rows-1) == 0 || cell.Column%(levels.Columns-1) == 0:
			case kind != levels.Empty && count != 2 && count != 3:
				board.remove(cell)
				events.Send(frame.Event{Kind: frame.BrickDied, At: cell.Centre(), Brick: kind})
			case kind == levels.Empty && count == 3 && canBeBorn(cell):
				board.place(newborn, cell)
				events.Send(frame.Event{Kind: frame.BrickBorn, At: cell.Centre(), Brick: newborn.Kind})
			}
		}
	}
}

func countNeighbours(board board) (counts [levels.Rows][levels.Columns]int) {
	for cell := range levels.Cells() {
		if board.kindAt(cell).Brick != levels.Empty {
			for near := range cell.Neighbours() {
				counts[near.Row][near.Column]++
			}
		}
	}
	return counts
}

// newbornOf returns what a generation's new bricks are: in turn, those that the level has in columns 2 to 4 of its
// top row, or plain ones where it has none.
func newbornOf(level *levels.Level, generation int) component.Brick {
	value := level.Grid.At(levels.Cell{Column: 2 + generation%3})
	return component.Brick{Kind: cmp.Or(value.Kind().Brick, levels.Plain), Custom: value}
}
