//go:build cgo && !js

package platform

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Place implements [Surface].
func (w *Window) Place() Place { return w.place }

// notePlace keeps the bounds that the window has when it is neither maximised, minimised nor filling the screen.
func (w *Window) notePlace() {
	if w.full || w.glfw.GetAttrib(glfw.Iconified) == glfw.True {
		return
	}
	if w.place.Maximised = w.glfw.GetAttrib(glfw.Maximized) == glfw.True; !w.place.Maximised {
		w.place.Bounds = w.bounds()
	}
}

// restorePlace moves the window to where it was, unless its title bar would be on no monitor.
func (w *Window) restorePlace(place Place) {
	const titleBar = 16 // pixels above the window, at which it can be taken hold of
	corner := place.Bounds.Min
	if monitorAt(corner.Add(image.Pt(place.Bounds.Dx()/2, -titleBar))) != nil {
		w.glfw.SetPos(corner.X, corner.Y)
	}
}

// fitScreen shrinks a window that is larger than the screen.
func (w *Window) fitScreen() {
	const margin = 0.9 // leaves room for the title bar
	monitor := w.monitor()
	if monitor == nil {
		return
	}
	_, _, roomX, roomY := monitor.GetWorkarea()
	width, height := w.glfw.GetSize()
	if fit := min(float64(roomX)/float64(width), float64(roomY)/float64(height)); fit > 0 && fit < 1 {
		w.glfw.SetSize(int(margin*fit*float64(width)), int(margin*fit*float64(height)))
	}
}

// monitor returns the one that holds the window's centre, or else the main one, or nil.
func (w *Window) monitor() *glfw.Monitor {
	bounds := w.bounds()
	if monitor := monitorAt(bounds.Min.Add(bounds.Max).Div(2)); monitor != nil {
		return monitor
	}
	return glfw.GetPrimaryMonitor()
}

func monitorAt(at image.Point) *glfw.Monitor {
	for _, monitor := range glfw.GetMonitors() {
		x, y := monitor.GetPos()
		if mode := monitor.GetVideoMode(); mode != nil && at.In(image.Rect(x, y, x+mode.Width, y+mode.Height)) {
			return monitor
		}
	}
	return nil
}

func (w *Window) bounds() image.Rectangle {
	x, y := w.glfw.GetPos()
	width, height := w.glfw.GetSize()
	return image.Rect(x, y, x+width, y+height)
}

// Fullscreen implements [Surface].
func (w *Window) Fullscreen() bool { return w.full }

// SetFullscreen implements [Surface].
func (w *Window) SetFullscreen(fullscreen bool) {
	if fullscreen == w.full {
		return
	}
	monitor := w.monitor()
	if monitor == nil {
		return
	}
	w.notePlace()
	w.full = fullscreen
	if windowed := w.place.Bounds; fullscreen {
		mode := monitor.GetVideoMode()
		w.glfw.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	} else {
		w.glfw.SetMonitor(nil, windowed.Min.X, windowed.Min.Y, windowed.Dx(), windowed.Dy(), glfw.DontCare)
	}
}
