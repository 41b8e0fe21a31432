package menu

import (
	"cmp"
	"slices"

	"carom/levels"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/glyph"
)

// galleryKinds is the brick table with each family together.
var galleryKinds = slices.SortedStableFunc(slices.Values(levels.Kinds()), func(a, b levels.Kind) int { return cmp.Compare(a.Family, b.Family) })

func (m *Menu) brickGallery(body canvas.Rect) {
	p, columns := &m.c.Palette, 10
	var about canvas.Rect
	if m.c.Compact() && !m.c.Upright() {
		about = m.CutRight(&body, 250)
		m.CutRight(&body, 12)
	} else {
		about = m.CutBottom(&body, m.size(124, 140))
		m.CutBottom(&body, 12)
	}
	if m.c.Compact() {
		columns = int(body.W / (56 * m.u))
	}
	body = m.beginScroll(body)
	rows := (len(galleryKinds) + columns - 1) / columns
	grid, shown := m.rows(&body, rows, finger), &galleryKinds[0]
	for i := range galleryKinds {
		r := layout.Cell(grid, columns, rows, i)
		if focused, _ := m.widget(r, false); focused {
			m.highlight(r)
			shown = &galleryKinds[i]
		}
		m.c.Brick(m.Pad(r, 4, 4), galleryKinds[i].Brick, 1)
	}
	m.endScroll(body)

	m.c.Fill(about, 8*m.u, p.Sunken)
	about = m.Pad(about, m.size(16, 12), 10)
	points, style := canvas.Pt(about.Right(), about.Y+18*m.u), m.text(m.size(bodySize, smallSize), p.Muted, canvas.Right)
	if m.c.Compact() {
		points.Y = m.CutBottom(&about, 18).Centre().Y
	} else {
		m.c.Brick(m.CutLeft(&about, 130), shown.Brick, 1)
		m.CutLeft(&about, 18)
	}
	switch {
	case shown.MaxPoints > 0:
		m.c.Number(points, "up to ", shown.MaxPoints, " points", style)
	case shown.Points > 0:
		m.c.Number(points, "", shown.Points, " points", style)
	}
	m.entry(about, shown.Name, shown.Help)
}

var galleryPickups = levels.Pickups()

func (m *Menu) pickupGallery(body canvas.Rect) {
	columns, last := 2, len(galleryPickups)+len(galleryPickups)%2
	if m.c.Upright() {
		columns, last = 1, len(galleryPickups)
	}
	rows := (last + 2) / columns
	body = m.beginScroll(body)
	grid := m.rows(&body, rows, 108*m.c.TextUnit()/m.u)
	for i, pickup := range galleryPickups {
		m.c.Pickup(m.exhibit(layout.Cell(grid, columns, rows, i), art.PickupBadge(pickup, m.c.Accessibility()).Label, pickup.Help()), pickup)
	}

	// The last two are the marks that a plain brick may wear.
	brick := m.exhibit(layout.Cell(grid, columns, rows, last), "Holds a pickup", "Break the brick, then catch what falls with the paddle.")
	m.c.Brick(brick, levels.Plain, 1)
	m.c.Pickup(canvas.Around(brick.Centre(), brick.W/2, brick.W/2), levels.MultiBall)
	brick = m.exhibit(layout.Cell(grid, columns, rows, last+1), "Burns", "When it breaks, it sets fire to its neighbours.")
	m.c.Brick(brick, levels.Plain, 1)
	m.c.Glyph(brick.Centre(), brick.W/2, 0, glyph.Flame, m.c.Palette.OnAccent)
	m.endScroll(body)
}

func (m *Menu) featureGallery(body canvas.Rect) {
	body = m.beginScroll(body)
	grid := m.rows(&body, len(art.Features), 108*m.c.TextUnit()/m.u)
	for i, words := range art.Features {
		m.c.Feature(m.exhibit(layout.Cell(grid, 1, len(art.Features), i), words.Name, words.Help), art.Feature(i))
	}
	m.endScroll(body)
}

// exhibit draws a card with a few words, and returns the room for its picture.
func (m *Menu) exhibit(r canvas.Rect, name, help string) canvas.Rect {
	r = m.Pad(r, m.size(5, 3), m.size(5, 3))
	m.c.Fill(r, 8*m.u, m.c.Palette.Raised.Alpha(0.45))
	r = m.Pad(r, m.size(16, 10), m.size(8, 4))
	picture := m.CutLeft(&r, m.size(64, 48))
	m.CutLeft(&r, m.size(16, 10))
	m.entry(r, name, help)
	return picture
}
