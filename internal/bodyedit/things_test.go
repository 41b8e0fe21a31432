package bodyedit_test

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/internal/bodyedit"
	"carom/levels"
	"carom/levels/edit"
	"carom/physics/geom"
)

func parse(t *testing.T, fields string) *levels.Level {
	t.Helper()
	file, err := levels.ParseDraft("a.ron", []byte("(number: 1, "+fields+")"))
	require.NoError(t, err)
	return &file.Level
}

func body(index int) bodyedit.Thing { return bodyedit.Thing{Kind: bodyedit.BodyThing, Index: index} }

func brick(body, index int) bodyedit.Thing {
	return bodyedit.Thing{Kind: bodyedit.BrickThing, Index: body, Brick: index}
}

// cornersOf returns every corner on the field of all that is off the grid.
func cornersOf(l *levels.Level) []geom.Vec {
	l = bodyedit.Resolved(l)
	return slices.Concat(bodyedit.Everything(l).Outlines(l)...)
}

// assertSamePlaces allows for any order, and for numbers rounded to a thousandth.
func assertSamePlaces(t *testing.T, want, got []geom.Vec) {
	t.Helper()
	require.Len(t, got, len(want))
	for _, at := range want {
		require.True(t, slices.ContainsFunc(got, func(other geom.Vec) bool { return other.Dist(at) < 0.01 }), "nothing is at %v", at)
	}
}

const workshop = `matrix: [[0, 20, 11]], bodies: [
	(name: "mill", at: (4, 2), angle: 20, spin: 45, bricks: [
		(kind: 90, shape: Circle(0.5)),
		(kind: 20, name: "eye", hits: 4, shape: Polygon([(0, 0), (2, 0), (0, 1)]), at: (1, 0), angle: 10),
		(kind: 20, shape: Arc(radius: 3, from: 10, to: 70, thickness: 0.5)),
	]),
	(name: "bob", at: (-8, 4), loose: true, mass: 6, bricks: [(kind: 20), (kind: 20, at: (2, 0))]),
	(cells: (0, 1, 0, 2), path: [(3, -1)]),
], joints: [Rope(a: "bob", at: (-6, 9)), Hinge(a: "bob", b: "mill", at: (0, 3), limits: (-10, 40))], pockets: [(at: (9, 9), radius: 1)],
phases: [(when: "eye", hits: 2, changes: [(body: "mill", spin: 90), (body: "bob", does: Drop)])]`

func TestATransformMovesEveryCornerAsItWouldAPoint(t *testing.T) {
	for _, c := range []struct {
		bodyedit.Transform
		point func(geom.Vec) geom.Vec
	}{
		{bodyedit.Transform{By: geom.V(1, -2)}, func(p geom.Vec) geom.Vec { return p.Add(geom.V(1, -2)) }},
		{bodyedit.Transform{Turn: 90, About: geom.V(1, 0)}, func(p geom.Vec) geom.Vec { return geom.V(1-p.Y, p.X-1) }},
		{bodyedit.Transform{Scale: 0.5}, func(p geom.Vec) geom.Vec { return p.Scale(0.5) }},
		{bodyedit.Transform{Mirror: edit.LeftRight}, func(p geom.Vec) geom.Vec { return geom.V(-p.X, p.Y) }},
		{bodyedit.Transform{Mirror: edit.TopBottom}, func(p geom.Vec) geom.Vec { return geom.V(p.X, -p.Y) }},
		{bodyedit.Transform{Mirror: edit.LeftRight | edit.TopBottom}, func(p geom.Vec) geom.Vec { return p.Scale(-1) }},
	} {
		for _, things := range []bodyedit.Things{bodyedit.Everything(parse(t, workshop)), {brick(0, 1), brick(0, 2)}} {
			l := parse(t, workshop)
			want := slices.Concat(things.Outlines(bodyedit.Resolved(l))...)
			for i := range want {
				want[i] = c.point(want[i])
			}
			c.Apply(l, things)
			assertSamePlaces(t, want, slices.Concat(things.Outlines(l)...))
		}
	}
}

