package levels_test

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/levels"
	"carom/physics/geom"
)

const bossFields = `
bodies: [
    (name: "head", at: (0, 10), throws: (every: 6, first: 2, wind_up: 1.5, hazard: Skull, speed: 8, count: 3, gap: 7),
        bricks: [(kind: 20, name: "eye", hits: 12, weakness: Bank, proof: true), (kind: 90, at: (2, 0), colour: "#123456")]),
    (name: "arm", at: (-4, 10), loose: true, regrow: 5, bricks: [(kind: 10)]),
    (name: "guard", at: (0, 5), path: [(-8, 0), (8, 0)], follows: Ball, throws: (every: 3), bricks: [(kind: 20)]),
    (name: "wall", at: (0, 0), dormant: true, bricks: [(kind: 20)]),
],
joints: [Rod(a: "arm", b: "head")],
phases: [(when: "eye", hits: 6, title: "Half", changes: [
    (body: "wall", does: Wake), (body: "head", weakness: Knock, regrow: 0),
    (body: "guard", spin: 0, speed: 9, follows: Nothing, throws: (every: 2)),
])]`

func TestABossIsSavedWhole(t *testing.T) {
	file := mustParse(t, with(bossFields+`, boss: "The Warden"`))
	assert.Empty(t, file.Warnings())
	require.NoError(t, file.Level.Validate())
	assert.Equal(t, file.Level, mustParse(t, string(levels.Marshal(&file.Level))).Level)
	respelt := strings.NewReplacer("Bank", `"bank"`, "Wake", "WAKE", "hits: 12", "Hits: 12.0", "\n", "\r\n").Replace(bossFields)
	assert.Equal(t, file.Level, mustParse(t, with(respelt+`, boss: Some("The Warden")`)).Level)

	file.Level.Phases[0].Changes[2].Throws.Speed = math.NaN()
	assert.ErrorContains(t, file.Level.Validate(), "speed must be")
}

func TestWhatCollapsesWithACoreNeedNotBeBroken(t *testing.T) {
	level := mustParse(t, with(bossFields)).Level
	assert.True(t, level.HasBoss())
	assert.Equal(t, 12+1, level.Bricks(), "the core's hits, and the guard, which is not joined to it")
	guard := level.Layout().Bodies[2]
	assert.Equal(t, []geom.Vec{geom.V(-8, 5), geom.V(8, 5), geom.V(-8, 5)}, guard.Route)
	assert.Equal(t, levels.Throw{Every: 3, First: 3, WindUp: 1, Speed: 10, Count: 1, Gap: 9}, guard.Throws)

	level.Boss = "The Warden"
	assert.Equal(t, 12, level.Bricks())
}

func TestFaultsInBossesAreRefusedWhereTheyStand(t *testing.T) {
	const head = `bodies: [(name: "head", bricks: [(kind: 20, name: "eye", hits: 5)])], `
	assertRefused(t, [][2]string{
		{`bodies: [(bricks: [(kind: 90, hits: ^5)])]`, `only a plain or multi-hit brick`},
		{`bodies: [(bricks: [(kind: 20, hits: ^2.5)])]`, `whole number from 1 to 200`},
		{`bodies: [(bricks: [(kind: 20, hits: 2, weakness: ^Bonk)])]`, `one of Direct, Bank`},
		{`bodies: [(name: "a", bricks: [(kind: 20, name: ^"a")])]`, `is taken`},
		{`bodies: [(dormant: ^true, bricks: [(kind: 20, hits: 5)])]`, `cannot be dormant`},
		{`bodies: [(follows: ^Ball, ` + oneBrick + `)]`, `needs a path`},
		{`bodies: [(follows: ^Ball, path: [(4, 0), (4, 4)], ` + oneBrick + `)]`, `one straight line`},
		{`bodies: [(throws: ^(speed: 9), ` + oneBrick + `)]`, `needs the field every`},
		{`bodies: [(throws: ^(every: 2, wind_up: 3), ` + oneBrick + `)]`, `wind_up must not be longer`},
		{`bodies: [(throws: (every: 2, wind_up: ^0), ` + oneBrick + `)]`, `from 0.5 to 5 s`},
		{`phases: [^(title: "Now")]`, `needs when`},
		{head + `phases: [(when: ^"eyes")]`, `the nearest name is "eye"`},
		{head + `phases: [(hits: ^5)]`, `below the 5`},
		{head + `phases: [(changes: [(body: ^"hed")])]`, `the nearest name is "head"`},
		{head + `phases: [(changes: [(body: "head", follows: ^Paddle)])]`, `needs a path`},
		{head + `phases: [` + strings.Repeat("(),", 12) + `^()]`, `at most 12`},
	})
}

func TestIdleFieldsOfBossesAreWarnedOf(t *testing.T) {
	assertWarned(t, [][2]string{
		{`bodies: [(bricks: [(kind: 20, weakness: ^Bank)])]`, `unless the brick has hits`},
		{`bodies: [(` + oneBrick + `), (at: (0, 5), dormant: ^true, ` + oneBrick + `)]`, `no phase wakes`},
		{
			`bodies: [(name: "a", dormant: true, ` + oneBrick + `), (at: (0, 5), dormant: ^true, ` + oneBrick + `), (at: (0, 9), ` + oneBrick + `)],
			phases: [(changes: [(body: "a", does: Wake)])]`, `no phase wakes`,
		},
		{bobBody + `boss: ^"Bob"`, `unless a brick has hits`},
		{bobBody + `phases: [(when: "bob", changes: [(body: "bob", spin: ^9)])]`, `starts with a spin or a path`},
	})
}

func TestAPhaseCountsTheBricksThatABodyTakesFromTheGrid(t *testing.T) {
	const city = `(number: 1, matrix: [[20, 20, 20]], bodies: [(name: "city", cells: (0, 0, 0, 2))], phases: [(hits: 2), (when: "city", hits: 1)])`
	assert.Len(t, mustParse(t, city).Level.Phases, 2)

	_, err := levels.Parse("a.ron", []byte(strings.Replace(city, "hits: 1", "hits: 3", 1)))
	assert.ErrorContains(t, err, "below the 3")
}

// Comparing these names in full would take longer than the tests may run.
func TestAHugeUnknownNameIsRefused(t *testing.T) {
	known, unknown := strings.Repeat("a", 500_000), strings.Repeat("b", 500_000)
	_, err := levels.Parse("a.ron", []byte(with(`bodies: [(name: "`+known+`", `+oneBrick+`)], phases: [(when: "`+unknown+`")]`)))
	assert.ErrorContains(t, err, "the nearest name is")
}
