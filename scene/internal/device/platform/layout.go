package platform

import "strings"

var punctuation = map[string]Key{
	"-": KeyMinus, "=": KeyEqual, ",": KeyComma, ".": KeyPeriod, "/": KeySlash, `\`: KeyBackslash,
	";": KeySemicolon, "'": KeyApostrophe, "`": KeyGrave, "[": KeyLeftBracket, "]": KeyRightBracket,
}

// latinLetter returns the key of a letter from a to z, in either case, or NoKey.
func latinLetter(typed string) Key {
	if letter := strings.ToLower(typed); len(typed) == 1 && letter[0] >= 'a' && letter[0] <= 'z' {
		return KeyA + Key(letter[0]-'a')
	}
	return NoKey
}

// keyInLayout returns what a key of the main block means, given its place on a US keyboard and what it types.
// A layout that is not latin, such as Russian or Greek, has no a to z, so there the place decides.
func keyInLayout(place Key, typed string, latin bool) Key {
	_, digit := place.Digit()
	switch {
	case latinLetter(typed) != NoKey:
		return latinLetter(typed)
	case !latin || digit: // AZERTY has its digits under Shift, but they are printed there
		return place
	case punctuation[typed] != NoKey:
		return punctuation[typed]
	case place >= KeyA && place <= KeyZ: // that letter is on another key
		return NoKey
	}
	return place
}
