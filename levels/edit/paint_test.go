package edit_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/levels"
	"carom/levels/edit"
)

func at(row, column int) levels.Cell { return levels.Cell{Row: row, Column: column} }

func paint(l *levels.Level, brush edit.Brush, cells ...levels.Cell) { brush.Paint(l, cells, 0) }

func TestAMirrorTurnsBricksThatPush(t *testing.T) {
	var l levels.Level
	edit.Brush{Brick: 44}.Paint(&l, []levels.Cell{at(1, 2)}, edit.LeftRight|edit.TopBottom)

	assert.Equal(t, levels.Grid{1: {2: 44, 17: 45}, 18: {2: 44, 17: 45}}, l.Grid)
}

func TestAMarkerMovesAndIsNotPaintedOver(t *testing.T) {
	l := levels.Level{Grid: levels.Grid{{1, 1}}}
	edit.Brush{Brick: levels.BallMarker}.Paint(&l, edit.Line(at(3, 0), at(3, 2)), edit.LeftRight)
	paint(&l, edit.Brush{Brick: 20}, at(3, 1), at(3, 2))
	assert.Equal(t, levels.Grid{3: {0, 20, 1}}, l.Grid)

	paint(&l, edit.Brush{}, at(3, 2))
	assert.Equal(t, levels.Grid{3: {0, 20}}, l.Grid)
}

func TestRewardsAndFireLastWhileTheBrickCanHoldThem(t *testing.T) {
	var l levels.Level
	c := at(2, 2)
	paint(&l, edit.Brush{Reward: levels.Laser}, c)
	paint(&l, edit.Brush{Burns: true}, c)
	paint(&l, edit.Brush{Brick: 11}, c)
	assert.Equal(t, edit.Brush{Brick: 11, Reward: levels.Laser, Burns: true}, edit.Pick(&l, c))

	edit.Brush{Reward: levels.Shield}.Erase(&l, []levels.Cell{c}, 0)
	assert.Equal(t, edit.Brush{Brick: 11, Burns: true}, edit.Pick(&l, c))

	paint(&l, edit.Brush{Brick: levels.Solid}, c)
	paint(&l, edit.Brush{Reward: levels.Laser}, c)
	assert.Equal(t, edit.Brush{Brick: levels.Solid}, edit.Pick(&l, c))
}

func TestShapes(t *testing.T) {
	box := edit.BoxOf(at(6, 6), at(2, 2))
	assert.Len(t, box.Cells(), 25)
	assert.Len(t, edit.Outline(box.Cells()), 16)
	assert.Len(t, box.Oval(), 21)
	assert.Equal(t, edit.BoxOf(at(0, 15), at(4, 19)), box.Moved(-9, 99))
	assert.Equal(t, []levels.Cell{at(0, 3), at(0, 2), at(1, 1), at(1, 0)}, edit.Line(at(0, 3), at(1, 0)))

	var l levels.Level
	paint(&l, edit.Brush{Brick: 20}, edit.Outline(box.Oval())...)
	assert.Len(t, edit.Region(&l.Grid, at(4, 4)), 9, "a fill does not leak through corners")
}

func TestACutTakesMarkersAlongAndACopyDoesNot(t *testing.T) {
	l := levels.Level{Grid: levels.Grid{{20, 0, 44, 1}, {0, 0, 90}}, Burns: []levels.Cell{at(0, 0)}}
	row := edit.BoxOf(at(0, 0), at(0, 3))

	edit.Copy(&l, row).Paste(&l, at(2, 0))
	edit.Cut(&l, row).Flipped(edit.LeftRight).Paste(&l, at(1, 0))

	assert.Equal(t, levels.Grid{{}, {1, 45, 90, 20}, {20, 0, 44}}, l.Grid)
	assert.ElementsMatch(t, []levels.Cell{at(1, 3), at(2, 0)}, l.Burns)
}
