package sysfont

import (
	"fmt"
	"image"
	"math"
	"sync"
	"syscall/js"
)

// scratchSide has room for the largest letter that the canvas asks for, with the pen in the middle.
const scratchSide = 512

var scratch = sync.OnceValue(func() js.Value {
	canvas := js.Global().Get("document").Call("createElement", "canvas")
	canvas.Set("width", scratchSide)
	canvas.Set("height", scratchSide)
	return canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
})

// Draw draws a letter at a size in pixels. A browser always draws something, if only a box of its own.
func Draw(r rune, size float64, bold bool) (Letter, bool) {
	const pen = scratchSide / 2
	weight := 500
	if bold {
		weight = 700
	}
	context := scratch()
	context.Set("font", fmt.Sprintf("%d %gpx sans-serif", weight, size))
	metrics := context.Call("measureText", string(r))
	reach := func(side string) int { return int(math.Ceil(metrics.Get("actualBoundingBox"+side).Float())) + 1 }
	bounds := image.Rect(-reach("Left"), -reach("Ascent"), reach("Right"), reach("Descent"))
	letter := Letter{image.NewAlpha(bounds), metrics.Get("width").Float()}
	if bounds.Empty() {
		return letter, true
	}

	context.Call("clearRect", 0, 0, scratchSide, scratchSide)
	context.Call("fillText", string(r), pen, pen)
	pixels := make([]byte, 4*len(letter.Mask.Pix))
	js.CopyBytesToGo(pixels, context.Call("getImageData", pen+bounds.Min.X, pen+bounds.Min.Y, bounds.Dx(), bounds.Dy()).Get("data"))
	for i := range letter.Mask.Pix {
		letter.Mask.Pix[i] = pixels[4*i+3]
	}
	return letter, true
}
