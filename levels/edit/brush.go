package edit

import (
	"slices"

	"carom/levels"
)

// Brush is what painting puts in a cell: a brick, a marker, or a reward or fire for the brick that is there. The zero
// Brush erases.
type Brush Tile

// Pick returns the brush that paints what a cell holds.
func Pick(l *levels.Level, c levels.Cell) Brush { return Brush(tileAt(l, c)) }

// Decorates reports whether the brush adds a reward or fire and leaves the brick as it is.
func (b Brush) Decorates() bool { return b.Brick == levels.Empty && b != Brush{} }

// Paint puts the brush in cells and in their reflections, where bricks that push are turned to match. A marker goes
// to the last cell alone. Bricks are not painted over markers, which only erasing or another marker removes.
func (b Brush) Paint(l *levels.Level, cells []levels.Cell, mirror Mirror) {
	if isMarker(b.Brick) && len(cells) > 0 {
		put(l, cells[len(cells)-1], Tile{Brick: b.Brick})
		return
	}
	for _, image := range slices.Backward(mirror.images()) { // the stroke itself goes on top of its reflections
		turned := b
		turned.Brick = image.brick(b.Brick)
		for _, c := range cells {
			c = image.cell(c, boardSize)
			if under := tileAt(l, c); !isMarker(under.Brick) || b == (Brush{}) && image == 0 {
				put(l, c, turned.over(under))
			}
		}
	}
}

// over returns what the brush makes of a tile. A reward or fire stays as long as the brick can hold it.
func (b Brush) over(tile Tile) Tile {
	switch {
	case !b.Decorates():
		tile.Brick = b.Brick
	case tile.Brick == levels.Empty:
		tile.Brick = levels.Plain
	}
	if !tile.Brick.Kind().Has(levels.Ordinary) {
		return Tile{Brick: tile.Brick}
	}
	if b.Reward != levels.NoPickup {
		tile.Reward = b.Reward
	}
	tile.Burns = tile.Burns || b.Burns
	return tile
}

// Erase undoes what the brush paints: its reward or fire if it decorates, and otherwise all that the cells hold.
func (b Brush) Erase(l *levels.Level, cells []levels.Cell, mirror Mirror) {
	if !b.Decorates() {
		Brush{}.Paint(l, cells, mirror)
		return
	}
	for _, c := range cells {
		for _, c := range mirror.Cells(c) {
			tile := tileAt(l, c)
			if b.Reward != levels.NoPickup {
				tile.Reward = levels.NoPickup
			}
			tile.Burns = tile.Burns && !b.Burns
			if !isMarker(tile.Brick) {
				put(l, c, tile)
			}
		}
	}
}
