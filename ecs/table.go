package ecs

// maxComponents is the number of component types that one world can hold: one for each bit of a mask.
const maxComponents = 64

// mask is a set of component ids.
type mask uint64

func bit(id int) mask { return 1 << id }

// table holds the entities that have exactly the components in its mask: an archetype.
// Row i of each column belongs to entities[i]. The columns themselves are typed, so each [Store] keeps its own.
type table struct {
	index    int
	mask     mask
	ids      []int
	entities []Entity
}

func (t *table) push(e Entity) (row int) {
	t.entities = append(t.entities, e)
	return len(t.entities) - 1
}

// table returns the table for a set of components, making it on first use.
func (w *World) table(m mask) *table {
	if t, ok := w.tableOf[m]; ok {
		return t
	}
	t := &table{index: len(w.tables), mask: m}
	for id, store := range w.stores {
		store.addColumn()
		if m&bit(id) != 0 {
			t.ids = append(t.ids, id)
		}
	}
	w.tables = append(w.tables, t)
	w.tableOf[m] = t
	return t
}

// move takes an entity to another table, with the components that both tables have.
func (w *World) move(e Entity, to *table) {
	s := &w.slots[e.index]
	for _, id := range s.table.ids {
		if to.mask&bit(id) != 0 {
			w.stores[id].copyRow(s.table, s.row, to)
		}
	}
	w.vacate(s)
	s.table, s.row = to, to.push(e)
}

// vacate takes a row out of its table. The last row fills the gap, so that columns stay dense.
func (w *World) vacate(s *slot) {
	t, row := s.table, s.row
	for _, id := range t.ids {
		w.stores[id].dropRow(t, row)
	}
	w.slots[t.entities[len(t.entities)-1].index].row = row
	t.entities = swapRemove(t.entities, row)
}

func swapRemove[T any](values []T, i int) []T {
	last := len(values) - 1
	values[i] = values[last]
	clear(values[last:])
	return values[:last]
}
