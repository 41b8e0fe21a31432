//go:build cgo && !js

package app

import (
	"bytes"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/headless"
	"carom/cmd/internal/recordings"
	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/ecs/plugin"
	"carom/ecs/replay"
	"carom/levels"
)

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

	assert.Contains(t, p.recording.keptFile.Name(), recordings.Test, "it pushes out no real game")

	debugged{play: p}.Set(configs.Override{Key: "physics.paddle.length", Value: "5"})
	assert.Equal(t, config.Physics.World, p.frame.Physics.World, "it keeps the recording's physics")
	b.choose("Back to the replay")
	b.wait(time.Second)
	assert.Equal(t, 299, b.screen.(*viewer).shown)
}

// crashAfter is a plugin that panics in a tick.
func crashAfter(ticks int) plugin.Plugin {
	return plugin.Plugin{Name: "crash", Systems: plugin.Systems{plugin.BeforePhysics: {func(*ecs.World) ecs.System {
		left := ticks
		return func() {
			if left--; left < 0 {
				panic("a fault in the rules")
			}
		}
	}}}}
}

func TestACrashedRecordingIsInspectedAndTakenOverShortOfTheCrash(t *testing.T) {
	b := newBench(t)
	b.options.Plugins = []plugin.Plugin{crashAfter(30)}
	config := configs.Default()
	var file bytes.Buffer
	require.Panics(t, func() {
		_, _ = headless.Play(headless.Run{Pilot: pilot.Idle, Seconds: 3, Record: &file, Options: game.Options{
			Levels: levels.Campaign()[:1], Physics: config.Physics, Rules: config.Rules, Plugins: b.options.Plugins,
		}})
	})
	recording, err := replay.Parse(file.Bytes())
	require.NoError(t, err)
	b.Watch(recording, func(err error) { assert.NoError(t, err) })

	b.GoTo(recording.Moments()-1, false)
	b.press("F4")
	require.NotNil(t, b.screen.(*viewer).inspectable)
	b.press("t")
	assert.Equal(t, frame.Paused, b.play().frame.Phase)
	assert.Equal(t, 30, b.play().frame.Tick)
}
