package replay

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
	bodies  bodyTracks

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

// require marks the recording as damaged unless what was read is in order.
func (c *coder) require(ok bool) { c.damaged = c.damaged || !ok }

// motion is how a field is expected to go on.
type motion bool

const (
	steady  motion = false // it stays as it is
	gliding motion = true  // it keeps changing at the same rate
)

// transfer stores a residual, which is how far a value lay from the one expected, or fetches one. It returns the
// one that the recording holds.
func (c *coder) transfer(col *column, residual int64) int64 {
	if c.mode == writing {
		col.put(residual)
		return residual
	}
	stored, ok := col.take()
	c.require(ok)
	if c.mode == comparing && stored != residual && !c.different {
		c.differs, c.different = c.table, true
	}
	return stored
}

// exchange codes a value as the next field, and returns the value that the recording holds.
func (c *coder) exchange(value int64, expect motion) int64 {
	col := c.next()
	if col == nil {
		return 0
	}
	t := col.trend(c.row)
	expected := t.last + t.slope
	stored := expected + c.transfer(col, value-expected)
	if expect == gliding {
		t.slope = stored - t.last
	}
	t.last = stored
	return stored
}
