package hud

import (
	"cmp"
	"math"
	"slices"

	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/pieces"
)

// Projector gives the pixel at which a point in space is drawn.
type Projector interface {
	Project(model.Vec3) canvas.Point
}

// Labels writes the words that belong to places on the table, upright and at one size however the camera stands.
func Labels(c *canvas.Canvas, eye Projector, labels []pieces.Label) {
	for _, kind := range [...]labelKind{plainLabel, callOut, tag} {
		for i := range labels {
			if kindOf(&labels[i]) == kind && !crowdedOut(c, eye, labels, i) {
				drawLabel(c, eye, &labels[i])
			}
		}
	}
}

// labelKind says how a label is drawn. Later kinds cover earlier ones.
type labelKind uint8

const (
	plainLabel labelKind = iota
	// callOut has words and a figure, as a bonus does. It comes among bricks of any colour, and so needs a plate.
	callOut
	// tag names what the player must catch.
	tag
)

func kindOf(label *pieces.Label) labelKind {
	switch {
	case label.Tag:
		return tag
	case label.Words != "" && label.Points != 0:
		return callOut
	}
	return plainLabel
}

// crowdedOut reports whether a figure would lie on one of the few before it, as it often does when a rack is broken.
func crowdedOut(c *canvas.Canvas, eye Projector, labels []pieces.Label, index int) bool {
	const looked = 16
	near := canvas.Around(eye.Project(labels[index].At), 72*c.Unit(), 28*c.Unit())
	return labels[index].Words == "" && slices.ContainsFunc(labels[max(0, index-looked):index], func(other pieces.Label) bool {
		return near.Contains(eye.Project(other.At))
	})
}

func drawLabel(c *canvas.Canvas, eye Projector, label *pieces.Label) {
	at, style := eye.Project(label.At), canvas.Style{Size: label.Size * c.TextUnit(), Font: canvas.Bold, Colour: label.Colour, Align: canvas.Centre}
	switch style = c.Legible(style); kindOf(label) {
	case tag:
		at.Y -= 0.85 * style.Size
		c.Fill(canvas.Around(at, c.Measure(label.Words, style)+0.8*style.Size, 1.3*style.Size), style.Size, colour.Black.Alpha(0.6))
	case callOut:
		unseen := style
		unseen.Colour = colour.Colour{}
		plate := canvas.Around(at, write(c, at, label, unseen)+0.8*style.Size, 1.3*style.Size)
		c.Fill(plate, style.Size, colour.Black.Alpha(0.62*float64(label.Colour.A)))
	case plainLabel:
		edge, outline := max(1, math.Round(c.Unit())), style
		outline.Colour = colour.Black.Alpha(0.7 * math.Pow(float64(label.Colour.A), 3))
		for _, offset := range [...]canvas.Point{{X: -edge}, {X: edge}, {Y: -edge}, {Y: 2 * edge}} {
			write(c, at.Add(offset), label, outline)
		}
	}
	write(c, at, label, style)
}

// write returns the width of what it wrote.
func write(c *canvas.Canvas, at canvas.Point, label *pieces.Label, style canvas.Style) float64 {
	if label.Points != 0 {
		return c.Number(at, cmp.Or(label.Words, "+"), label.Points, "", style)
	}
	return c.Text(at, label.Words, style)
}
