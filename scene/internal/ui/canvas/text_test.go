package canvas

import (
	"bytes"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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
	c.Panel(Rect{W: 150, H: 100})
	c.Text(Pt(20, 20), "Carom", body)
	c.Line(Point{}, Pt(9, 9), 2, c.Palette.Accent)
	assert.Len(t, c.List().Batches, 1)
	c.Panel(Rect{W: 300, H: 200})
	assert.Len(t, c.List().Batches, 3, "but for the inside of a large shape")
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

// unassigned is a character that Unicode will never give a meaning.
const unassigned = '\U0010FFFF'

func TestALetterThatOurFontsLackComesFromTheSystem(t *testing.T) {
	assert.Equal(t, []rune{unassigned}, MissingLetters("Zoë\tЖ"+string(unassigned)+string(unassigned)))
	ink := func(r rune, font Font) []byte {
		c := New()
		assert.InDelta(t, 30, c.Text(Point{}, string(r), Style{Size: 40, Font: font}), 12)
		return c.List().Sheet.Pixels.Pix[:60*atlasSide]
	}
	for _, r := range "ờầ迷한" {
		t.Run(string(r), func(t *testing.T) {
			if fonts, _ := exec.Command("fc-list", fmt.Sprintf(":charset=%x:outline=true", r)).Output(); len(fonts) == 0 {
				t.Skip("fc-list knows of no font with this letter")
			}
			assert.Empty(t, MissingLetters(string(r)))
			for _, font := range []Font{Regular, Bold} {
				assert.False(t, bytes.Equal(ink(unassigned, font), ink(r, font)), "it is a box")
				assert.Greater(t, bytes.Count(ink(r, font), []byte{0xff}), 50)
			}
		})
	}
}

func TestOnAPhoneAUnitIsACSSPixelAndNoTextIsUnderTwelve(t *testing.T) {
	c := New()
	c.Reset(780, 1688)
	require.False(t, c.Compact(), "a picture only scales")
	c.SetScreen(Screen{Density: 2, Touch: true})
	assert.True(t, c.Upright())
	assert.InDelta(t, 2, c.Unit(), 0)
	assert.InDelta(t, c.Text(Point{}, "Score", Style{Size: 24}), c.Text(Point{}, "Score", Style{Size: 9}), 0)

	c.SetScreen(Screen{Density: 1})
	c.Reset(1280, 600)
	assert.False(t, c.Compact(), "a low window on a laptop")
}
