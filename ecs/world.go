package ecs

import "reflect"

// World holds entities, their components, resources and messages.
type World struct {
	slots []slot
	free  []uint32

	tables  []*table // in order of creation; the first is for entities without components
	tableOf map[mask]*table

	stores    []anyStore // by component id
	resources []any
	channels  []anyChannel
	byType    map[reflect.Type]any // finds the three above when a system is built; never ranged over

	busy     int // queries and observers in progress
	commands []command
	sent     uint64 // messages so far
}

// NewWorld returns an empty world.
func NewWorld() *World {
	w := &World{tableOf: map[mask]*table{}, byType: map[reflect.Type]any{}}
	w.table(0)
	return w
}

// Resource returns the world's one value of type T, which starts as the zero value. The pointer never changes, so a
// system may keep it.
func Resource[T any](w *World) *T {
	return single(w, func() *T {
		resource := new(T)
		w.resources = append(w.resources, resource)
		return resource
	})
}

// single returns the world's one *T, which create makes the first time.
func single[T any](w *World, create func() *T) *T {
	key := reflect.TypeFor[T]()
	if _, ok := w.byType[key]; !ok {
		w.byType[key] = create()
	}
	return w.byType[key].(*T)
}
