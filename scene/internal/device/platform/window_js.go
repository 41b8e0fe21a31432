package platform

import (
	"errors"
	"math"
	"syscall/js"
	"time"

	"github.com/g3n/engine/gls"
)

// errNoWebGL is why the game does not open in a browser.
var errNoWebGL = errors.New("this browser has no WebGL2: update it, or turn on hardware acceleration in its settings")

var document = js.Global().Get("document")

// Window is the page's canvas. g3n's own browser window is left out, as it knows nothing of pointer lock,
// touch, focus or pixel density.
type Window struct {
	canvas js.Value
	gl     *gls.GLS
	// listening is an AbortController, which removes all the event listeners at once.
	listening js.Value

	width, height int
	density       float64
	full, hidden  bool
	// coarse is whether the main pointer is a finger.
	coarse bool

	// pending is filled by the listeners, and changes places with polled at each Poll.
	pending, polled []Event
	// mode is what the game asked for, and locked whether the browser granted a capture.
	mode     PointerMode
	locked   bool
	fingers  fingers
	touching bool // whether the screen, not a mouse, was pressed last
	padSeen  bool
	pads     pads
}

var _ Surface = (*Window)(nil)

// Open takes over the page's one canvas. The page sets its size.
func Open(Options) (*Window, error) {
	w := &Window{canvas: document.Call("querySelector", "canvas"), listening: js.Global().Get("AbortController").New()}
	context := w.canvas.Call("getContext", "webgl2", map[string]any{"alpha": false, "antialias": false})
	if !context.Truthy() {
		return nil, errNoWebGL
	}
	var err error
	if w.gl, err = gls.New(context); err != nil {
		return nil, err
	}
	w.gl.SetCheckErrors(false) // each check waits for the GPU
	w.measure()
	w.watchPage()
	w.listenToKeys()
	w.listenToPointers()
	w.listenToButtons()
	w.setTouching(w.coarse)
	return w, nil
}

// on listens to a kind of DOM event until the window closes.
func (w *Window) on(target js.Value, kind string, handle func(event js.Value)) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
	target.Call("addEventListener", kind, listener, map[string]any{"passive": false, "signal": w.listening.Get("signal")})
}

func (w *Window) post(event Event) { w.pending = append(w.pending, event) }

func (w *Window) watchPage() {
	redraw := func(js.Value) { w.measure(); w.post(Event{Kind: Redraw}) }
	w.on(js.Global(), "resize", redraw)
	w.on(document, "fullscreenchange", redraw)
	w.on(js.Global(), "blur", func(js.Value) { w.post(Event{Kind: FocusLost}) })
	w.on(js.Global(), "gamepadconnected", w.padConnected)
	w.on(document, "visibilitychange", func(event js.Value) {
		if redraw(event); w.hidden {
			w.post(Event{Kind: FocusLost})
		}
	})
	w.on(document, "pointerlockchange", func(js.Value) {
		w.locked = document.Get("pointerLockElement").Truthy()
		switch {
		case w.mode == Captured && !w.locked: // the browser keeps the Esc that did it, so this is how the game learns to pause
			w.post(Event{Kind: FocusLost})
		case w.locked && w.mode != Captured: // granted too late
			document.Call("exitPointerLock")
		}
	})
}

// measure keeps what is asked for in every frame, since each call into JavaScript allocates.
func (w *Window) measure() {
	const densest = 2 // a phone's third pixel costs more than it shows
	w.density = min(js.Global().Get("devicePixelRatio").Float(), densest)
	pixels := func(property string) int { return max(int(math.Round(w.canvas.Get(property).Float()*w.density)), 1) }
	if width, height := pixels("clientWidth"), pixels("clientHeight"); width != w.width || height != w.height {
		w.width, w.height = width, height
		w.canvas.Set("width", width)
		w.canvas.Set("height", height)
	}
	w.coarse = js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
	w.full = document.Get("fullscreenElement").Truthy()
	w.hidden = document.Get("hidden").Bool()
}

// GL returns the WebGL state. Whoever draws sets the viewport.
func (w *Window) GL() *gls.GLS { return w.gl }

// Poll implements [Surface].
func (w *Window) Poll() []Event {
	if w.padSeen {
		w.pending = w.pads.update(readPads(), w.pending)
	}
	w.pending, w.polled = w.polled[:0], w.pending
	return w.polled
}

// Wait implements [Surface]. Nothing may block in a browser.
func (w *Window) Wait(time.Duration) {}

// Swap implements [Surface]. The browser shows the canvas by itself.
func (w *Window) Swap() {}

// Size implements [Surface].
func (w *Window) Size() (width, height int) { return w.width, w.height }

// Screen implements [Surface].
func (w *Window) Screen() (density float64, touch bool) { return w.density, w.coarse }

// Place implements [Surface].
func (w *Window) Place() Place { return Place{} }

// RefreshRate implements [Surface]. A browser does not tell; it paces the frames itself.
func (w *Window) RefreshRate() int { return 60 }

// Minimised implements [Surface].
func (w *Window) Minimised() bool { return w.hidden }

// Sticks implements [Surface].
func (w *Window) Sticks() Sticks { return w.pads.sticks }

// SetTitle implements [Surface].
func (w *Window) SetTitle(title string) { document.Set("title", title) }

// Fullscreen implements [Surface].
func (w *Window) Fullscreen() bool { return w.full }

// SetFullscreen implements [Surface]. A browser agrees only just after a click or a key.
func (w *Window) SetFullscreen(fullscreen bool) {
	switch {
	case fullscreen && !w.full:
		request(document.Get("documentElement"), "requestFullscreen")
	case w.full && !fullscreen:
		request(document, "exitFullscreen")
	}
}

// SetPointer implements [Surface]. If the browser refuses the lock, the mouse still moves the paddle while it is over
// the page, and the next click asks again.
func (w *Window) SetPointer(mode PointerMode) {
	if mode == w.mode {
		return
	}
	w.mode, w.fingers = mode, fingers{}
	w.showState()
	if mode == Captured {
		w.lock()
	} else if w.locked {
		document.Call("exitPointerLock")
	}
}

func (w *Window) lock() {
	if !w.locked && !w.touching {
		request(w.canvas, "requestPointerLock")
	}
}

// showState lets the page's style sheet hide the pointer, and offer buttons to a player with no keys.
func (w *Window) showState() {
	classes := document.Get("body").Get("classList")
	classes.Call("toggle", "captured", w.mode != Free)
	classes.Call("toggle", "touching", w.touching)
}

// Close implements [Surface].
func (w *Window) Close() {
	w.SetPointer(Free)
	w.listening.Call("abort")
}

var ignore = js.FuncOf(func(js.Value, []js.Value) any { return nil })

// request calls a method that a browser may lack, or refuse. Neither stops the game.
func request(target js.Value, method string) {
	if !target.Get(method).Truthy() {
		return
	}
	if promise := target.Call(method); promise.Truthy() {
		promise.Call("catch", ignore)
	}
}
