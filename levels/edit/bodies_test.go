package edit_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/levels"
	"carom/levels/edit"
)

func TestSavingKeepsBodiesAndTheLevelsOwnConfigButNotItsPacks(t *testing.T) {
	original, err := levels.Read("../testdata/bodies.ron")
	require.NoError(t, err)
	dir := t.TempDir()
	path := filepath.Join(dir, "level_001.ron")
	require.NoError(t, os.WriteFile(path, original.Source, 0o644))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "physics.toml"), []byte("wall.friction = 1"), 0o644))
	doc, err := edit.Open(path)
	require.NoError(t, err)

	doc.Do(func(l *levels.Level) { l.Grid[10][10] = levels.Plain }) // under a body, even
	require.NoError(t, doc.Save())

	saved, err := levels.Read(path)
	require.NoError(t, err)
	original.Level.Grid[10][10] = levels.Plain
	assert.Equal(t, original.Level, saved.Level)
}
