package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAReplayEndsAndTracesAsItsSimDid(t *testing.T) {
	dir := t.TempDir()
	file, played, again := filepath.Join(dir, "game.carom"), filepath.Join(dir, "played"), filepath.Join(dir, "again")
	want := resultOf(t, "sim", "1", "--seconds", "5", "--preset", "pinball", "--seed", "9", "--record", file, "--trace", played)

	assert.Equal(t, want, resultOf(t, "replay", file, "--verify", "--trace", again))
	assert.Equal(t, fileText(t, played), fileText(t, again))

	assert.Equal(t, want, resultOf(t, "replay", file, "--trace", again))
	assert.Equal(t, 600, strings.Count(fileText(t, again), "\n"))
}

func TestACutRecordingVerifiesUpToTheCutAndADamagedOneIsRefused(t *testing.T) {
	file := filepath.Join(t.TempDir(), "game.carom")
	resultOf(t, "sim", "1", "--seconds", "5", "--record", file)
	whole := fileText(t, file)

	got := carom(t, "replay", tempFile(t, "cut", whole[:len(whole)-100]), "--verify")
	assert.Equal(t, exitOK, got.code)
	assert.Contains(t, got.stdout, "verified: timeout after 4.00 s")
	assert.Contains(t, got.stderr, "cut off")

	got = carom(t, "replay", tempFile(t, "damaged", whole[:len(whole)/2]+"junk"+whole[len(whole)/2:]), "--verify")
	assert.Equal(t, exitFault, got.code)
	assert.Contains(t, got.stderr, "damaged after byte")
	assert.Empty(t, got.stdout)
}

func TestReplayWithNoGameKeptSaysSo(t *testing.T) {
	got := carom(t, "replay", "--json")

	require.Equal(t, exitFault, got.code)
	assert.Contains(t, got.stderr, "no game has been kept")
}
