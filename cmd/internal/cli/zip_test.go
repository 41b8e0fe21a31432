package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/internal/packfiles"
)

func TestAZipGoesWhereverAFolderDoes(t *testing.T) {
	dir := packOf(t, oneRow, walledIn)
	writeIn(t, dir, "physics.toml", "ball.serve_speed = 9")
	require.NoError(t, packfiles.Export(dir))
	zipped := packfiles.ExportPath(dir)

	for _, call := range [][]string{{"check"}, {"levels", "--levels"}, {"sim", "2", "--seconds", "2", "--levels"}} {
		want, got := carom(t, append(call, dir)...), carom(t, append(call, zipped)...)
		require.Equal(t, exitOK, got.code, got.stderr)
		assert.Equal(t, want.stdout+want.stderr, strings.ReplaceAll(got.stdout+got.stderr, zipped, dir))
	}
	assert.Contains(t, carom(t, "check", tempFile(t, "cut.zip", fileText(t, zipped)[:40])).stdout, "cut.zip: failed")
	assert.Contains(t, carom(t, "sim", zipped).stderr, "give it to --levels")
	assert.Contains(t, carom(t, "sim", "1", "--levels", zipped, "--record", zipped).stderr, "name another file")
}
