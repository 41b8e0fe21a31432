package editor

import (
	"strings"

	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
)

// tab is a page of the panel on the right.
type tab uint8

const (
	levelTab tab = iota
	selectionTab
	bossTab
	rulesTab
	pilotsTab
	tabCount
)

var tabs = [tabCount]struct {
	name, tip string
	width     float64
}{
	{"Level", "Its name, looks and gravity.", 45},
	{"Selected", "The properties of whatever is selected on the table.", 64},
	{"Boss", "Cores, and the phases of a fight.", 42},
	{"Rules", "The level's own physics and rules.", 47},
	{"Pilots", "How hard the level is, and its par and medals.", 48},
}

// The rows of a panel, in units.
const rowHeight, labelWidth = 27, 76

// drawSidePanel draws the tabs, the page that is open, and the check under it.
func (e *Editor) drawSidePanel(panel canvas.Rect) {
	bar := e.Pad(e.CutTop(&panel, 32), 0, 2)
	for i, t := range tabs {
		e.smallButton(e.CutLeft(&bar, t.width), t.name, e.tab == tab(i), t.tip, func() {
			if e.tab = tab(i); e.typing != nil {
				e.commitPending()
			}
		})
		e.CutLeft(&bar, 2)
	}
	e.drawFindings(&panel)
	draw := [tabCount]func(*canvas.Rect){e.drawLevelPanel, e.drawSelection, e.drawBoss, e.drawRules, e.drawPilots}[e.tab]
	e.scrolled(panel, &e.scroll[e.tab], draw)
}

// scrolled draws as much of something tall as shows in a window, with a bar beside it if that is not all.
func (e *Editor) scrolled(window canvas.Rect, scroll *float64, draw func(body *canvas.Rect)) {
	const unbounded = 1e6
	top := window.Y - float64(int(*scroll))
	body := canvas.Rect{X: window.X, Y: top, W: window.W, H: unbounded}
	e.clip, e.scrolling = canvas.Rect{X: window.X - 3*e.u, Y: window.Y, W: window.W + 6*e.u, H: window.H}, scroll
	e.c.Clip(e.clip)
	draw(&body)
	e.clip = canvas.Rect{}
	e.c.Clip(e.clip)

	height := body.Y - top + 4*e.u
	if held := geom.Clamp(*scroll, 0, max(0, height-window.H)); held != *scroll {
		*scroll, e.stale = held, true
	}
	if e.mostScroll = max(0, height-window.H); e.mostScroll == 0 {
		return
	}
	track := canvas.Rect{X: window.Right() + 2*e.u, Y: window.Y, W: 9 * e.u, H: window.H}
	follow := func() { *scroll = geom.Clamp((e.pointer.Y-track.Y)/track.H*height-window.H/2, 0, height-window.H) }
	ink := e.c.Palette.Muted.Alpha(0.6)
	if e.spot(track, "Drag, or use the wheel.", func() { follow(); e.begin(gesture{move: follow}) }) {
		ink = e.c.Palette.Accent
	}
	e.c.Fill(canvas.Rect{X: track.X + 2*e.u, Y: track.Y + track.H**scroll/height, W: 4 * e.u, H: track.H * window.H / height}, 2*e.u, ink)
}

// scrollTo brings a part of what is being drawn into view, from the next frame.
func (e *Editor) scrollTo(r canvas.Rect) {
	*e.scrolling, e.stale = *e.scrolling+max(0, r.Bottom()-e.clip.Bottom())+min(0, r.Y-e.clip.Y), true
}

// row writes a label, and returns the room beside it.
func (e *Editor) row(body *canvas.Rect, label, tip string) canvas.Rect {
	r := e.Pad(e.CutTop(body, rowHeight), 0, 2)
	name := e.CutLeft(&r, labelWidth)
	e.spot(name, tip, nil)
	e.CutRight(&name, 3)
	e.Write(name, label, e.text(12.5, e.c.Palette.Muted))
	return r
}

// note writes a paragraph.
func (e *Editor) note(body *canvas.Rect, text string, ink canvas.Colour) {
	e.CutTop(body, e.c.Paragraph(canvas.Rect{X: body.X, Y: body.Y + 2*e.u, W: body.W}, text, e.text(12, ink))/e.u+6)
}

// split divides a row into equal parts, with gaps between.
func (e *Editor) split(r canvas.Rect, parts int) (all []canvas.Rect) {
	const gap = 3
	width := (r.W/e.u - gap*float64(parts-1)) / float64(parts)
	for range parts - 1 {
		all = append(all, e.CutLeft(&r, width))
		e.CutLeft(&r, gap)
	}
	return append(all, r)
}

// labelOf returns a field's or a key's name as a label.
func labelOf(name string) string {
	return strings.TrimSuffix(sentence(strings.ReplaceAll(name, "_", " ")), ".")
}
