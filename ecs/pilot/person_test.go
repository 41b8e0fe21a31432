package pilot_test

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/ecs/pilot"
	"carom/levels"
)

// The limits of the modelled people. Levels and rules are measured against them, so a change here voids those figures.
var people = []struct {
	kind                pilot.Kind
	reaction, handSpeed float64
}{{pilot.Novice, 0.25, 40}, {pilot.Skilled, 0.2, 80}, {pilot.Expert, 0.2, 80}}

func TestPeopleStayLowAndKeepToTheirHandSpeed(t *testing.T) {
	for _, who := range people {
		fastest, highest, tilted := 0.0, math.Inf(-1), false
		match{level: wall(), pilot: who.kind, preset: "tour", seed: 1, seconds: 30, watch: func(f *frame.Frame, input frame.Input) {
			fastest, highest = max(fastest, input.Move.Len()*frame.TicksPerSecond), max(highest, f.Paddle.Position.Y)
			tilted = tilted || input.Tilt != 0
		}}.play(t)

		assert.InDelta(t, who.handSpeed, fastest, 1e-6, who.kind)
		assert.Less(t, highest, -10.0, who.kind)
		assert.Equal(t, who.kind == pilot.Expert, tilted, who.kind)
	}
}

// Two games differ only in that a ball appears in one. The inputs part one reaction time later.
func TestPeopleAnswerWhatTheySawAReactionTimeAgo(t *testing.T) {
	for _, who := range people {
		var games [2]*gametest.Game
		var players [2]pilot.Pilot
		for i := range games {
			games[i] = gametest.New(t, gametest.Level(wall()))
			games[i].AddBall(gametest.At(0, -8), gametest.Moving(0, 12))
			var err error
			players[i], err = pilot.New(who.kind, 1, configs.Default().Physics)
			require.NoError(t, err)
		}
		alike := func() bool {
			one, other := players[0].Steer(games[0].Frame()), players[1].Steer(games[1].Frame())
			games[0].Step(one)
			games[1].Step(other)
			return one == other
		}
		for range frame.TicksPerSecond / 2 {
			require.True(t, alike())
		}

		games[1].AddBall(gametest.At(15, -2), gametest.Moving(0, -12))
		ticks := 0
		for ticks < frame.TicksPerSecond && alike() {
			ticks++
		}

		assert.InDelta(t, who.reaction, float64(ticks)*frame.TickSeconds, 0.02, who.kind)
	}
}

// returns drops a ball a number of times under a level's bricks, and gives the game after each first hit or miss.
func returns(t *testing.T, who pilot.Kind, level levels.Level, each func(*gametest.Game)) {
	for seed := range uint64(40) {
		g := gametest.New(t, gametest.Level(level), gametest.Preset("tour"), gametest.Set("rules.ending.help_share", 0), gametest.PilotOfKind(who), gametest.Seed(seed))
		g.AddBall(gametest.At(-3, 4), gametest.Moving(3, -16))
		g.RunFor(2600 * time.Millisecond)
		each(g)
	}
}

func TestEachPersonHitsASmallTargetMoreOftenThanTheLast(t *testing.T) {
	last := -1
	for _, who := range people {
		hits := 0
		returns(t, who.kind, drawn("", "", "", "", "", "", "", "", "", "", ".............22....."), func(g *gametest.Game) {
			hits += min(1, len(g.Events(frame.BrickHit)))
		})
		assert.Greater(t, hits, last+4, "%s, of 40", who.kind)
		last = hits
	}
}

func TestTheExpertCurvesItsShots(t *testing.T) {
	curved := func(who pilot.Kind) (count int) {
		returns(t, who, drawn("", "", "", "22222222222222222222"), func(g *gametest.Game) {
			for _, event := range g.Events(frame.BonusEarned) {
				if event.Bonus == frame.CurvedShot {
					count++
				}
			}
		})
		return count
	}
	assert.Greater(t, curved(pilot.Expert), 25, "of 40")
	assert.Less(t, curved(pilot.Skilled), 8, "of 40")
}

func TestPeopleStepAsideForAHazard(t *testing.T) {
	for _, who := range people {
		g := gametest.New(t, gametest.Level(wall()), gametest.PilotOfKind(who.kind))
		g.AddBall(gametest.At(0, -8), gametest.Moving(0, 12))
		g.AddHazard(frame.Fragment, 0, 0, 0, -1)
		g.RunFor(2 * time.Second)
		assert.Empty(t, g.Events(frame.LifeLost), who.kind)
	}
}

func TestTheAutopilotLeavesTheRisksAlone(t *testing.T) {
	for pickup, wanted := range map[levels.Pickup]int{levels.HeavyBall: 1, levels.Overdrive: 0, levels.Landslide: 0} {
		g := gametest.New(t, gametest.Level(wall()), gametest.PilotOfKind(pilot.Auto))
		g.AddBall(gametest.At(0, -8), gametest.Moving(0, 12))
		g.AddPickup(pickup, 8, -7)
		g.RunFor(2 * time.Second)
		assert.Len(t, g.Events(frame.PickupCaught), wanted, pickup)
	}
}
