package platform

import "strings"

// browserKeys has the codes that are not one of our names with a prefix or a suffix.
var browserKeys = map[string]Key{
	"Escape": KeyEscape, "ControlLeft": KeyCtrl, "ControlRight": KeyCtrl, "ShiftLeft": KeyShift, "ShiftRight": KeyShift,
	"AltLeft": KeyAlt, "AltRight": KeyAlt, "Equal": KeyEqual, "NumpadAdd": KeyEqual, "NumpadSubtract": KeyMinus,
	"Quote": KeyApostrophe, "Backquote": KeyGrave, "BracketLeft": KeyLeftBracket, "BracketRight": KeyRightBracket,
}

var codePrefixes = strings.NewReplacer("Key", "", "Digit", "", "Numpad", "", "Arrow", "")

// browserKey translates a code, which is a place on a US keyboard. A key that types a Latin letter is that letter.
func browserKey(code, typed string) Key {
	if letter := strings.ToLower(typed); len(letter) == 1 && letter[0] >= 'a' && letter[0] <= 'z' {
		return KeyA + Key(letter[0]-'a')
	}
	if key, listed := browserKeys[code]; listed {
		return key
	}
	key, _ := KeyNamed(codePrefixes.Replace(code))
	return key
}

// keptByBrowser reports whether a press is left to the browser: reload, its tools, and its shortcuts.
// Ctrl with Alt is how Windows reports AltGr, which types.
func keptByBrowser(key Key, mods Mods) bool {
	return key == KeyF5 || key == KeyF12 || mods.Has(Ctrl) && !mods.Has(Alt) && key != KeyCtrl
}
