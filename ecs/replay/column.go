package replay

import (
	"bytes"
	"encoding/binary"
)

// column holds one field through a chunk, as how far each value lay from the one expected.
// Most of those are zero, and a field's zeros stand together, which is why recordings pack so well.
type column struct {
	data []byte
	// rows has what is expected next of each row: each ball, say.
	rows []trend
	// text is the last value of a field of text.
	text string
}

// trend is a field's last value, and how much it changed to get there.
type trend struct{ last, slope int64 }

func (c *column) trend(row int) *trend {
	for len(c.rows) <= row {
		c.rows = append(c.rows, trend{})
	}
	return &c.rows[row]
}

func (c *column) put(value int64) {
	if c.data == nil { // room for a lively chunk of one row, so that a rally allocates nothing
		c.data = make([]byte, 0, 4*chunkMoments)
	}
	c.data = binary.AppendVarint(c.data, value)
}

// take returns the next value. Zeros at the end are not stored, so an empty column gives 0.
func (c *column) take() (value int64, ok bool) {
	if len(c.data) == 0 {
		return 0, true
	}
	value, size := binary.Varint(c.data)
	c.data = c.data[max(size, 0):]
	return value, size > 0
}

// takeBytes returns the next size bytes.
func (c *column) takeBytes(size int64) (taken []byte, ok bool) {
	if size < 0 || size > int64(len(c.data)) {
		return nil, false
	}
	taken, c.data = c.data[:size], c.data[size:]
	return taken, true
}

// columns are those of each table.
type columns [tableCount][]column

// maxColumns leaves each table room to grow.
const maxColumns = 256

// flush appends the body of a chunk to body, and empties the columns for the next.
func (all *columns) flush(body []byte) []byte {
	out := column{data: body}
	for _, table := range all {
		out.put(int64(len(table)))
		for i, c := range table {
			stored := bytes.TrimRight(c.data, "\x00")
			out.put(int64(len(stored)))
			out.data = append(out.data, stored...)
			table[i] = column{data: c.data[:0], rows: c.rows[:0]}
		}
	}
	return out.data
}

// parseColumns splits the body of a chunk. Tables that it lacks are empty, and those that we do not know are skipped.
func parseColumns(body []byte) (all columns, err error) {
	in := column{data: body}
	for table := range all {
		count, ok := in.take()
		if !ok || count < 0 || count > maxColumns {
			return all, errDamaged
		}
		all[table] = make([]column, count)
		for i := range all[table] {
			size, sized := in.take()
			if all[table][i].data, ok = in.takeBytes(size); !ok || !sized {
				return all, errDamaged
			}
		}
	}
	return all, nil
}
