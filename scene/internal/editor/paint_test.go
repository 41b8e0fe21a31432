package editor

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/levels"
	"carom/levels/edit"
	"carom/scene/internal/device/platform"
)

const leftButton, rightButton = platform.MouseLeft, platform.MouseRight

func TestAFastDragLeavesNoGapsAndIsOneStep(t *testing.T) {
	d := newTester(t)
	d.drag(leftButton, at(5, 2), at(5, 9), at(8, 9))
	assert.Equal(t, 11, d.Level().Bricks())

	d.drag(rightButton, at(5, 2), at(5, 3))
	assert.Equal(t, 9, d.Level().Bricks())

	d.ctrl(platform.KeyZ)
	d.ctrl(platform.KeyZ)
	assert.Zero(t, d.Level().Bricks())
	d.ctrl(platform.KeyY)
	assert.Equal(t, 11, d.Level().Bricks())
}

func TestADragWithinOneFrameKeepsItsCorners(t *testing.T) {
	d := newTester(t)
	on := func(kind platform.EventKind, c levels.Cell) platform.Event {
		return platform.Event{Kind: kind, Key: leftButton, At: d.ToPixels(c.Centre())}
	}
	d.send(on(platform.Press, at(5, 2)), on(platform.Point, at(5, 9)), on(platform.Point, at(8, 9)), on(platform.Release, at(8, 9)))
	assert.Equal(t, 11, d.Level().Bricks())
}

func TestAHollowMirroredRectangleIsFilled(t *testing.T) {
	d := newTester(t)
	d.keys(platform.KeyX, platform.KeyR)
	d.with(platform.Shift, func() { d.drag(leftButton, at(3, 2), at(9, 9), at(6, 5)) })
	assert.Equal(t, 24, d.Level().Bricks())

	d.keys(platform.KeyF, platform.KeyRightBracket)
	d.drag(leftButton, at(4, 3))
	assert.Equal(t, [20]levels.Brick{2: 20, 10, 10, 20, 14: 20, 10, 10, 20}, d.Level().Grid[4])
}

func TestEscapeDropsADragAndDoesNotClose(t *testing.T) {
	d := newTester(t)
	d.hold(leftButton, at(5, 2), at(5, 9))
	d.keys(platform.KeyEscape)

	assert.Zero(t, d.Level().Bricks())
	assert.False(t, d.gone)
}

func TestTheKeyboardAlonePaints(t *testing.T) {
	d := newTester(t)
	d.keys(platform.KeyDown, platform.KeyDown)
	d.send(platform.Event{Kind: platform.Press, Key: platform.KeySpace})
	d.keys(platform.KeyRight, platform.KeySpace, platform.KeyRight)

	assert.Equal(t, [20]levels.Brick{20, 20}, d.Level().Grid[2])
}

func TestEveryBrushCanBeClickedInThePaletteAndHasWords(t *testing.T) {
	d := newTester(t)
	var taken []edit.Brush
	for _, s := range append([]spot(nil), d.spots...) {
		if s.X < panelWidth && s.Y > topBar+32 {
			assert.Less(t, s.Bottom(), 720.0-statusBar)
			d.send(platform.Event{Kind: platform.Press, Key: leftButton, At: s.Centre()})
			taken = append(taken, d.brush)
		}
	}
	assert.Subset(t, taken, allBrushes)
	assert.Len(t, brickBrushes, len(levels.Kinds()))
	for _, brush := range allBrushes {
		assert.NotEmpty(t, describe(brush).help)
	}
}

func TestPickingTakesUpTheBrickWithItsReward(t *testing.T) {
	d := newTester(t)
	d.takeBrush(edit.Brush{Reward: levels.Laser})
	d.drag(leftButton, at(4, 4))
	d.drag(platform.MouseMiddle, at(4, 4))

	assert.Equal(t, edit.Brush{Brick: levels.Plain, Reward: levels.Laser}, d.brush)
}

