package formula

import (
	"carom/levels"
	"carom/physics/geom"
)

// Turned rotates a vector by the angle of a unit vector, with no trigonometry.
func Turned(v, by geom.Vec) geom.Vec { return geom.V(v.X*by.X-v.Y*by.Y, v.X*by.Y+v.Y*by.X) }

// Unturned undoes [Turned].
func Unturned(v, by geom.Vec) geom.Vec { return geom.V(v.Dot(by), by.Cross(v)) }

// CellsAround returns the corners of the cells that a box, of some half width and height, may cover on its way from one
// point to another. Beyond the grid they cross over, and so hold none.
func CellsAround(from, to, reach geom.Vec) (topLeft, bottomRight levels.Cell) {
	topLeft = levels.CellAt(geom.V(min(from.X, to.X)-reach.X, max(from.Y, to.Y)+reach.Y))
	bottomRight = levels.CellAt(geom.V(max(from.X, to.X)+reach.X, min(from.Y, to.Y)-reach.Y))
	return levels.Cell{Row: max(0, topLeft.Row), Column: max(0, topLeft.Column)},
		levels.Cell{Row: min(levels.Rows-1, bottomRight.Row), Column: min(levels.Columns-1, bottomRight.Column)}
}
