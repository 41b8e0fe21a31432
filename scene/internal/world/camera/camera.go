// Package camera maps the table's three dimensions to pixels and back. x and y are the field's, and z is up from the floor.
package camera

import (
	"image"
	"math"

	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
)

// Heights over the floor, and the outer edges of the table, in field units.
const (
	// PlayHeight is where the centres of balls and the paddle move.
	PlayHeight  = 0.5
	BrickHeight = 0.75
	RailHeight  = 0.9

	RailWidth = 1.75
	// Gutter is the room between the drain and the front rail.
	Gutter = 0.55

	TableRight  = levels.FieldWidth/2 + RailWidth
	TableTop    = levels.FieldHeight/2 + RailWidth
	TableBottom = -TableTop - Gutter
)

// Camera is a perspective view that looks along the field's y axis and down. Cameras can be compared.
type Camera struct {
	// The eye is over the line x = 0, and pitched up from straight down by an angle with this sine and cosine.
	eyeY, eyeZ float64
	sin, cos   float64
	// A point on the lens's axis lands on origin, and focal is the pixels that one unit spans at a depth of one.
	origin canvas.Point
	focal  float64
}

// Table returns the camera that shows the whole table as large as fits in an area. With a tilt of 0 it looks straight
// down, from towards the near end so that every brick shows its front; with 1 it is a player's view across the table.
func Table(area canvas.Rect, tilt float64) Camera {
	pitch := geom.Radians(35) * tilt
	c := Camera{eyeY: -15 - 27*tilt, eyeZ: 44 + 16*tilt, sin: math.Sin(pitch), cos: math.Cos(pitch), focal: 1}
	far, near := c.Project(geom.V(0, TableTop), RailHeight), c.Project(geom.V(TableRight, TableBottom), RailHeight)
	near.Y = max(near.Y, c.Project(geom.V(0, TableBottom), -1.4).Y)
	return c.framing(canvas.Rect{X: -near.X, Y: far.Y, W: 2 * near.X, H: near.Y - far.Y}, area)
}

// Flat returns a camera so far away that all bricks look alike, and that fills an area with the grid's top left cells.
func Flat(area canvas.Rect, rows, columns int) Camera {
	c := Camera{eyeY: -320, eyeZ: 2000, cos: 1, focal: 1}
	corner := geom.V(-levels.FieldWidth/2, levels.FieldHeight/2)
	from := c.Project(corner, BrickHeight/2)
	size := c.Project(corner.Add(geom.V(float64(columns)*levels.CellWidth, -float64(rows)*levels.CellHeight)), BrickHeight/2).Sub(from)
	return c.framing(canvas.Rect{X: from.X, Y: from.Y, W: size.X, H: size.Y}, area)
}

// framing zooms and shifts a camera of focal length 1 until what it sees fits an area.
func (c Camera) framing(seen, area canvas.Rect) Camera {
	c.focal = max(area.Fit(seen.W/seen.H).W, 1) / seen.W
	c.origin = area.Centre().Sub(seen.Centre().Scale(c.focal))
	return c
}

func (c Camera) depth(at geom.Vec, z float64) float64 { return (at.Y-c.eyeY)*c.sin - (z-c.eyeZ)*c.cos }

// Project returns the pixel of a point at a height.
func (c Camera) Project(at geom.Vec, z float64) canvas.Point {
	up := (at.Y-c.eyeY)*c.cos + (z-c.eyeZ)*c.sin
	return c.origin.Add(canvas.Pt(at.X, -up).Scale(c.Scale(at, z)))
}

// Scale returns the pixels that one unit spans, across the view, at a point.
func (c Camera) Scale(at geom.Vec, z float64) float64 { return c.focal / c.depth(at, z) }

// Unproject returns the point at a height that a pixel shows. Above the horizon it lies very far away.
func (c Camera) Unproject(pixel canvas.Point, z float64) geom.Vec {
	lens := pixel.Sub(c.origin).Scale(1 / c.focal)
	depth := (c.eyeZ - z) / max(c.cos+lens.Y*c.sin, 1e-3)
	return geom.V(lens.X*depth, c.eyeY+(c.sin-lens.Y*c.cos)*depth)
}

// Shifted returns the camera with its picture moved by some pixels.
func (c Camera) Shifted(by canvas.Point) Camera {
	c.origin = c.origin.Add(by)
	return c
}

// Covers returns the pixels that a box standing on the floor may touch.
func (c Camera) Covers(low, high geom.Vec, height float64) (covered image.Rectangle) {
	for _, corner := range [...]geom.Vec{low, high, {X: low.X, Y: high.Y}, {X: high.X, Y: low.Y}} {
		for _, z := range [...]float64{0, height} {
			p := c.Project(corner, z)
			pixel := image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y)))
			covered = covered.Union(image.Rectangle{Min: pixel, Max: pixel.Add(image.Pt(1, 1))})
		}
	}
	return covered
}

// Clip returns, by columns, the matrix that makes a rectangle of the picture fill GL's clip space, top row first.
func (c Camera) Clip(part image.Rectangle) (matrix [16]float32) {
	near, far := c.eyeZ/4, c.eyeZ*12
	halfW, halfH := float64(part.Dx())/2, float64(part.Dy())/2
	shiftX, shiftY := (c.origin.X-float64(part.Min.X))/halfW-1, (c.origin.Y-float64(part.Min.Y))/halfH-1
	across := [4]float64{1, 0, 0, 0}
	up := [4]float64{0, c.cos, c.sin, -c.eyeY*c.cos - c.eyeZ*c.sin}
	depth := [4]float64{0, c.sin, -c.cos, c.depth(geom.Vec{}, 0)}
	for i := range 4 {
		matrix[4*i] = float32(across[i]*c.focal/halfW + depth[i]*shiftX)
		matrix[4*i+1] = float32(-up[i]*c.focal/halfH + depth[i]*shiftY)
		matrix[4*i+2] = float32(depth[i] * (far + near) / (far - near))
		matrix[4*i+3] = float32(depth[i])
	}
	matrix[14] -= float32(2 * far * near / (far - near))
	return matrix
}
