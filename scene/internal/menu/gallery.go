package menu

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"carom/levels"
	"carom/scene/internal/canvas"
)

// galleryKinds is the brick table with each family together.
var galleryKinds = slices.SortedStableFunc(slices.Values(levels.Kinds()), func(a, b levels.Kind) int { return cmp.Compare(a.Family, b.Family) })

func (m *Menu) brickGallery(body canvas.Rect) {
	const columns = 10
	p := &m.c.Palette
	about := m.cutBottom(&body, 124)
	m.cutBottom(&body, 12)
	shown := &galleryKinds[0]
	for i := range galleryKinds {
		r := cell(body, columns, (len(galleryKinds)+columns-1)/columns, i)
		if focused, _ := m.widget(r, false); focused {
			m.highlight(r)
			shown = &galleryKinds[i]
		}
		m.c.Brick(m.pad(r, 4, 4), galleryKinds[i].Brick, 1)
	}

	m.c.Fill(about, 8*m.u, p.Sunken)
	about = m.pad(about, 16, 10)
	m.c.Brick(m.cutLeft(&about, 130), shown.Brick, 1)
	m.cutLeft(&about, 18)
	points, style := canvas.Pt(about.Right(), about.Y+18*m.u), m.text(bodySize, p.Muted, canvas.Right)
	switch {
	case shown.MaxPoints > 0:
		m.c.Number(points, "up to ", shown.MaxPoints, " points", style)
	case shown.Points > 0:
		m.c.Number(points, "", shown.Points, " points", style)
	}
	m.entry(about, shown.Name, shown.Help)
}

var (
	galleryPickups = levels.Pickups()
	// pickupNames has "WidePaddle" as "Wide paddle".
	pickupNames = func() (names []string) {
		for _, pickup := range galleryPickups {
			var name strings.Builder
			for i, letter := range pickup.String() {
				if i > 0 && unicode.IsUpper(letter) {
					name.WriteByte(' ')
					letter = unicode.ToLower(letter)
				}
				name.WriteRune(letter)
			}
			names = append(names, name.String())
		}
		return names
	}()
)

func (m *Menu) pickupGallery(body canvas.Rect) {
	m.note(m.cutTop(&body, 52), "Some bricks hold a pickup, which falls when they break. Catch it with the paddle.",
		m.text(bodySize, m.c.Palette.Muted, canvas.Centre))
	for i, pickup := range galleryPickups {
		r := m.pad(cell(body, 2, (len(galleryPickups)+1)/2, i), 5, 5)
		m.c.Fill(r, 8*m.u, m.c.Palette.Raised.Alpha(0.45))
		r = m.pad(r, 16, 10)
		m.c.Pickup(m.cutLeft(&r, 64), pickup)
		m.cutLeft(&r, 16)
		m.entry(r, pickupNames[i], pickup.Help())
	}
}
