//go:build cgo && !js

package app

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
)

func TestThePanelTunesTheGameAndSavesOnlyWhatItChanged(t *testing.T) {
	b := newBench(t)
	const mine = "# mine\n[wall]\nfriction = 0.2\n"
	require.NoError(t, b.options.ConfigFiles.Update("physics.toml", func([]byte) ([]byte, error) { return []byte(mine), nil }))

	b.press("F2", "Right", "Down", "Right", "BackSpace")
	p := b.play()
	assert.Equal(t, frame.Paused, p.frame.Phase)
	assert.Equal(t, configs.Surface{Restitution: 1.1, Friction: 0.5}, p.frame.Physics.Ball.Surface)
	assert.True(t, p.run.Tuned)

	b.press("ctrl+s")
	saved, err := b.options.ConfigFiles.Read("physics.toml")
	require.NoError(t, err)
	assert.Equal(t, mine+"\n[ball]\nrestitution = 1.1\n", string(saved))

	p.tryAgain()
	assert.Equal(t, 1.1, b.play().frame.Physics.Ball.Restitution, "it lasts into the next game")
}

func TestAPausedGameStepsOnlyInCheatMode(t *testing.T) {
	b := newBench(t)
	b.act(frame.Pause)
	b.press("period")
	assert.Zero(t, b.play().frame.Tick)

	b.act(frame.ToggleCheat)
	b.press("period", "period")
	assert.Equal(t, 2, b.play().frame.Tick)
	assert.Equal(t, frame.Paused, b.play().frame.Phase)
}
