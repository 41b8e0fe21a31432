package edit_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/levels"
	"carom/levels/edit"
)

const original = "// mine\n(number: 4, mood: Calm, matrix: [[20]])"

func write(t *testing.T, path, text string) {
	t.Helper()
	require.NoError(t, os.WriteFile(path, []byte(text), 0o640))
}

func content(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func open(t *testing.T, path string) *edit.Document {
	t.Helper()
	d, err := edit.Open(path)
	require.NoError(t, err)
	return d
}

// renamed returns a document with an unsaved change.
func renamed(t *testing.T) *edit.Document {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a.ron")
	write(t, path, original)
	d := open(t, path)
	d.Do(func(l *levels.Level) { l.Name = "New" })
	return d
}

func TestSavingKeepsCommentsAndUnknownFields(t *testing.T) {
	d := renamed(t)
	assert.True(t, d.Unsaved())
	require.NoError(t, d.Save())

	assert.False(t, d.Unsaved())
	assert.Equal(t, d.Level(), open(t, d.Path()).Level())
	assert.Regexp(t, `(?s)^// mine\n.*mood: Calm`, content(t, d.Path()))
	d.Undo()
	assert.True(t, d.Unsaved(), "undo goes back past a save")
}

func TestANewLevelIsNumberedAfterItsFileAndWrittenOnlyWhenSaved(t *testing.T) {
	d := open(t, filepath.Join(t.TempDir(), "pack", "level_012.ron"))
	assert.Equal(t, 12, d.Level().Number)
	assert.NoFileExists(t, d.Path())

	require.NoError(t, d.Save())
	assert.Equal(t, d.Level(), open(t, d.Path()).Level())
	assert.FileExists(t, d.Path())
}

func TestAFileThatDoesNotLoadCannotBeOpened(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.ron")
	write(t, path, "(number: 1")

	_, err := edit.Open(path)
	assert.ErrorContains(t, err, "a.ron:1:1: ")
}

func TestAFileChangedOnDiskIsOverwrittenOnlyOnRequest(t *testing.T) {
	d := renamed(t)
	const theirs = "// theirs\n(number: 5, matrix: [[10]])"
	write(t, d.Path(), theirs)

	require.ErrorIs(t, d.Save(), edit.ErrChangedOnDisk)
	assert.Equal(t, theirs, content(t, d.Path()))

	require.NoError(t, d.Overwrite())
	assert.Equal(t, d.Level(), open(t, d.Path()).Level())
	assert.Contains(t, content(t, d.Path()), "// theirs")
}

func TestReloadingCanBeUndone(t *testing.T) {
	d := renamed(t)
	write(t, d.Path(), "(number: 5, matrix: [[10]])")

	require.NoError(t, d.Reload())
	assert.Equal(t, 5, d.Level().Number)
	assert.False(t, d.Unsaved())
	assert.False(t, d.ChangedOnDisk())
	d.Undo()
	assert.Equal(t, "New", d.Level().Name)
}

func TestAFailedSaveLeavesTheFileAlone(t *testing.T) {
	d := renamed(t)
	d.Do(func(l *levels.Level) { l.Number = -1 })
	require.ErrorContains(t, d.Save(), "number must be")

	d.Undo()
	require.NoError(t, os.Chmod(d.Path(), 0o444))
	require.ErrorContains(t, d.Save(), "read-only")
	assert.Equal(t, original, content(t, d.Path()))
	assert.True(t, d.Unsaved())
}

func TestSavingThroughALinkKeepsTheLinkAndThePermissions(t *testing.T) {
	target, link := renamed(t).Path(), filepath.Join(t.TempDir(), "link.ron")
	if err := os.Symlink(target, link); err != nil {
		t.Skip("links are not allowed here:", err)
	}
	before, err := os.Stat(target)
	require.NoError(t, err)

	doc := open(t, link)
	doc.Do(func(l *levels.Level) { l.Name = "Linked" })
	require.NoError(t, doc.Save())
	after, err := os.Stat(target)
	require.NoError(t, err)
	assert.Equal(t, before.Mode(), after.Mode())
	assert.Contains(t, content(t, target), "Linked")
}

func TestAPackOpensAtItsFirstLevelAndGrowsAtItsEnd(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "pack")
	d, err := edit.OpenPack(dir)
	require.NoError(t, err)
	require.NoError(t, d.Save())
	write(t, filepath.Join(dir, "level_007.ron"), original)

	d, err = edit.OpenPack(dir)
	require.NoError(t, err)
	assert.Equal(t, filepath.Join(dir, "level_001.ron"), d.Path())
	assert.Equal(t, filepath.Join(dir, "level_008.ron"), d.NextNew())
}

func TestUnsavedWorkOutlivesACrash(t *testing.T) {
	d := renamed(t)
	require.NoError(t, d.KeepRecovery())
	assert.Equal(t, original, content(t, d.Path()))
	paths, err := levels.List(filepath.Dir(d.Path()))
	require.NoError(t, err)
	assert.Len(t, paths, 1, "the copy is no part of the pack")

	level, found := open(t, d.Path()).Recovered()
	assert.True(t, found)
	assert.Equal(t, *d.Level(), level)

	require.NoError(t, d.Save())
	assert.NoFileExists(t, d.RecoveryPath())
}

func TestTwoEditorsOfOneFileEachKeepTheirWork(t *testing.T) {
	first := renamed(t)
	second := open(t, first.Path())
	second.Do(func(l *levels.Level) { l.Name = "Other" })
	for _, d := range []*edit.Document{first, second, first} {
		require.NoError(t, d.KeepRecovery())
	}

	for _, name := range []string{"New", "Other"} {
		d := open(t, first.Path())
		d.Recover()
		assert.Equal(t, name, d.Level().Name)
		assert.False(t, d.ChangedOnDisk())
		require.NoError(t, d.DropRecovery())
	}
}

func TestACopyThatDoesNotNameItsFilesTextGoesByItsDate(t *testing.T) {
	for age, changed := range map[time.Duration]bool{time.Hour: true, -time.Hour: false} {
		d := renamed(t)
		write(t, d.RecoveryPath(), "(number: 9, matrix: [])")
		require.NoError(t, os.Chtimes(d.RecoveryPath(), time.Time{}, time.Now().Add(-age)))

		d = open(t, d.Path())
		d.Recover()
		assert.Equal(t, 9, d.Level().Number)
		assert.Equal(t, changed, d.ChangedOnDisk())
	}
}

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
