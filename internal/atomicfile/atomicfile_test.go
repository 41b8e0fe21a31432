//go:build unix

package atomicfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func stat(t *testing.T, path string) (content string, mode fs.FileMode) {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	info, err := os.Stat(path)
	require.NoError(t, err)
	return string(text), info.Mode()
}

func TestANewFileHasTheUsualPermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("usual", nil, 0o666))
	require.NoError(t, Write("file", []byte("new")))

	_, usual := stat(t, "usual")
	content, mode := stat(t, "file")
	assert.Equal(t, "new", content)
	assert.Equal(t, usual, mode)
}

func TestAReplacedFileKeepsItsPermissionsAndItsLink(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("file", []byte("older"), 0o600))
	require.NoError(t, os.Symlink("file", "link"))
	require.NoError(t, Write("link", []byte("new")))

	content, mode := stat(t, "file")
	assert.Equal(t, "new", content)
	assert.Equal(t, fs.FileMode(0o600), mode)
}

func TestAFailedWriteNamesTheFileAndLeavesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("kept", []byte("old"), 0o400))
	require.NoError(t, os.Mkdir("folder", 0o700))

	assert.EqualError(t, Write("kept", nil), "write kept: the file is read-only")
	assert.EqualError(t, Write("missing/file", nil), "write missing/file: no such file or directory")
	assert.ErrorContains(t, Write("folder", nil), "write folder: ")

	left, _ := filepath.Glob("*")
	assert.Equal(t, []string{"folder", "kept"}, left)
	content, _ := stat(t, "kept")
	assert.Equal(t, "old", content)
}
