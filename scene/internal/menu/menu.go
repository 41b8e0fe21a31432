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

// animated is a page that changes by itself.
type animated interface {
	// animate is told the page's age in seconds, before and after a frame. It reports whether the page has changed.
	animate(m *Menu, before, now float64) bool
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
	BronzeWon
	SilverWon
	GoldWon
	ChapterOpened
	ChapterClosed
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
	stack []*visit
	stale bool
	input

	// These last for one pass over a page.
	layout.Ruler
	c       *canvas.Canvas
	u       float64 // the canvas's unit
	visit   *visit
	targets []target
	// scrolling is set while the part that scrolls is being laid out.
	scrolling bool
}

// visit is a page and where the player is on it.
type visit struct {
	page   Page
	focus  int
	scroll scroller
	// age is the seconds for which it has shown.
	age        float64
	miniatures miniatures
	// laidOut is set once the page has had its first pass, and pointed once the pointer has moved over it.
	laidOut, pointed bool
}

// New returns a menu with no pages.
func New(host Host, settings *configs.Settings, bindings *controls.Bindings) *Menu {
	return &Menu{Settings: settings, Bindings: bindings, host: host, Device: controls.Mouse}
}

// Push opens a page over the others.
func (m *Menu) Push(page Page) {
	m.stack = append(m.stack, &visit{page: page})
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
	return m.top().page
}

func (m *Menu) top() *visit { return m.stack[len(m.stack)-1] }

// Stale reports whether the menu has changed since it was last drawn.
func (m *Menu) Stale() bool { return m.stale }

// Advance lets time pass: a held stick or d-pad repeats, and a page may do a little slow work.
func (m *Menu) Advance(elapsed time.Duration, sticks platform.Sticks) {
	if m.Top() == nil {
		return
	}
	m.LayOut()
	top := m.top()
	before := top.age
	top.age += elapsed.Seconds()
	if page, ok := top.page.(animated); ok && top.age > before && page.animate(m, before, top.age) {
		m.stale = true
	}
	m.stale = top.miniatures.makeNext(m.host) || m.stale
	m.repeatPad(elapsed, sticks)
}

// progress returns how far, from 0 to 1, the page is through a move that starts at an age and takes some seconds.
func (m *Menu) progress(start, seconds float64) float64 {
	if m.Settings.Accessibility.ReducedMotion {
		return 1
	}
	return min(max((m.visit.age-start)/seconds, 0), 1)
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
	m.visit, m.targets = m.top(), m.targets[:0]
	m.visit.miniatures.wanted = nil
	m.visit.page.draw(m)
	if m.scrollBy(0); !m.visit.laidOut { // the window may have grown
		m.scrollToFocus()
	}
	m.visit.laidOut = true
	if last := len(m.targets) - 1; m.visit.focus > last && last >= 0 {
		m.visit.focus, m.stale = last, true
	}
}

// LayOut gives a new page its first pass, unseen, in which it says where the focus starts.
// It uses the host's canvas, so call it before a frame is begun.
func (m *Menu) LayOut() {
	if m.Top() != nil && !m.top().laidOut {
		m.pass(m.host.Scratch(), act{})
	}
}

// react passes an act to the top page, unseen.
func (m *Menu) react(what act) {
	m.LayOut()
	m.pass(m.host.Scratch(), what)
	m.stale = true
}
