//go:build cgo && !js

package platform

import (
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"

	"carom/physics/geom"
)

// listen turns GLFW's callbacks into events.
func (w *Window) listen() {
	w.glfw.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
		w.pressed(keyOf(key, scancode), action, mods)
	})
	w.glfw.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, mods glfw.ModifierKey) {
		if key := MouseLeft + Key(button); key.OnMouse() {
			// A window that opens under the pointer has heard of no movement yet. Later, asking would do harm:
			// after a slow frame, a drag would start where the pointer has got to since.
			if w.mode != Captured && w.pointer == (geom.Vec{}) {
				w.pointer = geom.V(w.glfw.GetCursorPos())
			}
			w.pressed(key, action, mods)
		}
	})
	w.glfw.SetCharCallback(func(_ *glfw.Window, char rune) { w.post(Event{Kind: Text, Rune: char}) })
	w.glfw.SetScrollCallback(func(_ *glfw.Window, x, y float64) { w.post(Event{Kind: Scroll, By: geom.V(x, y)}) })
	w.glfw.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		by := geom.V(x, y).Sub(w.pointer)
		w.pointer = geom.V(x, y)
		switch {
		case w.entering:
		case w.mode == Captured:
			w.post(Event{Kind: Motion, By: by})
		case by != (geom.Vec{}): // putting the pointer back after a capture is not the player's doing
			w.post(Event{Kind: Point})
		}
		w.entering = false
	})
	// When the window opens under the pointer, or a capture drags the pointer in, GLFW reports a movement that nobody made.
	w.glfw.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) { w.entering = entered })
	w.glfw.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		if !focused && w.focused { // X11 tells a window that opens under the pointer of a loss before it has had the focus
			w.mods = 0
			w.post(Event{Kind: FocusLost})
		}
		w.focused = focused
	})
	w.glfw.SetCloseCallback(func(*glfw.Window) { w.post(Event{Kind: CloseAsked}) })

	redraw := func() { w.moved = true; w.post(Event{Kind: Redraw}) }
	w.glfw.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { redraw() })
	// Another monitor may have another refresh rate.
	w.glfw.SetPosCallback(func(*glfw.Window, int, int) { w.moved = true })
	w.glfw.SetMaximizeCallback(func(*glfw.Window, bool) { w.moved = true })
	glfw.SetMonitorCallback(func(*glfw.Monitor, glfw.PeripheralEvent) { w.moved = true })
	w.glfw.SetRefreshCallback(func(*glfw.Window) { redraw() })
	w.glfw.SetIconifyCallback(func(_ *glfw.Window, minimised bool) { w.minimised = minimised; redraw() })
}

func (w *Window) post(event Event) {
	event.At, event.Mods = w.pointer.Scale(w.pixels), w.mods
	w.pending = append(w.pending, event)
}

var (
	eventOf = [...]EventKind{glfw.Press: Press, glfw.Repeat: Repeat, glfw.Release: Release}
	modsOf  = map[glfw.ModifierKey]Mods{glfw.ModShift: Shift, glfw.ModControl: Ctrl, glfw.ModSuper: Ctrl, glfw.ModAlt: Alt}
)

func (w *Window) pressed(key Key, action glfw.Action, held glfw.ModifierKey) {
	w.mods = 0
	for theirs, ours := range modsOf {
		if held&theirs != 0 {
			w.mods |= ours
		}
	}
	// X11 reports the modifiers as they were before this key.
	if w.mods |= key.Mod(); action == glfw.Release {
		w.mods &^= key.Mod()
	}
	if key != NoKey {
		w.post(Event{Kind: eventOf[action], Key: key})
	}
}

var namedKeys = map[glfw.Key]Key{
	glfw.KeySpace: KeySpace, glfw.KeyEnter: KeyEnter, glfw.KeyKPEnter: KeyEnter, glfw.KeyEscape: KeyEscape, glfw.KeyTab: KeyTab,
	glfw.KeyBackspace: KeyBackspace, glfw.KeyDelete: KeyDelete, glfw.KeyInsert: KeyInsert,
	glfw.KeyHome: KeyHome, glfw.KeyEnd: KeyEnd, glfw.KeyPageUp: KeyPageUp, glfw.KeyPageDown: KeyPageDown,
	glfw.KeyLeft: KeyLeft, glfw.KeyRight: KeyRight, glfw.KeyUp: KeyUp, glfw.KeyDown: KeyDown,
	glfw.KeyLeftShift: KeyLeftShift, glfw.KeyRightShift: KeyRightShift, glfw.KeyLeftControl: KeyLeftCtrl, glfw.KeyRightControl: KeyRightCtrl,
	glfw.KeyLeftAlt: KeyLeftAlt, glfw.KeyRightAlt: KeyRightAlt,
	glfw.KeyMinus: KeyMinus, glfw.KeyKPSubtract: KeyMinus, glfw.KeyEqual: KeyEqual, glfw.KeyKPAdd: KeyEqual,
	glfw.KeyComma: KeyComma, glfw.KeyPeriod: KeyPeriod, glfw.KeySlash: KeySlash, glfw.KeyBackslash: KeyBackslash,
	glfw.KeySemicolon: KeySemicolon, glfw.KeyApostrophe: KeyApostrophe, glfw.KeyGraveAccent: KeyGrave,
	glfw.KeyLeftBracket: KeyLeftBracket, glfw.KeyRightBracket: KeyRightBracket,
}

// keyOf translates GLFW's keys, which are places on a US keyboard, by the player's layout.
func keyOf(key glfw.Key, scancode int) Key {
	if moved, known := remapped(scancode); known {
		return moved
	}
	if key <= glfw.KeySpace || key > glfw.KeyWorld2 {
		return placeOf(key)
	}
	latin := slices.ContainsFunc([]glfw.Key{glfw.KeyA, glfw.KeyS, glfw.KeyD, glfw.KeyF}, func(home glfw.Key) bool {
		return latinLetter(glfw.GetKeyName(home, 0)) != NoKey
	})
	return keyInLayout(placeOf(key), glfw.GetKeyName(key, scancode), latin)
}

func placeOf(key glfw.Key) Key {
	switch {
	case key >= glfw.KeyA && key <= glfw.KeyZ:
		return KeyA + Key(key-glfw.KeyA)
	case key >= glfw.Key0 && key <= glfw.Key9:
		return Key0 + Key(key-glfw.Key0)
	case key >= glfw.KeyKP0 && key <= glfw.KeyKP9:
		return Key0 + Key(key-glfw.KeyKP0)
	case key >= glfw.KeyF1 && key <= glfw.KeyF12:
		return KeyF1 + Key(key-glfw.KeyF1)
	}
	return namedKeys[key]
}
