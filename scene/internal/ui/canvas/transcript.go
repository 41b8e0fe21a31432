package canvas

import (
	"image"
	"math"
	"strings"
)

// Transcript reads back the letters in the list, in the order in which they were drawn, for tests of what a screen says.
// A space draws nothing, so there are none.
func (c *Canvas) Transcript() string {
	letters := map[image.Point]rune{}
	for _, f := range c.faces {
		for r, l := range f.letters {
			if !l.room.Empty() {
				letters[l.room.Min] = r
			}
		}
	}
	var text strings.Builder
	for v := c.list.Vertices; len(v) >= 4*VertexFloats; v = v[4*VertexFloats:] {
		const localX, localY, alpha, contrast = 2, 3, 7, 13 // in the first corner of a quad
		corner := image.Pt(int(math.Round(float64(v[localX])*atlasSide)), int(math.Round(float64(v[localY])*atlasSide)))
		if r, found := letters[corner]; found && v[contrast] == 1 && v[alpha] > 0 {
			text.WriteRune(r)
		}
	}
	return text.String()
}
