package game_test

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/levels"
)

// long is set by make soak. Without it each soak plays a short, seeded sample.
var long = os.Getenv("CAROM_SOAK") != ""

func sized(short, full int) int {
	switch {
	case long:
		return full
	case testing.Short():
		return max(1, short/5)
	default:
		return short
	}
}

// extraLevels returns the levels in the folder that CAROM_TEST_LEVELS names, and in its subfolders.
func extraLevels(t *testing.T) map[string]levels.Level {
	t.Helper()
	dir := os.Getenv("CAROM_TEST_LEVELS")
	if dir == "" {
		t.Skip("CAROM_TEST_LEVELS does not name a folder of extra levels")
	}
	found := map[string]levels.Level{}
	for _, pattern := range []string{"*.ron", "*/*.ron"} {
		paths, err := filepath.Glob(filepath.Join(dir, pattern))
		require.NoError(t, err)
		for _, path := range paths {
			file, err := levels.Read(path)
			require.NoError(t, err)
			name, _ := filepath.Rel(dir, path)
			if filepath.Dir(name) == "life-levels" {
				file.Level.AssumeLife()
			}
			found[filepath.ToSlash(name)] = file.Level
		}
	}
	require.NotEmpty(t, found)
	return found
}

// endlessly returns the pilot's input, or starts a new game if this one has ended.
func endlessly(hand pilot.Pilot, f *frame.Frame) frame.Input {
	if f.Phase.Finished() {
		return frame.Input{Actions: frame.NewGame}
	}
	return hand.Steer(f)
}

// soak plays a level under a referee, starting it again whenever it ends.
func soak(t *testing.T, level levels.Level, config configs.Config, kind pilot.Kind, seed uint64, seconds int) {
	t.Helper()
	g, err := game.New(game.Options{Levels: []levels.Level{level}, Seed: seed, Physics: config.Physics, Rules: config.Rules})
	require.NoError(t, err)
	hand, err := pilot.New(kind, seed, config.Physics)
	require.NoError(t, err)
	judge := referee{game: g, physics: config.Physics}
	var f frame.Frame
	g.Frame(&f)
	for range seconds * frame.TicksPerSecond {
		g.Step(endlessly(hand, &f))
		g.Frame(&f)
		if err := judge.watch(&f); err != nil {
			t.Fatalf("%s pilot, seed %d, tick %d: %v\n%+v", kind, seed, f.Tick, err, config.Physics)
		}
	}
}

func TestSoakExtraLevelsWithTheWildPilot(t *testing.T) {
	for name, level := range extraLevels(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range sized(1, 5) {
				soak(t, level, configs.Default(), pilot.Wild, uint64(seed+1), sized(15, 60))
			}
		})
	}
}

// atTheEnds puts each physics key at one end of its range or the other, or leaves it at its default. The first two seeds
// put every key at the same end.
func atTheEnds(t *testing.T, seed uint64, dice *rand.Rand) configs.Config {
	config := configs.Default()
	for _, key := range configs.Keys() {
		if key.File != configs.PhysicsFile && key.Name != "rules.bodies.knock_speed" {
			continue
		}
		if end := min(seed, uint64(2)); end < 2 || dice.IntN(3) > 0 {
			if end == 2 {
				end = uint64(dice.IntN(2))
			}
			require.NoError(t, config.SetNumber(key.Name, [...]float64{key.Min, key.Max}[end]))
		}
	}
	return config
}

func TestSoakTheEndsOfEveryRange(t *testing.T) {
	for seed := range uint64(sized(40, 600)) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			dice := rand.New(rand.NewPCG(seed, 1))
			soak(t, randomLevel(dice), atTheEnds(t, seed, dice), pilot.Wild, seed, sized(15, 40))
		})
	}
}

// One table in three has the usual config.
func TestSoakTablesOfBodies(t *testing.T) {
	for seed := range uint64(sized(20, 600)) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			dice := rand.New(rand.NewPCG(seed, 3))
			level, config := randomTable(dice), configs.Default()
			if seed%3 != 2 {
				config = atTheEnds(t, seed, dice)
			}
			soak(t, level, config, pilot.Wild, seed, sized(10, 40))
		})
	}
}

