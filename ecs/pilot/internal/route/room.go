// Package route finds the paddle's way between the bricks.
package route

import (
	"math"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
)

// How far, in u, the paddle keeps from any brick, and from a deadly one. A two-cell tunnel leaves 0.2 on each side.
const (
	gap       = 0.01
	deadlyGap = 0.15
)

// rows has a bit for each cell of the grid.
type rows [levels.Rows]uint32

// Room knows where the paddle fits. It takes the paddle for the upright box around it.
type Room struct {
	cover
	// fixed is the part of the cover that changes only with the bricks.
	fixed  cover
	length float64
	free   [nodes]bool
	// version changes whenever the rest does.
	version, revision int
}

// surveyTicks is how often the bodies that move are looked at.
const surveyTicks = 12

// Survey brings the room up to date.
func (r *Room) Survey(f *frame.Frame) {
	if f.BrickRevision == r.revision && f.Paddle.Length == r.length && (len(f.Bodies) == 0 || f.Tick%surveyTicks != 0) {
		return
	}
	if f.BrickRevision != r.revision || r.length == 0 {
		r.fixed = cover{}
		r.fixed.addFixed(f)
	}
	now := r.fixed
	if len(f.Bodies) > 0 {
		now.addMoving(f)
		now.spare(f, geom.V(f.Paddle.Length/2+deadlyGap, frame.PaddleRadius+deadlyGap))
	}
	changed := func(row int) bool { return now.bricks[row] != r.bricks[row] || now.deadly[row] != r.deadly[row] }
	var stale [latticeRows]bool
	for y := range stale {
		stale[y] = f.Paddle.Length != r.length || changed(y/2) || changed((y+1)/2)
	}
	r.cover, r.length, r.revision = now, f.Paddle.Length, f.BrickRevision
	for y := range stale {
		for x := 0; stale[y] && x < latticeColumns; x++ {
			n := nodeAt(x, y)
			r.free[n] = r.Fits(n.place(), 0)
			r.version++
		}
	}
}

// Reach returns half the width and height of the paddle at a tilt.
func (r *Room) Reach(tilt float64) geom.Vec {
	if tilt == 0 {
		return geom.V(r.length/2, frame.PaddleRadius)
	}
	end := geom.Heading(math.Abs(tilt)).Scale(r.length/2 - frame.PaddleRadius)
	return end.Add(geom.V(frame.PaddleRadius, frame.PaddleRadius))
}

// Fits reports whether the paddle has room at a place.
func (r *Room) Fits(place geom.Vec, tilt float64) bool { return r.Clear(place, place, tilt) }

// Clear reports whether the paddle can go straight from one place to another, giving deadly bricks a wide berth.
func (r *Room) Clear(from, to geom.Vec, tilt float64) bool {
	reach := r.Reach(tilt)
	return r.squeezes(from, to, reach) && !r.deadly.swept(from, to, reach.Add(geom.V(deadlyGap, deadlyGap)))
}

// squeezes reports whether the paddle can go straight from one place to another at all.
func (r *Room) squeezes(from, to, reach geom.Vec) bool {
	return math.Abs(to.X)+reach.X <= levels.FieldWidth/2 && to.Y+reach.Y <= levels.FieldHeight/2 &&
		to.Y-frame.PaddleRadius >= -levels.FieldHeight/2 && !r.bricks.swept(from, to, reach.Add(geom.V(gap, gap)))
}

// swept reports whether a box covers any of the cells as it goes from one place to another.
func (cells *rows) swept(from, to, reach geom.Vec) bool {
	if from.Y < to.Y {
		from, to = to, from
	}
	top, bottom := levels.CellAt(from.Add(reach)).Row, levels.CellAt(to.Sub(reach)).Row
	for row := max(0, top); row <= min(levels.Rows-1, bottom); row++ {
		if cells[row] == 0 {
			continue
		}
		enters, leaves := from, to
		if drop := from.Y - to.Y; drop > 0 {
			above, beside := from.Y-levels.Cell{Row: row}.Centre().Y, reach.Y+levels.CellHeight/2
			enters, leaves = from.Lerp(to, max(0, (above-beside)/drop)), from.Lerp(to, min(1, (above+beside)/drop))
		}
		if enters.X > leaves.X {
			enters, leaves = leaves, enters
		}
		left, right := max(0, levels.CellAt(enters.Sub(reach)).Column), max(0, levels.CellAt(leaves.Add(reach)).Column)
		if cells[row]>>left&(2<<(right-left)-1) != 0 {
			return true
		}
	}
	return false
}
