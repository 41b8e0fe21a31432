package levels_test

import (
	"fmt"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/levels"
	"carom/physics/geom"
)

const bodiesFixture = "testdata/bodies.ron"

// with returns a level file whose second line is fields.
func with(fields string) string { return "(number: 1, matrix: [],\n" + fields + ")" }

func TestLayoutResolvesCellsNamesAndDefaults(t *testing.T) {
	level := mustRead(t, bodiesFixture).Level
	layout := level.Layout()
	require.Len(t, layout.Bodies, 8)
	assert.Equal(t, levels.Grid{}, layout.Grid)
	assert.Equal(t, 7, level.Bricks())

	bumper, wedge, mill, patrol, bob, right := layout.Bodies[0], layout.Bodies[2], layout.Bodies[3], layout.Bodies[4], layout.Bodies[5], layout.Bodies[7]
	assert.Equal(t, levels.PlacedBody{Position: geom.V(0, 8), Bricks: []levels.PlacedBrick{
		{Kind: 90, Shape: levels.Circle(1.5), Mass: 3, Restitution: new(1.4), Friction: new(0.0)},
	}}, bumper)
	assert.InDelta(t, 1, wedge.Bricks[0].Mass, 1e-9, "a third of the area")
	assert.Equal(t, color.RGBA{255, 128, 0, 255}, wedge.Bricks[0].Colour)
	assert.Equal(t, []float64{8, 0}, []float64{wedge.Drag, bob.Drag})
	assert.Equal(t, levels.Driven, mill.Motion)
	assert.InDelta(t, math.Pi/4, mill.Spin, 1e-9)

	start := geom.V(-10, 11.25)
	assert.Equal(t, []geom.Vec{start, geom.V(2, 11.25), geom.V(2, 12.25), start}, patrol.Route)
	assert.Equal(t, levels.PlacedBrick{Kind: 20, Shape: levels.Box(2, 1.5), Offset: geom.V(-3, 0), Mass: 3, Reward: levels.Laser}, patrol.Bricks[0])
	assert.True(t, patrol.Bricks[1].Burns)
	assert.Equal(t, geom.V(1, -3), right.Position)
	assert.Equal(t, []levels.PlacedBrick{{Kind: 20, Shape: levels.Box(2, 1.5), Mass: 3}}, right.Bricks)

	assert.Equal(t, levels.PlacedJoint{Kind: levels.Rope, A: 5, B: levels.Table, OnA: bob.Position, OnB: geom.V(-3, 12), Length: 6, Breaks: 900}, layout.Joints[0])
	assert.InDelta(t, math.Sqrt(20), layout.Joints[1].Length, 1e-9)
	assert.InDelta(t, math.Pi/4, layout.Joints[2].MaxAngle, 1e-9)

	level.Bodies[4].Loop = false
	assert.Equal(t, []geom.Vec{start, geom.V(2, 11.25), geom.V(2, 12.25), geom.V(2, 11.25), start}, level.Layout().Bodies[4].Route)
}

func TestBodiesAreSavedWhole(t *testing.T) {
	file := mustRead(t, bodiesFixture)
	require.NoError(t, file.Level.Validate())
	assert.Equal(t, file.Level, mustParse(t, string(levels.Marshal(&file.Level))).Level)
	text := rewrite(t, file, func(l *levels.Level) { l.Grid[19][0] = 20 })
	assert.Contains(t, text, `(kind: 12, shape: Polygon([(0, 0), (0, 2), (2, 0)]), colour: "#ff8000"), // clockwise`)
	assert.Contains(t, text, "        (cells: (2, 3, 2, 6), path: [(12, 0), (12, 1)], speed: 4, loop: true),\n")
}

