package editor

import (
	"slices"
	"strings"
	"unicode"

	"carom/levels"
	"carom/scene/internal/device/platform"
)

// maxTyped is the most characters that typing can bring a field to.
const maxTyped = 500

// typing is a field being typed in. The level shows each valid text as a draft, and the whole visit is one undo step.
type typing struct {
	setting
	text  []rune
	caret int
	// all is whether the whole text is selected, so that the next key replaces it.
	all bool
	// fault is what is wrong with the text. shown is set once the field has been scrolled into view.
	fault error
	shown bool
}

// focus starts typing in a setting's field, with its text selected.
func (e *Editor) focus(s setting) {
	e.commitPending()
	text := []rune(s.value)
	e.typing, e.showLevel = &typing{setting: s, text: text, caret: len(text), all: len(text) > 0}, true
}

// focusNext goes some steps on from the field with an ID. From none it goes to the first.
func (e *Editor) focusNext(id string, steps int) {
	if len(e.fields) == 0 {
		e.tab = levelTab
		e.focus(e.levelSetting("name"))
		return
	}
	at := slices.IndexFunc(e.fields, func(s setting) bool { return s.id == id })
	e.focus(e.fields[(at+steps+len(e.fields))%len(e.fields)])
}

func (e *Editor) typeRune(r rune) {
	if t := e.typing; (r == '\n' || unicode.IsGraphic(r)) && (t.all || len(t.text) < maxTyped) {
		e.replaceTyped(t.caret, t.caret, r)
	}
}

// replaceTyped replaces a span of the text, or the selection if there is one.
func (e *Editor) replaceTyped(from, to int, with ...rune) {
	t := e.typing
	if from, to = max(from, 0), min(to, len(t.text)); t.all {
		from, to = 0, len(t.text)
	}
	t.text, t.caret, t.all = slices.Replace(t.text, from, to, with...), from+len(with), false
	e.doc.Draft(func(l *levels.Level) { t.fault = t.set(l, strings.TrimSpace(string(t.text))) })
}

// typeKey reports whether the field used the key. It leaves only the function keys and Ctrl's commands.
func (e *Editor) typeKey(event platform.Event) bool {
	t, held := e.typing, event.Mods
	back, forth := t.caret-1, t.caret+1
	if held.Has(platform.Ctrl) {
		back, forth = t.wordEnd(-1), t.wordEnd(1)
	}
	switch key := event.Key; {
	case key == platform.KeyBackspace:
		e.replaceTyped(back, t.caret)
	case key == platform.KeyDelete:
		e.replaceTyped(t.caret, forth)
	case key == platform.KeyLeft:
		t.moveTo(back)
	case key == platform.KeyRight:
		t.moveTo(forth)
	case key == platform.KeyHome, key == platform.KeyUp:
		t.moveTo(0)
	case key == platform.KeyEnd, key == platform.KeyDown:
		t.moveTo(len(t.text))
	case key == platform.KeyTab && held.Has(platform.Shift):
		e.focusNext(t.id, -1)
	case key == platform.KeyTab:
		e.focusNext(t.id, 1)
	case key == platform.KeyEnter && held.Has(platform.Shift) && t.lines > 1:
		e.typeRune('\n')
	case key == platform.KeyEscape:
		e.doc.Cancel()
		e.typing, e.confirmEscape = nil, true
	case key == platform.KeyEnter:
		e.commitPending()
	case key == platform.KeyA && held == platform.Ctrl:
		t.all = true
	case key == platform.KeyC, key == platform.KeyX, key == platform.KeyV: // with Ctrl, these are meant for text, not bricks
	default:
		return held&(platform.Ctrl|platform.Alt) != platform.Ctrl && (key < platform.KeyF1 || key > platform.KeyF12)
	}
	return true
}

func (t *typing) moveTo(caret int) { t.caret, t.all = max(0, min(len(t.text), caret)), false }

// wordEnd returns the next start of a word, going back (-1) or forth (1), or that end of the text.
func (t *typing) wordEnd(step int) int {
	at := t.caret + step
	for at > 0 && at < len(t.text) && (unicode.IsSpace(t.text[at]) || !unicode.IsSpace(t.text[at-1])) {
		at += step
	}
	return at
}
