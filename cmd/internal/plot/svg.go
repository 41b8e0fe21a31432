package plot

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
)

// The picture's units are the field's, with y turned to point down.
const (
	left, top  = -levels.FieldWidth / 2, -levels.FieldHeight / 2
	margin     = 1.5
	lineHeight = 1.1
	// lineLength is the characters of caption that fit under the field.
	lineLength = 100
	pixelsPerU = 24
)

// speedColours go from slow to fast in bands of speedBand u/s. The scale is fixed so that plots can be compared.
var speedColours = []string{"#8a7dff", "#4aa3ff", "#2fd6d0", "#6fe06a", "#d9e84a", "#ffc23d", "#ff8a3d", "#ff4d6d"}

const speedBand = 5.0

type picture struct{ bytes.Buffer }

func (p *picture) addf(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

func (p *picture) text(x, y float64, style, text string) {
	fmt.Fprintf(p, `<text x="%.2f" y="%.2f" class="%s">`, x, y, style)
	_ = xml.EscapeText(p, []byte(levels.Printable(text))) // writing to memory cannot fail
	p.addf("</text>")
}

// begin opens a picture of that part of the plane.
func (p *picture) begin(x, y, width, height float64) {
	p.addf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="%g %g %g %.2f" font-family="sans-serif">`,
		width*pixelsPerU, height*pixelsPerU, x, y, width, height)
	p.addf(`<style>.title{font-size:1.2px;font-weight:bold;fill:#f2f5fa}.note{font-size:.7px;fill:#b4bfd1}` +
		`.index{font-size:.6px;fill:#9aa7bd;text-anchor:middle}</style>`)
	p.addf(`<rect x="%g" y="%g" width="%g" height="%.2f" fill="#0d1119"/>`, x, y, width, height)
}

// SVG returns the picture, with the level's title above it and the captions below.
func (p *Plot) SVG(captions ...string) []byte {
	if len(p.first.Bodies) > 0 {
		captions = append([]string{"Bodies: outlined where they start, filled where they end, their paths dashed. Tan edge: loose. Violet: driven."}, captions...)
	}
	lines := wrap(captions)
	width, height := levels.FieldWidth+2*margin, levels.FieldHeight+3*margin+float64(len(lines)+2)*lineHeight
	var out picture
	out.begin(left-margin, top-2*margin, width, height)
	out.text(left, top-1, "title", fmt.Sprintf("%.50s", p.first.Level.Title))
	out.addf(`<path d="M%g %gV%gH%gV%g" fill="#151b28" stroke="#66738c" stroke-width=".15"/>`, left, -top, top, -left, -top)

	p.drawBricks(&out)
	p.drawBodies(&out)
	drawPaddle(&out, p.last.Paddle)
	if p.Beside != nil {
		p.Beside.drawInGrey(&out)
	}
	p.drawPaths(&out)
	for _, at := range p.losses {
		out.addf(`<path class="loss" d="M%.2f %.2fm-.35 -.35l.7 .7m0 -.7l-.7 .7" stroke="#fff" stroke-width=".14"/>`, at.X, -at.Y)
	}
	p.drawLegend(&out, -top+margin)
	for i, line := range lines {
		out.text(left, -top+margin+float64(i+1)*lineHeight+0.3, "note", line)
	}
	out.addf("</svg>")
	return out.Bytes()
}

// drawBricks fills those that still stand at the end, and outlines those that went.
func (p *Plot) drawBricks(out *picture) {
	const width, height = levels.CellWidth - 0.12, levels.CellHeight - 0.12
	for cell := range levels.Cells() {
		brick := p.last.BrickAt(cell).Kind
		fill := fillOf(brick)
		if brick == levels.Empty {
			brick, fill = p.first.BrickAt(cell).Kind, "none"
		}
		if brick == levels.Empty {
			continue
		}
		at := cell.Centre()
		out.addf(`<rect class="brick" x="%.2f" y="%.2f" width="%g" height="%g" rx=".12" fill="%s" stroke="#465370" stroke-width=".05"/>`,
			at.X-width/2, -at.Y-height/2, width, height, fill)
		if brick != levels.Plain {
			out.index(at, brick)
		}
	}
}

func fillOf(brick levels.Brick) string {
	switch kind := brick.Kind(); {
	case kind.Has(levels.Deadly):
		return "#5c2733"
	case kind.Has(levels.Unbreakable):
		return "#525c70"
	}
	return "#364158"
}

func (p *picture) index(at geom.Vec, brick levels.Brick) {
	p.text(at.X, -at.Y+0.22, "index", fmt.Sprint(brick))
}

func drawPaddle(out *picture, paddle frame.Paddle) {
	half := geom.Heading(paddle.Angle).Scale(paddle.Length/2 - frame.PaddleRadius)
	from, to := paddle.Position.Sub(half), paddle.Position.Add(half)
	out.addf(`<path d="M%.2f %.2fL%.2f %.2f" stroke="#c9d3e6" stroke-width="%g" stroke-linecap="round"/>`,
		from.X, -from.Y, to.X, -to.Y, 2*frame.PaddleRadius)
}

// drawPaths draws each flight from a ring, as one line for each stretch within a band of speed.
func (p *Plot) drawPaths(out *picture) {
	out.addf(`<g fill="none" stroke-width=".09" stroke-linejoin="round" stroke-linecap="round" stroke-opacity=".85">`)
	for _, flight := range p.paths {
		points := append(flight.points, flight.tip)
		for start, end := 0, 1; end < len(points); end++ {
			colour := colourOf(points[start].velocity)
			if end < len(points)-1 && colourOf(points[end].velocity) == colour {
				continue
			}
			out.addf(`<polyline stroke="%s" points="%s"/>`, colour, pathList(points[start:end+1]))
			start = end
		}
		out.addf(`<circle cx="%.2f" cy="%.2f" r="%g" stroke="#fff"/>`, points[0].at.X, -points[0].at.Y, frame.BallRadius)
	}
	out.addf("</g>")
}

func (p *Plot) drawInGrey(out *picture) {
	for _, flight := range p.paths {
		out.addf(`<polyline class="beside" points="%s" fill="none" stroke="#8893a8" stroke-width=".2" stroke-opacity=".55" stroke-linejoin="round"/>`,
			pathList(append(flight.points, flight.tip)))
	}
}

func pathList(points []point) string {
	places := make([]geom.Vec, len(points))
	for i, point := range points {
		places[i] = point.at
	}
	return pointList(places)
}

func colourOf(velocity geom.Vec) string {
	const rounding = 1e-6 // keeps a ball at just 15 u/s in one band
	return speedColours[min(int(velocity.Len()/speedBand+rounding), len(speedColours)-1)]
}

func (p *Plot) drawLegend(out *picture, y float64) {
	const swatch = 2.2
	for i, colour := range speedColours {
		x := left + float64(i)*swatch
		out.text(x, y, "note", fmt.Sprint(float64(i)*speedBand))
		out.addf(`<rect x="%.2f" y="%.2f" width="%g" height=".2" fill="%s"/>`, x, y+0.15, swatch, colour)
	}
	out.text(left+float64(len(speedColours))*swatch+0.4, y, "note",
		fmt.Sprintf("u/s (top %.1f). Ring: a flight starts. Cross: a ball is lost.", p.topSpeed))
}

// wrap breaks captions between words, into lines that fit.
func wrap(captions []string) (lines []string) {
	for _, caption := range captions {
		for i, word := range strings.Fields(caption) {
			if last := len(lines) - 1; i > 0 && len(lines[last])+len(word) < lineLength {
				lines[last] += " " + word
			} else {
				lines = append(lines, word)
			}
		}
	}
	return lines
}
