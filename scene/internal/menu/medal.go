package menu

import (
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/glyph"
)

// metals are the colours of a level's medals, in the order in which they are won: bronze, silver and gold.
var metals = [...]canvas.Colour{colour.Hex(0xcf8a52), colour.Hex(0xd4d8de), colour.Hex(0xf0c24b)}

// medal draws one that has been won.
func (m *Menu) medal(at canvas.Point, radius float64, metal canvas.Colour) {
	m.c.Gradient(canvas.Around(at, 2*radius, 2*radius), radius, metal.Mix(colour.White, 0.4), metal.Shade(0.6))
	m.c.Gradient(canvas.Around(at, 1.6*radius, 1.6*radius), 0.8*radius, metal.Shade(0.72), metal.Mix(colour.White, 0.15))
	m.c.Glyph(at, 1.4*radius, 0, glyph.Award, metal.Shade(0.3))
}

// emptyMedal draws the place of a medal that has not been won.
func (m *Menu) emptyMedal(at canvas.Point, radius float64) {
	m.c.Circle(at, radius, m.c.Palette.Sunken)
	m.c.Ring(at, radius-m.Hairline()/2, max(m.Hairline(), radius/16), m.c.Palette.Rule)
}

// medalTray draws a level's medals in a row, in the bottom right corner of its picture.
func (m *Menu) medalTray(picture canvas.Rect, won int) {
	radius := min(9*m.u, picture.W/11)
	tray := canvas.Rect{X: picture.Right() - 7.3*radius, Y: picture.Bottom() - 2.9*radius, W: 7 * radius, H: 2.6 * radius}
	m.c.Fill(tray, tray.H/2, m.c.Palette.Panel.Alpha(0.92))
	for i, metal := range metals {
		if at := tray.Centre().Add(canvas.Pt(2.2*radius*float64(i-1), 0)); i < won {
			m.medal(at, radius, metal)
		} else {
			m.emptyMedal(at, radius)
		}
	}
}
