package hud

import (
	"cmp"
	"math"

	"carom/ecs/frame"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
)

// Prompts tell the player what to press.
type Prompts struct {
	// Serve is "Click to serve" if it is empty. Adrift, if any, shows while a ball is going nowhere.
	Serve, Adrift string
}

// notices draws the words over the table, which stay put when the camera moves: the cheat badge, a level's name, its
// hint and how it ended, and the prompts.
func notices(c *canvas.Canvas, layout Layout, f *frame.Frame, prompts Prompts, now float64) {
	if f.Cheat {
		cheatBadge(c, layout.Table)
	}
	seconds := float64(f.Level.Ticks) / frame.TicksPerSecond
	switch {
	case f.Phase == frame.Serving:
		banner(c, layout.Table, f.Level.Title, min(4*seconds, 3*(1.7-seconds)))
		prompt := cmp.Or(prompts.Serve, "Click to serve")
		if tint := c.Palette.Accent.Alpha(0.75 + 0.25*art.Pulse(0.8, now, c.Accessibility())); c.Compact() {
			compactAdvice(c, layout.Advice, f.Level.Hint, prompt, tint)
		} else {
			advice(c, layout.Table, f.Level.Hint, prompt, tint)
		}
	case f.Phase == frame.Playing && f.Adrift && prompts.Adrift != "":
		adrift(c, layout, prompts.Adrift)
	case f.Phase == frame.LevelChange && f.Outcome == frame.Cleared:
		banner(c, layout.Table, "Table cleared", 1)
	case f.Phase == frame.LevelChange && f.Outcome == frame.SentBack:
		banner(c, layout.Table, "Back a level", 1)
	}
}

// adrift draws its prompt small and on the front rail, since play goes on.
func adrift(c *canvas.Canvas, layout Layout, prompt string) {
	u := c.TextUnit()
	style := c.Legible(canvas.Style{Size: 14 * u, Font: canvas.Bold, Colour: c.Palette.Accent, Align: canvas.Centre, MaxWidth: 0.9 * layout.Table.W})
	at := canvas.Pt(layout.Table.Centre().X, layout.Table.Bottom()-14*u)
	plate := canvas.Around(at, min(c.Measure(prompt, style), style.MaxWidth)+28*u, 26*u)
	c.Plate(plate)
	c.Text(at, prompt, style)
}

func cheatBadge(c *canvas.Canvas, table canvas.Rect) {
	const words = "CHEAT MODE"
	u := c.TextUnit()
	style := canvas.Style{Size: 12 * u, Font: canvas.Bold, Colour: c.Palette.OnAccent, Align: canvas.Centre, Spacing: 0.14}
	at := canvas.Pt(table.Centre().X, table.Y+0.015*table.H)
	plate := canvas.Around(at, c.Measure(words, style)+24*u, 21*u)
	plate.Y = max(plate.Y, 0)
	c.Fill(plate.Inset(-1.5*u), 6*u, colour.Black.Alpha(0.7))
	c.Fill(plate, 5*u, c.Palette.Warning)
	c.Text(plate.Centre(), words, style)
}

func banner(c *canvas.Canvas, table canvas.Rect, words string, opacity float64) {
	if opacity = min(opacity, 1); opacity <= 0 {
		return
	}
	u, at := c.TextUnit(), canvas.Pt(table.Centre().X, table.Y+0.42*table.H)
	if c.Compact() {
		u *= 0.6
	}
	style := canvas.Style{Size: 34 * u, Font: canvas.Bold, Colour: c.Palette.Text.Alpha(opacity), Align: canvas.Centre, MaxWidth: 0.7 * table.W}
	plate := canvas.Around(at, min(c.Measure(words, style), style.MaxWidth)+72*u, 66*u)
	c.Fill(plate, 9*u, c.Palette.Panel.Alpha(0.88*opacity))
	c.Stroke(plate.Inset(4*u), 6*u, max(1, u), c.Palette.Accent.Alpha(0.7*opacity))
	c.Text(at, words, style)
}

// advice draws the hint and the prompt on the front rail, where it hides nothing of the play.
func advice(c *canvas.Canvas, table canvas.Rect, hint, prompt string, promptColour canvas.Colour) {
	u := c.TextUnit()
	hintStyle := canvas.Style{Size: 15 * u, Colour: c.Palette.Text, Align: canvas.Centre}
	promptStyle := canvas.Style{Size: 14 * u, Font: canvas.Bold, Colour: promptColour, Align: canvas.Centre}
	width := min(max(c.Measure(hint, hintStyle), c.Measure(prompt, promptStyle))+1, 0.85*table.W)
	hintHeight := min(c.ParagraphHeight(width, hint, hintStyle), 2*hintStyle.LineHeight())

	foot := canvas.Pt(table.Centre().X, table.Bottom())
	height := hintHeight + 28*u
	plate := canvas.Rect{X: foot.X - width/2 - 18*u, Y: foot.Y - height, W: width + 36*u, H: height}
	c.Plate(plate)
	c.Paragraph(canvas.Rect{X: foot.X - width/2, Y: plate.Y + 5*u, W: width, H: hintHeight}, hint, hintStyle)
	promptStyle.MaxWidth = width
	c.Text(canvas.Pt(foot.X, plate.Bottom()-14*u), prompt, promptStyle)
}

// compactAdvice draws the hint and the prompt in a room of their own, since on a small table they would hide the paddle.
func compactAdvice(c *canvas.Canvas, room canvas.Rect, hint, prompt string, promptColour canvas.Colour) {
	l, u := layout.On(c), c.Unit()
	hintStyle := c.Legible(canvas.Style{Size: 13 * c.TextUnit(), Colour: c.Palette.Text, Align: canvas.Centre})
	words := l.Pad(room, 6, 0)
	words.H = min(c.ParagraphHeight(words.W, hint, hintStyle), room.H-30*u)
	plate := canvas.Rect{X: room.X, Y: room.Y, W: room.W, H: math.Round(words.H + 32*u)}
	if !c.Upright() {
		plate = room
	}
	c.Plate(plate)
	words.Y, words.H = plate.Centre().Y-words.H/2-12*u, words.H+1
	l.WriteLines(words, hint, hintStyle)
	words.Y, words.H = words.Bottom(), 24*u
	l.Write(words, prompt, canvas.Style{Size: 14 * c.TextUnit(), Font: canvas.Bold, Colour: promptColour, Align: canvas.Centre})
}

// LevelJump draws the level number that is being typed in cheat mode.
func LevelJump(c *canvas.Canvas, number int) {
	box := canvas.Around(c.Bounds().Centre(), min(340*c.TextUnit(), c.Bounds().W), 96*c.TextUnit())
	c.Panel(box)
	style := canvas.Style{Size: 26 * c.TextUnit(), Font: canvas.Bold, Colour: c.Palette.Text, Align: canvas.Centre}
	c.Number(box.Centre().Sub(canvas.Pt(0, 0.15*box.H)), "Level ", number, "", style)
	style.Size, style.Font, style.Colour = 14*c.TextUnit(), canvas.Regular, c.Palette.Muted
	c.Text(box.Centre().Add(canvas.Pt(0, 0.22*box.H)), "Enter jumps there", style)
}