// With lives to spare, the autopilot brings every table to an end, wherever the wild pilot has left its bodies.
func TestSoakEveryTableOfBodiesCanBeEnded(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a whole game")
	}
	for seed := range uint64(sized(1, 60)) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			config := configs.Default()
			config.Rules.Lives = configs.Lives{Start: 99, Max: 99}
			level := randomTable(rand.New(rand.NewPCG(seed, 4)))
			g, err := game.New(game.Options{Levels: []levels.Level{level}, Seed: seed, Physics: config.Physics, Rules: config.Rules})
			require.NoError(t, err)
			judge := referee{game: g, physics: config.Physics}
			var f frame.Frame
			for _, turn := range []struct {
				kind    pilot.Kind
				seconds float64
			}{{pilot.Wild, 10}, {pilot.Auto, 30 * 60}} {
				hand, err := pilot.New(turn.kind, seed, config.Physics)
				require.NoError(t, err)
				for g.Frame(&f); f.Seconds() < turn.seconds && !f.Phase.Finished(); {
					g.Step(hand.Steer(&f))
					g.Frame(&f)
					require.NoError(t, judge.watch(&f), "tick %d", f.Tick)
				}
			}
			assert.True(t, f.Phase.Finished(), "%d bricks are left", f.BricksLeft)
		})
	}
}

// Every button, cheats included, and every live change comes at any moment, several at once.
func TestSoakButtonsAndChangesAtAnyMoment(t *testing.T) {
	for seed := range uint64(sized(5, 100)) {
		dice, config := rand.New(rand.NewPCG(seed, 2)), configs.Default()
		config.Rules.Lives.Start, config.Rules.Pickups.RewardChance = 1, 0.5
		all := []levels.Level{randomLevel(dice), randomLevel(dice), randomTable(dice)}
		g, err := game.New(game.Options{Levels: all, Seed: seed, Physics: config.Physics, Rules: config.Rules})
		require.NoError(t, err)
		hand, err := pilot.New(pilot.Wild, seed, config.Physics)
		require.NoError(t, err)
		judge := referee{game: g, physics: config.Physics}
		var f frame.Frame
		for tick := range 60 * frame.TicksPerSecond {
			input := hand.Steer(&f)
			if dice.IntN(frame.TicksPerSecond/2) == 0 {
				for range 1 + dice.IntN(3) {
					input.Actions |= 1 << dice.IntN(bits.Len(uint(frame.PlayAgain)))
				}
			}
			if dice.IntN(20*frame.TicksPerSecond) == 0 {
				require.NoError(t, g.Apply(frame.Change{Level: &all[2*dice.IntN(2)], Rules: &config.Rules, Physics: &config.Physics}))
			}
			g.Step(input)
			g.Frame(&f)
			require.NoError(t, judge.watch(&f), "seed %d, step %d", seed, tick)
		}
	}
}

// The long run plays 24 hours, shared evenly among all levels, presets and pilots.
func TestSoakEveryLevelPresetAndPilot(t *testing.T) {
	all := levels.Campaign()
	if long && os.Getenv("CAROM_TEST_LEVELS") != "" {
		for _, level := range extraLevels(t) {
			all = append(all, level)
		}
	}
	pilots := []pilot.Kind{pilot.Auto, pilot.Idle, pilot.Wild}
	runs := len(all) * len(configs.Presets()) * len(pilots)
	seconds := int(math.Ceil(float64(sized(900, 24*60*60)) / float64(runs)))
	for _, preset := range configs.Presets() {
		t.Run(fmt.Sprint(preset), func(t *testing.T) {
			t.Parallel()
			config, err := configs.Load(configs.Sources{Preset: preset})
			require.NoError(t, err)
			for _, level := range all {
				for _, kind := range pilots {
					soak(t, level, config, kind, uint64(level.Number), seconds)
				}
			}
		})
	}
}

// randomLevel scatters bricks, many of them solid so that there are corners to be crushed into.
func randomLevel(dice *rand.Rand) levels.Level {
	level := levels.Level{Gravity: levels.Gravity{Down: float64(10 * dice.IntN(3))}, Life: dice.IntN(8) == 0}
	kinds := levels.Kinds()
	often := []levels.Brick{levels.Solid, levels.Solid, levels.Solid, 13, 33, 35, 39, 32}
	for cell := range levels.Cells() {
		switch roll := dice.IntN(100); {
		case roll < 14:
			level.Grid.Set(cell, often[dice.IntN(len(often))])
		case roll < 18:
			if kind := kinds[dice.IntN(len(kinds))]; !kind.Has(levels.Deadly) && kind.Brick != levels.LevelUp {
				level.Grid.Set(cell, kind.Brick)
			}
		}
	}
	return level
}
