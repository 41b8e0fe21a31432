//go:build cgo && !js

package app

import (
	"image"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/store"
	"carom/configs"
	"carom/scene/scenetest"
)

func TestTheWindowComesBackWhereItWasLeft(t *testing.T) {
	display := scenetest.NewDisplayOfSize(t, 640, 480)
	home, config := store.Folder(t.TempDir()), configs.Default()
	config.Settings.Sound.Muted = true
	run := func(width, height int, moves ...string) image.Rectangle {
		game, err := New(Options{Config: config, Width: width, Height: height, Saves: home, ConfigFiles: home, Warn: func(err error) { t.Error(err) }})
		require.NoError(t, err)
		defer game.Close()
		display.Xdotool(append([]string{"search", "--sync", "--name", "Carom"}, moves...)...)
		game.window.Poll(0)
		return game.window.Place().Bounds
	}
	usual := run(0, 0)
	left := run(0, 0, "windowsize", "--sync", "300", "200", "windowmove", "--sync", "50", "60")
	assert.Equal(t, image.Rect(50, 60, 350, 260), left)
	assert.Equal(t, image.Rect(0, 0, 100, 100), run(100, 100))
	assert.Equal(t, left, run(0, 0))

	for _, damaged := range []string{"{", `{"Bounds": {"Max": {"X": 900000, "Y": 900000}}}`} {
		require.NoError(t, os.WriteFile(home.Path(placeFile), []byte(damaged), 0o600))
		assert.Equal(t, usual, run(0, 0))
	}
}