func TestOtherSpellingsGiveTheSameBodies(t *testing.T) {
	for _, same := range [][]string{
		{`(kind: 20, shape: Box(2, 1))`, `(KIND: 20.0, shape: Some(box(width: 2.0, height: 1)))`},
		{`(kind: 20, shape: Arc(3, 0, 90, 1))`, `(kind: 20, shape: Arc(to: 90, from: 0, thickness: 1, radius: 3), at: [0, 0], reward: None)`},
		{`(kind: 20, shape: Polygon([(0, 0), (2, 0), (0, 2)]))`, `(kind: 20, shape: Polygon((0, 0), (2, 0), (0, 2), (0, 0)))`},
		{`(kind: 20, colour: "#ff8800")`, `(kind: 20, colour: "F80")`, `(kind: 20, colour: (1, 0.5333, 0))`},
	} {
		want := mustParse(t, with("bodies: [(bricks: ["+same[0]+"])]"))
		assert.Empty(t, want.Warnings())
		for _, other := range same[1:] {
			assert.Equal(t, want.Level, mustParse(t, with("bodies: [(bricks: ["+other+"])]")).Level)
		}
	}
	for _, physics := range []string{`{"ball.friction": 0.5}`, `{"Physics.Ball.Friction": 5e-1}`, `Some((ball: (friction: 0.50)))`} {
		assert.Equal(t, []configs.Override{{Key: "physics.ball.friction", Value: "0.5"}}, mustParse(t, with("physics: "+physics)).Level.Config)
	}
}

// placeOf returns text without its ^, and the line and column that the ^ stood before.
func placeOf(text string) (clean, place string) {
	before, after, _ := strings.Cut(with(text), "^")
	return before + after, fmt.Sprintf("a.ron:2:%d: ", len(before)-strings.Index(before, "\n"))
}

// assertRefused takes fields with a ^ before the fault, each with a pattern for its one message. assertWarned is alike.
func assertRefused(t *testing.T, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		text, place := placeOf(c[0])
		_, err := levels.Parse("a.ron", []byte(text))
		if assert.Error(t, err, "%.200s", text) {
			assert.Regexp(t, "^"+place+".*"+c[1]+".*$", err.Error(), "%.200s", text)
		}
	}
}

func assertWarned(t *testing.T, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		text, place := placeOf(c[0])
		if warnings := mustParse(t, text).Warnings(); assert.Len(t, warnings, 1, text) {
			assert.Regexp(t, "^"+place+".*"+c[1], warnings[0].In("a.ron"))
		}
	}
}

const (
	oneBrick = `bricks: [(kind: 20)]`
	bobBody  = `bodies: [(name: "bob", loose: true, ` + oneBrick + `)], `
)

