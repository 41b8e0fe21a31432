package edit

import "carom/levels"

// Clip is a copy of a box of cells.
type Clip struct {
	// Box is where it came from.
	Box Box
	// tiles are keyed by their place in the box.
	tiles []placed
}

type placed struct {
	at   levels.Cell
	tile Tile
}

// Copy returns a box's bricks. It leaves out markers, as a level has one of each.
func Copy(l *levels.Level, box Box) Clip {
	return collect(l, box, func(tile Tile) bool { return !isMarker(tile.Brick) })
}

// Cut empties a box and returns all that it held.
func Cut(l *levels.Level, box Box) Clip {
	clip := collect(l, box, func(Tile) bool { return true })
	Brush{}.Paint(l, box.Cells(), 0)
	return clip
}

func collect(l *levels.Level, box Box, wanted func(Tile) bool) Clip {
	clip := Clip{Box: box}
	for _, c := range box.Cells() {
		if tile := tileAt(l, c); tile != (Tile{}) && wanted(tile) {
			clip.tiles = append(clip.tiles, placed{c.Plus(-box.Min.Row, -box.Min.Column), tile})
		}
	}
	return clip
}

// Paste puts the clip down with its top left corner in a cell. What lies under its empty cells stays, as do markers.
func (c Clip) Paste(l *levels.Level, corner levels.Cell) {
	for _, p := range c.tiles {
		if at := corner.Plus(p.at.Row, p.at.Column); !isMarker(l.Grid.At(at)) {
			put(l, at, p.tile)
		}
	}
}

// Flipped returns the clip as seen in a mirror.
func (c Clip) Flipped(mirror Mirror) Clip {
	flipped := Clip{Box: c.Box}
	for _, p := range c.tiles {
		p.tile.Brick = mirror.brick(p.tile.Brick)
		flipped.tiles = append(flipped.tiles, placed{mirror.cell(p.at, c.Box.Size()), p.tile})
	}
	return flipped
}