func TestAMirrorTurnsMotorsLimitsAndPhasesRound(t *testing.T) {
	l := parse(t, workshop)
	bodyedit.FlipBoard(l, edit.LeftRight)
	assert.Equal(t, -45.0, l.Bodies[0].Spin)
	assert.Equal(t, -90.0, *l.Phases[0].Changes[0].Spin)
	assert.Equal(t, [2]float64{-40, 10}, *l.Joints[1].Limits)
	assert.Equal(t, []geom.Vec{geom.V(-3, -1)}, l.Bodies[2].Path)
	assert.Len(t, l.Bodies[2].Bricks, 2, "it keeps the bricks of its cells")
}

func TestAMovedBobLeavesItsRopesEndAndTakesItsOwnHinge(t *testing.T) {
	l := parse(t, `matrix: [], bodies: [(name: "a", loose: true, bricks: [(kind: 20)])], joints: [Rope(a: "a", at: (0, 5)), Hinge(a: "a", at: (1, 0))]`)
	bodyedit.Transform{By: geom.V(2, 0)}.Apply(l, bodyedit.Things{body(0)})
	assert.Equal(t, []geom.Vec{geom.V(0, 5), geom.V(3, 0)}, []geom.Vec{*l.Joints[0].At, *l.Joints[1].At})
}

func TestJoiningAndTakingApartMoveNoBrick(t *testing.T) {
	l := bodyedit.Resolved(parse(t, workshop))
	bricks := func() []geom.Vec { return slices.Concat(bodyedit.Everything(l).Bodies().Outlines(l)...) }
	want := bricks()

	assert.Len(t, bodyedit.TakeApart(l, bodyedit.Things{body(0), body(1)}), 5)
	assertSamePlaces(t, want, bricks())
	assert.Equal(t, []float64{3, 3}, []float64{l.Bodies[1].Mass, l.Bodies[5].Mass})
	assert.Len(t, l.Joints, 2)

	assert.Equal(t, bodyedit.Things{body(0)}, bodyedit.Join(l, bodyedit.Things{body(1), body(0), body(3)}))
	assertSamePlaces(t, want, bricks())
	assert.Len(t, l.Joints, 1, "a hinge between two of them has gone")
	assert.Equal(t, "bob", l.Phases[0].Changes[0].Body)
}

func TestCellsBecomeABodyAndGoBack(t *testing.T) {
	l := parse(t, `matrix: [[20, 1, 11], [0, 90, 20]], rewards: [(0, 0, "Laser")], burns: [(1, 2)]`)
	was := new(l.Clone())
	made := bodyedit.MakeBody(l, edit.Board())
	assert.Equal(t, levels.Grid{{0, 1}}, l.Grid)
	assert.Equal(t, geom.V(-17, 13.5), *l.Bodies[0].At)

	assert.Zero(t, bodyedit.ToGrid(l, made))
	assert.Equal(t, was, l)
	made = bodyedit.MakeBody(l, edit.Board())
	l.Grid[0][0] = levels.Solid
	assert.Equal(t, 1, bodyedit.ToGrid(l, made), "a brick whose cell is taken stays")
	assert.Len(t, l.Bodies[0].Bricks, 1)
}

func TestACopyHasNamesAndJointsOfItsOwnAndARemovalLeavesNoneDangling(t *testing.T) {
	l := parse(t, workshop)
	copies := bodyedit.DuplicateThings(l, bodyedit.Things{body(0), body(1)})
	bodyedit.Transform{By: geom.V(0, -9)}.Apply(l, copies)
	require.NoError(t, l.Validate())
	assert.Equal(t, "bob 2 mill 2 eye 2", fmt.Sprint(l.Joints[3].A, " ", l.Joints[3].B, " ", l.Bodies[3].Bricks[1].Name))

	bodyedit.Remove(l, bodyedit.Things{brick(1, 0), brick(1, 1)})
	require.NoError(t, l.Validate())
	assert.Equal(t, []int{4, 2, 1}, []int{len(l.Bodies), len(l.Joints), len(l.Phases[0].Changes)})
}

