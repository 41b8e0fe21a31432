//go:build cgo && unix

package scene

import (
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/rally"
	"carom/scene/scenetest"
)

// stopwatch keeps the cost of each frame: the CPU time of the whole process, and the time on the wall.
type stopwatch struct{ cpu, wall []time.Duration }

func (s *stopwatch) time(tb testing.TB, frame func()) {
	processTime := func() time.Duration {
		var usage syscall.Rusage
		require.NoError(tb, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	cpu, wall := processTime(), time.Now()
	frame()
	s.cpu, s.wall = append(s.cpu, processTime()-cpu), append(s.wall, time.Since(wall))
}

func meanMillis(times []time.Duration) (mean float64) {
	for _, one := range times {
		mean += 1e3 * one.Seconds() / float64(len(times))
	}
	return mean
}

func percentileMillis(times []time.Duration, percent int) float64 {
	return 1e3 * slices.Sorted(slices.Values(times))[(len(times)-1)*percent/100].Seconds()
}

// openBench returns a window of 1280 by 720, and the stock scene in it.
func openBench(b *testing.B, quality configs.Quality) (w *Window, stock func()) {
	scenetest.NewDisplay(b)
	settings := configs.Default().Settings
	settings.Sound.Muted, settings.Video.Quality = true, quality
	w, err := Open(Options{Width: 1280, Height: 720, Settings: settings, Warn: func(err error) { b.Error(err) }})
	require.NoError(b, err)
	b.Cleanup(w.Close)
	w.SetRole(Watching)
	w.Observe(&frame.Frame{})
	w.Draw(1, true) // the program's first frame, which has a benchmark of its own
	stock = stockScene(b, w)
	stock()
	return w, stock
}

const ticksPerFrame = frame.TicksPerSecond / 60

// BenchmarkRatioFrame compares the CPU time of a frame of a [rally.Rally] with that of a stock g3n scene, drawing a few
// of each in turn, so that both meet the same load.
func BenchmarkRatioFrame(b *testing.B) {
	for _, quality := range []configs.Quality{configs.QualityLow, configs.QualityNormal, configs.QualityHigh} {
		for _, camera := range []string{"still", "moving"} {
			b.Run(string(quality)+"/"+camera, func(b *testing.B) {
				w, stock := openBench(b, quality)
				play := rally.New()
				playFrame := func() {
					for range ticksPerFrame {
						play.Step()
						w.Observe(&play.Frame)
					}
					if camera == "moving" {
						w.orbit.Step(geom.V(0.1, 0))
						w.Poll(time.Second / 60)
					}
					w.Draw(0.5, true)
				}
				playFrame()
				var ours, theirs stopwatch
				for b.Loop() {
					for range 20 {
						for range 6 {
							ours.time(b, playFrame)
						}
						theirs.time(b, stock)
						theirs.time(b, stock)
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(meanMillis(ours.cpu)/meanMillis(theirs.cpu), "x-stock")
				b.ReportMetric(meanMillis(ours.cpu), "cpu-ms/frame")
				b.ReportMetric(meanMillis(theirs.cpu), "stock-cpu-ms/frame")
				b.ReportMetric(1e3/meanMillis(ours.wall), "frames/s")
			})
		}
	}
}

// BenchmarkRatioWorstFrame has the autopilot play the campaign's fullest level, from the drop-in to the fade and into
// the next, and then opens each kind of page. It compares the dearest single frame with the stock scene's mean.
func BenchmarkRatioWorstFrame(b *testing.B) {
	for _, quality := range []configs.Quality{configs.QualityLow, configs.QualityNormal} {
		b.Run(string(quality), func(b *testing.B) {
			w, stock := openBench(b, quality)
			var level, menus, theirs stopwatch
			for b.Loop() {
				playLevel(b, w, &level, func() { theirs.time(b, stock) })
				openPages(b, w, &menus)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(percentileMillis(level.cpu, 100)/meanMillis(theirs.cpu), "worst-in-level-x-stock")
			b.ReportMetric(percentileMillis(menus.cpu, 100)/meanMillis(theirs.cpu), "worst-in-menus-x-stock")
			b.ReportMetric(meanMillis(level.cpu)/meanMillis(theirs.cpu), "mean-in-level-x-stock")
			b.ReportMetric(percentileMillis(level.wall, 50), "median-wall-ms")
			b.ReportMetric(percentileMillis(level.wall, 99), "p99-wall-ms")
			b.ReportMetric(float64(len(level.wall)), "frames")
		})
	}
}

// playLevel times each frame of a level, and calls another function once in each second of play.
func playLevel(b *testing.B, w *Window, watch *stopwatch, eachSecond func()) {
	config, campaign := configs.Default(), levels.Campaign()
	fullest := 0
	for i := range campaign[:len(campaign)-1] {
		if campaign[i].Bricks() > campaign[fullest].Bricks() {
			fullest = i
		}
	}
	g, err := game.New(game.Options{Levels: campaign, Start: fullest, Seed: 1, Physics: config.Physics, Rules: config.Rules})
	require.NoError(b, err)
	player, err := pilot.New(pilot.Auto, 1, config.Physics)
	require.NoError(b, err)

	var ticks [ticksPerFrame]frame.Frame
	now := &ticks[len(ticks)-1]
	for g.Frame(now); now.Level.Index == fullest || now.Level.Ticks < 2*frame.TicksPerSecond; {
		for i, before := 0, now; i < len(ticks); i, before = i+1, &ticks[i] {
			g.Step(player.Steer(before))
			g.Frame(&ticks[i])
		}
		require.False(b, now.Phase.Finished())
		watch.time(b, func() {
			for i := range ticks {
				w.Observe(&ticks[i])
			}
			w.Draw(0.5, true)
		})
		if now.Tick%frame.TicksPerSecond == 0 {
			eachSecond()
		}
	}
}

// openPages times each frame that each kind of page draws until it rests.
func openPages(b *testing.B, w *Window, watch *stopwatch) {
	nothing, campaign := func() {}, levels.Campaign()
	items := []Item{{Label: "Resume", Do: nothing}, {Label: "Settings", Do: nothing}, {Label: "Quit to title", Do: nothing}}
	gallery := &LevelsPage{}
	for i := range campaign {
		gallery.Cards = append(gallery.Cards, LevelCard{Level: &campaign[i]})
	}
	for _, page := range []Page{
		&DialogPage{Heading: "Paused", Items: items, Dismiss: nothing}, &SettingsPage{}, &HelpPage{}, gallery, &TitlePage{Items: items},
	} {
		w.OpenPage(page)
		for drew := true; drew; {
			watch.time(b, func() {
				w.Poll(time.Second / 60)
				drew = w.Draw(1, false)
			})
		}
		w.ClosePages()
	}
}
