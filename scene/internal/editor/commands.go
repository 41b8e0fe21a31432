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

func useTool(t tool, name string, key platform.Key, help string) *command {
	return &command{name: name, help: help, keys: plain(key), run: func(e *Editor) { e.setTool(t) }}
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

var bodyCommands = func() []*command {
	const joins = " from a body to another, or to the table."
	all := []*command{
		useTool(moveTool, "Move", platform.KeyQ, "Click a body, and again for a brick. Drag it or its handles. Ctrl+drag copies; the right button deletes; the wheel zooms."),
		useTool(paintBodyTool, "Paint", platform.KeyW, "Drag over the bricks of bodies, to give them the kind or the colour that you took up last."),
		useTool(centreTool, "Centre", platform.KeyK, "Click where the selected body should turn about, and be held by joints."),
		useTool(pathTool, "Path", platform.KeyP, "Drag from a body to where it should travel. Each click adds a stop; Esc ends."),
		useTool(boxTool, "Box", platform.Key1, "Click, or drag from corner to corner. Hold Shift to place more."),
		useTool(circleTool, "Circle", platform.Key2, "Click, or drag from the centre outwards. Hold Shift to place more."),
		useTool(polygonTool, "Polygon", platform.Key3, "Click, or drag out a triangle. Then drag its corners, and add more."),
		useTool(arcTool, "Arc", platform.Key4, "Click, or drag from end to end."),
		useTool(pocketTool, "Pocket", platform.Key5, "Takes the loose bodies that roll in. Click, or drag from the centre outwards."),
		useTool(hingeTool, "Hinge", platform.Key6, "Click a body to pin it to the table there, or drag from it to the pin's place on another."),
		useTool(rodTool, "Rod", platform.Key7, "Keeps a distance. Drag"+joins),
		useTool(ropeTool, "Rope", platform.Key8, "May go slack. Drag"+joins),
		useTool(springTool, "Spring", platform.Key9, "Stretches. Drag"+joins),
		useTool(slideTool, "Slide", platform.Key0, "Keeps a loose body on a line. Drag from the body along it."),
	}
	for i, machine := range machines {
		c := useTool(firstMachine+tool(i), machine.Name, platform.Key1+platform.Key(i), machine.Help+" Click to place it.")
		c.keys[0].mods, all = platform.Shift, append(all, c)
	}
	return all
}()

func (t tool) command() *command {
	if t.offGrid() {
		return bodyCommands[t-moveTool]
	}
	return toolCommands[t]
}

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
	{"THE GRID", append(toolCommands[:], mirrorAcross, mirrorDown,
		&command{name: "Previous brick", keys: plain(platform.KeyLeftBracket), repeats: true, run: func(e *Editor) { e.stepBrush(-1) }},
		&command{name: "Next brick", keys: plain(platform.KeyRightBracket), repeats: true, run: func(e *Editor) { e.stepBrush(1) }},
	)},
	{"BODIES", append(slices.Clone(bodyCommands[:firstMachine-moveTool]), snapCommand)},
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
	commands := slices.Clone(bodyCommands) // the help sheet leaves out the machines
	for _, group := range commandGroups {
		commands = append(commands, group.commands...)
	}
	for _, c := range commands {
		if !slices.Contains(c.keys, chord{event.Mods, event.Key}) {
			continue
		}
		if (c.repeats || event.Kind == platform.Press) && (!e.dragging() || c == back) {
			e.run(c)
		}
		return true
	}
	return event.Mods != 0
}

// escape backs out of one thing: a drag, a run, a tool, a selection, or the editor.
func (e *Editor) escape() {
	switch {
	case e.dragging():
		e.doc.Cancel()
		e.commitPending()
	case e.bench != nil:
		e.stopBench()
	case e.tool > moveTool:
		e.tool = moveTool
	case e.chosen != nil || len(e.picked()) > 0:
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
