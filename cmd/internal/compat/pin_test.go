//go:build pin

// .make/pin-release runs this file, to have a release write its own test data.

package compat

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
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

// write adds a file to the folder of the release that is being pinned.
func write(t *testing.T, path string, data []byte) {
	path = filepath.Join(os.Getenv("RELEASE_DATA"), path)
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(t, os.WriteFile(path, data, 0o644))
}

// Of many games, it keeps those that show the most that is new for their size, until the rest would add nothing.
func TestPinRecordings(t *testing.T) {
	type candidate struct {
		file []byte
		seen coverage
	}
	var candidates []candidate
	for table := range levels.Tour() {
		for kind, seconds := range map[pilot.Kind]int{pilot.Auto: 60, pilot.Expert: 30, pilot.Wild: 15} {
			file := record(t, table, kind, seconds)
			candidates = append(candidates, candidate{file, verify(t, file)})
		}
	}
	kept := coverage{}
	worth := func(c candidate) int {
		return len(slices.DeleteFunc(c.seen.sorted(), func(thing string) bool { return kept[thing] })) * 1e6 / len(c.file)
	}
	for number := 1; ; number++ {
		best := slices.MaxFunc(candidates, func(a, b candidate) int { return worth(a) - worth(b) })
		if worth(best) == 0 {
			break
		}
		write(t, fmt.Sprintf("recordings/%02d.carom", number), best.file)
		maps.Copy(kept, best.seen)
	}
	write(t, "recordings/shown.txt", []byte(strings.Join(kept.sorted(), "\n")))
}

// record plays a table of the Tour until it is over, or for some seconds at most.
func record(t *testing.T, table int, kind pilot.Kind, seconds int) []byte {
	seed, config := uint64(table), configs.Default()
	hand, err := pilot.New(kind, seed, config.Physics)
	require.NoError(t, err)
	var file bytes.Buffer
	recorder, err := replay.Record(&file, game.Options{Levels: levels.Tour()[table : table+1], Seed: seed, Physics: config.Physics, Rules: config.Rules})
	require.NoError(t, err)

	var f frame.Frame
	for tick := 0; tick < seconds*frame.TicksPerSecond && !f.Phase.Finished(); tick++ {
		recorder.Frame(&f)
		input := hand.Steer(&f)
		if kind == pilot.Expert && seed%2 == 0 && f.Adrift {
			input.Actions |= frame.CallBack
		}
		recorder.Step(input)
	}
	require.NoError(t, recorder.Close())
	return file.Bytes()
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
		write(t, filepath.Join("saves", name), text)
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
			write(t, file.Path(filepath.Join("configs", name)), text)
		}
	}
}
