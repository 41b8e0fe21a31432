//go:build cgo && linux

package main

import (
	"fmt"
	"slices"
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
	timedFrames             = 600
	timedWidth, timedHeight = 1280, 720
)

var timedSettings = []string{"settings.video.quality=normal", "settings.sound.muted=true"}

// stopwatch times each of the game's frames, tells it that they come 60 to the second, and takes out the drawing.
const stopwatch = `
	var times = [];
	const ask = requestAnimationFrame;
	requestAnimationFrame = (frame) => ask(() => {
		const start = performance.now();
		frame(times.length * 1000 / 60);
		times.push(performance.now() - start);
	});
	WebGL2RenderingContext.prototype.drawElements = WebGL2RenderingContext.prototype.clear = () => {};`

// BenchmarkRatioBrowser times the Go side of a frame, two ticks included, in Chromium and natively. The autopilot plays
// the campaign's fullest level. Neither side rasterises: that is the GPU's work.
func BenchmarkRatioBrowser(b *testing.B) {
	s, pack := buildSite(b), career.Campaign()
	fullest := slices.MaxFunc(pack.Levels, func(a, b levels.Level) int { return a.Bricks() - b.Bricks() })
	index := slices.IndexFunc(pack.Levels, func(level levels.Level) bool { return level.Number == fullest.Number })

	for b.Loop() {
		native := timeNatively(b, pack, index)

		p := s.open(b, stopwatch)
		p.resize(timedWidth, timedHeight)
		s.load(p, fmt.Sprintf("level=%d&pilot=auto&seed=1&set=%s&set=%s", fullest.Number, timedSettings[0], timedSettings[1]))
		p.await(fmt.Sprint("times.length >= ", timedFrames))
		browser := evaluate[[]float64](p, "times")[:timedFrames]

		slices.Sort(native)
		slices.Sort(browser)
		const median, slow = timedFrames / 2, timedFrames * 95 / 100
		b.ReportMetric(native[median], "native-ms")
		b.ReportMetric(native[slow], "native-p95-ms")
		b.ReportMetric(browser[median], "browser-ms")
		b.ReportMetric(browser[slow], "browser-p95-ms")
		b.ReportMetric(browser[median]/native[median], "browser/native")
	}
}

func timeNatively(b *testing.B, pack *career.Pack, index int) (milliseconds []float64) {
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

	origin := time.Now()
	for frame := range time.Duration(timedFrames) {
		start := time.Now()
		game.Tick(origin.Add(frame * time.Second / 60))
		milliseconds = append(milliseconds, time.Since(start).Seconds()*1000)
	}
	return milliseconds
}
