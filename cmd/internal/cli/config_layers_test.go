package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachLayerOfConfigWinsOverThoseBefore(t *testing.T) {
	pack, mine := packOf(t, `(number: 1, matrix: [[20]])`, `(number: 2, matrix: [[20]], physics: {"ball.serve_speed": 14})`), t.TempDir()
	writeIn(t, pack, "physics.toml", "ball.serve_speed = 13")
	writeIn(t, mine, "physics.toml", "ball.serve_speed = 16") // the default, but meant
	for want, args := range map[float64][]string{
		13: {filepath.Join(pack, "1.ron")},
		14: {"2", "--levels", pack},
		16: {"2", "--levels", pack, "--config", mine},
		20: {"2", "--levels", pack, "--config", mine, "--preset", "pinball"},
		25: {"2", "--levels", pack, "--config", mine, "--preset", "pinball", "--set", "physics.ball.serve_speed=25"},
	} {
		got := carom(t, append([]string{"sim", "--pilot", "idle", "--seconds", "0.05", "--trace", "-"}, args...)...)
		var line struct{ Balls []struct{ VY float64 } }
		require.NoError(t, json.Unmarshal([]byte(strings.Split(got.stdout, "\n")[2]), &line), got.stderr)
		assert.InDelta(t, want, line.Balls[0].VY, 0.5, args)
	}
	assert.Contains(t, carom(t, "config", "show", "--levels", pack, "--level", "2").stdout, "serve_speed = 14")
}

func TestAFaultInAPacksConfigStopsItsLevels(t *testing.T) {
	pack := packOf(t, oneRow)
	writeIn(t, pack, "rules.toml", "[lives]\nstart = 0")
	for _, args := range [][]string{{"check", pack}, {"sim", filepath.Join(pack, "1.ron")}, {"levels", "--levels", pack}} {
		got := carom(t, args...)
		assert.Equal(t, exitFault, got.code, args)
		assert.Contains(t, got.stderr, "rules.toml:2:1: rules.lives.start is 0", args)
	}
}

func TestAConfigFileThatIsNotReadIsWarnedOf(t *testing.T) {
	pack, mine := packOf(t, oneRow), t.TempDir()
	writeIn(t, pack, "Cargo.toml", "")
	writeIn(t, pack, "rules.toml", "")
	writeIn(t, pack, "rules.toml~", "")
	assert.Empty(t, carom(t, "check", pack).stderr)

	for _, name := range []string{"physics.toml.txt", "Rules.txt", "settings.toml.toml"} {
		writeIn(t, pack, name, "")
		writeIn(t, mine, name, "")
		assert.Contains(t, carom(t, "check", pack).stderr, name+" is not read")
		assert.Contains(t, carom(t, "sim", "1", "--levels", pack, "--seconds", "0.1").stderr, name+" is not read")
		assert.Contains(t, carom(t, "sim", "1", "--config", mine, "--seconds", "0.1").stderr, name+" is not read")
	}
}

func TestTourNamesTheBuiltInTablesUnlessThereIsSuchAFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	assert.Contains(t, carom(t, "levels", "--levels", "tour").stdout, "Windmill")

	require.NoError(t, os.Rename(packOf(t, oneRow), "tour"))
	assert.NotContains(t, carom(t, "levels", "--levels", "tour").stdout, "Windmill")
}
