package editor

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/internal/bodyedit"
	"carom/internal/packfiles"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
)

// pull drags a button from pixel to pixel.
func (d *tester) pull(button platform.Key, from, to canvas.Point) {
	d.send(platform.Event{Kind: platform.Press, Key: button, At: from}, platform.Event{Kind: platform.Point, At: to})
	d.send(platform.Event{Kind: platform.Release, Key: button, At: to})
}

// draw drags from one place on the field to another.
func (d *tester) draw(x, y, toX, toY float64) {
	d.pull(leftButton, d.ToPixels(geom.V(x, y)), d.ToPixels(geom.V(toX, toY)))
}

func (d *tester) clickOn(x, y float64) { d.draw(x, y, x, y) }

// find returns the middle of the last control whose tip has some words, scrolling the panel if it must.
func (d *tester) find(words string) canvas.Point {
	d.t.Helper()
	for scroll := -200.0; scroll < 3000; scroll += 200 {
		if scroll >= 0 {
			d.scroll[d.tab] = scroll
			d.send()
		}
		for _, s := range slices.Backward(d.spots) {
			if s.do != nil && s.H > 10 && strings.Contains(s.tip, words) {
				return s.Centre()
			}
		}
	}
	require.FailNow(d.t, "there is no control for: "+words)
	return canvas.Point{}
}

func (d *tester) use(words string) {
	d.t.Helper()
	at := d.find(words)
	d.pull(leftButton, at, at)
}

func (d *tester) enter(words, text string) {
	d.t.Helper()
	d.use(words)
	d.typeText(text)
	d.keys(platform.KeyEnter)
}

// pick chooses from the popup of a control.
func (d *tester) pick(words, label string) {
	d.t.Helper()
	d.use(words)
	require.NotNil(d.t, d.popup)
	i := slices.IndexFunc(d.popup.options, func(o option) bool { return o.label == label })
	require.GreaterOrEqual(d.t, i, 0, label)
	at := d.spots[i+1].Centre()
	d.pull(leftButton, at, at)
}

func (d *tester) dragHandleTo(tip string, x, y float64) {
	d.t.Helper()
	i := slices.IndexFunc(d.handles(), func(h handle) bool { return strings.Contains(h.tip, tip) })
	require.GreaterOrEqual(d.t, i, 0, tip)
	d.pull(leftButton, d.ToPixels(d.handles()[i].at), d.ToPixels(geom.V(x, y)))
}

func (d *tester) says(words string) bool {
	return strings.Contains(d.screen.Transcript(), strings.ReplaceAll(words, " ", ""))
}

func TestABoxIsDrawnResizedTurnedAndMovedOnTheSnapEachInOneStep(t *testing.T) {
	d := newTester(t)
	d.keys(platform.Key1)
	d.draw(0.05, 1, 4.1, -1)
	d.dragHandleTo("resize", 6.1, -1.9) // the bottom right corner
	assert.Equal(t, levels.Body{At: new(geom.V(3, -0.5)), Bricks: []levels.BodyBrick{{Kind: 20, Shape: levels.Box(6, 3)}}}, d.Level().Bodies[0])

	d.dragHandleTo("turn", -1, 3.7)
	d.draw(3.5, 0, 4.6, 2.05)
	assert.Equal(t, bodyedit.Pose{At: geom.V(4, 1.5), Angle: 45}, d.selected()[0].Pose(d.Level()))
	d.with(platform.Alt, func() { d.draw(4, 1.5, 4.37, 1.5) })
	assert.Equal(t, geom.V(4.37, 1.5), *d.Level().Bodies[0].At)

	for range 5 {
		require.NotEmpty(t, d.Level().Bodies)
		d.ctrl(platform.KeyZ)
	}
	assert.False(t, d.doc.Unsaved())
}

func TestEachShapeHasHandlesAndAPolygonStaysConvex(t *testing.T) {
	d := newTester(t)
	shape := func(i int) levels.Shape { return d.Level().Bodies[i].Bricks[0].Shape }
	d.keys(platform.Key2)
	d.clickOn(-12, 8)
	d.dragHandleTo("resize", -9.3, 8)
	assert.Equal(t, levels.Circle(2.5), shape(0))

	d.keys(platform.Key4)
	d.draw(4, 8, 12, 8)
	d.dragHandleTo("lengthen", 14, 4.1)
	assert.Equal(t, levels.Arc(5.657, 0, 135, 0.75), shape(1))

	d.keys(platform.Key3)
	d.draw(-3, -3, 3, 3)
	d.dragHandleTo("add a corner", -3, 1)
	require.Len(t, shape(2).Outline(), 4)
	d.dragHandleTo("this corner", 1, 0)
	assert.Contains(t, d.news.text, "convex")
	d.pull(rightButton, d.ToPixels(geom.V(-3, 1)), d.ToPixels(geom.V(-3, 1)))
	assert.Len(t, shape(2).Outline(), 3)
}

