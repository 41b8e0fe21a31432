package configs_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
)

var update = flag.Bool("update", false, "rewrite the tables in docs/physics.md")

func TestThePhysicsPageHasTodaysKeys(t *testing.T) {
	const path = "../docs/physics.md"
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	page := strings.ReplaceAll(string(data), "\r\n", "\n")

	want := page
	for name, table := range map[string]string{
		"physics": keyTable(configs.PhysicsFile), "rules": keyTable(configs.RulesFile),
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
	table := "| Key | Default (range) | What it does |\n|---|---|---|\n"
	for _, key := range configs.Keys() {
		value := key.Value(&config)
		if key.Numeric() {
			value += fmt.Sprintf(" (%.10g–%.10g)", key.Min, key.Max)
		}
		if key.File == file {
			table += fmt.Sprintf("| %s | %s | %s |\n", shortName(key), value, key.Help)
		}
	}
	return table
}
