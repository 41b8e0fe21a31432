// Package menu is the pages that a player works through with a mouse, a keyboard, a gamepad or a finger alone.
//
// Pages are immediate-mode: one method lays a page out, draws it and reacts to the player. It runs for each frame
// drawn, and again, unseen, for each press, so that a click always meets the layout of the moment.
package menu

import (
	"image"
	"time"

	"carom/configs"
	"carom/levels"
	"carom/scene/internal/device/controls"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
)

// Page is one screen of a menu.
type Page interface {
	// Name is for the window's title.
	Name() string
	draw(m *Menu)
}

// Item is something to choose. One with no Do is shown greyed.
type Item struct {
	Label, Detail string
	Do            func()
}

// Cue is a sound that a menu asks for.
type Cue uint8

// The cues.
const (
	Moved Cue = iota
	Chosen
	WentBack
	Refused
)

// Host is what a menu needs from the window.
type Host interface {
	// Scratch returns an empty canvas of the window's size, on which nothing will be seen.
	Scratch() *canvas.Canvas
	// Picture draws a level.
	Picture(level *levels.Level, width, height int) image.Image
	Play(cue Cue)
}

// Menu is a stack of pages, of which the top one shows.
type Menu struct {
	// Settings are what the settings page edits, and Bindings their [keys] table, which the host keeps in step.
	Settings *configs.Settings
	Bindings *controls.Bindings
	// Device is the one used last, which the hints speak of.
	Device controls.Device

	host  Host
	stack []*place
	stale bool
	input

	// These last for one pass over a page.
	layout.Ruler
	c       *canvas.Canvas
	u       float64 // the canvas's unit
	place   *place
	targets []target
	// scrolling is set while the part that scrolls is being laid out.
	scrolling bool
}

// place is a page and where the player is on it.
type place struct {
	page   Page
	focus  int
	scroll scroller
	// laidOut is set once the page has had its first pass, and pointed once the pointer has moved over it.
	laidOut, pointed bool
}

// New returns a menu with no pages.
func New(host Host, settings *configs.Settings, bindings *controls.Bindings) *Menu {
	return &Menu{Settings: settings, Bindings: bindings, host: host, Device: controls.Mouse}
}

// Push opens a page over the others.
func (m *Menu) Push(page Page) {
	m.stack = append(m.stack, &place{page: page})
	m.stale, m.dragging = true, false
}

// Pop closes the top page.
func (m *Menu) Pop() { m.stack, m.stale = m.stack[:max(len(m.stack)-1, 0)], true }

// Clear closes every page.
func (m *Menu) Clear() { m.stack, m.stale, m.input = nil, true, input{} }

// Top returns the page that shows, or nil.
func (m *Menu) Top() Page {
	if len(m.stack) == 0 {
		return nil
	}
	return m.stack[len(m.stack)-1].page
}

// Stale reports whether the menu has changed since it was last drawn.
func (m *Menu) Stale() bool { return m.stale }

// Advance lets time pass: a held stick or d-pad repeats, and a page may do a little slow work.
func (m *Menu) Advance(elapsed time.Duration, sticks platform.Sticks) {
	if m.Top() == nil {
		return
	}
	m.LayOut()
	m.repeatPad(elapsed, sticks)
	if page, ok := m.Top().(*Levels); ok && page.paintNext(m.host) {
		m.stale = true
	}
}

// Draw draws the top page.
func (m *Menu) Draw(c *canvas.Canvas) {
	m.stale = false
	if m.Top() != nil {
		m.pass(c, act{})
	}
}

// pass runs the top page once, with something for it to react to.
func (m *Menu) pass(c *canvas.Canvas, what act) {
	m.Ruler, m.c, m.u, m.act = layout.On(c), c, c.Unit(), what
	m.place, m.targets = m.stack[len(m.stack)-1], m.targets[:0]
	m.place.page.draw(m)
	if m.scrollBy(0); !m.place.laidOut { // the window may have grown
		m.reveal()
	}
	m.place.laidOut = true
	if last := len(m.targets) - 1; m.place.focus > last && last >= 0 {
		m.place.focus, m.stale = last, true
	}
}

// LayOut gives a new page its first pass, unseen, in which it says where the focus starts.
// It uses the host's canvas, so call it before a frame is begun.
func (m *Menu) LayOut() {
	if m.Top() != nil && !m.stack[len(m.stack)-1].laidOut {
		m.pass(m.host.Scratch(), act{})
	}
}

// react passes an act to the top page, unseen.
func (m *Menu) react(what act) {
	m.LayOut()
	m.pass(m.host.Scratch(), what)
	m.stale = true
}
