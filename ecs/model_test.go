package ecs_test

import (
	"flag"
	"maps"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"carom/ecs"
)

type (
	red   int
	green int
	blue  int
)

// edit is one call on a world. Its entity is an index among all that were ever spawned, so some are stale.
type edit struct {
	Verb                     string
	Entity, Component, Value int
}

var edits = rapid.Custom(func(t *rapid.T) edit {
	return edit{
		Verb:      rapid.SampledFrom([]string{"add", "add", "add", "spawn", "remove", "despawn"}).Draw(t, "verb"),
		Entity:    rapid.IntRange(0, 15).Draw(t, "entity"),
		Component: rapid.IntRange(0, 2).Draw(t, "component"),
		Value:     rapid.Int().Draw(t, "value"),
	}
})

// model is the naive world: for each entity ever spawned, a map of its components, or nil once it is despawned.
type model []map[int]int

func (m *model) apply(e edit) {
	if e.Verb == "spawn" {
		*m = append(*m, map[int]int{})
		return
	}
	switch i := e.Entity % len(*m); {
	case (*m)[i] == nil:
	case e.Verb == "add":
		(*m)[i][e.Component] = e.Value
	case e.Verb == "remove":
		delete((*m)[i], e.Component)
	default:
		(*m)[i] = nil
	}
}

// subject is the real world under the same edits.
type subject struct {
	*ecs.World
	spawned []ecs.Entity
	anchor  *ecs.Query1[frozen]
	query   *ecs.Query2[red, green]
}

func newSubject() *subject {
	w := ecs.NewWorld()
	ecs.Components[frozen](w).Add(w.Spawn(), frozen{})
	return &subject{w, []ecs.Entity{w.Spawn()}, ecs.NewQuery1[frozen](w), ecs.NewQuery2[red, green](w, ecs.Without[blue]())}
}

func (s *subject) apply(e edit) {
	entity := s.spawned[e.Entity%len(s.spawned)]
	switch e.Verb {
	case "spawn":
		s.spawned = append(s.spawned, s.Spawn())
	case "despawn":
		s.Despawn(entity)
	default:
		[]func(*ecs.World, ecs.Entity, edit){change[red], change[green], change[blue]}[e.Component](s.World, entity, e)
	}
}

func change[T ~int](w *ecs.World, entity ecs.Entity, e edit) {
	if e.Verb == "add" {
		ecs.Components[T](w).Add(entity, T(e.Value))
	} else {
		ecs.Components[T](w).Remove(entity)
	}
}

func read[T ~int](w *ecs.World, e ecs.Entity, component int, into map[int]int) {
	if value := ecs.Components[T](w).Get(e); value != nil {
		into[component] = int(*value)
	}
}

func (s *subject) state() model {
	state := make(model, len(s.spawned))
	for i, e := range s.spawned {
		if s.Alive(e) {
			state[i] = map[int]int{}
			read[red](s.World, e, 0, state[i])
			read[green](s.World, e, 1, state[i])
			read[blue](s.World, e, 2, state[i])
		}
	}
	return state
}

func (s *subject) visit() (order []ecs.Entity, seen map[ecs.Entity]map[int]int) {
	seen = map[ecs.Entity]map[int]int{}
	s.query.Each(func(e ecs.Entity, r *red, g *green) {
		order, seen[e] = append(order, e), map[int]int{0: int(*r), 1: int(*g)}
	})
	return order, seen
}

func TestAWorldBehavesLikeANaiveModel(t *testing.T) {
	require.NoError(t, flag.Set("rapid.seed", "1"))
	rapid.Check(t, func(t *rapid.T) {
		naive, world, twin := model{{}}, newSubject(), newSubject()
		for _, batch := range rapid.SliceOfN(rapid.SliceOfN(edits, 1, 8), 10, 40).Draw(t, "batches") {
			inQuery := rapid.Bool().Draw(t, "inside a query")
			for _, s := range []*subject{world, twin} {
				applyAll := func(ecs.Entity, *frozen) {
					before := s.state()
					for _, e := range batch {
						s.apply(e)
					}
					if inQuery {
						require.Equal(t, before, s.state()[:len(before)], "nothing may change under a query")
					}
				}
				if inQuery {
					s.anchor.Each(applyAll)
				} else {
					applyAll(ecs.Entity{}, nil)
				}
			}
			for _, e := range batch {
				naive.apply(e)
			}

			require.Equal(t, naive, world.state())
			want := map[ecs.Entity]map[int]int{}
			for i, components := range naive {
				if _, hasBlue := components[2]; len(components) == 2 && !hasBlue {
					want[world.spawned[i]] = maps.Clone(components)
				}
			}
			order, seen := world.visit()
			twinOrder, _ := twin.visit()
			require.Equal(t, want, seen)
			require.Len(t, order, world.query.Count())
			require.Equal(t, order, twinOrder, "the same calls give the same order")
		}
	})
}