func TestSelectedCellsBecomeABodyThatIsGivenAPathAndGoesBack(t *testing.T) {
	d := newTester(t)
	d.drag(leftButton, at(5, 2), at(5, 4))
	painted := d.Level().Grid
	d.keys(platform.KeyS)
	d.drag(leftButton, at(4, 1), at(7, 6))
	d.use("Make one body")
	d.use("where it should travel")
	d.draw(-13, 6.75, -5, 6.8)
	d.clickOn(-5, 2.75)
	d.keys(platform.KeyEscape)
	d.dragHandleTo("this stop", -3, 6.75)
	assert.Equal(t, []geom.Vec{geom.V(10, 0), geom.V(8, -4)}, d.Level().Bodies[0].Path)
	assert.Len(t, d.derive().sweeps[0].areas, 2)

	d.use("To the grid")
	assert.Equal(t, painted, d.Level().Grid)
	assert.Empty(t, d.Level().Bodies)
}

func TestMachinesArePlacedMirroredAndCopiedWithTheirJoints(t *testing.T) {
	d := newTester(t)
	d.keys(platform.KeyQ, platform.KeyX)
	d.use("Chain")
	d.clickOn(-8, 14) // too near the top
	d.ctrl(platform.KeyC)
	d.hover(at(12, 2))
	d.ctrl(platform.KeyV)
	assert.Equal(t, []int{20, 20}, []int{len(d.Level().Bodies), len(d.Level().Joints)})
	assert.Empty(t, d.findings)
}

func TestTheCheckPointsAtBodiesThatOverlapAndBarsATest(t *testing.T) {
	d := newTester(t)
	d.keys(platform.Key2)
	d.clickOn(0, 0)
	d.keys(platform.Key2)
	d.clickOn(1, 0)
	d.use("push it about")
	d.keys(platform.KeyEscape, PlayKey)
	assert.Empty(t, d.tried)
	assert.True(t, d.says("starts inside"))
	assert.Equal(t, bodyedit.Things{{Kind: bodyedit.BodyThing, Index: 1}}, d.selected())

	d.ctrl(platform.KeyS)
	assert.Equal(t, d.Level(), testerAt(t, d.doc.Path()).Level(), "it is saved, and opens again")
}

func TestAClickInTheFrameOfADeletionMissesTheControlsThatHaveGone(t *testing.T) {
	d := newTester(t)
	d.keys(platform.Key2)
	d.clickOn(0, 0)
	loose := d.find("push it about")
	d.send(platform.Event{Kind: platform.Press, Key: platform.KeyDelete}, platform.Event{Kind: platform.Press, Key: leftButton, At: loose})
	assert.Empty(t, d.Level().Bodies)
}

func TestABossIsMadeInThePanels(t *testing.T) {
	d := newTester(t)
	d.keys(platform.Key2)
	d.clickOn(0, 8)
	d.enter("Makes a plain brick a core", "12")
	d.pick("three hits off a core", "Bank")
	d.use("throws hazards")
	d.enter("How many fly", "3")
	d.use("Cores, and the phases")
	d.enter("Names the health bar", "Warden")
	d.use("A phase changes bodies")
	d.use("What it does to bodies")
	d.pick("Wake grows", "Disarm")
	d.pick("What else", "Weakness")
	d.pick("new weakness", "Knock")

	assert.Equal(t, []levels.Phase{{Hits: 6, Changes: []levels.Change{{Body: "body 1", Does: levels.Disarm, Weakness: levels.Knock}}}}, d.Level().Phases)
	body := d.Level().Bodies[0]
	assert.Equal(t, levels.BodyBrick{Kind: 20, Shape: levels.Circle(1), Hits: 12, Weakness: levels.BankShot}, body.Bricks[0])
	assert.Equal(t, 3, body.Throws.Count)
	assert.Equal(t, "Warden", d.Level().Boss)
	assert.Empty(t, d.findings)
}

