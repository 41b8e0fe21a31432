package canvas

import "carom/physics/geom"

// Point is a place in framebuffer pixels, from the top left corner, y down.
type Point = geom.Vec

// Pt returns the point (x, y).
func Pt(x, y float64) Point { return Point{X: x, Y: y} }

// Rect is a rectangle of pixels: its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// Around returns the rectangle of a size that has the given centre.
func Around(centre Point, w, h float64) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle.
func (r Rect) Centre() Point { return Pt(r.X+r.W/2, r.Y+r.H/2) }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Inset returns r with every edge moved inwards, or outwards if by is negative.
func (r Rect) Inset(by float64) Rect { return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by} }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Fit returns the largest rectangle of the given width to height that is centred in r.
func (r Rect) Fit(aspect float64) Rect {
	w := min(r.W, r.H*aspect)
	return Around(r.Centre(), w, w/aspect)
}
