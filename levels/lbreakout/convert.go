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
	// openRows is the room that a board has below it in LBreakout2, and gets here if it has empty top rows to give up.
	openRows = 6
	// fewestOpenRows is the least room in which a ball can be played. A board gives up more to get that.
	fewestOpenRows = 4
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
	kept := b.keptRows(lost)
	var walls cellSet
	for row, source := range kept {
		for column, letter := range b.bricks[source] {
			cell := levels.Cell{Row: row, Column: column + leftMargin}
			placeBrick(&level, cell, letter, b.bonuses[source][column], lost)
			if level.Grid.At(cell) == levels.Solid && row >= levels.Rows-fewestOpenRows {
				level.Grid.Set(cell, levels.Plain)
				lost.add("solid bricks that leave the paddle no room are breakable")
			}
			walls[cell.Row][cell.Column] = letter == wall
		}
	}
	if level.Bricks() == 0 {
		soften(&level.Grid)
		lost.add("levels of solid bricks alone have breakable ones instead")
	}
	paddle := levels.Cell{Row: max(len(kept)+1, levels.Rows-2), Column: levels.Columns / 2}
	level.Grid.Set(paddle, levels.PaddleMarker)
	level.Grid.Set(levels.Cell{Row: max(len(kept), paddle.Row-2), Column: paddle.Column}, levels.BallMarker)
	for range openWays(&level.Grid, &walls) {
		lost.add("solid bricks that shut others in, or leave only a maze, are breakable")
	}
	return level
}

// usedRows returns the rows that have a brick.
func (b *board) usedRows() (used []int) {
	for row, letters := range b.bricks {
		if slices.ContainsFunc(letters[:], func(letter rune) bool { return twinOf(letter).brick != levels.Empty }) {
			used = append(used, row)
		}
	}
	return used
}

// keptRows returns the rows that go on the field, from its top. Our field is shorter, so a low board loses empty rows.
func (b *board) keptRows(lost losses) (kept []int) {
	used := b.usedRows()
	first, last := used[0], used[len(used)-1]
	top := max(0, min(first-1, last+1+openRows-levels.Rows))
	excess := last + 1 - top + fewestOpenRows - levels.Rows
	for row := top; row <= last; row++ {
		if excess <= 0 || slices.Contains(used, row) {
			kept = append(kept, row)
		} else if excess--; row > first {
			lost.add("empty rows are closed up to make room for the paddle")
		}
	}
	return kept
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
