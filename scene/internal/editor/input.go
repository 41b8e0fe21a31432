package editor

import (
	"math"
	"slices"

	"carom/levels"
	"carom/levels/edit"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
)

var (
	arrows = map[platform.Key]levels.Cell{
		platform.KeyLeft: {Column: -1}, platform.KeyRight: {Column: 1}, platform.KeyUp: {Row: -1}, platform.KeyDown: {Row: 1},
	}
	// padKeys are what a gamepad's buttons stand for: enough to paint, test, save and get out.
	padKeys = map[platform.Key]chord{
		platform.PadLeft: {key: platform.KeyLeft}, platform.PadRight: {key: platform.KeyRight},
		platform.PadUp: {key: platform.KeyUp}, platform.PadDown: {key: platform.KeyDown},
		platform.PadA: {key: platform.KeySpace}, platform.PadB: {key: platform.KeyEscape},
		platform.PadX: {key: platform.KeyDelete}, platform.PadY: {platform.Ctrl, platform.KeyZ},
		platform.PadLB: {key: platform.KeyLeftBracket}, platform.PadRB: {key: platform.KeyRightBracket},
		platform.PadStart: {key: PlayKey},
	}
)

// Handle takes in one event. It reports false for a key that means nothing here, and may mean something to the window.
func (e *Editor) Handle(event platform.Event) (used bool) {
	e.stale, used = true, true
	if stands, onPad := padKeys[event.Key]; onPad {
		event.Key, event.Mods = stands.key, stands.mods
	}
	switch event.Kind {
	case platform.Point:
		e.point(event.At)
	case platform.Press, platform.Repeat:
		e.mods = event.Mods | event.Key.Mod()
		switch {
		case e.trial.deaf > 0:
		case event.Key.OnMouse():
			e.click(event)
		default:
			used = e.press(event)
		}
	case platform.Release:
		e.mods = event.Mods &^ event.Key.Mod()
		if e.stroke != nil && e.stroke.button == event.Key {
			e.endStroke()
		}
	case platform.Text:
		if e.typing != nil {
			e.typeRune(event.Rune)
		}
	case platform.Scroll: // a touchpad sends fractions of a notch
		if e.wheel -= event.By.Y; math.Abs(e.wheel) >= 1 && !e.busy() {
			e.stepBrush(int(math.Copysign(1, e.wheel)))
		}
		e.wheel = math.Mod(e.wheel, 1)
	case platform.FocusLost:
		if e.mods = 0; e.stroke != nil {
			e.endStroke()
		}
	default:
	}
	if e.stroke != nil {
		e.draftStroke()
	}
	return used
}

func (e *Editor) point(at canvas.Point) {
	e.pointer = at
	under := levels.CellAt(e.table.ToField(at))
	e.moveCursor(under)
	e.onBoard = e.stroke != nil || under.Inside() && e.area.Contains(at)
}

func (e *Editor) moveCursor(to levels.Cell) {
	e.cursor, e.onBoard = edit.Board().Nearest(to), true
	if e.stroke != nil {
		e.stroke.reach(e.cursor)
	}
}

func (e *Editor) click(event platform.Event) {
	if e.point(event.At); e.stroke != nil {
		return
	}
	for _, s := range slices.Backward(e.spots) {
		if s.Contains(event.At) && s.modal == e.covered() {
			if event.Key == platform.MouseLeft && s.do != nil {
				s.do()
			}
			return
		}
	}
	switch {
	case e.covered():
	case e.onBoard:
		e.beginStroke(event.Key)
	default:
		e.settle()
	}
}

// covered reports whether a question or the help lies over the editor.
func (e *Editor) covered() bool { return e.question != nil || e.helping }

func (e *Editor) press(event platform.Event) bool {
	step, arrow := arrows[event.Key]
	switch {
	case event.Key.Mod() != 0:
	case e.question != nil:
		e.answerKey(event)
	case e.helping:
		e.helping = event.Kind == platform.Repeat
	case e.typing != nil && e.typeKey(event):
	case arrow && e.chosen != nil && e.stroke == nil:
		e.moveSelection(e.chosen.box.Moved(step.Row, step.Column))
	case arrow:
		e.moveCursor(e.cursor.Plus(step.Row, step.Column))
	case event.Key == platform.KeySpace:
		if e.stroke == nil && event.Kind == platform.Press {
			e.onBoard = true
			e.beginStroke(event.Key)
		}
	default:
		return e.runKey(event)
	}
	return true
}