func TestAJointLoosensTheBodyThatShouldHang(t *testing.T) {
	l := parse(t, `matrix: [], bodies: [(at: (0, 9), bricks: [(kind: 90)]), (bricks: [(kind: 20)])]`)
	_, err := bodyedit.Connect(l, levels.Rope, bodyedit.JointEnd{Body: 0}, bodyedit.JointEnd{Body: 1})
	require.NoError(t, err)
	assert.Empty(t, l.Faults())
	assert.Equal(t, []bool{false, true}, []bool{l.Bodies[0].Loose, l.Bodies[1].Pull.Y < 0})
	for _, kind := range []levels.JointKind{levels.Spring, levels.Hinge, levels.Slide, levels.Rod} {
		bodyedit.SetJointKind(l, 0, kind)
		assert.Empty(t, l.Faults(), kind)
	}
}

func TestPropertiesAreCheckedAsFilesAreAndNamesAreFollowed(t *testing.T) {
	l := parse(t, workshop)
	of := func(things ...bodyedit.Thing) bodyedit.Property {
		return bodyedit.Properties(bodyedit.Resolved(l)).Of(things)
	}

	require.ErrorContains(t, of(body(0)).Field("spin").Set(l, "900"), "spin must be a number from -720 to 720 degrees/s")
	require.ErrorContains(t, of(body(0)).Field("spin").Set(l, "NaN"), "spin must be")
	require.ErrorContains(t, of(body(0)).Field("name").Set(l, "eye"), "taken")
	require.ErrorContains(t, of(body(0)).Field("name").Set(l, ""), "needs it to have a name")
	require.Equal(t, parse(t, workshop), l)

	require.NoError(t, of(body(0)).Field("name").Set(l, "wheel"))
	require.NoError(t, of(body(1)).Field("pull").Fields()[1].Set(l, "-2,5"))
	require.NoError(t, of(brick(1, 0), brick(2, 1)).Field("shape").Fields()[0].Set(l, "1"))
	require.NoError(t, of(body(0)).Field("throws").Add(l))
	require.NoError(t, of(brick(0, 1)).Field("name").Set(l, "hub"))
	assert.Equal(t, []string{"wheel", "wheel", "hub"}, []string{l.Joints[1].B, l.Phases[0].Changes[0].Body, l.Phases[0].When})
	assert.Equal(t, geom.V(0, -2.5), l.Bodies[1].Pull)
	assert.Equal(t, levels.Box(1, 1.5), l.Bodies[2].Bricks[1].Shape)
	assert.NotNil(t, l.Bodies[0].Throws)

	key, err := configs.Lookup("physics.ball.restitution")
	require.NoError(t, err)
	require.NoError(t, bodyedit.SetKey(l, key, "0,5"))
	require.ErrorContains(t, bodyedit.SetKey(l, key, "bouncy"), "must be a number")
	assert.Equal(t, []configs.Override{{Key: key.Name, Value: "0.5"}}, l.Config)
}

func TestADraftThatCouldNotBeSavedIsRefused(t *testing.T) {
	doc, err := edit.Open(filepath.Join(t.TempDir(), "a.ron"))
	require.NoError(t, err)
	doc.Draft(func(l *levels.Level) { *l = *parse(t, workshop) })
	err = bodyedit.Try(doc.History, func(l *levels.Level) error {
		*l = *parse(t, workshop)
		bodyedit.Transform{Scale: 0.01}.Apply(l, bodyedit.Things{body(1)})
		return nil
	})
	require.ErrorContains(t, err, "width must be")
	assert.Equal(t, parse(t, workshop), doc.Level())
}

func TestFaultsSayWhichEntryTheyAreAbout(t *testing.T) {
	l := parse(t, workshop)
	l.Joints[1].B = "nobody"
	list, index := l.Faults()[0].About()
	assert.Equal(t, "joints 1", fmt.Sprint(list, " ", index))
}

