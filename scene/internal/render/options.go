// Package render turns frames into pixels.
//
// A frame is drawn in two layers. The table and the bricks are a still picture (package stage), of which only what
// changes is drawn again. Over it goes one canvas, with the moving pieces, the effects, the HUD and whatever the
// caller adds:
//
//	r.Observe(&frame) // after every tick
//
//	c := r.Begin(width, height)
//	r.DrawGame(blend, render.View{})
//	c.Text(...)
//	r.End()
package render

import (
	"math"

	"carom/configs"
	"carom/scene/internal/ui/canvas"
)

// Options are the player's settings.
type Options struct {
	Quality       configs.Quality
	Tilted        bool
	Accessibility configs.Accessibility
}

// View says how the table is shown in one frame. The zero value is the game in play.
type View struct {
	// Area is the part of the window that the table and the HUD share. The zero Rect is all of it.
	Area canvas.Rect
	// Dim darkens the table and the HUD, from 0 to 1 (black), at no cost. What the caller draws afterwards is not dimmed.
	Dim float64
	// HideHUD leaves out the scoreboard and all words over the table, which then has the area to itself.
	HideHUD bool
	// ServePrompt replaces "Click to serve".
	ServePrompt string
	// Photo finishes the picture at once, however long that takes, and with every brick landed.
	Photo bool
}

// grade is what a quality stands for.
type grade struct {
	// samples is how many are taken along each side of a pixel of the table, and pixels how many a frame may finish.
	samples, pixels int
	// plenty scales the number of particles, and lavish adds the widest glows and the swing between the two cameras.
	plenty float64
	lavish bool
}

var grades = map[configs.Quality]grade{
	configs.QualityLow:    {samples: 2, pixels: 50_000, plenty: 0.6},
	configs.QualityNormal: {samples: 2, pixels: 400_000, plenty: 1, lavish: true},
	configs.QualityHigh:   {samples: 3, pixels: math.MaxInt, plenty: 1.5, lavish: true},
}
