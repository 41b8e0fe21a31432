package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func recorded(t *testing.T) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "game.carom")
	resultOf(t, "sim", "1", "--seconds", "4", "--record", file)
	return file
}

func TestVerifyingUnderOtherPhysicsFindsTheDifference(t *testing.T) {
	file := recorded(t)

	got := carom(t, "replay", file, "--verify", "--preset", "moon")
	assert.Equal(t, exitFault, got.code)
	assert.Contains(t, got.stderr, "departs from the recording at 0.000 s")
	assert.Empty(t, got.stdout)

	got = carom(t, "replay", file, "--verify", "--set", "physics.body.friction=1")
	assert.Contains(t, got.stdout, "which changed nothing")
	assert.Contains(t, got.stderr, "no bodies that move")

	folder := filepath.Dir(tempFile(t, "physics.toml", "world.downhill = 3"))
	assert.Contains(t, carom(t, "replay", file, "--verify", "--config", folder).stderr, "are not used")
}

func TestATakenUpGameIsTheRecordedOneUntilItsMoment(t *testing.T) {
	file, dir := recorded(t), t.TempDir()
	fork, both, before, after := filepath.Join(dir, "fork.carom"), filepath.Join(dir, "both.svg"), filepath.Join(dir, "a"), filepath.Join(dir, "b")

	assert.Equal(t, resultOf(t, "sim", "1", "--seconds", "3"), resultOf(t, "replay", file, "--from", "2", "--seconds", "1"))

	want := resultOf(t, "replay", file, "--from", "2", "--set", "physics.world.downhill=12", "--record", fork, "--plot", both)
	assert.Equal(t, want, resultOf(t, "replay", fork, "--verify", "--trace", after))
	assert.NotEqual(t, want.Hash, resultOf(t, "replay", file, "--verify", "--trace", before).Hash)
	assert.Equal(t, strings.Split(fileText(t, before), "\n")[:240], strings.Split(fileText(t, after), "\n")[:240])
	assert.Contains(t, fileText(t, both), `class="beside"`)

	// The fork's own live change does not undo what is set before it.
	assert.Equal(t, resultOf(t, "replay", file, "--from", "1", "--set", "physics.world.downhill=5").Hash,
		resultOf(t, "replay", fork, "--from", "1", "--set", "physics.world.downhill=5").Hash)
	assert.Equal(t, 6.0, resultOf(t, "replay", file, "--from", "4", "--pilot", "skilled", "--seconds", "2").Seconds)
}

func TestFlagsThatWouldBeIgnoredAreRefused(t *testing.T) {
	file := recorded(t)
	for flags, want := range map[string]string{
		"--from 5 --plot x.svg": "ends at 4.00 s",
		"--from 1 --verify":     "does nothing here",
		"--play --json":         "does not go with",
		"--verify --pilot auto": "does not go with",
	} {
		got := carom(t, append([]string{"replay", file}, strings.Fields(flags)...)...)
		assert.NotEqual(t, exitOK, got.code, flags)
		assert.Contains(t, got.stderr, want)
	}
}
