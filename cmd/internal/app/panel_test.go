//go:build cgo && !js

package app

import (
	"bytes"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/headless"
	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/ecs/replay"
	"carom/levels"
)

func (b *bench) press(keys ...string) {
	for _, key := range keys {
		b.display.Xdotool("mousemove", "3", "3", "key", key)
		b.wait(3 * longestStep)
	}
}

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

func TestTheViewerInspectsAMomentAndHandsItOver(t *testing.T) {
	config, err := configs.Load(configs.Sources{Preset: "moon"})
	require.NoError(t, err)
	var file bytes.Buffer
	_, err = headless.Play(headless.Run{Pilot: pilot.Idle, Seconds: 3, Record: &file, Options: game.Options{
		Levels: levels.Campaign()[:1], Physics: config.Physics, Rules: config.Rules,
	}})
	require.NoError(t, err)
	recording, err := replay.Parse(file.Bytes())
	require.NoError(t, err)
	b := newBench(t)
	b.Watch(recording, func(err error) { assert.NoError(t, err) })

	b.GoTo(300, false)
	b.press("F4", "comma")
	b.wait(time.Second)
	v := b.screen.(*viewer)
	require.NotNil(t, v.inspectable)
	assert.Equal(t, 299, v.inspected.rerun.Frame.Tick)

	b.press("t")
	b.wait(time.Second)
	p := b.play()
	assert.Equal(t, frame.Paused, p.frame.Phase)
	assert.InDelta(t, 0, p.frame.Balls[0].Position.Dist(v.frame.Balls[0].Position), 0.002)

	panel{p}.Set(configs.Override{Key: "physics.paddle.length", Value: "5"})
	assert.Equal(t, config.Physics.World, p.frame.Physics.World, "it keeps the recording's physics")
	b.choose("Back to the replay")
	b.wait(time.Second)
	assert.Equal(t, 299, b.screen.(*viewer).shown)
}
