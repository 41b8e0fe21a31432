package levels

import (
	"fmt"
	"strings"
)

func (l *Level) Unreachable() []Cell {
	layout := l.Layout()
	cells, _ := l.unreachable(&layout, layout.solids())
	return cells
}

// FieldRanges has the name of each field of a body, brick, pocket, joint or shape, and its range if it holds numbers.
func FieldRanges() (all [][2]string) {
	add := func(name string, q quantity) {
		text := ""
		if q != (quantity{}) {
			text = strings.TrimSpace(fmt.Sprint(q))
		}
		all = append(all, [2]string{name, text})
	}
	each(bodyProperties, add)
	each(brickProperties, add)
	each(pocketProperties, add)
	for _, properties := range jointProperties {
		each(properties, add)
	}
	for _, form := range shapeRecords {
		each(form.properties, add)
	}
	return all
}

func each[T any](properties []property[T], do func(string, quantity)) {
	for _, p := range properties {
		do(p.name, p.quantity)
	}
}
