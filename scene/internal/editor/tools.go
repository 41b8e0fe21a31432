package editor

import (
	"slices"

	"carom/levels"
	"carom/scene/internal/device/platform"
)

// tool is what a drag on the table does.
type tool uint8

const (
	paintTool tool = iota
	eraseTool
	lineTool
	rectangleTool
	ovalTool
	fillTool
	pickTool
	selectTool

	// These work off the grid. Those for joints are in the order of their kinds.
	moveTool
	paintBodyTool
	centreTool
	pathTool
	boxTool
	circleTool
	polygonTool
	arcTool
	pocketTool
	hingeTool
	rodTool
	ropeTool
	springTool
	slideTool
	firstMachine // and one for each of the others
)

// toolCommands has the command that takes up each tool.
var toolCommands = func() []*command {
	const joins = " from a body to another, or to the table."
	row := func(name string, key platform.Key, help string) *command {
		return &command{name: name, help: help, keys: plain(key)}
	}
	all := []*command{
		paintTool:     row("Paint", platform.KeyB, "Drag to paint. The right button erases, with any tool."),
		eraseTool:     row("Erase", platform.KeyE, "Drag to erase. With a reward or fire in hand, only that goes."),
		lineTool:      row("Line", platform.KeyL, "Drag from end to end."),
		rectangleTool: row("Rectangle", platform.KeyR, "Drag from corner to corner. Shift leaves it hollow."),
		ovalTool:      row("Oval", platform.KeyO, "Drag from corner to corner. Shift leaves it hollow."),
		fillTool:      row("Fill", platform.KeyF, "Fills joined cells of one kind. Shift takes all of that kind."),
		pickTool:      row("Pick", platform.KeyI, "Takes up what a cell holds. So does a middle click or Ctrl+click."),
		selectTool:    row("Select", platform.KeyS, "Drag a box, then drag it or use the arrows. Ctrl+drag copies."),
		moveTool:      row("Move", platform.KeyQ, "Click a body, and again for a brick. Drag it or its handles. Ctrl+drag copies; the right button deletes; the wheel zooms."),
		paintBodyTool: row("Paint", platform.KeyW, "Drag over the bricks of bodies, to give them the kind or the colour that you took up last."),
		centreTool:    row("Centre", platform.KeyK, "Click where the selected body should turn about, and be held by joints."),
		pathTool:      row("Path", platform.KeyP, "Drag from a body to where it should travel. Each click adds a stop; Esc ends."),
		boxTool:       row("Box", platform.Key1, "Click, or drag from corner to corner. Hold Shift to place more."),
		circleTool:    row("Circle", platform.Key2, "Click, or drag from the centre outwards. Hold Shift to place more."),
		polygonTool:   row("Polygon", platform.Key3, "Click, or drag out a triangle. Then drag its corners, and add more."),
		arcTool:       row("Arc", platform.Key4, "Click, or drag from end to end."),
		pocketTool:    row("Pocket", platform.Key5, "Takes the loose bodies that roll in. Click, or drag from the centre outwards."),
		hingeTool:     row("Hinge", platform.Key6, "Click a body to pin it to the table there, or drag from it to the pin's place on another."),
		rodTool:       row("Rod", platform.Key7, "Keeps a distance. Drag"+joins),
		ropeTool:      row("Rope", platform.Key8, "May go slack. Drag"+joins),
		springTool:    row("Spring", platform.Key9, "Stretches. Drag"+joins),
		slideTool:     row("Slide", platform.Key0, "Keeps a loose body on a line. Drag from the body along it."),
	}
	for i, m := range machines {
		all = append(all, &command{name: m.Name, help: m.Help + " Click to place it.", keys: shift(platform.Key1 + platform.Key(i))})
	}
	for t, c := range all {
		c.run = func(e *Editor) { e.setTool(tool(t)) }
	}
	return all
}()

// toolsAnd returns the commands of a run of tools, and then some others.
func toolsAnd(first, last tool, others ...*command) []*command {
	return slices.Concat(toolCommands[first:last+1], others)
}

func (t tool) command() *command { return toolCommands[t] }

// paints reports whether the tool paints or erases cells.
func (t tool) paints() bool { return t <= fillTool }

func (t tool) offGrid() bool { return t >= moveTool }

// places reports whether the tool puts down something new.
func (t tool) places() bool { return t >= boxTool && t <= pocketTool || t >= firstMachine }

// joint returns the kind that the tool draws, or 0.
func (t tool) joint() levels.JointKind {
	if t < hingeTool || t > slideTool {
		return 0
	}
	return levels.Hinge + levels.JointKind(t-hingeTool)
}

// setTool changes the tool, and drops a selection that it has no use for.
func (e *Editor) setTool(t tool) {
	if e.tool = t; t != moveTool && t != pathTool && t != centreTool {
		e.things = nil
	}
}

// finishTool goes back to the move tool after one use of another, unless Shift is held.
func (e *Editor) finishTool() {
	if !e.mods.Has(platform.Shift) {
		e.tool = moveTool
	}
}
