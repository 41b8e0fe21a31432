package levels

import (
	"fmt"
	"slices"
)

// oldPlain is the index that plain bricks had in early brkrs levels.
const oldPlain Brick = 3

// mostIntoWall, in u, is about as far as a fixed brick can reach into a wall and still be over the rail.
const mostIntoWall = 2

// Check returns warnings about the board: odd cell values, spare markers, rewards and fire with no brick to hold
// them, nothing to break, bricks that nothing can reach, and bodies at odds with the grid.
// The level plays in spite of them.
func (l *Level) Check() []Finding {
	var found []Finding
	note := func(cells []Cell, format string, args ...any) {
		if len(cells) > 0 {
			found = append(found, Finding{Cells: cells, Message: fmt.Sprintf(format, args...) + where(cells)})
		}
	}

	var holding [256][]Cell
	for c := range Cells() {
		holding[l.Grid.At(c)] = append(holding[l.Grid.At(c)], c)
	}
	for value, cells := range holding {
		switch b := Brick(value); {
		case b == BallMarker && len(cells) > 1:
			note(cells[1:], "only the first ball marker counts, not the one")
		case b == PaddleMarker && len(cells) > 1:
			note(cells[1:], "only the first paddle marker counts, not the one")
		case b.leftover():
			note(cells, "%d is left over from an old score display, and plays as an empty cell", b)
		case b > oldPlain && b.Kind().Brick != b:
			note(cells, "%d is no known brick, and plays as a plain one", b)
		}
	}

	var rewarded []Cell
	for _, reward := range l.Rewards {
		rewarded = append(rewarded, reward.Cell)
	}
	note(l.notOrdinary(rewarded), "a reward needs a plain or multi-hit brick, and there is none")
	note(l.notOrdinary(l.Burns), "only a plain or multi-hit brick can burn, and there is none")

	if l.Bricks() == 0 {
		found = append(found, Finding{Message: "there is no brick to break, so the level is cleared at once"})
	}
	layout := l.Layout()
	solids := layout.solids()
	cells, bodies := l.unreachable(&layout, solids)
	note(cells, "nothing can reach the brick")
	for _, i := range bodies {
		found = append(found, Finding{list: "bodies", index: i, Message: "nothing can reach a brick of " + l.describeBody(i)})
	}
	for i := range l.Bodies {
		if message, cells := doubtAbout(i, &layout, solids); message != "" {
			found = append(found, Finding{list: "bodies", index: i, Cells: cells, Message: l.describeBody(i) + " " + message})
		}
	}
	return found
}

// doubtAbout says how an entry of Bodies is at odds with the board, if it is.
func doubtAbout(source int, layout *Layout, solids []solid) (message string, cells []Cell) {
	message = "has no bricks: its cells are empty, or an earlier body took them"
	for i := range solids {
		s := &solids[i]
		body := &layout.Bodies[s.body]
		if body.Source != source {
			continue
		}
		message = ""
		for c := range Cells() {
			if layout.Grid.At(c).Kind().Brick == Empty || !s.grown(CellWidth).holds(boundsOf(c.Centre())) {
				continue
			}
			if cell := cellSolid(c); body.Motion != Fixed && s.within(-overlapSlack, &cell) || s.distance(c.Centre()) < 0 || cell.distance(s.middle()) < 0 {
				return "starts inside the brick" + where([]Cell{c}), []Cell{c}
			}
		}
		if !fieldBounds.grown(mostIntoWall).holds(s.bounds) {
			return "sticks out through a wall, and off the table", nil
		}
		for _, at := range body.Route {
			shift := at.Sub(body.Position)
			if !fieldBounds.grown(overlapSlack).holds(bounds{s.low.Add(shift), s.high.Add(shift)}) {
				return "has a path that leads outside the field, and will stall at its edge", nil
			}
		}
	}
	return message, nil
}

func (l *Level) notOrdinary(cells []Cell) []Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c Cell) bool {
		return !c.Inside() || l.Grid.At(c).Kind().Has(Ordinary)
	})
}

func where(cells []Cell) string {
	text := fmt.Sprintf(" at row %d, column %d", cells[0].Row, cells[0].Column)
	if len(cells) > 1 {
		text += fmt.Sprintf(" (and %d more)", len(cells)-1)
	}
	return text
}
