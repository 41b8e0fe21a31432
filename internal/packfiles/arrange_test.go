package packfiles_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/internal/packfiles"
	"carom/levels"
	"carom/levels/edit"
)

// packOf makes a folder of levels named A, B and so on.
func packOf(t *testing.T, names ...string) (dir string, paths []string) {
	t.Helper()
	dir = t.TempDir()
	for i, name := range names {
		paths = append(paths, filepath.Join(dir, name))
		text := fmt.Sprintf("// %[2]c's notes\n\n(number: %[1]d, name: \"%[2]c\", matrix: [[20]])", i+1, 'A'+i)
		require.NoError(t, os.WriteFile(paths[i], []byte(text), 0o644))
	}
	return dir, paths
}

func content(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func played(t *testing.T, dir string) (all []string) {
	t.Helper()
	pack, err := levels.ReadPack(dir)
	require.NoError(t, err)
	for i, entry := range packfiles.Contents(dir) {
		require.Equal(t, pack[i].Path, entry.Path)
		all = append(all, fmt.Sprint(entry.Level.Number, " ", entry.Level.Name))
	}
	return all
}

func TestLevelsAreReorderedDuplicatedAndDeleted(t *testing.T) {
	for _, names := range [][]string{{"level_001.ron", "level_002.ron", "level_007.ron"}, {"z.ron", "y.ron", "x.ron"}} {
		dir, paths := packOf(t, names...)
		a, _, err := packfiles.Swap(paths[0], paths[1])
		require.NoError(t, err)
		assert.Equal(t, []string{"1 B", "2 A", "3 C"}, played(t, dir))
		assert.Contains(t, content(t, a), "// A's notes\n\n")

		_, err = packfiles.Duplicate(a)
		require.NoError(t, err)
		original := content(t, a)
		kept, err := packfiles.Delete(a)
		require.NoError(t, err)
		assert.Regexp(t, `^\[1 B 3 C \d A copy\]$`, fmt.Sprint(played(t, dir)))
		assert.Equal(t, original, content(t, kept))
	}
}

func TestASwapThatCannotBeWrittenChangesNothing(t *testing.T) {
	dir, paths := packOf(t, "1.ron", "2.ron")
	require.NoError(t, os.Chmod(paths[1], 0o444))
	_, _, err := packfiles.Swap(paths[0], paths[1])
	require.ErrorContains(t, err, "read-only")
	assert.Equal(t, []string{"1 A", "2 B"}, played(t, dir))
}

func TestAnExportedPackPlaysAsItsFolderDoes(t *testing.T) {
	dir, paths := packOf(t, "1.ron", "2.ron")
	require.NoError(t, os.WriteFile(filepath.Join(dir, "rules.toml"), []byte("lives.start = 2"), 0o644))
	require.NoError(t, packfiles.Export(dir))
	folder, err := levels.ReadPack(dir)
	require.NoError(t, err)

	require.NoError(t, os.WriteFile(paths[0], []byte("broken"), 0o644))
	require.ErrorContains(t, packfiles.Export(dir), "1.ron")
	zipped, err := levels.ReadPack(packfiles.ExportPath(dir))
	require.NoError(t, err)
	assert.Equal(t, folder.Levels(), zipped.Levels())
}

func TestUnsavedWorkStaysWithItsLevel(t *testing.T) {
	_, paths := packOf(t, "1.ron", "2.ron")
	recovered := func(path string) string {
		doc, err := edit.Open(path)
		require.NoError(t, err)
		level, _ := doc.Recovered()
		return level.Name
	}
	crashed, err := edit.Open(paths[0])
	require.NoError(t, err)
	crashed.Do(func(l *levels.Level) { l.Name = "A, edited" })
	require.NoError(t, crashed.KeepRecovery())

	a, b, err := packfiles.Swap(paths[0], paths[1])
	require.NoError(t, err)
	assert.Equal(t, []string{"A, edited", ""}, []string{recovered(a), recovered(b)})

	kept, err := packfiles.Delete(a)
	require.NoError(t, err)
	assert.Equal(t, []string{"A, edited", ""}, []string{recovered(kept), recovered(a)})
}
