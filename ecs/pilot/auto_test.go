package pilot_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/game/gametest"
	"carom/ecs/pilot"
	"carom/levels"
	"carom/physics/geom"
)

// clearsUnharmed checks that the autopilot clears a level within some seconds, on two seeds, without losing a life.
func clearsUnharmed(t *testing.T, m match) {
	t.Helper()
	for m.seed = 1; m.seed <= 2; m.seed++ {
		result := m.play(t)
		assert.Equal(t, frame.Cleared, result.outcome, "seed %d", m.seed)
		assert.Empty(t, result.losses, "seed %d", m.seed)
	}
}

func TestClearsAWallUnderEveryPreset(t *testing.T) {
	for _, preset := range []string{"arcade", "moon", "pinball", "pure", "tour"} {
		t.Run(preset, func(t *testing.T) { clearsUnharmed(t, match{level: wall(), preset: preset, seconds: 120}) })
	}
}

func TestTheIdlePilotLosesTheSameWall(t *testing.T) {
	level := wall()
	level.Gravity = levels.Gravity{Down: 10, Left: 2}
	assert.Equal(t, frame.Lost, match{level: level, pilot: pilot.Idle, seed: 1, seconds: 120}.play(t).outcome)
	clearsUnharmed(t, match{level: level, seconds: 90})
}

func TestSwingsToReachTheTopWhereNoAssistLiftsTheBall(t *testing.T) {
	level := drawn("", ".....-........-.....")
	level.Gravity = levels.Gravity{Down: 10}
	clearsUnharmed(t, match{level: level, preset: "pure", seconds: 40})
}

func TestAimsItsServe(t *testing.T) {
	clearsUnharmed(t, match{level: drawn("", "", "...-"), seconds: 2.6})
}

func TestAimsEachReturn(t *testing.T) {
	clearsUnharmed(t, match{level: drawn("", "..-......-.......-..", "", "", "", ".....-........-....."), seconds: 20})
}

func TestPlaysRoundAMagnet(t *testing.T) {
	clearsUnharmed(t, match{seconds: 40, level: drawn("", "",
		"...-....###.....-...",
		"........#M#.........",
		"....-...#.#....-....",
	)})
}

func TestLetsTheBallGoOnToTeleports(t *testing.T) {
	clearsUnharmed(t, match{seconds: 30, level: drawn("", "", "...T......T.....T...", "", "", "......T.......T.....")})
}

func TestPicksBricksFromBetweenLevelDowns(t *testing.T) {
	clearsUnharmed(t, match{seconds: 40, level: drawn("", "", "..X..-..X..-..X..-.X", "", "", "X.........X.........")})
}

func TestShunsPickupsThatWouldDoHarm(t *testing.T) {
	caught := func(pickup levels.Pickup, walledIn string) int {
		level := drawn(walledIn+"#", "##", "", "..2222222222222222..", "", "", "", "", "", "", "....-.-.-.-.-.-.....")
		for column := 4; column <= 14; column += 2 {
			level.Rewards = append(level.Rewards, levels.Reward{Cell: levels.Cell{Row: 10, Column: column}, Pickup: pickup})
		}
		return match{level: level, seed: 1, seconds: 12}.count(t, frame.PickupCaught)
	}
	assert.Positive(t, caught(levels.MultiBall, "w"))
	assert.Zero(t, caught(levels.MultiBall, "X"))
	assert.Positive(t, caught(levels.WidePaddle, "X"))
	assert.Zero(t, caught(levels.WidePaddle, "w"))
}

func TestFindsTheWayIntoAPocket(t *testing.T) {
	clearsUnharmed(t, match{seconds: 90, level: drawn("", "", "",
		"......#....#........",
		"......#.--.#........",
		"......######........",
	)})
}

func TestCrawlsThroughATwoCellTunnelOfSpikes(t *testing.T) {
	clearsUnharmed(t, match{seconds: 15, level: drawn(
		"................#..#",
		"................#o.#",
		"..!!!!!!!!......####",
		"..!wwwwww!",
		"..!ww!!ww!",
		"..!ww!!..!",
		"..!..!!ww!",
		"..!ww!!!!!",
		"..!..!",
	)})
}

func TestFetchesWafersBetweenReturns(t *testing.T) {
	clearsUnharmed(t, match{seconds: 30, level: drawn("", ".w.......-........w.", "", "", "", "", "", "", "...#w#........!w!...")})
}

