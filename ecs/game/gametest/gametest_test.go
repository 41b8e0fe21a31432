package gametest_test

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
)

const root = "../../.."

func TestMistakesInATestAreNamed(t *testing.T) {
	for want, mistake := range map[string]func(){
		"count from 0 to 19": func() { gametest.New(panicking{}, gametest.Brick(20, 20, 0)) },
		"ball.restitution":   func() { gametest.New(panicking{}, gametest.Set("physics.ball.restitutoin", 1)) },
		"no wall_hit event":  func() { gametest.New(panicking{}, gametest.Brick(20, 0, 0)).RunUntil(frame.WallHit) },
		"not finite":         func() { gametest.New(panicking{}).AddBall(gametest.At(math.NaN(), 0)) },
		"no hazard":          func() { gametest.New(panicking{}).AddHazard(frame.NoHazard, 0, 0, 1, 0) },
	} {
		func() {
			defer func() { assert.Contains(t, fmt.Sprint(recover()), want) }()
			mistake()
		}()
	}
}

// blocks returns the code blocks of one language in a page of the manual.
func blocks(t *testing.T, page, language string) (found []string) {
	t.Helper()
	guide, err := os.ReadFile(root + "/docs/" + page)
	require.NoError(t, err)
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(string(guide), -1) {
		found = append(found, match[1])
	}
	require.NotEmpty(t, found)
	return found
}

// The testing guide's first Go block is a whole test file, which the next test runs.
func TestTheGuidesSamplesAreCompiledCode(t *testing.T) {
	var source strings.Builder
	for _, pattern := range []string{"example_test.go", root + "/examples/*/main.go"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			source.Write(text)
		}
	}
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	for _, block := range append(blocks(t, "testing.md", "go")[1:], blocks(t, "extending.md", "go")...) {
		assert.True(t, strings.Contains(squeeze(source.String()), squeeze(block)), "not in the source:\n%s", block)
	}
}

func TestTheGuidesFirstTestPassesInAnotherModule(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds another module")
	}
	carom, err := filepath.Abs(root)
	require.NoError(t, err)
	sums, err := os.ReadFile(root + "/go.sum")
	require.NoError(t, err)
	dir := t.TempDir()
	for name, text := range map[string]string{
		"go.mod":        fmt.Sprintf("module mytests\n\ngo 1.26.0\n\nrequire carom v0.0.0\n\nreplace carom => %q\n", carom),
		"go.sum":        string(sums),
		"brick_test.go": blocks(t, "testing.md", "go")[0],
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}

	run := exec.Command("go", "test", "-mod=mod", "-v", ".")
	run.Dir, run.Env = dir, append(os.Environ(), "GOPROXY=off")
	output, err := run.CombinedOutput()

	require.NoError(t, err, "%s", output)
	assert.Contains(t, string(output), "--- PASS: Test")
}
