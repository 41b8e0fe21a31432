package lbreakout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"carom/levels"
)

const (
	// leftMargin centres the board, which leaves a lane down each side.
	leftMargin = (levels.Columns - columns) / 2
	// openRows is the room that a board has below it in LBreakout2, and gets here if it has empty rows to give up.
	openRows = 6
)

func twinOf(letter rune) brickTwin {
	if twin, known := brickTwins[letter]; known {
		return twin
	}
	return unknownBrick
}

func describe(set string, number int) string {
	return strings.Join(strings.Fields(fmt.Sprintf("Level %d of the LBreakout2 set %s.", number, levels.Printable(set))), " ")
}

// convert places every reward and fire itself, so the dice add none.
func (b *board) convert(lost losses) levels.Level {
	level := levels.Level{Name: b.title, Author: b.author, RewardChance: new(0.0), BurnChance: new(0.0)}
	first, last := b.usedRows()
	lift := max(0, min(first-1, last+1+openRows-levels.Rows))
	var walls []levels.Cell
	for row := first; row <= last; row++ {
		for column, letter := range b.bricks[row] {
			cell := levels.Cell{Row: row - lift, Column: column + leftMargin}
			placeBrick(&level, cell, letter, b.bonuses[row][column], lost)
			if letter == wall {
				walls = append(walls, cell)
			}
		}
	}
	if level.Bricks() == 0 {
		soften(&level.Grid)
		lost.add("levels of solid bricks alone have breakable ones instead")
	}
	paddle := levels.Cell{Row: max(last-lift+2, levels.Rows-2), Column: levels.Columns / 2}
	level.Grid.Set(paddle, levels.PaddleMarker)
	level.Grid.Set(levels.Cell{Row: max(last-lift+1, paddle.Row-2), Column: paddle.Column}, levels.BallMarker)
	for range openWays(&level.Grid, walls) {
		lost.add("solid bricks that shut others in are breakable")
	}
	return level
}

// usedRows returns the first and last row with a brick. For an empty board the first is below the last.
func (b *board) usedRows() (first, last int) {
	first = rows
	for row, letters := range b.bricks {
		if slices.ContainsFunc(letters[:], func(letter rune) bool { return twinOf(letter).brick != levels.Empty }) {
			first, last = min(first, row), row
		}
	}
	return first, last
}

func placeBrick(level *levels.Level, cell levels.Cell, letter, bonus rune, lost losses) {
	twin := twinOf(letter)
	lost.add(twin.loss)
	level.Grid.Set(cell, twin.brick)
	if letter == exploding {
		level.Burns = append(level.Burns, cell)
	}
	switch pickup := pickupTwins[bonus]; {
	case bonus == '.', bonus == ' ', twin.brick == levels.Empty: // in LBreakout2 too, nothing falls
	case twin.brick == levels.Solid:
		lost.add("bonuses in solid bricks are left out")
	case pickup != levels.NoPickup:
		level.Rewards = append(level.Rewards, levels.Reward{Cell: cell, Pickup: pickup})
	case bonus == lifeBonus && twin.brick == levels.Plain && letter != exploding:
		level.Grid.Set(cell, extraLife)
		lost.add("extra lives are bricks, and need not be caught")
	default:
		lost.add("bonus left out: " + cmp.Or(otherBonuses[bonus], "unknown"))
	}
}

// soften gives an arena from a two-player set something to break.
func soften(grid *levels.Grid) {
	for c := range levels.Cells() {
		if grid.At(c) == levels.Solid {
			grid.Set(c, twoHits)
		}
	}
}
