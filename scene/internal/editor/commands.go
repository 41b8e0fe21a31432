package editor

import (
	"carom/levels/edit"
	"carom/scene/internal/device/platform"
)

// command is something that a key does. The buttons and the help sheet are made from the same table.
type command struct {
	name, help string
	keys       []chord
	run        func(*Editor)
	// repeats lets a held key run it again.
	repeats bool
	// onSelection commands find the selection as it is. The others start with it put down.
	onSelection bool
}

// chord is a key with its modifiers.
type chord struct {
	mods platform.Mods
	key  platform.Key
}

func (c chord) String() string {
	name := c.key.String()
	if c.mods.Has(platform.Shift) {
		name = "Shift+" + name
	}
	if c.mods.Has(platform.Ctrl) {
		name = "Ctrl+" + name
	}
	return name
}

func plain(keys ...platform.Key) (chords []chord) {
	for _, key := range keys {
		chords = append(chords, chord{key: key})
	}
	return chords
}

func ctrl(key platform.Key) []chord { return []chord{{platform.Ctrl, key}} }

func shift(key platform.Key) []chord { return []chord{{platform.Shift, key}} }

func useTool(t tool, name string, key platform.Key, help string) *command {
	return &command{name: name, help: help, keys: plain(key), run: func(e *Editor) { e.tool = t }}
}

var toolCommands = [...]*command{
	useTool(paintTool, "Paint", platform.KeyB, "Drag to paint. The right button erases, with any tool."),
	useTool(eraseTool, "Erase", platform.KeyE, "Drag to erase. With a reward or fire in hand, only that goes."),
	useTool(lineTool, "Line", platform.KeyL, "Drag from end to end."),
	useTool(rectangleTool, "Rectangle", platform.KeyR, "Drag from corner to corner. Shift leaves it hollow."),
	useTool(ovalTool, "Oval", platform.KeyO, "Drag from corner to corner. Shift leaves it hollow."),
	useTool(fillTool, "Fill", platform.KeyF, "Fills joined cells of one kind. Shift takes all of that kind."),
	useTool(pickTool, "Pick", platform.KeyI, "Takes up what a cell holds. So does a middle click or Ctrl+click."),
	useTool(selectTool, "Select", platform.KeyS, "Drag a box, then drag it or use the arrows. Ctrl+drag copies."),
}

var (
	mirrorAcross = &command{name: "Mirror left and right", help: "Paints both halves at once.", keys: plain(platform.KeyX), run: func(e *Editor) { e.mirror ^= edit.LeftRight }}
	mirrorDown   = &command{name: "Mirror top and bottom", help: "Paints both halves at once.", keys: plain(platform.KeyY), run: func(e *Editor) { e.mirror ^= edit.TopBottom }}
	flipAcross   = &command{name: "Flip left and right", help: "Turns over the selection, or the whole board.", keys: plain(platform.KeyH), onSelection: true, run: func(e *Editor) { e.flip(edit.LeftRight) }}
	flipDown     = &command{name: "Flip top and bottom", help: "Turns over the selection, or the whole board.", keys: plain(platform.KeyV), onSelection: true, run: func(e *Editor) { e.flip(edit.TopBottom) }}

	undo = &command{name: "Undo", keys: ctrl(platform.KeyZ), repeats: true, run: func(e *Editor) { e.doc.Undo() }}
	redo = &command{name: "Redo", keys: append(ctrl(platform.KeyY), chord{platform.Ctrl | platform.Shift, platform.KeyZ}), repeats: true, run: func(e *Editor) { e.doc.Redo() }}
	save = &command{name: "Save", keys: ctrl(platform.KeyS), run: func(e *Editor) { e.save(func() {}) }}

	play  = &command{name: "Play", help: "Play the level as it stands. The same key comes back.", keys: plain(PlayKey), run: func(e *Editor) { e.try(*e.Level(), false) }}
	watch = &command{name: "Watch", help: "Watch the autopilot try. The same key comes back.", keys: plain(WatchKey), run: func(e *Editor) { e.try(*e.Level(), true) }}

	previous = &command{name: "Previous level", help: "Opens the file before this one in its folder.", keys: plain(platform.KeyPageUp), run: func(e *Editor) { e.turnBy(-1) }}
	next     = &command{name: "Next level", help: "Opens the file after this one in its folder.", keys: plain(platform.KeyPageDown), run: func(e *Editor) { e.turnBy(1) }}
	newLevel = &command{name: "New level", help: "Starts another level in this folder.", keys: ctrl(platform.KeyN), run: func(e *Editor) { e.turnTo(e.doc.NextNew()) }}

	help  = &command{name: "Help", keys: plain(platform.KeyF1), run: func(e *Editor) { e.helping = true }}
	leave = &command{name: "Close", help: "First drops a drag or a selection, if there is one.", keys: append(plain(platform.KeyEscape), ctrl(platform.KeyW)...), onSelection: true, run: (*Editor).escape}
)

