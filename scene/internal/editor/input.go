package editor

import (
	"math"
	"slices"

	"carom/levels"
	"carom/levels/edit"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
)

// padKeys are what a gamepad's buttons stand for: enough to paint, test, save and get out.
var padKeys = map[platform.Key]chord{
	platform.PadLeft: {key: platform.KeyLeft}, platform.PadRight: {key: platform.KeyRight},
	platform.PadUp: {key: platform.KeyUp}, platform.PadDown: {key: platform.KeyDown},
	platform.PadA: {key: platform.KeySpace}, platform.PadB: {key: platform.KeyEscape},
	platform.PadX: {key: platform.KeyDelete}, platform.PadY: {platform.Ctrl, platform.KeyZ},
	platform.PadLB: {key: platform.KeyLeftBracket}, platform.PadRB: {key: platform.KeyRightBracket},
	platform.PadStart: {key: PlayKey},
}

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
		if e.outdated && e.c != nil && (event.Key.OnMouse() || event.Key == platform.KeyTab) {
			e.Draw(e.c) // unseen: on a slow frame, the controls must not be those of what has gone
			e.stale = true
		}
		switch {
		case e.trial.inputDelay > 0:
		case event.Key.OnMouse():
			e.confirmEscape = false
			e.click(event)
		default:
			e.confirmEscape = e.confirmEscape && (event.Key == platform.KeyEscape || event.Key.Mod() != 0)
			used = e.press(event)
		}
	case platform.Release:
		e.mods = event.Mods &^ event.Key.Mod()
		if e.gesture != nil && e.gesture.button == event.Key {
			e.endGesture()
		}
	case platform.Text:
		if e.typing != nil {
			e.typeRune(event.Rune)
		}
	case platform.Scroll:
		e.handleWheel(event.By.Y, event.Mods)
	case platform.FocusLost:
		if e.mods = 0; e.gesture != nil {
			e.endGesture()
		}
	default:
	}
	if e.outdated = e.outdated || event.Kind != platform.Point; e.gesture != nil {
		e.gesture.behind = true
	}
	return used
}

// handleWheel scrolls a panel, zooms the table, or goes through the bricks.
func (e *Editor) handleWheel(notches float64, mods platform.Mods) {
	const unitsPerNotch = 54
	switch {
	case e.popup != nil || e.question != nil || e.helping:
	case e.scrolling != nil && (e.pack != nil || e.side.Contains(e.pointer)):
		*e.scrolling = geom.Clamp(*e.scrolling-notches*unitsPerNotch*e.u, 0, e.mostScroll)
	case e.area.Contains(e.pointer) && (e.tool.offGrid() || e.bench != nil || mods.Has(platform.Ctrl)):
		e.zoomBy(notches)
	default: // a touchpad sends fractions of a notch
		if e.wheel -= notches; math.Abs(e.wheel) >= 1 && !e.busy() {
			e.stepBrush(int(math.Copysign(1, e.wheel)))
		}
		e.wheel = math.Mod(e.wheel, 1)
	}
}

func (e *Editor) point(at canvas.Point) {
	e.pointer = at
	under := levels.CellAt(e.table.ToField(at))
	e.moveCursor(under)
	e.onBoard = e.gesture.onGrid() || (under.Inside() || e.tool.offGrid()) && e.area.Contains(at)
}

func (e *Editor) moveCursor(to levels.Cell) {
	to = edit.Board().Nearest(to)
	if g := e.gesture; g.onGrid() {
		for _, c := range edit.Line(e.cursor, to) {
			g.path = append(slices.DeleteFunc(g.path, func(passed levels.Cell) bool { return passed == c }), c)
		}
	}
	e.cursor, e.onBoard = to, true
}

func (e *Editor) click(event platform.Event) {
	if e.point(event.At); e.gesture != nil {
		return
	}
	e.pressed = event.Key
	for _, s := range slices.Backward(e.spots) {
		if s.Contains(event.At) && s.layer == e.layer() {
			if event.Key == platform.MouseLeft && s.do != nil {
				s.do()
			}
			return
		}
	}
	switch {
	case e.covered():
	case e.Running() && e.area.Contains(event.At):
		e.pressRunning()
	case e.onBoard && e.tool.offGrid():
		e.pressOffGrid()
	case e.onBoard:
		e.pressOnGrid()
	default:
		e.commitPending()
	}
}

// layer is what is on top, and alone takes clicks.
type layer uint8

const (
	baseLayer layer = iota
	popupLayer
	helpLayer
	packLayer
	questionLayer
)

func (e *Editor) layer() layer {
	switch {
	case e.question != nil:
		return questionLayer
	case e.pack != nil:
		return packLayer
	case e.helping:
		return helpLayer
	case e.popup != nil:
		return popupLayer
	}
	return baseLayer
}

// covered reports whether anything lies over the editor.
func (e *Editor) covered() bool { return e.layer() != baseLayer }

func (e *Editor) press(event platform.Event) bool {
	step, arrow := event.Key.Arrow()
	switch {
	case event.Key.Mod() != 0:
	case e.question != nil:
		e.answerKey(event)
	case e.helping:
		e.helping = event.Kind == platform.Repeat
	case e.pack != nil:
		e.packKey(event)
	case e.popup != nil:
		e.popup, e.confirmEscape = nil, true
	case e.typing != nil && e.typeKey(event):
	case (arrow || event.Key == platform.KeySpace) && (e.gesture != nil && !e.gesture.onGrid() || e.bench != nil):
	case arrow && len(e.selected()) > 0:
		e.nudge(step)
	case (arrow || event.Key == platform.KeySpace) && e.tool.offGrid():
		if len(e.selected()) == 0 {
			e.setTool(paintTool) // which needs no mouse
		}
	case arrow && e.cells != nil && e.gesture == nil:
		e.moveCells(e.cells.box.Moved(int(step.Y), int(step.X)))
	case arrow:
		e.moveCursor(e.cursor.Plus(int(step.Y), int(step.X)))
	case event.Key == platform.KeySpace:
		if e.gesture == nil && event.Kind == platform.Press {
			e.pressed, e.onBoard = event.Key, true
			e.pressOnGrid()
		}
	default:
		return e.runKey(event)
	}
	return true
}