func TestANumberIsDraggedWithinItsRangeAndABadOneSaysWhy(t *testing.T) {
	d := newTester(t)
	d.keys(platform.Key1)
	d.clickOn(0, 0)
	field := d.find("Above 1 it is a bumper")
	d.pull(leftButton, field, field.Add(canvas.Pt(28, 0)))
	assert.Equal(t, 0.07, *d.Level().Bodies[0].Bricks[0].Restitution)
	d.pull(leftButton, field, field.Add(canvas.Pt(-300, 0)))
	d.enter("Above 1 it is a bumper", "7")
	assert.Equal(t, 0.0, *d.Level().Bodies[0].Bricks[0].Restitution)
	assert.Contains(t, d.news.text, "from 0 to 2")
}

func TestThePanelShowsEveryFieldThatATourTableUses(t *testing.T) {
	d, seen := newTester(t), map[string]bool{}
	d.setTool(moveTool)
	var check func(p bodyedit.Property, path string)
	check = func(p bodyedit.Property, path string) {
		for _, field := range p.Fields() {
			if path := path + field.Name; field.Given() && !seen[path] && !among(field.Name, "bricks loose cells") {
				seen[path] = true
				d.send()
				assert.True(t, d.says(labelFor(field)) || field.Name == "changes", "%s of %s", path, d.Level().Name)
				if field.Kind == levels.RecordForm {
					check(field, path)
				}
			}
		}
	}
	for _, level := range levels.Tour() {
		d.doc.Do(func(l *levels.Level) { *l = level })
		for _, thing := range thingsAndBricks(d.resolved()) {
			d.selectThings(bodyedit.Things{thing})
			check(d.derive().properties.Of(d.things), string('0'+rune(thing.Kind)))
		}
		d.tab = bossTab
		for phases, i := d.derive().properties.Field("phases"), 0; i < phases.Len(); i++ {
			check(phases.Entry(i), "phase")
			for changes, j := phases.Entry(i).Field("changes"), 0; j < changes.Len(); j++ {
				check(changes.Entry(j), "change")
			}
		}
	}
	assert.Greater(t, len(seen), 40)
}

func TestALevelsKeySaysWhatItOverridesAndWhatOverridesIt(t *testing.T) {
	d := newTester(t)
	require.NoError(t, os.WriteFile(filepath.Join(d.dir(), "physics.toml"), []byte("ball.serve_speed = 11\nball.max_speed = 12"), 0o644))
	d.Advance(time.Second)
	d.use("own physics and rules")
	d.unfolded["physics.ball."] = true
	key, err := configs.Lookup("physics.ball.serve_speed")
	require.NoError(t, err)
	d.enter(key.Help, "30")

	assert.Equal(t, []configs.Override{{Key: key.Name, Value: "30"}}, d.Level().Config)
	for _, words := range []string{"Overrides the pack's 11", "Your own config sets physics.ball.serve_speed", "max_speed"} {
		assert.True(t, d.says(words), words)
	}
	d.use("Goes back to 11")
	assert.Empty(t, d.Level().Config)
}

func TestRunningInPlaceTakesFlicksAndHitsAndChangesNothing(t *testing.T) {
	d := newTester(t)
	d.keys(platform.Key2)
	d.clickOn(0, 0)
	d.use("push it about")
	revision := d.doc.Revision()
	d.keys(platform.KeyF7)
	d.ObserveBench(&frame.Frame{
		Bodies:     []frame.Body{{ID: 1, Motion: levels.Loose, Position: geom.V(5, 5)}},
		BodyBricks: []frame.BodyBrick{{ID: 2, Body: 1, Shape: levels.Circle(1)}},
	})
	d.draw(5.5, 5, 5.5, 8)
	d.clickOn(5, 5)
	assert.Equal(t, []string{"flick 1 at {5.5 5.0} by {0.0 12.0}", "strike 2 at {5.0 5.0}"}, d.calls)
	assert.Equal(t, revision, d.doc.Revision())

	d.enter("Of the whole loose body", "9")
	assert.Equal(t, 9.0, d.running.Bodies[0].Mass, "it starts again with the change")
	d.keys(platform.KeyEscape)
	assert.Nil(t, d.running)
}

