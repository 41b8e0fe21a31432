//go:build !js

package sysfont

import (
	"image"
	"math"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"
)

// Draw draws a letter at a size in pixels. It reports false if no font has its outline.
func Draw(r rune, size float64, bold bool) (Letter, bool) {
	invisible := unicode.In(r, unicode.Z, unicode.Cf, unicode.Variation_Selector)
	for face := range facesWith(r, bold) {
		glyph, _ := face.NominalGlyph(r)
		// Some fonts list letters that they leave blank, and some have only coloured pictures.
		if outline, _ := face.GlyphData(glyph).(font.GlyphOutline); len(outline.Segments) > 0 || invisible {
			scale := size / float64(face.Upem())
			return Letter{fill(outline, scale), float64(face.HorizontalAdvance(glyph)) * scale}, true
		}
	}
	return Letter{Mask: &image.Alpha{}}, invisible
}

func fill(outline font.GlyphOutline, scale float64) *image.Alpha {
	var bounds image.Rectangle
	for _, segment := range outline.Segments {
		for _, p := range segment.ArgsSlice() {
			x, y := int(math.Floor(float64(p.X)*scale)), int(math.Floor(-float64(p.Y)*scale))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	pen := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, segment := range outline.Segments {
		var x, y [3]float32
		for i, p := range segment.Args {
			x[i], y[i] = p.X*float32(scale)-float32(bounds.Min.X), -p.Y*float32(scale)-float32(bounds.Min.Y)
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pen.ClosePath()
			pen.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	pen.ClosePath()
	mask := image.NewAlpha(bounds)
	pen.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}