func TestFaultsInBodiesAreRefusedWhereTheyStand(t *testing.T) {
	shaped := func(shape string) string { return `bodies: [(bricks: [(kind: 20, shape: ` + shape + `)])]` }
	many := func(n int, item string) string { return strings.Repeat(item+",", n) }
	assertRefused(t, [][2]string{
		{bobBody + `joints: [Rope(a: ^"bop", at: (0, 5))]`, `unknown body "bop"; the nearest name is "bob"`},
		{bobBody + `joints: [^Robe(a: "bob")]`, `is Rope`},
		{bobBody + `joints: [^Rope(a: "bob")]`, `needs b, or at`},
		{bobBody + `joints: [^Rod(a: "bob", b: "bob")]`, `to itself`},
		{bobBody + `joints: [^Rod(a: "bob", at: (0, 0))]`, `no length`},
		{bobBody + `joints: [^Slide(a: "bob", from: (0, 0))]`, `needs the field to`},
		{bobBody + `joints: [Hinge(a: "bob", limits: ^(9, 1))]`, `first limit`},
		{`bodies: [(name: "a", separate: true, ` + oneBrick + `)], joints: [Hinge(a: ^"a")]`, `is separate`},
		{`bodies: [(name: "a", ` + oneBrick + `), (name: ^"a", ` + oneBrick + `)]`, `is taken`},
		{shaped(`^Cirle(1)`), `is Circle`},
		{shaped(`Polygon(^[(0, 0), (4, 0), (1, 1), (0, 4)])`), `concave`},
		{shaped(`Polygon(^[(0, 3), (2, -2), (-3, 1), (3, 1), (-2, -2)])`), `crosses itself`},
		{shaped(`Polygon(^[])`), `at least 3 corners`},
		{shaped(`Polygon(^[(0, 0), (1, 1), (2, 2)])`), `empty or too thin`},
		{shaped(`Circle(^NaN)`), `radius must be a number from 0.2 to 20 u`},
		{shaped(`Box(2, ^1e999)`), `height must be a number`},
		{shaped(`^Arc(3, 90, 0, 1)`), `anticlockwise`},
		{`bodies: [(bricks: [(kind: ^77)])]`, `index of a brick`},
		{`bodies: [(bricks: [(kind: 20, colour: ^(255, 0, 0))])]`, `from 0 to 1`},
		{`bodies: [(loose: true, mass: ^0, ` + oneBrick + `)]`, `mass must be a number from 0.1`},
		{`bodies: [(at: (0, ^-inf), ` + oneBrick + `)]`, `y of at`},
		{`bodies: [(loose: ^true, spin: 5, ` + oneBrick + `)]`, `cannot have a motor`},
		{`bodies: [^(at: (1, 1))]`, `needs bricks or cells`},
		{`bodies: [^(at: (19.5, 0), loose: true, ` + oneBrick + `)]`, `outside the field`},
		{`bodies: [^(at: (0, 40), ` + oneBrick + `)]`, `outside the field`},
		{`bodies: [(` + oneBrick + `), ^(at: (2.1, 0), angle: 45, spin: 1, ` + oneBrick + `)]`, `body 2 starts inside body 1, on line 2`},
		{`pockets: [(at: (^21, 0), radius: 1)]`, `from -20 to 20`},
		{`physics: {^"ball.restitushun": 1}`, `the nearest is physics.ball.restitution`},
		{`physics: {"ball.restitution": ^3}`, `from 0 to 2`},
		{`physics: {"ball.friction": 1, ^"BALL.friction": 1}`, `given twice`},
		{`rules: ^{"lives.start": 9, "lives.max": 2}`, `above rules.lives.max`},
		{`bodies: [` + many(256, "()") + `^()]`, `at most 256`},
		{bobBody + `joints: [` + many(256, `Hinge(a: "bob")`) + `^Hinge(a: "bob")]`, `at most 256`},
		{`bodies: [^(separate: true, bricks: [` + many(257, "(kind: 20)") + `])]`, `more than 256 bodies`},
		{`bodies: [(` + oneBrick + `), ^(bricks: [` + many(1024, "(kind: 20)") + `])]`, `more than 1024 bricks`},
		{`bodies: [^(bricks: [` + many(69, "(kind: 20, shape: Arc(5, 0, 360, 1))") + `])]`, `more than 4096 pieces`},
	})
}

func TestDoubtsAboutBodiesAreWarnedOfWhereTheyStand(t *testing.T) {
	ring := func(to string) string { return `(at: (0, 5), bricks: [(kind: 90, shape: Arc(4, 0, ` + to + `, 1))])` }
	assertWarned(t, [][2]string{
		{`bodies: [(mass: ^2, ` + oneBrick + `)]`, `mass does nothing unless`},
		{`bodies: [(` + oneBrick + `), ^(at: (0.5, 0), ` + oneBrick + `)]`, `starts inside body 1`},
		{`bodies: [(` + oneBrick + `), ^(cells: (0, 0, 1, 1))]`, `has no bricks`},
		{`bodies: [^(at: (-18, 5), bricks: [(kind: 20, shape: Box(16, 2))])]`, `sticks out through a wall`},
		{`bodies: [^(path: [(30, 0)], ` + oneBrick + `)]`, `leads outside`},
		{bobBody + `joints: [^Rope(a: "bob", at: (0, 5), length: 2)]`, `start 5.00 u apart`},
		{`bodies: [` + ring("352") + `, ^(at: (0, 5), loose: true, ` + oneBrick + `)]`, `nothing can reach a brick of body 2`},
	})
	for _, fine := range []string{
		`bodies: [` + ring("335") + `, (at: (0, 5), ` + oneBrick + `)]`,
		`bodies: [` + ring("360") + `, (at: (0, 5), bricks: [(kind: 49)]), (at: (9, 0), bricks: [(kind: 49)])]`,
		`bodies: [(name: "a", ` + oneBrick + `), (name: "b", loose: true, ` + oneBrick + `)], joints: [Hinge(a: "a", b: "b")]`,
		`bodies: [(loose: true, separate: true, bricks: [(kind: 20), (kind: 20, at: (2, 0)), (kind: 20, shape: Circle(1), at: (0, 1.75))])]`,
	} {
		assert.Empty(t, mustParse(t, with(fine)).Warnings(), fine)
	}
}

