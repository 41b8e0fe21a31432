package menu

import (
	"math"
	"slices"

	"carom/physics/geom"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
)

// scroller is the part of a compact page that moves when it holds more than fits. A page has one at most.
type scroller struct {
	view canvas.Rect
	// offset is how far it has moved, and most how far it can, in pixels.
	offset, most float64
}

// beginScroll returns room to cut strips off the top of, for as far down as they go. Until [Menu.endScroll], what is
// drawn shows in view alone. On a canvas that is not compact every page fits, and neither call does anything.
func (m *Menu) beginScroll(view canvas.Rect) (room canvas.Rect) {
	if !m.c.Compact() {
		m.visit.scroll = scroller{}
		return view
	}
	m.visit.scroll.view, m.scrolling = view, true
	m.c.Clip(view)
	view.Y -= math.Round(m.visit.scroll.offset)
	return view
}

// endScroll takes what is left of the room.
func (m *Menu) endScroll(rest canvas.Rect) {
	if !m.scrolling {
		return
	}
	m.scrolling = false
	m.c.Clip(canvas.Rect{})
	s := &m.visit.scroll
	s.most = max(0, -rest.H)
	m.Scrollbar(s.view.Right()+3*m.u, s.view, s.offset, s.most, m.c.Palette.Accent)
}

// rows takes all that is left of the room, or, where that can scroll, enough for rows of a height in units.
func (m *Menu) rows(room *canvas.Rect, count int, height float64) canvas.Rect {
	if needed := float64(count) * math.Ceil(height*m.u); m.scrolling && needed > room.H {
		return m.CutTop(room, needed/m.u)
	}
	return m.CutTop(room, room.H/m.u)
}

// scrollingGrid calls draw for each of so many cells. They fill the view, or scroll in it if rows of a height in units do not fit.
func (m *Menu) scrollingGrid(view canvas.Rect, cells, columns int, height float64, draw func(index int, cell canvas.Rect)) {
	room, rows := m.beginScroll(view), (cells+columns-1)/columns
	grid := m.rows(&room, rows, height)
	for i := range cells {
		draw(i, layout.Cell(grid, columns, rows, i))
	}
	m.endScroll(room)
}

// scrollBy reports whether the page moved.
func (m *Menu) scrollBy(pixels float64) bool {
	s := &m.visit.scroll
	was := s.offset
	s.offset = geom.Clamp(was+pixels, 0, s.most)
	m.stale = m.stale || s.offset != was
	return s.offset != was
}

// scrollToTop goes back to the top, as for another tab.
func (m *Menu) scrollToTop() { m.visit.scroll.offset = 0 }

// scrollPage follows a finger or the wheel, and reports whether the page scrolls.
func (m *Menu) scrollPage(notches float64) bool {
	m.react(act{})
	window := m.c.Bounds()
	m.scrollBy(-notches * min(window.W, window.H) / platform.NotchesPerSide)
	return m.visit.scroll.most > 0
}

// scrollByKeys lets Up and Down move a page that has no widget to bring into view, and reports whether it moved.
func (m *Menu) scrollByKeys(down float64) bool {
	return !slices.ContainsFunc(m.targets, func(t target) bool { return t.scrolls }) && m.scrollBy(down*m.visit.scroll.view.H/2)
}

// scrollToFocus brings the focus into view.
func (m *Menu) scrollToFocus() {
	if view := m.visit.scroll.view; m.visit.focus < len(m.targets) && m.targets[m.visit.focus].scrolls {
		t := m.targets[m.visit.focus]
		m.scrollBy(min(t.Y-view.Y, max(0, t.Bottom()-view.Bottom())))
	}
}
