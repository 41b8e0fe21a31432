package platform

import (
	"syscall/js"
	"time"

	"carom/physics/geom"
)

func (w *Window) listenToKeys() {
	// held has what each place meant when it went down, since Shift may change what it types before it comes up.
	held := map[string]Key{}
	w.on(js.Global(), "keydown", func(event js.Value) {
		typed, mods := event.Get("key").String(), modsIn(event)
		code := event.Get("code").String()
		key := browserKey(code, typed, event.Get("keyCode").Int())
		if was, down := held[code]; down && event.Get("repeat").Bool() {
			key = was
		}
		held[code] = key
		if keptByBrowser(key, mods) {
			return
		}
		event.Call("preventDefault")
		if kind := Press; key != NoKey {
			if event.Get("repeat").Bool() {
				kind = Repeat
			}
			w.post(Event{Kind: kind, Key: key, Mods: mods})
		}
		if runes := []rune(typed); len(runes) == 1 {
			w.post(Event{Kind: Text, Rune: runes[0], Mods: mods})
		}
	})
	w.on(js.Global(), "keyup", func(event js.Value) {
		if key := held[event.Get("code").String()]; key != NoKey {
			w.post(Event{Kind: Release, Key: key, Mods: modsIn(event)})
		}
	})
}

// listenToButtons works the page's buttons for fingers. It takes touches, since a second finger makes no click.
func (w *Window) listenToButtons() {
	for id, key := range map[string]Key{
		"pause": TouchPause, "tilt-left": TouchTiltLeft, "level": TouchLevel, "tilt-right": TouchTiltRight,
		"hurry": TouchHurry, "call-back": TouchCallBack,
	} {
		for name, kind := range map[string]EventKind{"touchstart": Press, "touchend": Release, "touchcancel": Release} {
			w.on(document.Call("getElementById", id), name, func(event js.Value) {
				event.Call("preventDefault")
				w.post(Event{Kind: kind, Key: key, Touch: true})
			})
		}
	}
}

func modsIn(event js.Value) (mods Mods) {
	for property, mod := range map[string]Mods{"shiftKey": Shift, "ctrlKey": Ctrl, "metaKey": Ctrl, "altKey": Alt} {
		if event.Get(property).Bool() {
			mods |= mod
		}
	}
	return mods
}

var mouseButtons = [...]Key{MouseLeft, MouseMiddle, MouseRight, MouseBack, MouseForward}

// listenToPointers takes the mouse from mouse events, since pointer events leave out a second button.
func (w *Window) listenToPointers() {
	button := func(kind EventKind, event js.Value) {
		if number := event.Get("button").Int(); number < len(mouseButtons) {
			w.post(Event{Kind: kind, Key: mouseButtons[number], At: w.pixelOf(event), Mods: modsIn(event)})
		}
	}
	w.on(w.canvas, "mousedown", func(event js.Value) {
		if w.setTouching(false); w.mode == Captured {
			w.lock()
		}
		button(Press, event)
	})
	w.on(js.Global(), "mouseup", func(event js.Value) { button(Release, event) })
	w.on(js.Global(), "mousemove", func(event js.Value) {
		if w.mode == Captured {
			w.post(Event{Kind: Motion, By: vecIn(event, "movement")})
		} else {
			w.post(Event{Kind: Point, At: w.pixelOf(event)})
		}
	})
	w.on(w.canvas, "wheel", func(event js.Value) {
		event.Call("preventDefault")
		perNotch := [...]float64{100, 3, 1}[event.Get("deltaMode").Int()] // pixels, lines or pages
		w.post(Event{Kind: Scroll, By: vecIn(event, "delta").Scale(-1 / perNotch), At: w.pixelOf(event), Mods: modsIn(event)})
	})
	w.on(w.canvas, "contextmenu", func(event js.Value) { event.Call("preventDefault") })

	for kind, stage := range map[string]touchStage{"touchstart": landed, "touchmove": dragged, "touchend": lifted, "touchcancel": cancelled} {
		w.on(w.canvas, kind, func(event js.Value) { w.touched(stage, event) })
	}
}

func (w *Window) touched(stage touchStage, event js.Value) {
	event.Call("preventDefault") // or the browser makes up mouse events too
	w.setTouching(true)
	when := time.Duration(event.Get("timeStamp").Float() * float64(time.Millisecond))
	changed := event.Get("changedTouches")
	for i := range changed.Length() {
		one := changed.Index(i)
		now := touch{stage: stage, id: one.Get("identifier").Int(), at: w.pixelOf(one), when: when}
		w.pending = w.fingers.follow(now, w.mode != Free, float64(min(w.width, w.height)), w.pending)
	}
}

func (w *Window) setTouching(touching bool) {
	if touching != w.touching {
		w.touching = touching
		w.showState()
	}
}

// pixelOf returns where an event happened in the framebuffer. The canvas fills the page.
func (w *Window) pixelOf(event js.Value) geom.Vec { return vecIn(event, "client").Scale(w.density) }

func vecIn(event js.Value, name string) geom.Vec {
	return geom.V(event.Get(name+"X").Float(), event.Get(name+"Y").Float())
}

func (w *Window) padConnected(event js.Value) {
	w.padSeen = true
	if pad := event.Get("gamepad"); pad.Get("mapping").String() != "standard" {
		w.post(Event{Kind: PadUnmapped, Name: pad.Get("id").String()})
	}
}

func readPads() (now pads) {
	all := js.Global().Get("navigator").Call("getGamepads")
	for i := range all.Length() {
		pad := all.Index(i)
		if !pad.Truthy() || pad.Get("mapping").String() != "standard" {
			continue
		}
		buttons, axes := pad.Get("buttons"), pad.Get("axes")
		for button := range min(buttons.Length(), int(KeyCount-PadA)) {
			now.press(PadA+Key(button), buttons.Index(button).Get("pressed").Bool())
		}
		stick := func(x int) geom.Vec { return geom.V(axes.Index(x).Float(), -axes.Index(x+1).Float()) }
		now.add(Sticks{Left: stick(0), Right: stick(2)})
	}
	return now
}
