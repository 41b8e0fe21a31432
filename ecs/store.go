package ecs

import "fmt"

// Store reads and writes the components of type T.
type Store[T any] struct {
	world   *World
	id      int
	columns [][]T // by table index
	pending []T   // the values of the add commands that are waiting

	onAdd, onRemove []func(Entity, *T)
}

// anyStore is what the world needs of a [Store] without knowing its type.
type anyStore interface {
	addColumn()
	copyRow(from *table, row int, to *table)
	dropRow(t *table, row int)
	addNow(e Entity, pending int)
	removeNow(e Entity)
	notifyRemove(e Entity)
	value(e Entity) any
	dropPending()
}

// Components returns the world's store for T. It panics past 64 types.
func Components[T any](w *World) *Store[T] {
	return single(w, func() *Store[T] {
		if len(w.stores) == maxComponents {
			panic(fmt.Sprintf("ecs: a world holds %d component types at most", maxComponents))
		}
		s := &Store[T]{world: w, id: len(w.stores), columns: make([][]T, len(w.tables))}
		w.stores = append(w.stores, s)
		return s
	})
}

// Get returns e's component, or nil if it has none or is stale.
// The pointer is good until a component is next added or removed, or an entity despawned.
func (s *Store[T]) Get(e Entity) *T {
	at := s.world.find(e)
	if at == nil || at.table.mask&bit(s.id) == 0 {
		return nil
	}
	return &s.columns[at.table.index][at.row]
}

// Has reports whether e is alive and has the component.
func (s *Store[T]) Has(e Entity) bool { return s.Get(e) != nil }

// Add gives e the component, replacing any it has. It does nothing with a stale handle.
func (s *Store[T]) Add(e Entity, component T) {
	s.pending = append(s.pending, component)
	s.world.submit(command{verb: add, entity: e, store: s, pending: len(s.pending) - 1})
}

// Remove takes the component from e, if e is alive and has it.
func (s *Store[T]) Remove(e Entity) { s.world.submit(command{verb: remove, entity: e, store: s}) }

// OnAdd calls observer just after an entity gains the component.
func (s *Store[T]) OnAdd(observer func(Entity, *T)) { s.onAdd = append(s.onAdd, observer) }

// OnRemove calls observer just before an entity loses the component: by [Store.Remove], by [World.Despawn],
// or because [Store.Add] replaces it. The entity is still whole.
func (s *Store[T]) OnRemove(observer func(Entity, *T)) { s.onRemove = append(s.onRemove, observer) }

func (s *Store[T]) addNow(e Entity, pending int) {
	if s.Has(e) {
		s.notifyRemove(e)
		*s.Get(e) = s.pending[pending]
	} else {
		to := s.world.table(s.world.find(e).table.mask | bit(s.id))
		s.world.move(e, to)
		s.columns[to.index] = append(s.columns[to.index], s.pending[pending])
	}
	s.notify(s.onAdd, e)
}

func (s *Store[T]) removeNow(e Entity) {
	if s.Has(e) {
		s.notifyRemove(e)
		s.world.move(e, s.world.table(s.world.find(e).table.mask&^bit(s.id)))
	}
}

func (s *Store[T]) notify(observers []func(Entity, *T), e Entity) {
	for _, observer := range observers {
		observer(e, s.Get(e))
	}
}

func (s *Store[T]) copyRow(from *table, row int, to *table) {
	s.columns[to.index] = append(s.columns[to.index], s.columns[from.index][row])
}

func (s *Store[T]) dropRow(t *table, row int) {
	s.columns[t.index] = swapRemove(s.columns[t.index], row)
}

func (s *Store[T]) dropPending() {
	clear(s.pending)
	s.pending = s.pending[:0]
}

func (s *Store[T]) notifyRemove(e Entity) { s.notify(s.onRemove, e) }
func (s *Store[T]) addColumn()            { s.columns = append(s.columns, nil) }
func (s *Store[T]) value(e Entity) any    { return *s.Get(e) }
