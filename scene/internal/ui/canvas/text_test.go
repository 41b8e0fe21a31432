package canvas

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

var body = Style{Size: 16}

// extent returns the right edge and the bottom of all that was drawn.
func extent(c *Canvas) (far Point) {
	for v := c.List().Vertices; len(v) > 0; v = v[VertexFloats:] {
		far = Pt(max(far.X, float64(v[0])), max(far.Y, float64(v[1])))
	}
	return far
}

func TestALongLineIsCutToItsWidth(t *testing.T) {
	c := New()
	width := c.Text(Pt(0, 20), strings.Repeat("Ünïcödé\x00\xff ", 500), Style{Size: 16, MaxWidth: 100})
	assert.InDelta(t, 94, width, 6)
	assert.LessOrEqual(t, extent(c).X, 101.0)
}

func TestAParagraphBreaksAtSpacesAndLineEndsAndInsideWordsIfItMust(t *testing.T) {
	c := New()
	width := c.Measure("one two", body) + 1
	for text, lines := range map[string]float64{"": 0, "one two": 1, "one two one": 2, "one\n\ntwo": 3, "onetwoonetwo": 2} {
		assert.Equal(t, lines*body.LineHeight(), c.ParagraphHeight(width, text, body), text)
		assert.Equal(t, lines*body.LineHeight(), c.Paragraph(Rect{W: width}, text, body), text)
	}
	assert.LessOrEqual(t, extent(c).X, width+1)
	assert.Equal(t, 3*body.LineHeight(), c.ParagraphHeight(0, "abc", body), "even with no room it ends")
	assert.Equal(t, 2*body.LineHeight(), c.Paragraph(Rect{W: width, H: 2.5 * body.LineHeight()}, "a\nb\nc\nd", body))
}

func TestNumbersGetCommas(t *testing.T) {
	for n, text := range map[int]string{0: "+0 s", 999: "+999 s", 1234567: "+1,234,567 s", -123456: "+-123,456 s"} {
		written, typed := New(), New()
		written.Number(Point{}, "+", n, " s", body)
		typed.Text(Point{}, text, body)
		assert.Equal(t, typed.List().Vertices, written.List().Vertices, text)
	}
}

func TestShapesAndTextShareOneDrawCall(t *testing.T) {
	c := New()
	c.Panel(Rect{W: 300, H: 200})
	c.Text(Pt(20, 20), "Carom", body)
	c.Line(Point{}, Pt(9, 9), 2, c.Palette.Accent)
	assert.Len(t, c.List().Batches, 1)
}

func TestTextComesBackAfterTheSheetOfLettersOverflows(t *testing.T) {
	c := New()
	for size := 100.0; size < 160; size++ {
		c.Text(Point{}, "WIDE", Style{Size: size})
	}
	assert.Less(t, len(c.List().Indices), 60*4*6, "the sheet should have filled up")
	c.Reset(designWidth, designHeight)
	c.Text(Point{}, "WIDE", Style{Size: 159})
	assert.Len(t, c.List().Indices, 4*6)
}
