// Package render turns frames into pixels.
//
// A picture has two layers. The table and all on it are a g3n scene (package graph), which packages pieces and effects
// fill from the frame. Over it goes one canvas, with the HUD and whatever the caller adds:
//
//	r.Observe(&frame) // after every tick
//
//	c := r.Begin(width, height)
//	r.DrawGame(blend, render.View{})
//	c.Text(...)
//	r.End()
package render

import (
	"carom/configs"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/hud"
	"carom/scene/internal/world/camera"
)

// Options are the player's settings.
type Options struct {
	Quality       configs.Quality
	Tilted        bool
	HideGuide     bool
	Accessibility configs.Accessibility
}

// View says how the table is shown in one frame. The zero value is the game in play.
type View struct {
	// Area is the part of the window that the table and the HUD share. The zero Rect is all of it.
	Area canvas.Rect
	// Camera, unless it is zero, takes the place of the game's own.
	Camera camera.Pose
	// Dim darkens the table and the HUD, from 0 to 1 (black), at no cost. What the caller draws afterwards is not dimmed.
	Dim float64
	// HideHUD leaves out the scoreboard and all words over the table, which then has the area to itself.
	HideHUD bool
	Prompts hud.Prompts
	// Still is for a picture that no other will follow soon: every brick has landed, and the camera has arrived.
	Still bool
}

// features is what a quality stands for.
type features struct {
	// particleScale multiplies the number of particles.
	particleScale float64
	// ballLight has the ball light the cloth and the bricks, and smooth draws four samples for each pixel.
	ballLight, smooth bool
	// roughInMotion draws small bricks as plain boxes while the camera moves, when the table must be drawn too.
	roughInMotion bool
}

var featuresOf = map[configs.Quality]features{
	configs.QualityLow:    {particleScale: 0.6, roughInMotion: true},
	configs.QualityNormal: {particleScale: 1, ballLight: true},
	configs.QualityHigh:   {particleScale: 1.5, ballLight: true, smooth: true},
}
