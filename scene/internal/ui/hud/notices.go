package hud

import (
	"carom/ecs/frame"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/colour"
)

// defaultPrompt is shown while serving, unless the caller knows of other buttons.
const defaultPrompt = "Click to serve"

// Notices draws what stands over the table: the cheat badge, a level's name as it starts and how it ended,
// the prompt for a ball that is adrift, and while serving the hint and the prompt, which brightens as pulse goes from 0 to 1.
// They stay put when the camera moves.
func Notices(c *canvas.Canvas, layout Layout, f *frame.Frame, prompt, adriftPrompt string, pulse float64) {
	if f.Cheat {
		cheatBadge(c, layout.Table)
	}
	seconds := float64(f.Level.Ticks) / frame.TicksPerSecond
	switch {
	case f.Phase == frame.Serving:
		banner(c, layout.Table, f.Level.Title, min(4*seconds, 3*(1.7-seconds)))
		if prompt == "" {
			prompt = defaultPrompt
		}
		if tint := c.Palette.Accent.Alpha(0.75 + 0.25*pulse); c.Compact() {
			compactAdvice(c, layout.Advice, f.Level.Hint, prompt, tint)
		} else {
			advice(c, layout.Table, f.Level.Hint, prompt, tint)
		}
	case f.Phase == frame.Playing && f.Adrift && adriftPrompt != "":
		adrift(c, layout, adriftPrompt)
	case f.Phase == frame.LevelChange && f.Outcome == frame.Cleared:
		banner(c, layout.Table, "Table cleared", 1)
	case f.Phase == frame.LevelChange && f.Outcome == frame.SentBack:
		banner(c, layout.Table, "Back a level", 1)
	}
}

// adrift is quiet, since play goes on. It stands on the front rail.
func adrift(c *canvas.Canvas, layout Layout, prompt string) {
	u := c.TextUnit()
	style := c.Legible(canvas.Style{Size: 14 * u, Font: canvas.Bold, Colour: c.Palette.Accent, Align: canvas.Centre, MaxWidth: 0.9 * layout.Table.W})
	at := canvas.Pt(layout.Table.Centre().X, layout.Table.Bottom()-14*u)
	plate := canvas.Around(at, min(c.Measure(prompt, style), style.MaxWidth)+28*u, 26*u)
	c.Fill(plate, 8*u, c.Palette.Panel.Alpha(0.9))
	c.Stroke(plate, 8*u, max(1, u), c.Palette.Accent.Alpha(0.55))
	c.Text(at, prompt, style)
}

// Free returns the part of the table that lies under the cheat badge and a boss's health bar.
func Free(c *canvas.Canvas, table canvas.Rect, f *frame.Frame) canvas.Rect {
	if table = underBadge(c, table, f); f.HasBoss() {
		bar := (bossBarHeight + 4) * c.TextUnit()
		table.Y, table.H = table.Y+bar, table.H-bar
	}
	return table
}

func underBadge(c *canvas.Canvas, table canvas.Rect, f *frame.Frame) canvas.Rect {
	if f.Cheat {
		badge := 0.015*table.H + 16*c.TextUnit()
		table.Y, table.H = table.Y+badge, table.H-badge
	}
	return table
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

// advice stands on the front rail, where it hides nothing of the play.
func advice(c *canvas.Canvas, table canvas.Rect, hint, prompt string, promptColour canvas.Colour) {
	u := c.TextUnit()
	hintStyle := canvas.Style{Size: 15 * u, Colour: c.Palette.Text, Align: canvas.Centre}
	promptStyle := canvas.Style{Size: 14 * u, Font: canvas.Bold, Colour: promptColour, Align: canvas.Centre}
	width := min(max(c.Measure(hint, hintStyle), c.Measure(prompt, promptStyle))+1, 0.85*table.W)
	hintHeight := min(c.ParagraphHeight(width, hint, hintStyle), 2*hintStyle.LineHeight())

	foot := canvas.Pt(table.Centre().X, table.Bottom())
	height := hintHeight + 28*u
	plate := canvas.Rect{X: foot.X - width/2 - 18*u, Y: foot.Y - height, W: width + 36*u, H: height}
	c.Fill(plate, 8*u, c.Palette.Panel.Alpha(0.94))
	c.Stroke(plate, 8*u, max(1, u), c.Palette.Accent.Alpha(0.55))
	c.Paragraph(canvas.Rect{X: foot.X - width/2, Y: plate.Y + 5*u, W: width, H: hintHeight}, hint, hintStyle)
	promptStyle.MaxWidth = width
	c.Text(canvas.Pt(foot.X, plate.Bottom()-14*u), prompt, promptStyle)
}
