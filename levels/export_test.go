package levels

func (l *Level) Unreachable() []Cell {
	layout := l.Layout()
	cells, _ := l.unreachable(&layout, layout.solids())
	return cells
}

// FieldRanges has the name of each field of a body, brick, pocket, joint, shape or phase, and its range if it holds numbers.
func FieldRanges() (all [][2]string) {
	var add func(form Form)
	add = func(form Form) {
		for _, part := range form.Parts {
			if form.Kind == RecordForm {
				all = append(all, [2]string{part.Name, rangeOf(part)})
			}
			add(part)
		}
	}
	for _, f := range bodyFields {
		add(f.form)
	}
	return all
}

func rangeOf(form Form) string {
	switch form.Kind {
	case NumberForm, WholeForm:
		return quantity{form.Unit, form.Least, form.Most}.String()
	case TupleForm, ListForm:
		if form.Name != "cells" { // whose range is the grid
			return rangeOf(form.Parts[0])
		}
	default:
	}
	return ""
}
