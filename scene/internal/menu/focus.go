package menu

import (
	"math"

	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
)

// target is a widget that can have the focus. Widgets are known by the order in which a page lays them out.
type target struct {
	canvas.Rect
	// adjusts is set if left and right work the widget, and so do not move the focus.
	adjusts bool
	// scrolls is set if it is in the part of the page that scrolls.
	scrolls bool
}

// widget adds a target. It returns whether that has the focus, and if so what the player asks of it.
func (m *Menu) widget(r canvas.Rect, adjusts bool) (focused bool, asked act) {
	m.targets = append(m.targets, target{r, adjusts, m.scrolling})
	if m.visit.focus != len(m.targets)-1 {
		return false, act{}
	}
	return true, m.act
}

// startHere gives the next widget the focus when the page opens.
func (m *Menu) startHere() {
	if !m.visit.laidOut {
		m.visit.focus = len(m.targets)
	}
}

func (m *Menu) focus(index int) {
	if index != m.visit.focus {
		m.visit.focus, m.stale = index, true
		m.host.Play(Moved)
	}
}

func (m *Menu) targetAt(at canvas.Point) (int, bool) {
	for i, t := range m.targets {
		if t.Contains(at) && (!t.scrolls || m.visit.scroll.view.Contains(at)) {
			return i, true
		}
	}
	return 0, false
}

// move takes the focus to the nearest widget in a direction. At the edge it wraps round.
func (m *Menu) move(direction geom.Vec) {
	m.react(act{})
	if len(m.targets) == 0 || m.scrollByKeys(direction.Y) {
		return
	}
	from := m.targets[m.visit.focus]
	if from.adjusts && direction.X != 0 {
		m.react(act{adjust: int(direction.X)})
		return
	}
	const wrapCost = 1e6 // pixels: any widget ahead is nearer than any behind
	next, least := m.visit.focus, math.Inf(1)
	for i, t := range m.targets {
		offset := m.placeOf(t).Sub(m.placeOf(from))
		ahead, aside := offset.Dot(direction), math.Abs(offset.Cross(direction))
		if direction.X != 0 && aside > from.H/2 || math.Abs(ahead) < 1 {
			continue
		}
		cost := 100*ahead + aside // the next row wins, wherever along it its widgets are
		if ahead < 0 {
			cost += 100 * wrapCost
		}
		if cost < least-1 {
			next, least = i, cost
		}
	}
	m.focus(next)
	m.scrollToFocus()
	if direction.X != 0 && least > wrapCost {
		m.react(act{overrun: int(direction.X)})
	}
}

// placeOf returns where the arrows find a target: at its centre, in a window tall enough for the whole page.
func (m *Menu) placeOf(t target) canvas.Point {
	switch s := &m.visit.scroll; {
	case t.scrolls:
		t.Y += s.offset
	case t.Y >= s.view.Bottom():
		t.Y += s.most
	}
	if t.adjusts { // left and right cannot leave it, so it counts as a row of its own, above what stands beside it
		t.Y -= 2
	}
	return t.Centre()
}
