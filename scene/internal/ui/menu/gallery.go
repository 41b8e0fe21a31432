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
	const columns = 10
	p := &m.c.Palette
	about := m.CutBottom(&body, 124)
	m.CutBottom(&body, 12)
	shown := &galleryKinds[0]
	for i := range galleryKinds {
		r := layout.Cell(body, columns, (len(galleryKinds)+columns-1)/columns, i)
		if focused, _ := m.widget(r, false); focused {
			m.highlight(r)
			shown = &galleryKinds[i]
		}
		m.c.Brick(m.Pad(r, 4, 4), galleryKinds[i].Brick, 1)
	}

	m.c.Fill(about, 8*m.u, p.Sunken)
	about = m.Pad(about, 16, 10)
	m.c.Brick(m.CutLeft(&about, 130), shown.Brick, 1)
	m.CutLeft(&about, 18)
	points, style := canvas.Pt(about.Right(), about.Y+18*m.u), m.text(bodySize, p.Muted, canvas.Right)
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
	rows := (len(galleryPickups)+1)/2 + 1
	for i, pickup := range galleryPickups {
		m.c.Pickup(m.exhibit(layout.Cell(body, 2, rows, i), art.PickupBadge(pickup, m.c.Accessibility()).Label, pickup.Help()), pickup)
	}

	// The last row is the marks that a plain brick may wear.
	brick := m.exhibit(layout.Cell(body, 2, rows, 2*rows-2), "Holds a pickup", "Break the brick, then catch what falls with the paddle.")
	m.c.Brick(brick, levels.Plain, 1)
	m.c.Pickup(canvas.Around(brick.Centre(), brick.W/2, brick.W/2), levels.MultiBall)
	brick = m.exhibit(layout.Cell(body, 2, rows, 2*rows-1), "Burns", "When it breaks, it sets fire to its neighbours.")
	m.c.Brick(brick, levels.Plain, 1)
	m.c.Glyph(brick.Centre(), brick.W/2, 0, glyph.Flame, m.c.Palette.OnAccent)
}

// exhibit draws a card with a few words, and returns the room for its picture.
func (m *Menu) exhibit(r canvas.Rect, name, help string) canvas.Rect {
	r = m.Pad(r, 5, 5)
	m.c.Fill(r, 8*m.u, m.c.Palette.Raised.Alpha(0.45))
	r = m.Pad(r, 16, 8)
	picture := m.CutLeft(&r, 64)
	m.CutLeft(&r, 16)
	m.entry(r, name, help)
	return picture
}
