package hud

import (
	"math"
	"strconv"

	"carom/scene/internal/ui/canvas"
)

// parClock counts down to the level's par, and then up from it.
func (p *pen) parClock(at canvas.Point, align canvas.Align) {
	const soon = 10 // seconds
	if p.frame.Level.Par <= 0 {
		return
	}
	var room [32]byte
	left, style := p.frame.Level.Par-p.frame.Tally.Seconds(), p.captionStyle(align)
	words, seconds := append(room[:0], "PAR "...), int64(math.Ceil(left))
	switch {
	case left <= 0:
		words, seconds = append(words, '+'), -seconds
	case left <= soon:
		style.Colour = p.Palette.Warning
	default:
		style.Colour = p.Palette.Text
	}
	words = append(strconv.AppendInt(words, seconds/60, 10), ':')
	words = strconv.AppendInt(strconv.AppendInt(words, seconds%60/10, 10), seconds%10, 10)
	p.Text(at, string(words), style)
}
