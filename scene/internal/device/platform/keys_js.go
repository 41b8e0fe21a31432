package platform

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// browserKeys has the codes that are not one of our names with a prefix.
var browserKeys = map[string]Key{
	"Escape": KeyEscape, "ControlLeft": KeyLeftCtrl, "ControlRight": KeyRightCtrl, "ShiftLeft": KeyLeftShift, "ShiftRight": KeyRightShift,
	"AltLeft": KeyLeftAlt, "AltRight": KeyRightAlt, "Equal": KeyEqual, "NumpadAdd": KeyEqual, "NumpadSubtract": KeyMinus,
	"Quote": KeyApostrophe, "Backquote": KeyGrave, "BracketLeft": KeyLeftBracket, "BracketRight": KeyRightBracket,
}

// movable are the meanings of keys that people put in each other's places, as Esc on Caps Lock.
var movable = map[string]Key{
	"Escape": KeyEscape, "Backspace": KeyBackspace, "Tab": KeyTab, "Enter": KeyEnter, "Control": KeyLeftCtrl, "CapsLock": NoKey,
}

var codePrefixes = strings.NewReplacer("Key", "", "Digit", "", "Numpad", "", "Arrow", "")

// browserKey translates a key event's code, which is a place on a US keyboard, its key and its keyCode.
func browserKey(code, typed string, keyCode int) Key {
	place, listed := browserKeys[code]
	if !listed {
		place, _ = KeyNamed(codePrefixes.Replace(code))
	}
	if moved, known := movable[typed]; known && code != "ControlRight" {
		return moved
	}
	if strings.HasPrefix(code, "Numpad") {
		return place
	}
	// A page cannot ask for the layout. But in one without a to z, keyCode is the US letter even for punctuation.
	first, _ := utf8.DecodeRuneInString(typed)
	foreign := keyCode >= 'A' && keyCode <= 'Z' || unicode.IsLetter(first) && !unicode.Is(unicode.Latin, first)
	return keyInLayout(place, typed, !foreign)
}

// keptByBrowser reports whether a press is left to the browser: reload, and its shortcuts, which also open its tools.
// Ctrl with Alt is how Windows reports AltGr, which types.
func keptByBrowser(key Key, mods Mods) bool {
	return key == KeyF5 || mods.Has(Ctrl) && !mods.Has(Alt) && key.Mod() != Ctrl
}