// commandGroups are the columns of the help sheet.
var commandGroups = []struct {
	heading  string
	commands []*command
}{
	{"PAINTING", append(toolCommands[:], mirrorAcross, mirrorDown,
		&command{name: "Previous brick", keys: plain(platform.KeyLeftBracket), repeats: true, run: func(e *Editor) { e.stepBrush(-1) }},
		&command{name: "Next brick", keys: plain(platform.KeyRightBracket), repeats: true, run: func(e *Editor) { e.stepBrush(1) }},
	)},
	{"CHANGING", []*command{
		undo, redo,
		{name: "Select all", keys: ctrl(platform.KeyA), run: (*Editor).selectAll},
		{name: "Copy", keys: ctrl(platform.KeyC), onSelection: true, run: (*Editor).copySelection},
		{name: "Cut", keys: ctrl(platform.KeyX), onSelection: true, run: func(e *Editor) { e.copySelection(); e.deleteSelection() }},
		{name: "Paste", keys: ctrl(platform.KeyV), run: (*Editor).paste},
		{name: "Delete", keys: plain(platform.KeyDelete, platform.KeyBackspace), onSelection: true, run: (*Editor).deleteSelection},
		{name: "Put the selection down", keys: plain(platform.KeyEnter), run: (*Editor).settle},
		flipAcross, flipDown,
		{name: "Name and settings", keys: plain(platform.KeyTab), run: func(e *Editor) { e.focus(0) }},
	}},
	{"TESTING AND FILES", []*command{
		play,
		{name: "Play, ball at the pointer", keys: shift(PlayKey), run: (*Editor).tryFromCursor},
		watch,
		{name: "Show the last test's trail", keys: plain(platform.KeyT), run: func(e *Editor) { e.trial.hidden = !e.trial.hidden }},
		save, newLevel, previous, next, help, leave,
	}},
}

func (e *Editor) run(c *command) {
	if !c.onSelection || e.typing != nil {
		e.settle()
	}
	c.run(e)
}

// runKey reports whether the key is the editor's, as all with a modifier are.
func (e *Editor) runKey(event platform.Event) bool {
	for _, group := range commandGroups {
		for _, c := range group.commands {
			for _, key := range c.keys {
				if key != (chord{event.Mods, event.Key}) {
					continue
				}
				if (c.repeats || event.Kind == platform.Press) && (e.stroke == nil || c == leave) {
					e.run(c)
				}
				return true
			}
		}
	}
	return event.Mods != 0
}

// escape backs out of one thing: a drag, a selection, or the editor.
func (e *Editor) escape() {
	switch {
	case e.stroke != nil:
		e.doc.Cancel()
		e.settle()
	case e.chosen != nil:
		e.settle()
	default:
		e.Close(false)
	}
}

// tip says what a command is, for the status bar.
func (c *command) tip() string { return c.name + " (" + c.keys[0].String() + ").  " + c.help }
