//go:build cgo && unix

package scene

import (
	"fmt"
	"os"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/internal/costtest"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/scenetest"
)

// stopwatch keeps the cost of each frame: the CPU time of the whole process, and the time on the wall.
type stopwatch struct{ cpu, wall costtest.Times }

func (s *stopwatch) time(tb testing.TB, frame func()) {
	processTime := func() time.Duration {
		var usage syscall.Rusage
		require.NoError(tb, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	before := processTime()
	s.wall.Time(frame)
	s.cpu = append(s.cpu, processTime()-before)
}

// report gives the times on the wall, and the CPU time against the stock scene's mean.
func (s *stopwatch) report(b *testing.B, stock *stopwatch) {
	s.wall.Report(b, time.Millisecond)
	b.ReportMetric(s.cpu.Mean()/stock.cpu.Mean(), "x-stock")
	b.ReportMetric(slices.Max(s.cpu).Seconds()/stock.cpu.Mean(), "x-stock-worst")
	b.ReportMetric(1e3*stock.cpu.Mean(), "stock-cpu-ms")
	b.ReportMetric(float64(len(s.wall)), "frames")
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

// showing is a level for a benchmark to draw.
type showing struct {
	pack    []levels.Level
	index   int
	quality configs.Quality
	// circling moves the camera in every frame, as behind the title.
	circling bool
	// seconds, unless it is 0, cuts the level short.
	seconds float64
}

// run times every frame of the level, from the drop-in through the fade and into the next: two ticks, the drawing and
// the swap, but not the pilot's thinking. The stock scene is drawn once in each second of play, so both meet the same load.
func (s showing) run(b *testing.B) {
	w, stock := openBench(b, s.quality)
	var ours, theirs stopwatch
	for b.Loop() {
		options := game.Options{Levels: s.pack, Start: s.index}
		ahead, shown := costtest.Start(b, options), costtest.Start(b, options)
		for !s.over(&shown.Frame) {
			var inputs [frame.TicksPerSecond / 60]frame.Input
			for i := range inputs {
				inputs[i] = ahead.Steer()
				ahead.Step(inputs[i])
			}
			ours.time(b, func() {
				for _, input := range inputs {
					shown.Step(input)
					w.Observe(&shown.Frame)
				}
				if s.circling {
					w.orbit.Step(geom.V(0.1, 0))
				}
				w.Poll(time.Second / 60)
				w.Draw(0.5, true)
			})
			if len(ours.wall)%60 == 0 {
				theirs.time(b, stock)
			}
		}
	}
	ours.report(b, &theirs)
}

func (s showing) over(f *frame.Frame) bool {
	return f.Phase.Finished() || f.Level.Index != s.index && f.Level.Ticks >= frame.TicksPerSecond || s.seconds > 0 && f.Seconds() >= s.seconds
}

// BenchmarkFrames draws the dearest Tour table and the fullest Classic level.
func BenchmarkFrames(b *testing.B) {
	classic, fullest := levels.Campaign(), 0
	for i := range classic {
		if classic[i].Bricks() > classic[fullest].Bricks() {
			fullest = i
		}
	}
	b.Run("classic/low", showing{pack: classic, index: fullest, quality: configs.QualityLow}.run)

	const opening = 8 // seconds, while the table is fullest
	for _, s := range []showing{
		{quality: configs.QualityLow}, {quality: configs.QualityLow, circling: true, seconds: opening},
		{quality: configs.QualityNormal}, {quality: configs.QualityNormal, circling: true, seconds: opening},
		{quality: configs.QualityHigh, seconds: opening},
	} {
		name := "tour/" + string(s.quality)
		if s.pack, s.index = levels.Tour(), costtest.TourDearestToDraw-1; s.circling {
			name += "-circling"
		}
		b.Run(name, s.run)
	}
}

// BenchmarkEveryTable draws the whole Tour, at the quality that the game picks.
func BenchmarkEveryTable(b *testing.B) {
	if os.Getenv("CAROM_SOAK") == "" {
		b.Skip("it takes ten minutes: set CAROM_SOAK=1")
	}
	tour := levels.Tour()
	for i := range tour {
		b.Run(fmt.Sprint("tour-", tour[i].Number), showing{pack: tour, index: i, quality: configs.QualityAuto}.run)
	}
}

// BenchmarkMenus opens each kind of page over the dearest Tour table, and times its frames until it rests.
func BenchmarkMenus(b *testing.B) {
	w, stock := openBench(b, configs.QualityAuto)
	nothing, tour := func() {}, levels.Tour()
	w.Observe(&costtest.Start(b, game.Options{Levels: tour, Start: costtest.TourDearestToDraw - 1}).Frame)
	w.Draw(1, false)
	items := []Item{{Label: "Resume", Do: nothing}, {Label: "Settings", Do: nothing}, {Label: "Quit to title", Do: nothing}}
	var ours, theirs stopwatch
	for b.Loop() {
		gallery := &LevelsPage{}
		for i := range tour {
			gallery.Cards = append(gallery.Cards, LevelCard{Level: &tour[i]})
		}
		for _, page := range []Page{
			&DialogPage{Heading: "Paused", Items: items, Dismiss: nothing}, &SettingsPage{}, &HelpPage{}, gallery, &TitlePage{Items: items},
		} {
			w.OpenPage(page)
			for drew := true; drew; {
				var one stopwatch
				if one.time(b, func() { w.Poll(time.Second / 60); drew = w.Draw(1, false) }); drew {
					ours.cpu, ours.wall = append(ours.cpu, one.cpu...), append(ours.wall, one.wall...)
				}
			}
			w.ClosePages()
			theirs.time(b, stock)
		}
	}
	ours.report(b, &theirs)
}
