package ecs

import (
	"cmp"
	"slices"
)

// recentPerType is how many messages of each type are remembered for [World.RecentMessages].
const recentPerType = 4

type numbered[M any] struct {
	number  uint64
	message M
}

// anyChannel is what the world needs of a [Writer] without knowing its type.
type anyChannel interface {
	appendRecent([]numbered[any]) []numbered[any]
}

func (w *Writer[M]) appendRecent(all []numbered[any]) []numbered[any] {
	for _, recent := range w.recent[:min(w.count, recentPerType)] {
		all = append(all, numbered[any]{recent.number, recent.message})
	}
	return all
}

// ComponentsOf returns copies of an entity's components, for debug views.
func (w *World) ComponentsOf(e Entity) []any {
	var components []any
	if at := w.find(e); at != nil {
		for _, id := range at.table.ids {
			components = append(components, w.stores[id].value(e))
		}
	}
	return components
}

// Resources returns a pointer to each resource, for debug views.
func (w *World) Resources() []any { return slices.Clone(w.resources) }

// RecentMessages returns the last few messages of each type, oldest first, for debug views.
func (w *World) RecentMessages() []any {
	var all []numbered[any]
	for _, channel := range w.channels {
		all = channel.appendRecent(all)
	}
	slices.SortFunc(all, func(a, b numbered[any]) int { return cmp.Compare(a.number, b.number) })
	messages := make([]any, len(all))
	for i, recent := range all {
		messages[i] = recent.message
	}
	return messages
}
