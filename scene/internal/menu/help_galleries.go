package menu

import (
	"cmp"
	"slices"

	"carom/levels"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/glyph"
)

// galleryKinds is the brick table with each family together.
var galleryKinds = slices.SortedStableFunc(slices.Values(levels.Kinds()), func(a, b levels.Kind) int { return cmp.Compare(a.Family, b.Family) })

// aboutPanel takes a panel off a gallery's room, for words on what has the focus, and returns the room on it.
func (m *Menu) aboutPanel(body *canvas.Rect) (about canvas.Rect) {
	if m.c.Compact() && !m.c.Upright() {
		about = m.CutRight(body, 250)
		m.CutRight(body, 12)
	} else {
		about = m.CutBottom(body, m.size(124, 140))
		m.CutBottom(body, 12)
	}
	m.c.Fill(about, 8*m.u, m.c.Palette.Sunken)
	return m.Pad(about, m.size(16, 12), 10)
}

func (m *Menu) brickGallery(body canvas.Rect) {
	p, columns, about := &m.c.Palette, 10, m.aboutPanel(&body)
	if m.c.Compact() {
		columns = max(1, int(body.W/(56*m.u)))
	}
	shown := &galleryKinds[0]
	m.scrollingGrid(body, len(galleryKinds), columns, finger, func(i int, r canvas.Rect) {
		if focused, _ := m.widget(r, false); focused {
			m.highlight(r)
			shown = &galleryKinds[i]
		}
		m.c.Brick(m.Pad(r, 4, 4), galleryKinds[i].Brick, 1)
	})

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

// marks are what a plain brick may wear. They follow the pickups in their gallery.
var marks = [...]struct{ name, help string }{
	{"Holds a pickup", "Break the brick, then catch what falls with the paddle."},
	{"Burns", "When it breaks, it sets fire to its neighbours."},
}

func (m *Menu) pickupGallery(body canvas.Rect) {
	columns, shown, about := 6, 0, m.aboutPanel(&body)
	if m.c.Compact() {
		columns = max(1, int(body.W/(104*m.u)))
	}
	m.scrollingGrid(body, len(galleryPickups)+len(marks), columns, 84, func(i int, r canvas.Rect) {
		if focused, _ := m.widget(r, false); focused {
			m.highlight(r)
			shown = i
		}
		r = m.Pad(r, 4, m.size(10, 5))
		name, _ := m.pickupWords(i)
		m.Write(m.CutBottom(&r, 26), name, m.bold(m.size(bodySize-1, smallSize-1), m.c.Palette.Text, canvas.Centre))
		m.pickupPicture(r.Fit(4.0/3), i)
	})
	name, help := m.pickupWords(shown)
	m.entry(about, name, help)
}

func (m *Menu) pickupWords(index int) (name, help string) {
	if mark := index - len(galleryPickups); mark >= 0 {
		return marks[mark].name, marks[mark].help
	}
	return art.PickupBadge(galleryPickups[index], m.c.Accessibility()).Label, galleryPickups[index].Help()
}

func (m *Menu) pickupPicture(r canvas.Rect, index int) {
	switch index - len(galleryPickups) {
	case 0:
		m.c.Brick(r, levels.Plain, 1)
		m.c.Pickup(canvas.Around(r.Centre(), r.W/2, r.W/2), levels.MultiBall)
	case 1:
		m.c.Brick(r, levels.Plain, 1)
		m.c.Glyph(r.Centre(), r.W/2, 0, glyph.Flame, m.c.Palette.OnAccent)
	default:
		m.c.Pickup(r, galleryPickups[index])
	}
}

func (m *Menu) featureGallery(body canvas.Rect) {
	m.scrollingGrid(body, len(art.Features), 1, 108*m.c.TextUnit()/m.u, func(i int, r canvas.Rect) {
		r = m.Pad(r, m.size(5, 3), m.size(5, 3))
		m.c.Fill(r, 8*m.u, m.c.Palette.Raised.Alpha(0.45))
		r = m.Pad(r, m.size(16, 10), m.size(8, 4))
		m.c.Feature(m.CutLeft(&r, m.size(64, 48)), art.Feature(i))
		m.CutLeft(&r, m.size(16, 10))
		m.entry(r, art.Features[i].Name, art.Features[i].Help)
	})
}
