package editor

import (
	"cmp"
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"carom/internal/bodyedit"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/colour"
)

// swatches are the colours on offer. The first is none, which leaves it to the theme.
var swatches = func() []color.RGBA {
	all := []color.RGBA{{}}
	for _, rgb := range [...]uint32{
		0xe2403a, 0xff7a3d, 0xffb02e, 0xffe04d, 0xa6e04a, 0x2eb872, 0x2ed6c8, 0x4db4ff, 0x3f6df5, 0x9b5cff, 0xff4f9a,
		0xfff3dc, 0xffb3ab, 0xffd9a0, 0xc9a04e, 0x9a6436, 0x7a1f2b, 0x1f6b4a, 0xb6f0ff, 0x24407a, 0xd9c2ff, 0x9aa3ad, 0x3a3f47,
	} {
		all = append(all, color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff})
	}
	return all
}()

func hexOf(c color.RGBA) string {
	if c.A == 0 {
		return ""
	}
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

// drawSwatch takes a colour as a file spells it.
func (e *Editor) drawSwatch(r canvas.Rect, hex string) {
	if rgb, err := strconv.ParseUint(strings.TrimPrefix(hex, "#"), 16, 24); err == nil {
		e.c.Fill(r, 3*e.u, colour.Hex(uint32(rgb)))
		return
	}
	e.c.Stroke(r, 3*e.u, e.Hairline(), e.c.Palette.Muted)
	e.c.Line(canvas.Pt(r.X+2*e.u, r.Bottom()-2*e.u), canvas.Pt(r.Right()-2*e.u, r.Y+2*e.u), e.Hairline(), e.c.Palette.Muted)
}

func (e *Editor) drawColour(r canvas.Rect, p bodyedit.Property, help string) {
	now, _ := p.Text()
	e.drawBox(e.CutRight(&r, 100), propertySetting(p, help+"  As in #ff8800."))
	e.CutRight(&r, 4)
	e.dropdown(r, "", true, help, func() popup {
		pop := popup{columns: 6}
		for _, swatch := range swatches {
			hex := hexOf(swatch)
			pop.options = append(pop.options, option{
				tip: cmp.Or(hex, "The theme's colour."), on: hex == now, picture: func(r canvas.Rect) { e.drawSwatch(r, hex) }, do: e.setter(p, hex),
			})
		}
		return pop
	})
	e.CutRight(&r, 15)
	e.drawSwatch(r.Inset(4*e.u), now)
}
