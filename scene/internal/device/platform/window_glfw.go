//go:build cgo && !js

package platform

import (
	"errors"
	"fmt"
	"io"
	"log"
	"runtime"
	"time"

	"github.com/g3n/engine/gls"
	"github.com/go-gl/glfw/v3.3/glfw"

	"carom/physics/geom"
)

// macOS takes window calls from the first thread only, and this keeps main on it.
func init() { runtime.LockOSThread() }

// Window is a desktop window for g3n to draw in. One may be open at a time. g3n's own is left out, as it insists on
// 8x multisampling, which would double the cost of a frame.
type Window struct {
	glfw *glfw.Window
	gl   *gls.GLS

	width, height int
	// pixels is the framebuffer's pixels to a unit of GLFW's pointer positions.
	pixels  float64
	refresh int
	density float64
	place   Place
	// moved is set when the window or the monitors have changed since they were measured.
	moved     bool
	minimised bool
	focused   bool
	full      bool

	// pending is filled by GLFW's callbacks, and changes places with polled at each Poll.
	pending, polled []Event
	mods            Mods
	pointer         geom.Vec
	mode            PointerMode
	entering        bool
	// joysticks says which are gamepads.
	joysticks [glfw.JoystickLast + 1]bool
	pads      pads
}

var _ Surface = (*Window)(nil)

// Open opens the window, and ties the calling goroutine to its thread until [Window.Close].
func Open(options Options) (*Window, error) {
	runtime.LockOSThread()
	if err := connect(); err != nil {
		runtime.UnlockOSThread()
		return nil, err
	}
	returning := !options.Place.Bounds.Empty()
	if returning {
		options.Width, options.Height, options.Scaled = options.Place.Bounds.Dx(), options.Place.Bounds.Dy(), false
	}
	w, err := create(options)
	if err != nil {
		glfw.Terminate()
		runtime.UnlockOSThread()
		if cause := (*glfw.Error)(nil); errors.As(err, &cause) {
			return nil, errNoOpenGL
		}
		return nil, fmt.Errorf("opening the window: %w", err)
	}
	if returning {
		w.restorePlace(options.Place)
	}
	if options.Scaled || returning {
		w.fitScreen()
	}
	w.measure()
	w.listen()
	if !options.Hidden {
		if options.Place.Maximised {
			w.glfw.Maximize()
		}
		w.glfw.Show()
		w.findJoysticks()
		w.SetFullscreen(options.Fullscreen)
	}
	return w, nil
}

// create makes a hidden window, and g3n's state for its context.
func create(options Options) (*Window, error) {
	hint := func(hint glfw.Hint, on bool) {
		glfw.WindowHint(hint, map[bool]int{false: glfw.False, true: glfw.True}[on])
	}
	hint(glfw.Visible, false)
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.Samples, 0)
	glfw.WindowHintString(glfw.X11ClassName, "carom")
	glfw.WindowHintString(glfw.X11InstanceName, "carom")
	hint(glfw.OpenGLForwardCompatible, runtime.GOOS == "darwin")
	hint(glfw.ScaleToMonitor, options.Scaled)
	surface, err := glfw.CreateWindow(options.Width, options.Height, options.Title, nil, nil)
	if err != nil {
		return nil, err
	}
	if surface == nil {
		return nil, errNoOpenGL
	}
	surface.MakeContextCurrent()
	glfw.SwapInterval(1)

	state, err := gls.New()
	if err != nil {
		return nil, errNoOpenGL
	}
	state.SetCheckErrors(false) // g3n's check ends the process from C
	return &Window{glfw: surface, gl: state}, nil
}

// measure keeps what is asked for in every frame, since each call to GLFW allocates.
func (w *Window) measure() {
	width, height := w.glfw.GetFramebufferSize()
	points, _ := w.glfw.GetSize()
	w.width, w.height = max(width, 1), max(height, 1)
	w.pixels = float64(w.width) / float64(max(points, 1))
	scale, _ := w.glfw.GetContentScale()
	w.density, w.refresh, w.moved = float64(scale), 60, false
	if monitor := w.monitor(); monitor != nil {
		if mode := monitor.GetVideoMode(); mode != nil && mode.RefreshRate > 0 {
			w.refresh = mode.RefreshRate
		}
	}
	w.notePlace()
}

// GL returns the OpenGL state. Whoever draws sets the viewport.
func (w *Window) GL() *gls.GLS { return w.gl }

// Poll implements [Surface].
func (w *Window) Poll() []Event {
	glfw.PollEvents()
	if w.entering = false; w.moved {
		w.measure()
	}
	w.pending = w.pads.update(w.readPads(), w.pending)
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
func (w *Window) Swap() { w.glfw.SwapBuffers() }

// Size implements [Surface].
func (w *Window) Size() (width, height int) { return w.width, w.height }

// Screen implements [Surface].
func (w *Window) Screen() (density float64, touch bool) { return w.density, false }

// RefreshRate implements [Surface].
func (w *Window) RefreshRate() int { return w.refresh }

// Minimised implements [Surface].
func (w *Window) Minimised() bool { return w.minimised }

// Sticks implements [Surface].
func (w *Window) Sticks() Sticks { return w.pads.sticks }

// SetTitle implements [Surface].
func (w *Window) SetTitle(title string) { w.glfw.SetTitle(title) }

// SetPointer implements [Surface].
func (w *Window) SetPointer(mode PointerMode) {
	if mode == w.mode {
		return
	}
	w.mode = mode
	w.glfw.SetInputMode(glfw.CursorMode, [...]int{Free: glfw.CursorNormal, Hidden: glfw.CursorHidden, Captured: glfw.CursorDisabled}[mode])
	if mode == Captured && glfw.RawMouseMotionSupported() {
		w.glfw.SetInputMode(glfw.RawMouseMotion, glfw.True)
	}
	w.pointer = geom.V(w.glfw.GetCursorPos())
}

// Close implements [Surface].
func (w *Window) Close() {
	w.glfw.Destroy()
	glfw.Terminate()
	runtime.UnlockOSThread()
}

// connect starts GLFW. With no display it logs a line and reports no error, and the next call panics.
func connect() (err error) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() {
		cause := recover()
		if fault, ours := cause.(*glfw.Error); ours && fault.Code.String() == "NotInitialized" {
			err = errNoDisplay
		} else if cause != nil {
			err = fmt.Errorf("the window system could not be started: %v", cause)
		}
	}()
	if glfw.Init() != nil {
		return errNoDisplay
	}
	glfw.GetPrimaryMonitor()
	glfw.PollEvents()
	return nil
}
