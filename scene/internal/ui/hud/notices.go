package hud

import (
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/pieces"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/colour"
)

// defaultPrompt is shown while serving, unless the caller knows of other buttons.
const defaultPrompt = "Click to serve"

// Notices draws what stands over the table: the cheat badge, a level's name as it starts and how it ended,
// and while serving its hint and the prompt.
func Notices(t *pieces.Table, f *frame.Frame, prompt string) {
	if f.Cheat {
		cheatBadge(t)
	}
	seconds := float64(f.Level.Ticks) / frame.TicksPerSecond
	switch {
	case f.Phase == frame.Serving:
		banner(t, f.Level.Title, min(4*seconds, 3*(1.7-seconds)))
		if prompt == "" {
			prompt = defaultPrompt
		}
		advice(t, f.Level.Hint, prompt)
	case f.Phase == frame.LevelChange && f.Outcome == frame.Cleared:
		banner(t, "Table cleared", 1)
	case f.Phase == frame.LevelChange && f.Outcome == frame.SentBack:
		banner(t, "Back a level", 1)
	}
}

func cheatBadge(t *pieces.Table) {
	const words = "CHEAT MODE"
	u := t.TextUnit()
	style := canvas.Style{Size: 12 * u, Font: canvas.Bold, Colour: t.Palette.OnAccent, Align: canvas.Centre, Spacing: 0.14}
	at := t.Camera.Project(geom.V(0, camera.TableTop-0.62), camera.RailHeight)
	plate := canvas.Around(at, t.Measure(words, style)+24*u, 21*u)
	plate.Y = max(plate.Y, 0)
	t.Fill(plate.Inset(-1.5*u), 6*u, colour.Black.Alpha(0.7))
	t.Fill(plate, 5*u, t.Palette.Warning)
	t.Text(plate.Centre(), words, style)
}

// fieldWidth returns the field's width in pixels at a place along it.
func fieldWidth(t *pieces.Table, y float64) float64 {
	return levels.FieldWidth * t.Camera.Scale(geom.V(0, y), 0)
}

func banner(t *pieces.Table, words string, opacity float64) {
	if opacity = min(opacity, 1); opacity <= 0 {
		return
	}
	const y = 2
	u, at := t.TextUnit(), t.Camera.Project(geom.V(0, y), 0)
	style := canvas.Style{Size: 34 * u, Font: canvas.Bold, Colour: t.Palette.Text.Alpha(opacity), Align: canvas.Centre, MaxWidth: 0.8 * fieldWidth(t, y)}
	plate := canvas.Around(at, min(t.Measure(words, style), style.MaxWidth)+72*u, 66*u)
	t.Fill(plate, 9*u, t.Palette.Panel.Alpha(0.88*opacity))
	t.Stroke(plate.Inset(4*u), 6*u, max(1, u), t.Palette.Accent.Alpha(0.7*opacity))
	t.Text(at, words, style)
}

// advice stands on the front rail, where it hides nothing of the play.
func advice(t *pieces.Table, hint, prompt string) {
	u := t.TextUnit()
	hintStyle := canvas.Style{Size: 15 * u, Colour: t.Palette.Text, Align: canvas.Centre}
	promptStyle := canvas.Style{Size: 14 * u, Font: canvas.Bold, Colour: t.Palette.Accent.Alpha(0.75 + 0.25*t.Pulse(0.8)), Align: canvas.Centre}
	width := min(max(t.Measure(hint, hintStyle), t.Measure(prompt, promptStyle))+1, 0.94*fieldWidth(t, -levels.FieldHeight/2))
	hintHeight := min(t.ParagraphHeight(width, hint, hintStyle), 2*hintStyle.LineHeight())

	foot := t.Camera.Project(geom.V(0, camera.TableBottom+0.12), camera.RailHeight)
	height := hintHeight + 28*u
	plate := canvas.Rect{X: foot.X - width/2 - 18*u, Y: foot.Y - height, W: width + 36*u, H: height}
	t.Fill(plate, 8*u, t.Palette.Panel.Alpha(0.94))
	t.Stroke(plate, 8*u, max(1, u), t.Palette.Accent.Alpha(0.55))
	t.Paragraph(canvas.Rect{X: foot.X - width/2, Y: plate.Y + 5*u, W: width, H: hintHeight}, hint, hintStyle)
	promptStyle.MaxWidth = width
	t.Text(canvas.Pt(foot.X, plate.Bottom()-14*u), prompt, promptStyle)
}