func TestThePilotsProposalIsTakenWithOneClick(t *testing.T) {
	d := newTester(t)
	d.keys(platform.KeyF8)
	for deadline := time.Now().Add(time.Minute); !d.says("9 of 10"); d.send() {
		require.True(t, time.Now().Before(deadline))
	}
	d.use("Sets the level's par and medals")
	assert.Equal(t, 45.0, d.Level().Par)
	assert.Equal(t, 3, d.Level().Medals.Gold)
}

func TestAnEscapeThatComesAfterATestHasEndedOnlyAsks(t *testing.T) {
	d := newTester(t)
	d.keys(WatchKey)
	d.Observe(&frame.Frame{Outcome: frame.Cleared})
	d.Advance(time.Minute)
	d.keys(platform.KeyEscape, platform.KeyEscape, platform.KeyEscape)
	assert.False(t, d.gone)
	d.keys(platform.KeyL)
	assert.True(t, d.gone)
}

func TestThePackSheetReordersAndTheEditorStaysOnItsLevel(t *testing.T) {
	d := newTester(t)
	d.ctrl(platform.KeyP)
	d.use("Puts a copy after it")
	d.use("Puts a copy after it")
	d.pull(leftButton, d.pack.cards[0].Centre(), d.pack.cards[2].Centre())
	assert.Equal(t, "level_003.ron", d.Title())
	assert.Equal(t, levels.Level{Number: 3, Grid: levels.Grid{{1, 2}}}, *d.Level())

	d.keys(platform.KeyDelete, platform.KeyD)
	d.use("Writes the pack as one file")
	pack, err := levels.ReadPack(packfiles.ExportPath(d.dir()))
	require.NoError(t, err)
	assert.Len(t, pack, 2)
	assert.Equal(t, "Level 1 copy copy", d.Level().Name)
}

func TestWhateverIsClickedTheLevelCanBeSavedAndAllUndone(t *testing.T) {
	const steps = 400
	dice := rand.New(rand.NewPCG(1, 2))
	d := newTester(t)
	place := func() canvas.Point {
		if all := bodyedit.Everything(d.resolved()); len(all) > 0 && dice.IntN(3) > 0 {
			return d.ToPixels(all[dice.IntN(len(all))].Pose(d.resolved()).At)
		}
		return d.ToPixels(geom.V(38*dice.Float64()-19, 28*dice.Float64()-14))
	}
	commands := slices.Concat(toolCommands[moveTool:], commandGroups[2].commands, []*command{benchCommand, mirrorAcross, toolCommands[rectangleTool]})
	for range steps {
		d.held = [...]platform.Mods{0, 0, 0, 0, platform.Shift, platform.Ctrl}[dice.IntN(6)]
		switch at, roll := place(), dice.IntN(10); {
		case roll < 2:
			key := commands[dice.IntN(len(commands))].keys[0]
			d.with(key.mods, func() { d.keys(key.key) })
		case roll < 5:
			if s := d.spots[dice.IntN(len(d.spots))]; s.Y > topBar && s.X > panelWidth {
				d.pull(leftButton, s.Centre(), s.Centre().Add(canvas.Pt(float64(40*dice.IntN(2)), 0)))
			}
			if d.typing != nil {
				d.typeText([...]string{"0", "3", "-1", "x", "1e9"}[dice.IntN(5)])
				d.keys(platform.KeyEnter)
			}
		case roll == 5 && len(d.handles()) > 0:
			d.pull(leftButton, d.ToPixels(d.handles()[dice.IntN(len(d.handles()))].at), at)
		default:
			d.pull([...]platform.Key{leftButton, rightButton}[dice.IntN(10)/9], at, [...]canvas.Point{at, place()}[dice.IntN(2)])
		}
		_, err := levels.FromTree(d.Level().Tree())
		require.NoError(t, err)
		if len(bodyedit.Everything(d.Level()).Bricks(d.resolved())) > 60 {
			d.reveal(bodyedit.Everything(d.Level()))
			d.removeThings()
		}
	}
	require.NoError(t, d.doc.Save())
	assert.Equal(t, d.Level(), testerAt(t, d.doc.Path()).Level())
	for d.doc.CanUndo() {
		d.doc.Undo()
	}
	assert.Equal(t, newTester(t).Level(), d.Level())
}

func TestAListOfBodiesOnATableWithNoneSaysSo(t *testing.T) {
	d := newTester(t)
	d.use("Cores, and the phases")
	d.use("A phase changes bodies")
	d.use("What it does to bodies")
	d.use("The body that changes")
	assert.True(t, d.says("There is nothing to choose from"))
}
