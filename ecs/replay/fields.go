package replay

import (
	"math"

	"carom/ecs/frame"
	"carom/physics/geom"
)

func assign[T any](c *coder, field *T, stored T) {
	if c.mode == reading {
		*field = stored
	}
}

func whole[T ~int | ~uint8 | ~uint16 | ~uint32](c *coder, field *T) {
	assign(c, field, T(c.exchange(int64(*field), steady)))
}

func (c *coder) counter(field *int) { assign(c, field, int(c.exchange(int64(*field), gliding))) }

func (c *coder) flag(field *bool) {
	var bit int64
	if *field {
		bit = 1
	}
	assign(c, field, c.exchange(bit, steady) != 0)
}

// The grains that numbers are rounded to, and the most that one may be, which keeps a stranger's file drawable.
const (
	rough   = 1.0 / 8    // for rates that are only for show
	coarse  = 1.0 / 64   // for speeds and angles
	fine    = 1.0 / 1024 // under a tenth of a pixel on a 4K screen
	finest  = 1.0 / 8192 // for the angle of a body, which may be as long as the field
	largest = 1e6
)

func toSteps(x, grain float64) int64 {
	if !geom.Finite(x) {
		return 0
	}
	return int64(math.Round(geom.Clamp(x, -largest, largest) / grain))
}

func fromSteps(steps int64, grain float64) float64 {
	return geom.Clamp(float64(steps)*grain, -largest, largest)
}

func (c *coder) number(field *float64, grain float64, expect motion) {
	assign(c, field, fromSteps(c.exchange(toSteps(*field, grain), expect), grain))
}

// carried codes a rate, and then a value that changes at that rate, such as a speed and a place. The value is
// reckoned onwards from the rate and corrected only when it strays by half a grain, so that rounding costs nothing.
func (c *coder) carried(field *float64, grain float64, rate *float64, rateGrain float64) {
	perTick := c.exchange(toSteps(*rate, rateGrain), steady)
	assign(c, rate, fromSteps(perTick, rateGrain))

	col := c.next()
	if col == nil {
		assign(c, field, 0)
		return
	}
	unit := rateGrain / frame.TicksPerSecond
	t, stride := col.trend(c.row), toSteps(grain, unit)
	t.last += perTick
	strayed := toSteps(*field, unit) - t.last
	t.last += stride * c.transfer(col, int64(math.Round(float64(strayed)/float64(stride))))
	assign(c, field, fromSteps(t.last, unit))
}

func (c *coder) flight(position, velocity *geom.Vec) {
	c.carried(&position.X, fine, &velocity.X, coarse)
	c.carried(&position.Y, fine, &velocity.Y, coarse)
}

func (c *coder) vector(field *geom.Vec, grain float64, expect motion) {
	c.number(&field.X, grain, expect)
	c.number(&field.Y, grain, expect)
}

// text stores 0 for "as before", or else the length plus one, the bytes, and a 1 that keeps them from being trimmed.
func (c *coder) text(field *string) {
	col := c.next()
	switch {
	case col == nil:
		assign(c, field, "")
		return
	case c.mode == writing && *field == col.text:
		col.put(0)
	case c.mode == writing:
		col.put(int64(len(*field)) + 1)
		col.data, col.text = append(append(col.data, *field...), 1), *field
	default:
		size, sized := col.take()
		stored, ok := col.takeBytes(size)
		if c.require(sized && ok); len(stored) > 0 {
			col.text = string(stored[:len(stored)-1])
		}
	}
	assign(c, field, col.text)
}

// list codes a list as a table: its length in the first column, and each item as a row of the others.
func list[T any](c *coder, t table, items *[]T, code func(*coder, *T)) {
	c.at(t, 0)
	count := min(len(*items), maxRows)
	if stored := c.exchange(int64(count), steady); c.mode == reading {
		count = int(max(0, min(stored, maxRows)))
		c.require(stored == int64(count))
		*items = append((*items)[:0], make([]T, count)...)
	}
	for i := range count {
		c.row, c.field = i, 1
		code(c, &(*items)[i])
	}
}
