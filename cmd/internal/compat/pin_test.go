//go:build pin

// .make/pin-release runs this file inside a copy of the release, to have that write the test data.

package compat

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/store"
	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/ecs/replay"
	"carom/levels"
)

func write(t *testing.T, path string, data []byte) {
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(t, os.WriteFile(path, data, 0o644))
}

// Of many short games, it keeps those that show the most that is new for their size.
func TestPinRecordings(t *testing.T) {
	type candidate struct {
		file []byte
		seen coverage
	}
	var candidates []candidate
	for seed := range uint64(96) {
		file := record(t, seed)
		candidates = append(candidates, candidate{file, verify(t, file)})
	}
	kept := coverage{}
	worth := func(c candidate) int { return len(kept.lacks(c.seen)) * 1e6 / len(c.file) }
	for number := 1; len(kept.lacks(released())) > 0; number++ {
		best := slices.MaxFunc(candidates, func(a, b candidate) int { return worth(a) - worth(b) })
		require.Positive(t, worth(best), "no game shows %q", kept.lacks(released()))
		write(t, fmt.Sprintf("testdata/recordings/%02d.carom", number), best.file)
		maps.Copy(kept, best.seen)
	}
}

func record(t *testing.T, seed uint64) []byte {
	dice := rand.New(rand.NewPCG(seed, 0))
	config, err := configs.Load(configs.Sources{
		Preset: configs.Presets()[seed%4],
		Set:    []string{"rules.pickups.reward_chance=0.6", "rules.pickups.burn_chance=0.3", "rules.score.milestone=1500"},
	})
	require.NoError(t, err)
	if dice.IntN(3) == 0 {
		config.Physics.Assist.RescueSeconds = 1
	}
	options := game.Options{Levels: []levels.Level{board(dice), board(dice)}, Start: 1, Seed: seed, Physics: config.Physics, Rules: config.Rules}
	hand, err := pilot.New([]pilot.Kind{pilot.Auto, pilot.Auto, pilot.Wild}[seed%3], seed, config.Physics)
	require.NoError(t, err)
	var file bytes.Buffer
	recorder, err := replay.Record(&file, options)
	require.NoError(t, err)

	var f frame.Frame
	meddles := seed%5 == 0
	for range 20 * frame.TicksPerSecond {
		recorder.Frame(&f)
		input := hand.Steer(&f)
		switch {
		case f.Phase.Finished():
			input.Actions = frame.NewGame
		case f.Phase == frame.Paused:
			input.Actions = frame.Resume
		case meddles && dice.IntN(frame.TicksPerSecond) == 0:
			input.Actions = frame.Pause << dice.IntN(11)
		case meddles && dice.IntN(10*frame.TicksPerSecond) == 0:
			level := board(dice)
			config.Physics.Brick.Restitution, config.Rules.Lives.Max = 0.9, 3
			require.NoError(t, recorder.Apply(frame.Change{Physics: &config.Physics, Rules: &config.Rules, Level: &level}))
		}
		recorder.Step(input)
	}
	require.NoError(t, recorder.Close())
	return file.Bytes()
}

// board scatters a few kinds of brick, thinly or thickly.
func board(dice *rand.Rand) levels.Level {
	level := levels.Level{Number: 1 + dice.IntN(9), Life: dice.IntN(8) == 0, Gravity: levels.Gravity{Down: float64(dice.IntN(4) / 3 * 8)}}
	palette := []levels.Brick{levels.Plain, levels.Plain, levels.Plain}
	for range 10 {
		palette = append(palette, levels.Kinds()[dice.IntN(len(levels.Kinds()))].Brick)
	}
	percent := []int{1, 20, 35, 35}[dice.IntN(4)]
	for cell := range levels.Cells() {
		if cell.Row >= 4 && cell.Row < 14 && dice.IntN(100) < percent {
			level.Grid.Set(cell, palette[dice.IntN(len(palette))])
		}
	}
	if dice.IntN(4) == 0 {
		level.Grid[13][10], level.Grid[2][3], level.Grid[2][16] = levels.Magnet, levels.SleepingMagnet, levels.SleepingMagnet
	}
	return level
}

func TestPinSaves(t *testing.T) {
	dir := t.TempDir()
	progress, err := store.OpenProgress(store.Folder(dir))
	require.NoError(t, err)
	require.NoError(t, progress.Change(func(p *store.Progress) {
		p.Cleared(savedPack, 11, savedBest)
		p.Save(savedPack, &savedGame)
	}))
	scores, err := store.OpenScores(store.Folder(dir))
	require.NoError(t, err)
	require.NoError(t, scores.Change(func(s *store.Scores) {
		for _, difficulty := range store.Difficulties() {
			s.Enter(savedPack, difficulty, savedScore)
		}
	}))
	for _, name := range []string{"progress.json", "scores.json"} {
		text, err := os.ReadFile(filepath.Join(dir, name))
		require.NoError(t, err)
		write(t, filepath.Join("testdata/saves", name), text)
	}
}

func TestPinConfigs(t *testing.T) {
	usual, lowest, highest := configs.Default(), configs.Default(), configs.Default()
	for _, key := range configs.Keys() {
		if key.Numeric() {
			require.NoError(t, lowest.SetNumber(key.Name, key.Min))
			require.NoError(t, highest.SetNumber(key.Name, key.Max))
		}
	}
	for name, config := range map[string]configs.Config{"default": usual, "lowest": lowest, "highest": highest} {
		for file, values := range map[configs.File]any{configs.PhysicsFile: config.Physics, configs.RulesFile: config.Rules, configs.SettingsFile: config.Settings} {
			text, err := toml.Marshal(values)
			require.NoError(t, err)
			write(t, file.Path(filepath.Join("testdata/configs", name)), text)
		}
	}
}
