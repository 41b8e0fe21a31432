package ecs

// Query1 visits the entities that have an A.
type Query1[A any] struct {
	selection
	a *Store[A]
}

// NewQuery1 returns a query to keep and reuse.
func NewQuery1[A any](w *World, filters ...Filter) *Query1[A] {
	a := Components[A](w)
	return &Query1[A]{newSelection(w, bit(a.id), filters), a}
}

// Each calls visit for every match. Structural changes wait until the outermost query ends.
func (q *Query1[A]) Each(visit func(Entity, *A)) {
	q.each(func(t *table) {
		as := q.a.columns[t.index]
		for row, e := range t.entities {
			visit(e, &as[row])
		}
	})
}

// Query2 visits the entities that have an A and a B.
type Query2[A, B any] struct {
	selection
	a *Store[A]
	b *Store[B]
}

// NewQuery2 returns a query to keep and reuse.
func NewQuery2[A, B any](w *World, filters ...Filter) *Query2[A, B] {
	a, b := Components[A](w), Components[B](w)
	return &Query2[A, B]{newSelection(w, bit(a.id)|bit(b.id), filters), a, b}
}

// Each calls visit for every match. Structural changes wait until the outermost query ends.
func (q *Query2[A, B]) Each(visit func(Entity, *A, *B)) {
	q.each(func(t *table) {
		// Columns cut to the same length need no bounds checks in the loop.
		as, bs := q.a.columns[t.index][:len(t.entities)], q.b.columns[t.index][:len(t.entities)]
		for row, e := range t.entities {
			visit(e, &as[row], &bs[row])
		}
	})
}

// Query3 visits the entities that have an A, a B and a C.
type Query3[A, B, C any] struct {
	selection
	a *Store[A]
	b *Store[B]
	c *Store[C]
}

// NewQuery3 returns a query to keep and reuse.
func NewQuery3[A, B, C any](w *World, filters ...Filter) *Query3[A, B, C] {
	a, b, c := Components[A](w), Components[B](w), Components[C](w)
	return &Query3[A, B, C]{newSelection(w, bit(a.id)|bit(b.id)|bit(c.id), filters), a, b, c}
}

// Each calls visit for every match. Structural changes wait until the outermost query ends.
func (q *Query3[A, B, C]) Each(visit func(Entity, *A, *B, *C)) {
	q.each(func(t *table) {
		as, bs, cs := q.a.columns[t.index], q.b.columns[t.index], q.c.columns[t.index]
		for row, e := range t.entities {
			visit(e, &as[row], &bs[row], &cs[row])
		}
	})
}
