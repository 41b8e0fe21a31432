package scene

import "carom/scene/internal/ui/canvas"

// MissingLetters returns, once each, the letters of a text that neither the game's fonts nor this computer's have.
// They would be drawn as boxes.
func MissingLetters(text string) []rune { return canvas.MissingLetters(text) }
