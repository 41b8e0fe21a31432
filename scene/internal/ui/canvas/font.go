package canvas

import (
	"image"
	"image/draw"
	"math"
	"slices"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"carom/scene/internal/device/sysfont"
)

// Font is a typeface. All cover Latin, Greek and Cyrillic; other letters come from the system's fonts.
type Font uint8

// The fonts.
const (
	Regular Font = iota
	Bold
	Mono
)

var fonts = [...]func() *opentype.Font{Regular: lazyFont(gomedium.TTF), Bold: lazyFont(gobold.TTF), Mono: lazyFont(monoTTF)}

func lazyFont(ttf []byte) func() *opentype.Font {
	return sync.OnceValue(func() *opentype.Font {
		parsed, err := opentype.Parse(ttf)
		if err != nil {
			panic(err)
		}
		return parsed
	})
}

// largestFace is the size in pixels beyond which letters are stretched, so that a huge title cannot fill the sheet.
const largestFace = 160

type faceKey struct {
	font Font
	size int
}

// face is a font at one size, with the letters drawn so far.
type face struct {
	source  font.Face
	font    Font
	size    float64
	letters map[rune]letter
}

type letter struct {
	// room is its place in the sheet, and offset leads from the pen to that picture's top left corner.
	room    image.Rectangle
	offset  image.Point
	advance float64
}

// face returns the face for a style, and how much to stretch it.
func (c *Canvas) face(style Style) (*face, float64) {
	size := max(1, math.Round(style.Size))
	key := faceKey{style.Font, int(min(size, largestFace))}
	f := c.faces[key]
	if f == nil {
		source, err := opentype.NewFace(fonts[key.font](), &opentype.FaceOptions{Size: float64(key.size), DPI: 72})
		if err != nil {
			panic(err)
		}
		f = &face{source: source, font: key.font, size: float64(key.size), letters: map[rune]letter{}}
		c.faces[key] = f
	}
	return f, size / f.size
}

func (c *Canvas) letter(f *face, r rune) letter {
	if r < ' ' {
		r = ' '
	}
	l, known := f.letters[r]
	if known {
		return l
	}
	bounds, mask, origin, advance, ours := f.source.Glyph(fixed.Point26_6{}, r) // a box, if it is not ours
	l = letter{offset: bounds.Min, advance: float64(advance) / 64}
	if !ours {
		if theirs, found := sysfont.Draw(r, f.size, f.font == Bold); found {
			bounds, mask, origin = theirs.Mask.Rect, theirs.Mask, theirs.Mask.Rect.Min
			l = letter{offset: bounds.Min, advance: theirs.Advance}
		}
	}
	if !bounds.Empty() {
		l.room, _ = c.reserve(bounds.Size())
		draw.Draw(c.list.Sheet.Pixels, l.room, mask, origin, draw.Src)
	}
	f.letters[r] = l
	return l
}

// MissingLetters returns, once each, the letters of a text that would be drawn as boxes.
func MissingLetters(text string) []rune {
	letters := []rune(text)
	slices.Sort(letters)
	return slices.DeleteFunc(slices.Compact(letters), func(r rune) bool {
		if index, _ := fonts[Regular]().GlyphIndex(nil, r); index != 0 || r < ' ' {
			return true
		}
		_, found := sysfont.Draw(r, 1, false)
		return found
	})
}
