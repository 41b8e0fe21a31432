package edit

import (
	"slices"

	"carom/levels"
)

// Tile is all that one cell holds.
type Tile struct {
	Brick  levels.Brick
	Reward levels.Pickup
	Burns  bool
}

// tileAt returns what a cell holds.
func tileAt(l *levels.Level, c levels.Cell) Tile {
	tile := Tile{Brick: l.Grid.At(c), Burns: slices.Contains(l.Burns, c)}
	for _, reward := range l.Rewards {
		if reward.Cell == c {
			tile.Reward = reward.Pickup
		}
	}
	return tile
}

// put replaces what a cell holds. A marker moves, as a level has one of each.
func put(l *levels.Level, c levels.Cell, tile Tile) {
	if !c.Inside() {
		return
	}
	if isMarker(tile.Brick) {
		for other, found := l.Grid.Find(tile.Brick); found; other, found = l.Grid.Find(tile.Brick) {
			l.Grid.Set(other, levels.Empty)
		}
	}
	was := tileAt(l, c)
	l.Grid.Set(c, tile.Brick)
	if tile.Reward != was.Reward {
		l.Rewards = slices.DeleteFunc(l.Rewards, func(r levels.Reward) bool { return r.Cell == c })
		if tile.Reward != levels.NoPickup {
			l.Rewards = append(l.Rewards, levels.Reward{Cell: c, Pickup: tile.Reward})
		}
	}
	if tile.Burns != was.Burns {
		l.Burns = slices.DeleteFunc(l.Burns, func(burning levels.Cell) bool { return burning == c })
		if tile.Burns {
			l.Burns = append(l.Burns, c)
		}
	}
}

func isMarker(b levels.Brick) bool { return b == levels.BallMarker || b == levels.PaddleMarker }

// Mirror is a set of the board's two middle lines.
type Mirror uint8

// The mirrors.
const (
	LeftRight Mirror = 1 << iota
	TopBottom
)

// cell returns where c is seen in the mirror.
func (m Mirror) cell(c levels.Cell, size levels.Cell) levels.Cell {
	if m&LeftRight != 0 {
		c.Column = size.Column - 1 - c.Column
	}
	if m&TopBottom != 0 {
		c.Row = size.Row - 1 - c.Row
	}
	return c
}

// brick returns b as it is seen in the mirror.
func (m Mirror) brick(b levels.Brick) levels.Brick {
	push := b.Kind().Push
	if m&LeftRight != 0 {
		push.X = -push.X
	}
	if m&TopBottom != 0 {
		push.Y = -push.Y
	}
	return b.Pushing(push)
}

// images returns the reflections that painting with the mirror makes, starting with none at all.
func (m Mirror) images() []Mirror {
	images := []Mirror{0}
	for _, image := range []Mirror{LeftRight, TopBottom, LeftRight | TopBottom} {
		if m&image == image {
			images = append(images, image)
		}
	}
	return images
}

// Cells returns c and its reflections.
func (m Mirror) Cells(c levels.Cell) []levels.Cell {
	var cells []levels.Cell
	for _, image := range m.images() {
		cells = append(cells, image.cell(c, boardSize))
	}
	return cells
}

var boardSize = levels.Cell{Row: levels.Rows, Column: levels.Columns}
