package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"carom/ecs"
	"carom/ecs/plugin"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// result is what a run of the command line left.
type result struct {
	code           int
	stdout, stderr string
}

// carom runs a command line for a user who has no files of their own.
func carom(t *testing.T, args ...string) result {
	t.Helper()
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "AppData"} {
		t.Setenv(name, home)
	}
	var stdout, stderr strings.Builder
	code := Main(args, &stdout, &stderr)
	return result{code, stdout.String(), stderr.String()}
}

// writeIn writes a file into a folder, and returns its path.
func writeIn(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

// tempFile is [writeIn] for a new folder.
func tempFile(t *testing.T, name, text string) string {
	t.Helper()
	return writeIn(t, t.TempDir(), name, text)
}

func TestEveryCommandHasHelpWithAnExample(t *testing.T) {
	var visit func(node *kong.Node, args []string)
	visit = func(node *kong.Node, args []string) {
		got := carom(t, append(args, "--help")...)
		assert.Equal(t, exitOK, got.code, args)
		assert.Regexp(t, `(?s)Examples?:.*carom`, got.stdout, args)
		assert.Empty(t, got.stderr, args)
		for _, child := range node.Children {
			visit(child, append(args, child.Name))
		}
	}
	visit(newParser(&console{}).Model.Node, nil)
}

func TestVersionGivesTheCommit(t *testing.T) {
	commit = "0123abc"
	t.Cleanup(func() { commit = "" })

	got := carom(t, "--version")

	assert.Equal(t, exitOK, got.code)
	assert.Contains(t, got.stdout, "commit 0123abc")
}

func TestAWrongCallExits2AndPointsToTheHelp(t *testing.T) {
	for _, call := range []string{"confg", "config", "config show --loud", "config show --preset mars", "config show --set speed"} {
		got := carom(t, strings.Fields(call)...)
		assert.Equal(t, exitWrongCall, got.code, call)
		assert.Contains(t, got.stderr, "--help", call)
		assert.Empty(t, got.stdout, call)
	}
}

func TestAMisspeltCommandPointsToTheListOfThem(t *testing.T) {
	assert.Contains(t, carom(t, "simm", "1").stderr, `"carom --help"`)
	assert.Contains(t, carom(t, "sim", "1", "--secs", "3").stderr, `"carom sim --help"`)
}

type panickingWriter struct{}

func (panickingWriter) Write([]byte) (int, error) { panic("out of order") }

func TestAPanicGivesAMessageAndNoStackTrace(t *testing.T) {
	var stderr strings.Builder

	code := Main([]string{"config", "path", "--config", "here"}, panickingWriter{}, &stderr)

	assert.Equal(t, exitFault, code)
	assert.Contains(t, stderr.String(), "out of order")
	assert.NotContains(t, stderr.String(), "goroutine")
}

func TestAPanicOnAnotherCoreGivesTheSameMessage(t *testing.T) {
	faulty := plugin.Plugin{Name: "faulty", Systems: plugin.Systems{plugin.BeforePhysics: {func(*ecs.World) ecs.System {
		return func() { panic("out of order") }
	}}}}
	level := boardFile(t, "", 20)
	for _, args := range [][]string{{"check", level, "--play"}, {"sweep", level, "--vary", "physics.ball.mass=1,2"}} {
		var stderr strings.Builder
		assert.Equal(t, exitFault, Main(append(args, "--config", t.TempDir()), io.Discard, &stderr, faulty))
		assert.Regexp(t, "internal error.*out of order", stderr.String())
	}
}

func TestTextFromFilesCannotSteerTheTerminal(t *testing.T) {
	assert.Equal(t, "a[2J bé\n", carom(t, "config", "path", "--config", "a\x1b[2J\nb\u202eé").stdout)
}

func TestSize(t *testing.T) {
	var s size
	require.NoError(t, s.UnmarshalText([]byte("1280X720")))
	assert.Equal(t, size{1280, 720}, s)
	for _, text := range []string{"", "1280", "0x0", "-640x480", "99999x480", "640x480x2"} {
		assert.ErrorContains(t, s.UnmarshalText([]byte(text)), "WxH", text)
	}
}
