//go:build !js

package store

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
)

func TestADamagedFileIsSetAsideAndWhatWasPlayedSinceIsSaved(t *testing.T) {
	folder := Folder(t.TempDir())
	for _, c := range []struct{ text, aside string }{
		{"{", "progress.json.damaged"}, {strings.Repeat(" ", MaxFileSize+1), "progress.json.damaged-2"},
	} {
		require.NoError(t, os.WriteFile(folder.Path(progressName), []byte(c.text), 0o600))
		file, _ := OpenProgress(folder)
		require.Error(t, file.Change(cleared(1)))
		damaged := Damaged(folder, folder)
		require.Len(t, damaged, 1)

		path, err := damaged[0].SetAside()
		require.NoError(t, err)
		assert.Equal(t, folder.Path(c.aside), path)
		assert.Len(t, contentOf(t, folder, c.aside), len(c.text))
		require.NoError(t, file.Save())

		_, err = damaged[0].SetAside() // as a second copy might
		require.ErrorContains(t, err, "no longer damaged")
		assert.Len(t, levelsCleared(t, folder), 1)
	}
}

func TestSettingsThatAreSetAsideKeepTheirGoodValues(t *testing.T) {
	folder := folderWith(t, "settings.toml", "[sound]\nvolume = 0.25\nmuted = perhaps\n")
	_, err := Damaged(folder, folder)[0].SetAside()
	require.NoError(t, err)

	config, err := configs.Load(configs.Sources{Dir: string(folder)})
	require.NoError(t, err)
	assert.InDelta(t, 0.25, config.Settings.Sound.Volume, 0)
}
