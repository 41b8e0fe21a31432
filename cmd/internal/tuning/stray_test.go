package tuning_test

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/tuning"
)

func TestAMisnamedConfigFileInAZipIsWarnedOf(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	require.NoError(t, archive.AddFS(fstest.MapFS{"a/1.ron": {}, "a/Physics.toml": {}, "a/rules.toml.txt": {}, "a/notes.txt": {}}))
	require.NoError(t, archive.Close())
	path := filepath.Join(t.TempDir(), "pack.zip")
	require.NoError(t, os.WriteFile(path, packed.Bytes(), 0o644))

	warnings := tuning.PackStrays(path)
	require.Len(t, warnings, 1)
	assert.ErrorContains(t, warnings[0], filepath.Join(path, "rules.toml.txt")+" is not read")
}
