package hud

import (
	"cmp"

	"carom/ecs/frame"
	"carom/levels"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/colour"
)

// calloutSeconds is how long a phase's title is shown.
const calloutSeconds = 2.6

// bossBarHeight is in units.
const bossBarHeight = 26

var weaknessAdvice = [...]string{
	levels.DirectShot: "Weak to straight shots",
	levels.BankShot:   "Weak to bank shots",
	levels.Knock:      "Weak to loose things",
	levels.CurvedShot: "Weak to curved shots",
	levels.Smash:      "Weak to fast balls",
}

// bossBar is what the health bar remembers.
type bossBar struct {
	// trail runs down to the hits left, to show what the last blow took.
	trail float64
	// phaseBegan is on the table's clock, or 0.
	phaseBegan float64
}

func (b *bossBar) observe(f *frame.Frame, now float64) {
	const drain = 3 // hits a second
	b.trail = max(float64(f.Boss.Hits), b.trail-drain*frame.TickSeconds)
	for _, event := range f.Events {
		switch event.Kind {
		case frame.PhaseBegan:
			b.phaseBegan = now
		case frame.LevelStarted:
			*b = bossBar{}
		default:
		}
	}
}

// draw draws the health bar on the far rail, with the name and the weakness, and calls out a phase that has just begun.
func (b *bossBar) draw(c *canvas.Canvas, layout Layout, f *frame.Frame, now float64) {
	if f.Outcome != frame.Undecided {
		return
	}
	table, u := underBadge(c, layout.Table, f), c.TextUnit()
	plate := canvas.Rect{X: table.X + 0.16*table.W, Y: table.Y, W: 0.68 * table.W, H: bossBarHeight * u}
	if c.Compact() {
		plate.X, plate.W, plate.H = table.X+0.04*table.W, 0.92*table.W, 18*u
	}
	if f.HasBoss() {
		b.drawBar(c, plate, f)
	}
	age := now - b.phaseBegan
	if opacity := min(1, 8*age, 2*(calloutSeconds-age)); b.phaseBegan > 0 && f.Boss.Phase != "" && opacity > 0 {
		// It stands over the boss, where it hides the least of the ball's way down.
		style := c.Legible(canvas.Style{
			Size: 0.8 * plate.H, Font: canvas.Bold, Colour: c.Palette.Text.Alpha(opacity), Align: canvas.Centre, MaxWidth: 0.9 * plate.W,
		})
		sign := canvas.Around(canvas.Pt(plate.Centre().X, plate.Bottom()+0.85*plate.H), min(c.Measure(f.Boss.Phase, style), style.MaxWidth)+1.5*plate.H, 1.4*plate.H)
		c.Fill(sign, 7*u, c.Palette.Danger.Shade(0.3).Alpha(0.85*opacity))
		c.Stroke(sign, 7*u, max(1, u), c.Palette.Danger.Alpha(opacity))
		c.Text(sign.Centre(), f.Boss.Phase, style)
	}
}

func (b *bossBar) drawBar(c *canvas.Canvas, plate canvas.Rect, f *frame.Frame) {
	u, pad := c.TextUnit(), 0.45*plate.H
	c.Plate(plate)
	style := c.Legible(canvas.Style{Size: 0.54 * plate.H, Font: canvas.Bold, Colour: c.Palette.Text, MaxWidth: 0.3 * plate.W})
	y, left, right := plate.Centre().Y, plate.X+pad, plate.Right()-pad
	left += c.Text(canvas.Pt(left, y), cmp.Or(f.Boss.Name, "Core"), style) + pad
	if advice := weaknessAdvice[weaknessOf(f)]; advice != "" {
		style.Size, style.Colour, style.Align, style.MaxWidth = 0.46*plate.H, c.Palette.Accent, canvas.Right, 0.4*plate.W
		right -= c.Text(canvas.Pt(right, y), advice, c.Legible(style)) + pad
	}

	track := canvas.Rect{X: left, Y: y - 0.22*plate.H, W: right - left, H: 0.44 * plate.H}
	share := func(hits float64) canvas.Rect {
		return canvas.Rect{X: track.X, Y: track.Y, W: track.W * min(hits/float64(f.Boss.Full), 1), H: track.H}
	}
	c.Fill(track, 2*u, c.Palette.Raised)
	c.Fill(share(b.trail), 2*u, c.Palette.Text)
	c.Gradient(share(float64(f.Boss.Hits)), 2*u, c.Palette.Danger, c.Palette.Danger.Shade(0.6))
	for hit := 1; hit < f.Boss.Full && track.W > 5*u*float64(f.Boss.Full); hit++ {
		c.Fill(canvas.Rect{X: share(float64(hit)).Right(), Y: track.Y, W: max(1, u), H: track.H}, 0, colour.Black.Alpha(0.55))
	}
}

// weaknessOf returns that of the first core that has one.
func weaknessOf(f *frame.Frame) levels.Weakness {
	for i := range f.BodyBricks {
		if weakness := f.BodyBricks[i].Core.Weakness; weakness != levels.NoWeakness {
			return weakness
		}
	}
	return levels.NoWeakness
}
