//go:build cgo && !js

package platform

import (
	"errors"
	"fmt"
	"image"
	"io"
	"log"
	"runtime"
	"time"

	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/window"
	"github.com/go-gl/glfw/v3.3/glfw"

	"carom/physics/geom"
)

// macOS takes window calls from the first thread only, and this keeps main on it.
func init() { runtime.LockOSThread() }

// Window is g3n's desktop window. One may be open at a time.
type Window struct {
	g3n *window.GlfwWindow

	width, height int
	// pixels is the framebuffer's pixels to a unit of GLFW's pointer positions.
	pixels    float64
	refresh   int
	windowed  image.Rectangle
	minimised bool
	focused   bool
	full      bool

	// pending is filled by GLFW's callbacks, and changes places with polled at each Poll.
	pending, polled    []Event
	mods               Mods
	pointer            geom.Vec
	captured, entering bool
	joysticks          []glfw.Joystick
	pads               pads
}

var _ Surface = (*Window)(nil)

// g3nWindow is kept because g3n lets a process initialise its window only once.
var g3nWindow *window.GlfwWindow

// Open opens the window, and ties the calling goroutine to its thread until [Window.Close].
func Open(options Options) (*Window, error) {
	runtime.LockOSThread()
	if err := connect(); err != nil {
		runtime.UnlockOSThread()
		return nil, err
	}
	if err := create(options); err != nil {
		glfw.Terminate()
		runtime.UnlockOSThread()
		if cause := (*glfw.Error)(nil); errors.As(err, &cause) {
			return nil, ErrNoOpenGL
		}
		return nil, fmt.Errorf("opening the window: %w", err)
	}
	w := &Window{g3n: g3nWindow}
	if options.Scaled {
		w.fitScreen()
	}
	w.measure()
	w.listen()
	if !options.Hidden {
		w.findJoysticks()
		w.SetFullscreen(options.Fullscreen)
	}
	return w, nil
}

// create makes g3n's window, and then swaps its surface for one without the 8x multisampling that g3n insists on,
// which would double the cost of a frame.
func create(options Options) error {
	glfw.WindowHint(glfw.Visible, glfw.False)
	if g3nWindow == nil {
		if err := window.Init(1, 1, options.Title); err != nil {
			return err
		}
		g3nWindow = window.Get().(*window.GlfwWindow)
		defer g3nWindow.Window.Destroy()
	}

	hint := func(hint glfw.Hint, on bool) {
		glfw.WindowHint(hint, map[bool]int{false: glfw.False, true: glfw.True}[on])
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.Samples, 0)
	glfw.WindowHintString(glfw.X11ClassName, "carom")
	glfw.WindowHintString(glfw.X11InstanceName, "carom")
	hint(glfw.OpenGLForwardCompatible, runtime.GOOS == "darwin")
	hint(glfw.ScaleToMonitor, options.Scaled)
	hint(glfw.Visible, !options.Hidden)
	surface, err := glfw.CreateWindow(options.Width, options.Height, options.Title, nil, nil)
	if err != nil {
		return err
	}
	if surface == nil {
		return ErrNoOpenGL
	}
	surface.MakeContextCurrent()
	glfw.SwapInterval(1)

	state, err := gls.New()
	if err != nil {
		return ErrNoOpenGL
	}
	state.SetCheckErrors(false) // g3n's check ends the process from C
	g3nWindow.Window, *g3nWindow.Gls() = surface, *state
	return nil
}

// fitScreen shrinks a window that is larger than the screen.
func (w *Window) fitScreen() {
	const margin = 0.9 // leaves room for the title bar
	monitor := w.monitor()
	if monitor == nil {
		return
	}
	_, _, roomX, roomY := monitor.GetWorkarea()
	width, height := w.g3n.GetSize()
	if fit := min(float64(roomX)/float64(width), float64(roomY)/float64(height)); fit > 0 && fit < 1 {
		w.g3n.SetSize(int(margin*fit*float64(width)), int(margin*fit*float64(height)))
	}
}