func TestLeavesTheBallForTheLastWaferWhenThereIsNeverTime(t *testing.T) {
	level := drawn(
		"w...................",
		"##################..",
		"....................",
		"..##################",
		"....................",
		"##################..",
		"....................",
		"..##################",
		"....................",
		"##################..",
		"-",
	)
	assert.Equal(t, frame.Cleared, match{level: level, seed: 1, seconds: 60}.play(t).outcome)
}

func TestDodgesHazardsAmongSpikes(t *testing.T) {
	level := drawn("", "", "",
		"....S.K.B.S.K.B.....",
		"....2.2.2.2.2.2.....", "", "", "", "", "", "",
		"...!............!...",
	)
	for seed := range uint64(3) {
		result := match{level: level, seed: seed, seconds: 90}.play(t)
		assert.Equal(t, frame.Cleared, result.outcome, "seed %d", seed)
		assert.NotContains(t, result.losses, frame.HazardContact, "seed %d", seed)
		assert.NotContains(t, result.losses, frame.DeadlyBrick, "seed %d", seed)
	}
}

func TestGivesUpABallThatNothingWillRescueButNotItsLastLife(t *testing.T) {
	level := drawn("-....#o#", ".....###")
	level.Gravity = levels.Gravity{Down: 10}
	result := match{level: level, preset: "pure", seed: 1, seconds: 130}.play(t)
	assert.Equal(t, []frame.Cause{frame.GaveUp, frame.GaveUp}, result.losses)
}

func TestKeepsThreeBallsUp(t *testing.T) {
	g := gametest.New(t, gametest.Bricks(13, 1, 0, 2, 19), gametest.PilotOfKind(pilot.Auto))
	g.AddBall(gametest.At(-10, 0), gametest.Moving(3, -16))
	g.AddBall(gametest.At(10, 8), gametest.Moving(-5, -15))
	g.AddBall(gametest.At(0, 0), gametest.Moving(9, 13))

	g.RunFor(8 * time.Second)

	assert.Len(t, g.Frame().Balls, 3)
}

func TestCatchesALaserAndFiresIt(t *testing.T) {
	level := drawn("", "..2222222222222222..", "..2222222222222222..")
	for column := range levels.Columns {
		level.Rewards = append(level.Rewards, levels.Reward{Cell: levels.Cell{Row: 2, Column: column}, Pickup: levels.Laser})
	}
	assert.Greater(t, match{level: level, seed: 1, seconds: 30}.count(t, frame.ShotFired), 15)
}

// busy has something of everything, and rewards to catch.
func busy() levels.Level {
	level, often := drawn("", "", "..2-2-Y-S--K-B-2-2..", "..--T-----------T-..", "..----w------w----.."), 0.3
	level.RewardChance = &often
	return level
}

func TestTheHandIsNoFasterThanAPersonsAndDoesNotJitter(t *testing.T) {
	var fastest, reversals float64
	var last geom.Vec
	result := match{level: busy(), seed: 1, seconds: 60, watch: func(_ *frame.Frame, input frame.Input) {
		move := input.Rounded().Move
		fastest = max(fastest, move.Len()*frame.TicksPerSecond)
		if move.Dot(last) < 0 && move.Len() > 0.02 {
			reversals++
		}
		last = move
	}}.play(t)
	assert.LessOrEqual(t, fastest, 60.0)
	assert.Less(t, reversals/result.seconds, 1.5, "sharp reversals a second")
}

func TestTheSeedDecidesTheGame(t *testing.T) {
	hash := func(seed uint64) uint64 { return match{level: busy(), seed: seed, seconds: 8}.play(t).hash }
	first := hash(1)
	assert.Equal(t, first, hash(1))
	assert.NotEqual(t, first, hash(2))
}

func TestPlaysOnThroughLevelsAndAfterAPause(t *testing.T) {
	config := configs.Default()
	g, err := game.New(game.Options{Levels: []levels.Level{drawn("...-"), drawn("", "......w....-")}, Physics: config.Physics, Rules: config.Rules})
	require.NoError(t, err)
	p, err := pilot.New(pilot.Auto, 1, config.Physics)
	require.NoError(t, err)
	var f frame.Frame
	for step := 0; f.Phase != frame.Victory && step < 30*frame.TicksPerSecond; step++ {
		input := p.Steer(&f)
		input.Actions |= map[int]frame.Action{100: frame.Pause, 200: frame.Resume}[step]
		g.Step(input)
		g.Frame(&f)
	}
	assert.Equal(t, frame.Victory, f.Phase)
}

func TestAnUnknownPilotIsRefusedByName(t *testing.T) {
	_, err := pilot.New("ace", 1, configs.Default().Physics)
	assert.ErrorContains(t, err, `there is no pilot "ace"`)
}
