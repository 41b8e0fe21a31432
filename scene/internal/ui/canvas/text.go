package canvas

import (
	"image"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Align says which part of a line of text stands at the point given.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Style is how text looks. Each Size is drawn into the sheet of letters anew, so do not animate it.
type Style struct {
	// Size is the font size in pixels: usually a number times [Canvas.TextUnit].
	Size   float64
	Font   Font
	Colour Colour
	Align  Align
	// Spacing is extra room after each letter, as a fraction of Size. Capitals look well with 0.12.
	Spacing float64
	// MaxWidth, unless 0, cuts a longer line short with an ellipsis.
	MaxWidth float64
}

// LineHeight returns the distance between the lines of a paragraph.
func (s Style) LineHeight() float64 { return math.Round(1.35 * s.Size) }

const (
	capitalHeight = 0.72 // of Size
	ellipsis      = "…"
)

// Measure returns the width of a line of text, whatever the style's MaxWidth.
func (c *Canvas) Measure(text string, style Style) float64 {
	_, width := c.prefix(text, c.Legible(style), math.Inf(1))
	return width
}

// Text draws one line, with the middle of its capitals at at.Y, and returns its width.
func (c *Canvas) Text(at Point, text string, style Style) float64 {
	style = c.Legible(style)
	width, tail := c.Measure(text, style), ""
	if style.MaxWidth > 0 && width > style.MaxWidth {
		tail = ellipsis
		tailWidth := c.Measure(tail, style)
		length, kept := c.prefix(text, style, style.MaxWidth-tailWidth)
		text, width = text[:length], kept+tailWidth
	}
	pen := Pt(math.Round(at.X-width*float64(style.Align)/2), math.Round(at.Y+style.Size*capitalHeight/2))
	c.write(c.write(pen, text, style), tail, style)
	return width
}

// Number is [Canvas.Text] for a whole number between a prefix and a suffix, with commas between the thousands.
func (c *Canvas) Number(at Point, prefix string, n int, suffix string, style Style) float64 {
	var digitRoom, textRoom [32]byte // small enough for the string below to stay off the heap
	digits := strconv.AppendInt(digitRoom[:0], int64(n), 10)
	text := append(textRoom[:0], prefix...)
	for i, digit := range digits {
		if i > 0 && digits[i-1] != '-' && (len(digits)-i)%3 == 0 {
			text = append(text, ',')
		}
		text = append(text, digit)
	}
	return c.Text(at, string(append(text, suffix...)), style)
}

// Paragraph draws text from the top of r, breaking lines at spaces and line ends, and returns the height used.
// If r has a height, the last line that fits is cut short.
func (c *Canvas) Paragraph(r Rect, text string, style Style) float64 {
	style = c.Legible(style)
	used, step := 0.0, style.LineHeight()
	style.MaxWidth = r.W
	for text != "" {
		line, rest := c.breakLine(text, style, r.W)
		if r.H > 0 && used+2*step > r.H {
			line, rest = text, ""
		}
		c.Text(Pt(r.X+r.W*float64(style.Align)/2, r.Y+used+step/2), line, style)
		text, used = rest, used+step
	}
	return used
}

// ParagraphHeight returns the height that [Canvas.Paragraph] needs for text at a width.
func (c *Canvas) ParagraphHeight(width float64, text string, style Style) float64 {
	style = c.Legible(style)
	height := 0.0
	for ; text != ""; height += style.LineHeight() {
		_, text = c.breakLine(text, style, width)
	}
	return height
}

func (c *Canvas) breakLine(text string, style Style, width float64) (line, rest string) {
	length, _ := c.prefix(text, style, width)
	reach := text[:min(length+1, len(text))]
	if end := strings.IndexByte(reach, '\n'); end >= 0 {
		return text[:end], text[end+1:]
	}
	if length == len(text) {
		return text, ""
	}
	if space := strings.LastIndexByte(reach, ' '); space > 0 {
		return text[:space], text[space+1:]
	}
	_, first := utf8.DecodeRuneInString(text)
	return text[:max(length, first)], text[max(length, first):]
}

// prefix returns the length in bytes, and the width, of as much of text as fits in a width.
func (c *Canvas) prefix(text string, style Style, limit float64) (length int, width float64) {
	f, stretch := c.face(style)
	pen := 0.0
	for i, r := range text {
		end := pen + c.letter(f, r).advance*stretch
		if end > limit {
			return i, width
		}
		width, pen = end, end+style.Spacing*style.Size
	}
	return len(text), width
}

func (c *Canvas) write(pen Point, text string, style Style) Point {
	f, stretch := c.face(style)
	for _, r := range text {
		l := c.letter(f, r)
		if !l.room.Empty() {
			half := Pt(float64(l.room.Dx()), float64(l.room.Dy())).Scale(stretch / 2)
			corner := pen.Add(Pt(float64(l.offset.X), float64(l.offset.Y)).Scale(stretch))
			c.stamp(l.room, corner.Add(half), half, alongX, 1, style.Colour)
		}
		pen.X += l.advance*stretch + style.Spacing*style.Size
	}
	return pen
}

// stamp draws part of the sheet. A contrast above 1 turns a distance field into a sharp edge.
func (c *Canvas) stamp(room image.Rectangle, centre, half, axis Point, contrast float64, tint Colour) {
	corners := quadOf(Vertex{At: centre, Colour: tint, Extra: [4]float32{1: float32(contrast)}}, half, axis)
	mapTo(&corners, Rect{
		float64(room.Min.X) / atlasSide, float64(room.Min.Y) / atlasSide,
		float64(room.Dx()) / atlasSide, float64(room.Dy()) / atlasSide,
	})
	c.quad(FlatBrush, nil, &corners)
}
