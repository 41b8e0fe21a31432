package editor

import (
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
