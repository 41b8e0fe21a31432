package physics

// slot is what a handle holds: a place in a list, and which of the things that have been there it means.
type slot struct {
	index  int
	serial uint64
}

// slots keeps things behind handles, and uses a place again once it is free.
type slots[T any] struct {
	items   []*T // nil where free
	serials []uint64
	free    []int
	added   uint64
}

func (s *slots[T]) add(item *T) slot {
	if len(s.free) == 0 {
		s.free = append(s.free, len(s.items))
		s.items, s.serials = append(s.items, nil), append(s.serials, 0)
	}
	index := s.free[len(s.free)-1]
	s.free = s.free[:len(s.free)-1]
	s.added++
	s.items[index], s.serials[index] = item, s.added
	return slot{index, s.added}
}

func (s *slots[T]) find(at slot) *T {
	if at.index >= len(s.items) || s.serials[at.index] != at.serial {
		return nil
	}
	return s.items[at.index]
}

func (s *slots[T]) remove(at slot) {
	s.items[at.index] = nil
	s.free = append(s.free, at.index)
}

func (s *slots[T]) len() int { return len(s.items) - len(s.free) }

// all yields what is present.
func (s *slots[T]) all(yield func(*T) bool) {
	for _, item := range s.items {
		if item != nil && !yield(item) {
			return
		}
	}
}
