// Package sysfont draws the letters that the game's own fonts lack, with those of the system or the browser.
// Nothing is read until a letter is asked for. Letters are drawn one by one, without joining or right-to-left order.
package sysfont

import "image"

// Letter is one drawn letter.
type Letter struct {
	// Mask has its origin at the pen, on the baseline, with y down.
	Mask *image.Alpha
	// Advance is how far the pen moves on, in pixels.
	Advance float64
}