func TestASelectionPassesOverBricksUnharmed(t *testing.T) {
	d := newTester(t)
	d.drag(leftButton, at(4, 0))
	d.takeBrush(edit.Brush{Brick: levels.Solid})
	d.drag(leftButton, at(4, 1))

	d.keys(platform.KeyS)
	d.drag(leftButton, at(4, 0))
	d.keys(platform.KeyRight, platform.KeyRight)
	d.drag(leftButton, at(4, 2), at(4, 3))
	d.keys(platform.KeyEnter)
	assert.Equal(t, [20]levels.Brick{0, 90, 0, 20}, d.Level().Grid[4])

	d.drag(leftButton, at(4, 1), at(4, 3))
	d.ctrl(platform.KeyC)
	d.hover(at(6, 19))
	d.ctrl(platform.KeyV)
	d.keys(platform.KeyH)
	assert.Equal(t, [20]levels.Brick{17: 20, 19: 90}, d.Level().Grid[6], "a paste stays on the board")

	d.ctrl(platform.KeyZ)
	d.ctrl(platform.KeyZ)
	assert.Equal(t, [20]levels.Brick{20, 90}, d.Level().Grid[4])
}

func TestFindingsFollowTheWork(t *testing.T) {
	d := newTester(t)
	d.drag(leftButton, at(5, 5))
	assert.Empty(t, d.findings)

	d.takeBrush(edit.Brush{Brick: levels.Solid})
	d.hold(leftButton, at(4, 5), at(5, 6), at(6, 5), at(5, 4))
	assert.Equal(t, []levels.Cell{at(5, 5)}, d.findings[0].Cells)
}

func TestTypingSetsEachSettingAndRunsNoCommand(t *testing.T) {
	d := newTester(t)
	for _, text := range []string{"Red fox", "12", "Me", "Of bricks", "Shoot", "2,5", "-1", "7%", "0"} {
		d.keys(platform.KeyTab)
		d.typeText(text)
	}
	d.keys(platform.KeyEnter)

	assert.Equal(t, levels.Level{
		Name: "Red fox", Number: 12, Author: "Me", Description: "Of bricks", Hint: "Shoot", Grid: levels.Grid{{1, 2}},
		Gravity: levels.Gravity{Down: 2.5, Left: -1}, RewardChance: new(0.07), BurnChance: new(0.0),
	}, *d.Level())
	assert.Equal(t, paintTool, d.tool)
}

func TestAFieldIsEditedAtItsCaretAndKeepsItsValueIfTheTextIsBad(t *testing.T) {
	d := newTester(t)
	d.keys(platform.KeyTab)
	d.typeText("one two café")
	d.keys(platform.KeyBackspace)
	d.ctrl(platform.KeyLeft)
	d.ctrl(platform.KeyBackspace)
	d.keys(platform.KeyTab)
	d.typeText("5x")
	assert.Error(t, d.typing.fault)
	d.keys(platform.KeyEnter)

	assert.Equal(t, "one caf", d.Level().Name)
	assert.Equal(t, 1, d.Level().Number)
}

func TestNoChordHasTwoCommands(t *testing.T) {
	owners := map[chord]string{}
	for _, group := range commandGroups {
		for _, c := range group.commands {
			for _, key := range c.keys {
				assert.Empty(t, owners[key], "%s and %s", key, c.name)
				owners[key] = c.name
			}
		}
	}
}

func TestTheWorkOfALevelCountsTheBricksOfItsBodies(t *testing.T) {
	level := levels.Level{Bodies: []levels.Body{{Bricks: []levels.BodyBrick{{Kind: 10}, {Kind: levels.Solid}}}}}
	level.Grid[0][0] = levels.Plain
	bricks, hits := bricksAndHits(&level)
	assert.Equal(t, [2]int{2, 3}, [2]int{bricks, hits})
}
