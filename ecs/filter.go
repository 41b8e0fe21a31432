package ecs

// Filter narrows a query by components that it does not read.
type Filter func(*selection)

// With keeps the entities that have a T.
func With[T any]() Filter {
	return func(s *selection) { s.with |= bit(Components[T](s.world).id) }
}

// Without keeps the entities that have no T.
func Without[T any]() Filter {
	return func(s *selection) { s.without |= bit(Components[T](s.world).id) }
}

// selection is the list of tables that match a query. Tables are never removed, so it only has to look at new ones.
type selection struct {
	world         *World
	with, without mask
	matched       []*table
	seen          int
}

func newSelection(w *World, with mask, filters []Filter) selection {
	s := selection{world: w, with: with}
	for _, filter := range filters {
		filter(&s)
	}
	return s
}

func (s *selection) tables() []*table {
	for ; s.seen < len(s.world.tables); s.seen++ {
		if t := s.world.tables[s.seen]; t.mask&s.with == s.with && t.mask&s.without == 0 {
			s.matched = append(s.matched, t)
		}
	}
	return s.matched
}

// each visits the matching tables that have rows, and puts off structural changes meanwhile.
func (s *selection) each(visit func(*table)) {
	s.world.hold()
	for _, t := range s.tables() {
		if len(t.entities) > 0 {
			visit(t)
		}
	}
	s.world.release()
}

// Count returns the number of entities that match.
func (s *selection) Count() int {
	count := 0
	for _, t := range s.tables() {
		count += len(t.entities)
	}
	return count
}

// First returns the first entity that matches, or the zero Entity.
func (s *selection) First() Entity {
	for _, t := range s.tables() {
		if len(t.entities) > 0 {
			return t.entities[0]
		}
	}
	return Entity{}
}
