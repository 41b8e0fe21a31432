package orbit

import (
	"carom/scene/internal/device/controls"
	"carom/scene/internal/ui/canvas"
)

// The buttons, from the left.
const (
	farther = iota
	nearer
	reset
	done
	buttonCount
)

var labels = [buttonCount]string{farther: "−", nearer: "+", reset: "Reset", done: "Done"}

var hints = [controls.DeviceCount]string{
	controls.Mouse:    "Drag to go round  ·  the wheel zooms",
	controls.Keyboard: "W, A, S, D go round  ·  Page Up, Down zoom  ·  R resets",
	controls.Gamepad:  "Right stick goes round  ·  left zooms  ·  Y resets",
	controls.Touch:    "Drag to go round",
}

// Draw draws the buttons at the foot of an area, under a line of help for a device. They show once the camera has been
// taken. With a Done button among them, they always show.
func (o *Orbit) Draw(c *canvas.Canvas, area canvas.Rect, device controls.Device, withDone bool) {
	const side, wide, gap = 44, 76, 6
	o.unit, o.buttons = c.Unit(), [buttonCount]canvas.Rect{}
	widths := []float64{farther: side, nearer: side, reset: wide, done: wide}
	if !withDone {
		if widths = widths[:done]; !o.Taken() {
			return
		}
	}
	u, total := max(c.Unit(), c.TextUnit()), -float64(gap)
	for _, width := range widths {
		total += width + gap
	}
	hint := canvas.Style{Size: 12 * u, Colour: c.Palette.Text, Align: canvas.Centre}
	board := canvas.Around(canvas.Pt(area.Centre().X, area.Bottom()-48*u), max(total*u, c.Measure(hints[device], hint))+24*u, (side+36)*u)
	c.Plate(board)
	c.Text(canvas.Pt(board.Centre().X, board.Y+14*u), hints[device], hint)

	x := board.Centre().X - total*u/2
	for i, width := range widths {
		o.buttons[i] = canvas.Rect{X: x, Y: board.Bottom() - (side+8)*u, W: width * u, H: side * u}
		c.Fill(o.buttons[i], 6*u, c.Palette.Raised)
		c.Text(o.buttons[i].Centre(), labels[i], canvas.Style{Size: 16 * u, Font: canvas.Bold, Colour: c.Palette.Text, Align: canvas.Centre})
		x += (width + gap) * u
	}
}