func TestEveryTourTableSurvivesItsTreeAndTwoFlips(t *testing.T) {
	for _, level := range levels.Tour() {
		back, err := levels.FromTree(level.Tree())
		require.NoError(t, err)
		require.Equal(t, level, back)

		bodyedit.FlipBoard(&back, edit.LeftRight)
		require.NoError(t, back.Validate(), level.Name)
		bodyedit.FlipBoard(&back, edit.LeftRight)
		want, got := cornersOf(&level), cornersOf(&back)
		sum := func(all []geom.Vec) (total float64) {
			for _, at := range all {
				total += at.Dist(geom.V(7, 3))
			}
			return total / float64(cmp.Or(len(all), 1))
		}
		assert.InDelta(t, sum(want), sum(got), 1e-3, level.Name)
	}
}

func TestAPluginsBrickStaysOneOnABody(t *testing.T) {
	l := parse(t, `matrix: [[200, 99]], bodies: [(cells: (0, 0, 0, 1))]`)
	bodyedit.Transform{By: geom.V(1, -1)}.Apply(l, bodyedit.Things{body(0)})

	saved, err := levels.Parse("a.ron", levels.Marshal(l))
	require.NoError(t, err)
	bricks := saved.Level.Layout().Bodies[0].Bricks
	assert.Equal(t, []levels.Brick{200, 0}, []levels.Brick{bricks[0].Custom, bricks[1].Custom})
}

func TestABodyKeepsItsCellsWhileItsBricksStayWhereTheyAre(t *testing.T) {
	const row = 2
	set := func(field, text string) func(*levels.Level) {
		return func(l *levels.Level) {
			require.NoError(t, bodyedit.Properties(bodyedit.Resolved(l)).Of(bodyedit.Things{body(row)}).Field(field).Set(l, text))
		}
	}
	for name, change := range map[string]func(*levels.Level){
		"a property": set("spin", "30"),
		"a path":     func(l *levels.Level) { bodyedit.SetPath(l, body(row), []geom.Vec{{}}) },
		"a joint": func(l *levels.Level) {
			_, err := bodyedit.Connect(l, levels.Slide, bodyedit.JointEnd{Body: row}, bodyedit.JointEnd{Body: levels.Table})
			require.NoError(t, err)
		},
		"a copy":            func(l *levels.Level) { bodyedit.DuplicateThings(l, bodyedit.Things{body(row)}) },
		"a body round it":   func(l *levels.Level) { l.Grid[5][5] = levels.Plain; bodyedit.MakeBody(l, edit.Board()) },
		"another's to grid": func(l *levels.Level) { bodyedit.ToGrid(l, bodyedit.Things{brick(1, 0)}) },
	} {
		kept, speltOut := parse(t, workshop), bodyedit.Resolved(parse(t, workshop))
		change(kept)
		change(speltOut)
		assert.NotNil(t, kept.Bodies[row].Cells, name)
		assert.Equal(t, speltOut.Layout(), kept.Layout(), name)
	}

	turned := parse(t, workshop)
	set("angle", "90")(turned)
	assert.Equal(t, levels.Grid{}, turned.Grid, "cells that look free can be painted")
}

func TestABrickSentToACellOfAnotherBodyDoesNotJoinIt(t *testing.T) {
	l := parse(t, `matrix: [[0, 20]], bodies: [(cells: (0, 0, 0, 1)), (at: (-19, 14.25), bricks: [(kind: 11)])]`)
	assert.Zero(t, bodyedit.ToGrid(l, bodyedit.Things{body(1)}))
	assert.Equal(t, levels.Grid{{11}}, l.Layout().Grid)
}

func TestAPhaseGoesWithWhatItWaitsFor(t *testing.T) {
	for _, c := range []struct {
		when string
		gone bodyedit.Thing
	}{{"eye", brick(0, 1)}, {"eye", body(0)}, {"bob", body(1)}} {
		l := parse(t, workshop)
		l.Phases = []levels.Phase{{When: c.when}, {Title: "Stays"}}
		bodyedit.Remove(l, bodyedit.Things{c.gone})
		assert.Equal(t, []levels.Phase{{Title: "Stays"}}, l.Phases, c)
	}
}
