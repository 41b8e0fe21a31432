package ecs

import "fmt"

// Entity is a handle to a thing in a [World]. After [World.Despawn] the handle is stale for good, even when its slot
// is used again. The zero Entity is never alive.
type Entity struct{ index, generation uint32 }

// String returns the slot and its generation, as in "12v3".
func (e Entity) String() string { return fmt.Sprintf("%dv%d", e.index, e.generation) }

// slot says where an entity's components are. A free slot has no table.
type slot struct {
	generation uint32
	table      *table
	row        int
}

// Spawn returns a new entity without components. It is alive at once, even inside a query.
func (w *World) Spawn() Entity {
	if len(w.free) == 0 {
		w.free = append(w.free, uint32(len(w.slots)))
		w.slots = append(w.slots, slot{generation: 1})
	}
	index := w.free[len(w.free)-1]
	w.free = w.free[:len(w.free)-1]

	s := &w.slots[index]
	e := Entity{index, s.generation}
	s.table = w.tables[0]
	s.row = s.table.push(e)
	return e
}

// Despawn removes an entity and its components. It does nothing with a stale handle.
func (w *World) Despawn(e Entity) { w.submit(command{verb: despawn, entity: e}) }

// Alive reports whether e has been spawned and not yet despawned.
func (w *World) Alive(e Entity) bool { return w.find(e) != nil }

// Len returns the number of entities alive.
func (w *World) Len() int { return len(w.slots) - len(w.free) }

func (w *World) find(e Entity) *slot {
	if int(e.index) >= len(w.slots) || w.slots[e.index].generation != e.generation {
		return nil
	}
	return &w.slots[e.index]
}

func (w *World) despawnNow(e Entity) {
	for _, id := range w.slots[e.index].table.ids {
		w.stores[id].notifyRemove(e)
	}
	s := &w.slots[e.index]
	w.vacate(s)
	*s = slot{generation: s.generation + 1}
	w.free = append(w.free, e.index)
}