// measure keeps what is asked for in every frame, since each call to GLFW allocates.
func (w *Window) measure() {
	width, height := w.g3n.GetFramebufferSize()
	points, _ := w.g3n.GetSize()
	w.width, w.height = max(width, 1), max(height, 1)
	w.pixels = float64(w.width) / float64(max(points, 1))
	w.refresh = 60
	if monitor := w.monitor(); monitor != nil && monitor.GetVideoMode().RefreshRate > 0 {
		w.refresh = monitor.GetVideoMode().RefreshRate
	}
}

// monitor returns the one that holds the window's centre, or else the main one, or nil.
func (w *Window) monitor() *glfw.Monitor {
	bounds := w.bounds()
	centre := bounds.Min.Add(bounds.Max).Div(2)
	for _, monitor := range glfw.GetMonitors() {
		x, y := monitor.GetPos()
		if mode := monitor.GetVideoMode(); centre.In(image.Rect(x, y, x+mode.Width, y+mode.Height)) {
			return monitor
		}
	}
	return glfw.GetPrimaryMonitor()
}

func (w *Window) bounds() image.Rectangle {
	x, y := w.g3n.GetPos()
	width, height := w.g3n.GetSize()
	return image.Rect(x, y, x+width, y+height)
}

// GL returns the OpenGL state. Whoever draws sets the viewport.
func (w *Window) GL() *gls.GLS { return w.g3n.Gls() }

// Poll implements [Surface].
func (w *Window) Poll() []Event {
	glfw.PollEvents()
	w.entering = false
	w.pending = w.pads.become(w.readPads(), w.pending)
	w.pending, w.polled = w.polled[:0], w.pending
	return w.polled
}

// Wait implements [Surface].
func (w *Window) Wait(longest time.Duration) {
	if longest > 0 && len(w.pending) == 0 {
		glfw.WaitEventsTimeout(longest.Seconds())
	}
}

// Swap implements [Surface].
func (w *Window) Swap() { w.g3n.SwapBuffers() }

// Size implements [Surface].
func (w *Window) Size() (width, height int) { return w.width, w.height }

// RefreshRate implements [Surface].
func (w *Window) RefreshRate() int { return w.refresh }

// Minimised implements [Surface].
func (w *Window) Minimised() bool { return w.minimised }

// Sticks implements [Surface].
func (w *Window) Sticks() Sticks { return w.pads.sticks }

// SetTitle implements [Surface].
func (w *Window) SetTitle(title string) { w.g3n.SetTitle(title) }

// Fullscreen implements [Surface].
func (w *Window) Fullscreen() bool { return w.full }

// SetFullscreen implements [Surface]. g3n's own method notes the window's size after switching, and so loses it.
func (w *Window) SetFullscreen(fullscreen bool) {
	monitor := w.monitor()
	if fullscreen == w.full || monitor == nil {
		return
	}
	w.full = fullscreen
	if fullscreen {
		w.windowed = w.bounds()
		mode := monitor.GetVideoMode()
		w.g3n.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	} else {
		w.g3n.SetMonitor(nil, w.windowed.Min.X, w.windowed.Min.Y, w.windowed.Dx(), w.windowed.Dy(), glfw.DontCare)
	}
}

// Capture implements [Surface].
func (w *Window) Capture(captured bool) {
	if captured == w.captured {
		return
	}
	w.captured = captured
	mode := glfw.CursorNormal
	if captured {
		mode = glfw.CursorDisabled
	}
	w.g3n.SetInputMode(glfw.CursorMode, mode)
	if captured && glfw.RawMouseMotionSupported() {
		w.g3n.SetInputMode(glfw.RawMouseMotion, glfw.True)
	}
	w.pointer = geom.V(w.g3n.GetCursorPos())
}

// Close implements [Surface].
func (w *Window) Close() {
	w.g3n.Window.Destroy()
	glfw.Terminate()
	runtime.UnlockOSThread()
}

// connect starts GLFW. With no display it logs a line and reports no error, and the next call panics.
func connect() (err error) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() {
		if recover() != nil {
			err = ErrNoDisplay
		}
	}()
	if glfw.Init() != nil {
		return ErrNoDisplay
	}
	glfw.GetPrimaryMonitor()
	glfw.PollEvents()
	return nil
}
