package menu

import (
	"math"
	"time"

	"carom/physics/geom"
	"carom/scene/internal/device/controls"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
)

// act is what the player asks of a page in one pass. The zero value asks nothing.
type act struct {
	// choose works the focused widget, from the pointer if pointing. drag follows a click that is held.
	choose, pointing, drag bool
	// adjust is left (-1) or right (1) on a widget that takes them.
	adjust int
	// flip turns to another tab or page. overrun is the focus running off the side, which turns a page too.
	flip, overrun int
	back          bool
	// outside is a click on no widget.
	outside bool
}

// input is the state of the devices.
type input struct {
	act      act
	pointer  canvas.Point
	dragging bool
	wheel    float64
	// dpad is the direction held on the d-pad, and pushed that of the d-pad or the stick, which repeats after a wait.
	dpad, pushed geom.Vec
	wait         time.Duration
}

// eventTaker is a page that sees raw events first, and reports whether it used them.
type eventTaker interface {
	take(m *Menu, event platform.Event) bool
}

var keyActs = [platform.KeyCount]act{
	platform.KeyEnter: {choose: true}, platform.KeySpace: {choose: true}, platform.PadA: {choose: true},
	platform.KeyEscape: {back: true}, platform.PadB: {back: true}, platform.MouseRight: {back: true}, platform.MouseBack: {back: true},
	platform.KeyPageUp: {flip: -1}, platform.PadLB: {flip: -1},
	platform.KeyPageDown: {flip: 1}, platform.PadRB: {flip: 1}, platform.KeyTab: {flip: 1},
}

// Handle gives the top page an event, and reports whether menus have a use for it.
func (m *Menu) Handle(event platform.Event) bool {
	if m.Top() == nil {
		return false
	}
	if page, ok := m.Top().(eventTaker); ok && page.take(m, event) {
		m.stale = true
		return true
	}
	switch event.Kind {
	case platform.Press, platform.Repeat:
		return m.press(event)
	case platform.Release:
		m.dragging = m.dragging && event.Key != platform.MouseLeft
		if direction, _ := event.Key.Arrow(); direction == m.dpad {
			m.dpad = geom.Vec{}
		}
	case platform.Point:
		m.point(event.At)
	case platform.Scroll: // a touchpad sends fractions of a notch
		if m.scrollPage(event.By.Y) || event.Touch {
			break
		}
		if m.wheel -= event.By.Y; math.Abs(m.wheel) >= 1 {
			m.react(act{overrun: int(math.Copysign(1, m.wheel))})
			m.wheel = 0
		}
	default:
	}
	return false
}

func (m *Menu) press(event platform.Event) bool {
	direction, arrow := event.Key.Arrow()
	switch what := keyActs[event.Key]; {
	case arrow:
		if event.Key.OnPad() {
			m.dpad, m.pushed, m.wait = direction, direction, firstRepeat
		}
		m.move(direction)
	case event.Key == platform.MouseLeft:
		m.click(event.At)
	case what == (act{}):
		return false
	case event.Kind == platform.Press: // a held Enter must not run through page after page
		if event.Mods.Has(platform.Shift) {
			what.flip = -what.flip
		}
		m.react(what)
	}
	return true
}

// continues reports whether a press is of a serve or pause key that menus have no other use for.
func (m *Menu) continues(event platform.Event) bool {
	action, key := m.Bindings.ActionOf(event), event.Key
	_, arrow := key.Arrow()
	return (action == controls.Serve || action == controls.Pause) && keyActs[key] == act{} && !arrow && key != platform.MouseLeft
}

func (m *Menu) point(at canvas.Point) {
	if m.pointer = at; m.dragging {
		m.react(act{drag: true, pointing: true})
		return
	}
	if m.visit != m.top() {
		m.react(act{})
	}
	m.visit.pointed = true
	if under, ok := m.targetAt(at); ok {
		m.focus(under)
	}
}

func (m *Menu) click(at canvas.Point) {
	m.pointer = at
	m.react(act{})
	under, ok := m.targetAt(at)
	// The pause overlay and a result free the pointer wherever it was last. A click there was aimed at no button.
	dialog, _ := m.Top().(*Dialog)
	_, result := m.Top().(*Result)
	if !ok || !m.visit.pointed && (result || dialog != nil && dialog.Dismiss != nil) {
		m.react(act{outside: true})
		return
	}
	m.visit.focus, m.dragging = under, true
	m.react(act{choose: true, pointing: true})
}

const firstRepeat, nextRepeat = 400 * time.Millisecond, 110 * time.Millisecond

func (m *Menu) repeatPad(elapsed time.Duration, sticks platform.Sticks) {
	pushed := m.dpad
	if stick := sticks.Left; stick.Len() > max(0.6, m.Settings.Controls.DeadZone) {
		if pushed = geom.V(0, -math.Copysign(1, stick.Y)); math.Abs(stick.X) > math.Abs(stick.Y) {
			pushed = geom.V(math.Copysign(1, stick.X), 0)
		}
	}
	switch m.wait -= elapsed; {
	case pushed != m.pushed:
		m.pushed, m.wait = pushed, firstRepeat
	case m.wait <= 0:
		m.wait = nextRepeat
	default:
		return
	}
	if pushed != (geom.Vec{}) {
		m.Device = controls.Gamepad
		m.move(pushed)
	}
}
