package configs_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
)

func save(t *testing.T, path, text string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
}

func watch(t *testing.T, path string) *configs.Watcher {
	t.Helper()
	watcher, err := configs.Watch(path)
	require.NoError(t, err)
	t.Cleanup(watcher.Close)
	return watcher
}

// awaitText reads the file at each change, as the game does, until it holds want.
func awaitText(t *testing.T, watcher *configs.Watcher, path, want string) {
	t.Helper()
	for {
		select {
		case <-watcher.Changed:
			if text, _ := os.ReadFile(path); string(text) == want {
				return
			}
		case <-time.After(10 * time.Second):
			require.FailNow(t, "no change was reported", "waiting for %q", want)
		}
	}
}

func TestAWatcherSeesEveryWayOfSaving(t *testing.T) {
	for name, write := range map[string]func(t *testing.T, path, text string){
		"in place": save,
		"by rename": func(t *testing.T, path, text string) {
			save(t, path+".tmp", text)
			require.NoError(t, os.Rename(path+".tmp", path))
		},
		"twice in a row": func(t *testing.T, path, text string) {
			save(t, path, "half")
			save(t, path, text)
		},
		"into a folder made anew": func(t *testing.T, path, text string) {
			require.NoError(t, os.RemoveAll(filepath.Dir(path)))
			save(t, path, text)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(t.TempDir(), "not", "there", "physics.toml")
			watcher := watch(t, path)
			for _, text := range []string{"first", "second", "third"} {
				write(t, path, text)
				awaitText(t, watcher, path, text)
			}
			require.NoError(t, os.Remove(path))
			awaitText(t, watcher, path, "")
		})
	}
}

func TestAWatcherFollowsALink(t *testing.T) {
	kept, link := filepath.Join(t.TempDir(), "mine.toml"), filepath.Join(t.TempDir(), "physics.toml")
	save(t, kept, "old")
	if err := os.Symlink(kept, link); err != nil {
		t.Skipf("no symbolic links here: %v", err)
	}
	watcher := watch(t, link)

	save(t, kept, "new")

	awaitText(t, watcher, link, "new")
}

func TestAWatcherIgnoresOtherFiles(t *testing.T) {
	dir := t.TempDir()
	watcher := watch(t, filepath.Join(dir, "physics.toml"))

	save(t, filepath.Join(dir, "physics.toml.swp"), "x")

	assert.Never(t, func() bool { return len(watcher.Changed) > 0 }, 250*time.Millisecond, 25*time.Millisecond)
}