func TestReachKnowsOfBodiesAroundTheGrid(t *testing.T) {
	level := levels.Level{Grid: levels.Grid{{20}}, Bodies: []levels.Body{
		{At: new(geom.V(-20, 15)), Bricks: []levels.BodyBrick{{Kind: 90, Shape: levels.Arc(6, 270, 360, 1)}}},
	}}
	assert.Equal(t, []levels.Cell{{}}, level.Unreachable())
	level.Bodies[0].Spin = 10
	assert.Empty(t, level.Unreachable(), "a wall that moves")

	caged := levels.Level{Grid: levels.Grid{{20, 90}, {90, 90}}}
	require.Len(t, caged.Unreachable(), 1)
	caged.Bodies = []levels.Body{{Cells: &levels.CellRange{TopLeft: levels.Cell{Row: 1}, BottomRight: levels.Cell{Row: 1}}, Loose: true}}
	assert.Empty(t, caged.Unreachable(), "a door that can be pushed")
}

func TestValidateRefusesWhatNoFileCouldHold(t *testing.T) {
	for want, spoil := range map[string]func(*levels.Level){
		"spin must be":   func(l *levels.Level) { l.Bodies[3].Spin = math.NaN() },
		"index of":       func(l *levels.Level) { l.Bodies[0].Bricks[0].Kind = 0 },
		"3 corners":      func(l *levels.Level) { l.Bodies[0].Bricks[0].Shape = levels.Polygon() },
		"a shape must":   func(l *levels.Level) { l.Bodies[0].Bricks[0].Shape = levels.Shape{Kind: 9} },
		"a joint must":   func(l *levels.Level) { l.Joints[0].Kind = 0 },
		"has no b":       func(l *levels.Level) { l.Joints[4].B = "mill" },
		"unknown body":   func(l *levels.Level) { l.Joints[0].A = "" },
		"starts inside":  func(l *levels.Level) { l.Bodies[5].At = l.Bodies[0].At },
		"only the keys":  func(l *levels.Level) { l.Config[0].Key = "settings.sound.muted" },
		"number from 0 ": func(l *levels.Level) { l.Config[0].Value = "lots" },
	} {
		level := mustRead(t, bodiesFixture).Level
		spoil(&level)
		assert.ErrorContains(t, level.Validate(), want)
	}
}

func TestAPacksConfigLiesUnderItsLevels(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	write("1.ron", with(`physics: {"ball.friction": 0.1}, rules: {"lives.start": 2}`))
	write("physics.toml", "[ball]\nfriction = 0.9\nrestitution = 0.8")
	write("rules.toml", "score.milestone = 7")
	pack, err := levels.ReadPack(dir)
	require.NoError(t, err)
	level := pack.Levels()[0]
	assert.Len(t, pack[0].Level.Config, 2, "the file's own, as an editor would save them")
	assert.Equal(t, level, mustParse(t, string(levels.Marshal(&level))).Level)

	player := configs.Sources{Set: []string{"physics.ball.restitution=1"}}
	config := configs.Default().Overridden(level.Config, "")
	assert.Equal(t, configs.Surface{Restitution: 0.8, Friction: 0.1}, config.Physics.Ball.Surface)
	assert.Equal(t, 7, config.Rules.Score.Milestone)
	assert.Equal(t, configs.Surface{Restitution: 1, Friction: 0.1}, configs.Default().Overridden(level.Config, player.Pinned()).Physics.Ball.Surface,
		"the player wins, even with the default value")

	write("rules.toml", "\nlives.start = 0")
	_, err = levels.ReadPack(dir)
	assert.ErrorContains(t, err, "rules.toml:2:1: rules.lives.start is 0")
}
