package replay

import (
	"math"

	"carom/physics/geom"
)

// mode is what a coder does with each field that the schema shows it.
type mode uint8

const (
	writing   mode = iota // stores the field
	reading               // sets the field to what was stored
	comparing             // notes whether the field is what was stored
)

// coder moves the fields of moments to and from one chunk's columns.
// As one walk of the schema serves all three modes, they cannot disagree about the format.
type coder struct {
	mode    mode
	columns columns
	bricks  brickTrack

	// table, row and field are where the walk is.
	table      table
	row, field int

	damaged bool
	// differs is the first table in which comparing found a difference, if different.
	differs   table
	different bool
}

// at moves to the first field of a row.
func (c *coder) at(t table, row int) { c.table, c.row, c.field = t, row, 0 }

// next returns the next field's column, or nil if the recording is older than the field.
func (c *coder) next() *column {
	table := &c.columns[c.table]
	if c.field++; c.field > len(*table) {
		if c.mode != writing {
			return nil
		}
		*table = append(*table, column{})
	}
	return &(*table)[c.field-1]
}

func (c *coder) compare(same bool) {
	if c.mode == comparing && !same && !c.different {
		c.differs, c.different = c.table, true
	}
}

// require marks the recording as damaged unless what was read is in order.
func (c *coder) require(ok bool) { c.damaged = c.damaged || !ok }

// motion is how a field is expected to go on.
type motion bool

const (
	steady  motion = false // it stays as it is
	gliding motion = true  // it keeps changing at the same rate
)

// exchange stores a value or fetches one, and returns the value that the recording holds.
func (c *coder) exchange(value int64, expect motion) int64 {
	col := c.next()
	if col == nil {
		return 0
	}
	t := col.trend(c.row)
	expected, stored := t.last+t.slope, value
	if c.mode == writing {
		col.put(value - expected)
	} else {
		surprise, ok := col.take()
		stored = expected + surprise
		c.require(ok)
		c.compare(stored == value)
	}
	if expect == gliding {
		t.slope = stored - t.last
	}
	t.last = stored
	return stored
}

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
	coarse  = 1.0 / 64   // for speeds
	fine    = 1.0 / 1024 // under a tenth of a pixel on a 4K screen
	largest = 1e6
)

func (c *coder) number(field *float64, grain float64, expect motion) {
	var steps int64
	if geom.Finite(*field) {
		steps = int64(math.Round(geom.Clamp(*field, -largest, largest) / grain))
	}
	assign(c, field, geom.Clamp(float64(c.exchange(steps, expect))*grain, -largest, largest))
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
