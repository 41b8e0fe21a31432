package levels_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/levels"
	"carom/physics/geom"
)

const workshop = `// A workshop.

LevelDefinition(
    number: 1,
    matrix: [],

    physics: { "ball.restitution": 0.90 },
    bodies: [
        // The mill.
        (name: "mill", at: (4.0, 2), angle: 0, spin: 45, bricks: [
            (kind: 20, at: (-2, 0), colour: "#f80"), // left

            (kind: 20, shape: Polygon([(0, 0), (0, 1), (1, 0)]), at: (2, 0)),
        ]),

        (at: (-8, 2), bricks: [(kind: 90)]), // a post
        (name: "bob", at: (-8, 8), loose: true, bricks: [(kind: 90, shape: Circle(1))]),
    ],
)
`

func TestRewriteChangesOnlyTheTextOfWhatChanged(t *testing.T) {
	for name, c := range map[string]struct {
		change   func(*levels.Level)
		old, now string
	}{
		"one number":          {func(l *levels.Level) { l.Bodies[0].At.Y = 3.5 }, "(4.0, 2)", "(4.0, 3.5)"},
		"a default spelt out": {func(l *levels.Level) { l.Bodies[0].Angle = 15 }, "angle: 0", "angle: 15"},
		"a new field":         {func(l *levels.Level) { l.Bodies[2].Mass = 9 }, "true,", "true, mass: 9,"},
		"a first field":       {func(l *levels.Level) { l.Bodies[1].Name = "post" }, "(at: (-8, 2)", `(name: "post", at: (-8, 2)`},
		"a field less":        {func(l *levels.Level) { l.Bodies[2].Name = "" }, `name: "bob", `, ""},
		"a shape":             {func(l *levels.Level) { l.Bodies[2].Bricks[0].Shape = levels.Box(1, 2) }, "Circle(1)", "Box(1, 2)"},
		"a clockwise polygon": {
			func(l *levels.Level) {
				l.Bodies[0].Bricks[1].Shape = levels.Polygon(geom.V(2, 0), geom.V(0, 1), geom.V(0, 0))
			}, "[(0, 0), (0, 1), (1, 0)]", "[(2, 0), (0, 1), (0, 0)]",
		},
		"a key more": {
			func(l *levels.Level) {
				l.Config = append(l.Config, mustParse(t, `(number: 1, matrix: [], physics: {"wall.friction": 0.5})`).Level.Config...)
			}, "0.90 }", `0.90, "wall.friction": 0.5 }`,
		},
		"a body less": {
			func(l *levels.Level) { l.Bodies = slices.Delete(l.Bodies, 1, 2) },
			"\n\n        (at: (-8, 2), bricks: [(kind: 90)]), // a post", "\n        // a post",
		},
		"a brick more": {
			func(l *levels.Level) {
				l.Bodies[1].Bricks = append(l.Bodies[1].Bricks, levels.BodyBrick{Kind: 20, At: geom.V(2, 0)})
			}, "[(kind: 90)]", "[\n            (kind: 90),\n            (kind: 20, at: (2, 0)),\n        ]",
		},
		"a first joint": {
			func(l *levels.Level) { l.Joints = []levels.Joint{{Kind: levels.Hinge, A: "bob"}} },
			"\n    ],\n)", "\n    ],\n    joints: [\n        Hinge(a: \"bob\"),\n    ],\n)",
		},
	} {
		for _, lineEnd := range []string{"\n", "\r\n"} {
			text := rewrite(t, mustParse(t, strings.ReplaceAll(workshop, "\n", lineEnd)), c.change)
			require.Contains(t, workshop, c.old, name)
			assert.Equal(t, strings.ReplaceAll(strings.Replace(workshop, c.old, c.now, 1), "\n", lineEnd), text, name)
		}
	}
}

func TestAnyShuffleOfBodiesIsSavedWholeWithEveryComment(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for _, source := range []string{workshop, strings.ReplaceAll(workshop, ", ", ", /* a */ "), strings.ReplaceAll(workshop, ", ", " // b\n,")} {
		for range 40 {
			level := mustParse(t, source).Level
			dice.Shuffle(len(level.Bodies), func(i, j int) { level.Bodies[i], level.Bodies[j] = level.Bodies[j], level.Bodies[i] })
			body := &level.Bodies[0]
			body.Name, body.Angle, body.Bricks = "", float64(dice.IntN(2)), body.Bricks[dice.IntN(len(body.Bricks)):]
			level.Bodies = level.Bodies[:1+dice.IntN(len(level.Bodies))]

			text := rewrite(t, mustParse(t, source), func(l *levels.Level) { *l = level })
			require.Equal(t, sortedComments(t, []byte(source)), sortedComments(t, []byte(text)))
		}
	}
}

func TestADraftMayHaveBodiesThatOverlapButNoValueOutOfRange(t *testing.T) {
	overlapping := []byte(strings.Replace(workshop, "(-8, 8)", "(-8, 2)", 1))
	_, err := levels.Parse("a.ron", overlapping)
	require.ErrorContains(t, err, "starts inside")

	file, err := levels.ParseDraft("a.ron", overlapping)
	require.NoError(t, err)
	assert.ErrorContains(t, file.Level.Validate(), "starts inside")
	_, err = levels.ParseDraft("a.ron", []byte(strings.Replace(workshop, "spin: 45", "spin: 4500", 1)))
	assert.ErrorContains(t, err, "spin must be")
}
