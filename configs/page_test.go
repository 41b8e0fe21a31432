package configs_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
)

var update = flag.Bool("update", false, "rewrite the tables in docs/physics.md")

func TestThePhysicsPageHasTodaysKeysAndPresets(t *testing.T) {
	const path = "../docs/physics.md"
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	page := strings.ReplaceAll(string(data), "\r\n", "\n")

	want := page
	for name, table := range map[string]string{
		"physics": keyTable(configs.PhysicsFile), "rules": keyTable(configs.RulesFile), "presets": presetTable(t),
	} {
		marker := "<!-- generated: " + name + " -->\n"
		require.Contains(t, page, marker)
		want = regexp.MustCompile(marker+`(\|.*\n)*`).ReplaceAllLiteralString(want, marker+table)
	}

	if *update {
		require.NoError(t, os.WriteFile(path, []byte(want), 0o644))
		return
	}
	assert.Equal(t, want, page, "run: go test ./configs -run PhysicsPage -update")
}

func shortName(key configs.Key) string {
	return "`" + strings.TrimPrefix(key.Name, string(key.File)+".") + "`"
}

func keyTable(file configs.File) string {
	config := configs.Default()
	table := "| Key | Default | Range | What it does |\n|---|---:|---|---|\n"
	for _, key := range configs.Keys() {
		if key.File == file {
			bounds := key.Valid()
			if key.Numeric() {
				_, bounds, _ = strings.Cut(bounds, "from ")
			}
			table += fmt.Sprintf("| %s | %s | %s | %s |\n", shortName(key), key.Value(&config), bounds, key.Help)
		}
	}
	return table
}

// presetTable has a row for each key that a preset changes, and leaves out the values that are the default.
func presetTable(t *testing.T) string {
	t.Helper()
	names := configs.Presets()
	presets := make([]configs.Config, len(names))
	for i, name := range names {
		var err error
		presets[i], err = configs.Load(configs.Sources{Preset: name})
		require.NoError(t, err)
	}
	table := "| Key | " + strings.Join(names, " | ") + " |\n|---|" + strings.Repeat("---:|", len(names)) + "\n"
	for _, key := range configs.Keys() {
		cells := make([]string, len(names))
		for i := range presets {
			if value := key.Value(&presets[i]); i == 0 || value != cells[0] {
				cells[i] = value
			}
		}
		if slices.Max(cells[1:]) != "" {
			table += "| " + shortName(key) + " | " + strings.Join(cells, " | ") + " |\n"
		}
	}
	return table
}
