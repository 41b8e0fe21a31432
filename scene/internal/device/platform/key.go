package platform

import (
	"strconv"
	"strings"

	"carom/physics/geom"
)

// Key is anything that can be pressed: a key, a mouse button or a gamepad button.
// Letters and punctuation follow the keyboard's layout.
type Key uint8

// The keys. Letters, digits and function keys each run in order.
const (
	NoKey Key = iota
	KeyA
	KeyB
	KeyC
	KeyD
	KeyE
	KeyF
	KeyG
	KeyH
	KeyI
	KeyJ
	KeyK
	KeyL
	KeyM
	KeyN
	KeyO
	KeyP
	KeyQ
	KeyR
	KeyS
	KeyT
	KeyU
	KeyV
	KeyW
	KeyX
	KeyY
	KeyZ
	Key0
	Key1
	Key2
	Key3
	Key4
	Key5
	Key6
	Key7
	Key8
	Key9
	KeyF1
	KeyF2
	KeyF3
	KeyF4
	KeyF5
	KeyF6
	KeyF7
	KeyF8
	KeyF9
	KeyF10
	KeyF11
	KeyF12
	KeySpace
	KeyEnter
	KeyEscape
	KeyTab
	KeyBackspace
	KeyDelete
	KeyInsert
	KeyHome
	KeyEnd
	KeyPageUp
	KeyPageDown
	KeyLeft
	KeyRight
	KeyUp
	KeyDown
	KeyLeftShift
	KeyRightShift
	KeyLeftCtrl
	KeyRightCtrl
	KeyLeftAlt
	KeyRightAlt
	KeyMinus
	KeyEqual
	KeyComma
	KeyPeriod
	KeySlash
	KeyBackslash
	KeySemicolon
	KeyApostrophe
	KeyGrave
	KeyLeftBracket
	KeyRightBracket

	MouseLeft
	MouseRight
	MouseMiddle
	MouseBack
	MouseForward

	// A gamepad's buttons are named as on an Xbox pad, in the order of the browsers' standard mapping.
	PadA
	PadB
	PadX
	PadY
	PadLB
	PadRB
	PadLT
	PadRT
	PadBack
	PadStart
	PadLS
	PadRS
	PadUp
	PadDown
	PadLeft
	PadRight

	// KeyCount is one more than the last key.
	KeyCount
)

var keyNames = func() [KeyCount]string {
	names := [KeyCount]string{
		KeySpace: "Space", KeyEnter: "Enter", KeyEscape: "Esc", KeyTab: "Tab", KeyBackspace: "Backspace",
		KeyDelete: "Delete", KeyInsert: "Insert", KeyHome: "Home", KeyEnd: "End", KeyPageUp: "Page Up", KeyPageDown: "Page Down",
		KeyLeft: "Left", KeyRight: "Right", KeyUp: "Up", KeyDown: "Down",
		KeyLeftShift: "Left Shift", KeyRightShift: "Right Shift", KeyLeftCtrl: "Left Ctrl", KeyRightCtrl: "Right Ctrl",
		KeyLeftAlt: "Left Alt", KeyRightAlt: "Right Alt",
		KeyMinus: "Minus", KeyEqual: "Equals", KeyComma: "Comma", KeyPeriod: "Period", KeySlash: "Slash", KeyBackslash: "Backslash",
		KeySemicolon: "Semicolon", KeyApostrophe: "Apostrophe", KeyGrave: "Grave", KeyLeftBracket: "[", KeyRightBracket: "]",

		MouseLeft: "Click", MouseRight: "Right Click", MouseMiddle: "Middle Click", MouseBack: "Mouse 4", MouseForward: "Mouse 5",

		PadA: "Pad A", PadB: "Pad B", PadX: "Pad X", PadY: "Pad Y", PadLB: "Pad LB", PadRB: "Pad RB", PadLT: "Pad LT", PadRT: "Pad RT",
		PadBack: "Pad Back", PadStart: "Pad Start", PadLS: "Pad LS", PadRS: "Pad RS",
		PadUp: "Pad Up", PadDown: "Pad Down", PadLeft: "Pad Left", PadRight: "Pad Right",
	}
	for k := KeyA; k <= KeyZ; k++ {
		names[k] = string(rune('A' + k - KeyA))
	}
	for k := Key0; k <= Key9; k++ {
		names[k] = strconv.Itoa(int(k - Key0))
	}
	for k := KeyF1; k <= KeyF12; k++ {
		names[k] = "F" + strconv.Itoa(int(k-KeyF1)+1)
	}
	return names
}()

// String returns the name that menus show and settings.toml stores.
func (k Key) String() string { return keyNames[k] }

// KeyNamed returns the key with a name, in any letter case and spacing.
func KeyNamed(name string) (Key, bool) {
	squeezed := func(s string) string { return strings.Join(strings.Fields(s), "") }
	for k := NoKey + 1; k < KeyCount; k++ {
		if strings.EqualFold(squeezed(keyNames[k]), squeezed(name)) {
			return k, true
		}
	}
	return NoKey, false
}

// KeysNamed is [KeyNamed] for a name in settings.toml, where "Shift", "Ctrl" and "Alt" each stand for two keys.
func KeysNamed(name string) []Key {
	if key, known := KeyNamed(name); known {
		return []Key{key}
	}
	if left, _ := KeyNamed("Left " + name); left.Mod() != 0 {
		return []Key{left, left + 1}
	}
	return nil
}

var modOf = [KeyCount]Mods{KeyLeftShift: Shift, KeyRightShift: Shift, KeyLeftCtrl: Ctrl, KeyRightCtrl: Ctrl, KeyLeftAlt: Alt, KeyRightAlt: Alt}

// Mod returns the modifier that k is, if it is one.
func (k Key) Mod() Mods { return modOf[k] }

// OnMouse reports whether k is a mouse button.
func (k Key) OnMouse() bool { return k >= MouseLeft && k <= MouseForward }

// OnPad reports whether k is a gamepad button.
func (k Key) OnPad() bool { return k >= PadA && k <= PadRight }

// Digit returns the value of a digit key.
func (k Key) Digit() (int, bool) { return int(k - Key0), k >= Key0 && k <= Key9 }

var arrows = [KeyCount]geom.Vec{
	KeyLeft: {X: -1}, KeyRight: {X: 1}, KeyUp: {Y: -1}, KeyDown: {Y: 1},
	PadLeft: {X: -1}, PadRight: {X: 1}, PadUp: {Y: -1}, PadDown: {Y: 1},
}

// Arrow returns the direction of an arrow key or of the d-pad, with y down.
func (k Key) Arrow() (direction geom.Vec, ok bool) { return arrows[k], arrows[k] != geom.Vec{} }
