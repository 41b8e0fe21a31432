//go:build cgo && linux

package main

import (
	"fmt"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"carom/cmd/internal/app"
	"carom/cmd/internal/career"
	"carom/cmd/internal/store"
	"carom/configs"
	"carom/ecs/pilot"
	"carom/levels"
	"carom/scene/scenetest"
)

const (
	warmFrames, timedFrames = 120, 600
	timedWidth, timedHeight = 1280, 720
)

var timedSettings = []string{"settings.video.quality=normal", "settings.sound.muted=true"}

// pacer runs as many of the game's frames as it is asked for, tells it that they come 60 to the second, and takes out
// the drawing.
const pacer = `
	const ask = requestAnimationFrame;
	let next, played = 0;
	requestAnimationFrame = (frame) => next = frame;
	async function playFrames(count) {
		while (count--) await new Promise((done) => ask(() => done(next(++played * 1000 / 60))));
	}
	WebGL2RenderingContext.prototype.drawElements = WebGL2RenderingContext.prototype.clear = () => {};`

// BenchmarkRatioBrowser gives the CPU time of the Go side of a frame, two ticks included, in Chromium and natively.
// The autopilot plays the campaign's fullest level. Neither side rasterises: that is the GPU's work.
func BenchmarkRatioBrowser(b *testing.B) {
	s, pack := buildSite(b), career.Classic()
	fullest := slices.MaxFunc(pack.Levels, func(a, b levels.Level) int { return a.Bricks() - b.Bricks() })
	index := slices.IndexFunc(pack.Levels, func(level levels.Level) bool { return level.Number == fullest.Number })
	for b.Loop() {
		native, browser := timeNatively(b, pack, index), s.timeInChromium(b, fullest.Number)
		b.ReportMetric(native*1000/timedFrames, "native-ms/frame")
		b.ReportMetric(browser*1000/timedFrames, "browser-ms/frame")
		b.ReportMetric(browser/native, "browser/native")
	}
}

func (s site) timeInChromium(b *testing.B, level int) (seconds float64) {
	p := s.open(b, pacer)
	p.resize(timedWidth, timedHeight)
	s.load(p, fmt.Sprintf("level=%d&pilot=auto&seed=1&set=%s", level, strings.Join(timedSettings, "&set=")))
	evaluate[struct{}](p, fmt.Sprintf("playFrames(%d)", warmFrames))
	p.do("Performance.enable", object{"timeDomain": "threadTicks"})
	evaluate[struct{}](p, fmt.Sprintf("playFrames(%d)", timedFrames))

	type metric struct {
		Name  string
		Value float64
	}
	metrics := call[struct{ Metrics []metric }](p, "Performance.getMetrics", nil).Metrics
	return metrics[slices.IndexFunc(metrics, func(m metric) bool { return m.Name == "ScriptDuration" })].Value
}

func timeNatively(b *testing.B, pack *career.Pack, index int) (seconds float64) {
	scenetest.NewDisplay(b)
	b.Setenv("GALLIUM_NOOP", "1") // Mesa takes the calls, and draws nothing
	config, err := configs.Load(configs.Sources{Set: timedSettings})
	require.NoError(b, err)
	home := store.Folder(b.TempDir())
	game, err := app.New(app.Options{
		Config: config, Width: timedWidth, Height: timedHeight, Saves: home, ConfigFiles: home,
		Pilot: pilot.Auto, Seed: new(uint64(1)), Warn: func(err error) { b.Error(err) },
	})
	require.NoError(b, err)
	defer game.Close()
	require.NoError(b, game.Play(pack, index))

	now := time.Now()
	cpuAfter := func(frames int) float64 {
		for range frames {
			now = now.Add(time.Second / 60)
			game.Tick(now)
		}
		var usage syscall.Rusage
		require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
	}
	warm := cpuAfter(warmFrames)
	return cpuAfter(timedFrames) - warm
}
