package editor

import (
	"slices"

	"carom/internal/bodyedit"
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
	// onBench commands leave the physics running.
	onBench bool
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

var (
	snapCommand = &command{name: "Snap", help: "The step, in u, that things move by. They turn by 15 degrees. Hold Alt to go freely.", keys: plain(platform.KeyG), run: func(e *Editor) { e.snap = (e.snap + 1) % len(snapSteps) }}

	joinCommand      = &command{name: "Make one body", help: "Of the selected cells or bodies. The first body keeps its centre and motion.", keys: ctrl(platform.KeyG), onSelection: true, run: (*Editor).join}
	apartCommand     = &command{name: "Take apart", help: "Makes a body of each brick, or one of the bricks that are selected.", keys: []chord{{platform.Ctrl | platform.Shift, platform.KeyG}}, run: func(e *Editor) { e.changeThings(bodyedit.TakeApart) }}
	gridCommand      = &command{name: "To the grid", help: "Puts each brick in the cell under it.", keys: ctrl(platform.KeyU), run: (*Editor).sendToGrid}
	duplicateCommand = &command{name: "Duplicate", help: "Puts a copy beside the selection.", keys: ctrl(platform.KeyD), run: (*Editor).duplicateThings}
	mirrorCommand    = &command{name: "Mirror copy", help: "Copies bodies across the middle of the table, and bricks across that of their body.", keys: ctrl(platform.KeyM), run: (*Editor).mirrorThings}
	deleteCommand    = &command{name: "Delete", keys: plain(platform.KeyDelete, platform.KeyBackspace), onSelection: true, run: (*Editor).deleteSelection}

	benchCommand  = &command{name: "Run", help: "Runs the physics here, with no ball, for you to flick. The same key puts it all back.", keys: plain(platform.KeyF7), onBench: true, run: (*Editor).toggleBench}
	surveyCommand = &command{name: "Let the pilots try", help: "Shows how hard it is, and proposes par and medals.", keys: plain(platform.KeyF8), run: (*Editor).toggleSurvey}
	packCommand   = &command{name: "Pack", help: "All the levels of this folder: reorder, duplicate, delete, export.", keys: ctrl(platform.KeyP), run: (*Editor).openPack}

	mirrorAcross = &command{name: "Mirror left and right", help: "Paints and places on both halves at once.", keys: plain(platform.KeyX), run: func(e *Editor) { e.mirror ^= edit.LeftRight }}
	mirrorDown   = &command{name: "Mirror top and bottom", help: "Paints and places on both halves at once.", keys: plain(platform.KeyY), run: func(e *Editor) { e.mirror ^= edit.TopBottom }}
	flipAcross   = &command{name: "Flip left and right", help: "Turns over the selection, or the whole board.", keys: plain(platform.KeyH), onSelection: true, run: func(e *Editor) { e.flip(edit.LeftRight) }}
	flipDown     = &command{name: "Flip top and bottom", help: "Turns over the selection, or the whole board.", keys: plain(platform.KeyV), onSelection: true, run: func(e *Editor) { e.flip(edit.TopBottom) }}

	undo = &command{name: "Undo", keys: ctrl(platform.KeyZ), repeats: true, run: func(e *Editor) { e.stepHistory(e.doc.Undo) }}
	redo = &command{name: "Redo", keys: append(ctrl(platform.KeyY), chord{platform.Ctrl | platform.Shift, platform.KeyZ}), repeats: true, run: func(e *Editor) { e.stepHistory(e.doc.Redo) }}
	save = &command{name: "Save", keys: ctrl(platform.KeyS), run: func(e *Editor) { e.save(func() {}) }}

	play  = &command{name: "Play", help: "Play the level as it stands. The same key comes back.", keys: plain(PlayKey), run: func(e *Editor) { e.try(*e.Level(), false) }}
	watch = &command{name: "Watch", help: "Watch the autopilot try. The same key comes back.", keys: plain(WatchKey), run: func(e *Editor) { e.try(*e.Level(), true) }}

	previous = &command{name: "Previous level", help: "Opens the file before this one in its folder.", keys: plain(platform.KeyPageUp), run: func(e *Editor) { e.switchBy(-1) }}
	next     = &command{name: "Next level", help: "Opens the file after this one in its folder.", keys: plain(platform.KeyPageDown), run: func(e *Editor) { e.switchBy(1) }}
	newLevel = &command{name: "New level", help: "Starts another level in this folder.", keys: ctrl(platform.KeyN), run: func(e *Editor) { e.switchTo(e.doc.NextNew()) }}

	help  = &command{name: "Help", keys: plain(platform.KeyF1), run: func(e *Editor) { e.helping = true }}
	leave = &command{name: "Close", keys: ctrl(platform.KeyW), run: func(e *Editor) { e.Close(false) }}
	back  = &command{name: "Back out, or close", keys: plain(platform.KeyEscape), onSelection: true, onBench: true, run: (*Editor).escape}
)

// commandGroups are the columns of the help sheet.
var commandGroups = []struct {
	heading  string
	commands []*command
}{
	{"THE GRID", toolsAnd(paintTool, selectTool, mirrorAcross, mirrorDown,
		&command{name: "Previous brick", keys: plain(platform.KeyLeftBracket), repeats: true, run: func(e *Editor) { e.stepBrush(-1) }},
		&command{name: "Next brick", keys: plain(platform.KeyRightBracket), repeats: true, run: func(e *Editor) { e.stepBrush(1) }},
	)},
	{"BODIES", toolsAnd(moveTool, slideTool, snapCommand)},
	{"CHANGING", []*command{
		undo, redo,
		{name: "Select all", keys: ctrl(platform.KeyA), run: (*Editor).selectAll},
		{name: "Copy", keys: ctrl(platform.KeyC), onSelection: true, run: (*Editor).copySelection},
		{name: "Cut", keys: ctrl(platform.KeyX), onSelection: true, run: func(e *Editor) { e.copySelection(); e.deleteSelection() }},
		{name: "Paste", keys: ctrl(platform.KeyV), run: (*Editor).paste},
		deleteCommand,
		{name: "Put the selection down", keys: plain(platform.KeyEnter), run: (*Editor).commitPending},
		flipAcross, flipDown,
		{name: "Type in the panel", keys: plain(platform.KeyTab), onBench: true, run: func(e *Editor) { e.focusNext("", 1) }},
		joinCommand, apartCommand, gridCommand, duplicateCommand, mirrorCommand,
		{name: "Turn left", keys: plain(platform.KeyComma), repeats: true, run: func(e *Editor) { e.turnThings(snapDegrees) }},
		{name: "Turn right", keys: plain(platform.KeyPeriod), repeats: true, run: func(e *Editor) { e.turnThings(-snapDegrees) }},
	}},
	{"TESTING AND FILES", []*command{
		play,
		{name: "Play, ball at the pointer", keys: shift(PlayKey), run: (*Editor).tryFromCursor},
		watch, benchCommand, surveyCommand,
		{name: "Show the last test's trail", keys: plain(platform.KeyT), run: func(e *Editor) { e.trial.hidden = !e.trial.hidden }},
		{name: "Zoom in", keys: plain(platform.KeyEqual), repeats: true, onSelection: true, onBench: true, run: func(e *Editor) { e.zoomBy(1) }},
		{name: "Zoom out", keys: plain(platform.KeyMinus), repeats: true, onSelection: true, onBench: true, run: func(e *Editor) { e.zoomBy(-1) }},
		save, packCommand, newLevel, previous, next, help, back, leave,
	}},
}

func (e *Editor) run(c *command) {
	if !c.onSelection || e.typing != nil {
		e.commitPending()
	}
	if !c.onBench {
		e.stopBench()
	}
	c.run(e)
}

// stepHistory undoes or redoes. The selection goes if things have come or gone, since it might then mean others.
func (e *Editor) stepHistory(step func()) {
	before := thingsAndBricks(e.resolved())
	if step(); !slices.Equal(before, thingsAndBricks(e.resolved())) {
		e.things = nil
	}
}

// runKey reports whether the key is the editor's, as all with a modifier are.
func (e *Editor) runKey(event platform.Event) bool {
	commands := slices.Clone(toolCommands[firstMachine:]) // which the help sheet leaves out
	for _, group := range commandGroups {
		commands = append(commands, group.commands...)
	}
	for _, c := range commands {
		if !slices.Contains(c.keys, chord{event.Mods, event.Key}) {
			continue
		}
		if (c.repeats || event.Kind == platform.Press) && (e.gesture == nil || c == back) {
			e.run(c)
		}
		return true
	}
	return event.Mods != 0
}

// escape backs out of one thing: a drag, a run, a tool, a selection, or the editor.
func (e *Editor) escape() {
	switch {
	case e.gesture != nil:
		e.doc.Cancel()
		e.commitPending()
	case e.bench != nil:
		e.stopBench()
	case e.tool > moveTool:
		e.tool = moveTool
	case e.cells != nil || len(e.selected()) > 0:
		e.commitPending()
		e.things = nil
	case e.confirmEscape && !e.doc.Unsaved():
		e.question = &question{heading: "Close the editor?", text: "All is saved.", answers: []answer{cancel, {"Leave", func() { e.Close(false) }}}}
	default:
		e.Close(false)
	}
	e.confirmEscape = true
}

// tip says what a command is, for the status bar.
func (c *command) tip() string { return c.name + " (" + c.keys[0].String() + ").  " + c.help }
