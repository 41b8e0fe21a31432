package replay

import (
	"cmp"
	"slices"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
)

// bodyTracks store a level's bodies and all that goes with them.
type bodyTracks struct {
	bodies  editTrack[frame.Body]
	bricks  editTrack[frame.BodyBrick]
	joints  editTrack[frame.Joint]
	rails   editTrack[frame.Rail]
	pockets editTrack[frame.Pocket]
	// corners is room for those of one polygon.
	corners []geom.Vec
	// outlines has those of each polygon written so far, since asking for them allocates.
	outlines map[levels.Shape][]geom.Vec
}

func (t *bodyTracks) code(c *coder, f *frame.Frame) {
	t.bodies.code(c, bodyTable, &f.Bodies, func(b *frame.Body) frame.ID { return b.ID }, (*coder).body)
	t.bricks.code(c, bodyBrickTable, &f.BodyBricks, func(b *frame.BodyBrick) frame.ID { return b.ID }, (*coder).bodyBrick)
	t.joints.code(c, jointTable, &f.Joints, func(j *frame.Joint) frame.ID { return j.ID }, (*coder).joint)
	t.rails.code(c, railTable, &f.Rails, func(r *frame.Rail) frame.ID { return r.ID }, (*coder).rail)
	t.pockets.code(c, pocketTable, &f.Pockets, func(p *frame.Pocket) frame.ID { return p.ID }, (*coder).pocket)
}

// forget empties the tracks for a new chunk.
func (t *bodyTracks) forget() {
	t.bodies.forget()
	t.bricks.forget()
	t.joints.forget()
	t.rails.forget()
	t.pockets.forget()
}

func (t *bodyTracks) outline(polygon levels.Shape) []geom.Vec {
	if t.outlines == nil {
		t.outlines = map[levels.Shape][]geom.Vec{}
	}
	if t.outlines[polygon] == nil {
		t.outlines[polygon] = polygon.Outline()
	}
	return t.outlines[polygon]
}

// editTrack stores a list that is in the order of its IDs, as the items that differ from the moment before and the IDs
// of those that have gone. So what lies still costs nothing. Each chunk starts from an empty list.
type editTrack[T comparable] struct {
	before, edits []T
	gone          []frame.ID
}

func (t *editTrack[T]) forget() { t.before = t.before[:0] }

// code uses two tables: the one given, and the next for the IDs.
func (t *editTrack[T]) code(c *coder, edited table, items *[]T, id func(*T) frame.ID, code func(*coder, *T)) {
	if c.mode != reading {
		t.compare(*items, id)
	}
	list(c, edited, &t.edits, code)
	list(c, edited+1, &t.gone, whole[frame.ID])
	if c.mode == reading {
		t.apply(id)
		c.require(len(t.before) <= maxRows)
		*items = append((*items)[:0], t.before...)
	}
}

func (t *editTrack[T]) compare(items []T, id func(*T) frame.ID) {
	items = items[:min(len(items), maxRows)]
	t.edits, t.gone = t.edits[:0], t.gone[:0]
	old := t.before
	for i := range items {
		for len(old) > 0 && id(&old[0]) < id(&items[i]) {
			t.gone, old = append(t.gone, id(&old[0])), old[1:]
		}
		if len(old) == 0 || old[0] != items[i] {
			t.edits = append(t.edits, items[i])
		}
		if len(old) > 0 && id(&old[0]) == id(&items[i]) {
			old = old[1:]
		}
	}
	for i := range old {
		t.gone = append(t.gone, id(&old[i]))
	}
	t.before = append(t.before[:0], items...)
}

func (t *editTrack[T]) apply(id func(*T) frame.ID) {
	find := func(wanted frame.ID) (int, bool) {
		return slices.BinarySearchFunc(t.before, wanted, func(item T, wanted frame.ID) int { return cmp.Compare(id(&item), wanted) })
	}
	for _, gone := range t.gone {
		if at, ok := find(gone); ok {
			t.before = slices.Delete(t.before, at, at+1)
		}
	}
	for i := range t.edits {
		if at, ok := find(id(&t.edits[i])); ok {
			t.before[at] = t.edits[i]
		} else {
			t.before = slices.Insert(t.before, at, t.edits[i])
		}
	}
}

// shape is checked as it is read, because those who draw it make a piece for every few degrees.
func (c *coder) shape(s *levels.Shape) {
	whole(c, &s.Kind)
	for _, size := range [...]*float64{&s.Width, &s.Height, &s.Radius, &s.From, &s.To, &s.Thickness} {
		c.number(size, fine, steady)
	}

	c.bodies.corners = c.bodies.corners[:0]
	if c.mode != reading && s.Kind == levels.PolygonShape {
		c.bodies.corners = append(c.bodies.corners, c.bodies.outline(*s)...)
	}
	table, row, field := c.table, c.row, c.field
	list(c, cornerTable, &c.bodies.corners, func(c *coder, corner *geom.Vec) { c.vector(corner, fine, steady) })
	c.table, c.row, c.field = table, row, field

	if c.mode == reading {
		if s.Kind == levels.PolygonShape {
			*s = levels.Polygon(c.bodies.corners...)
		}
		c.require(s.Kind >= levels.BoxShape && s.Kind <= levels.ArcShape && s.From <= s.To && s.To-s.From <= 360+fine)
		c.require(s.Kind != levels.PolygonShape || len(c.bodies.corners) >= 3 && len(c.bodies.corners) <= maxCorners)
	}
}
