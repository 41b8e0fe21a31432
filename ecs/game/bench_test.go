package game_test

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/internal/costtest"
	"carom/levels"
)

// tickCosts are the times of the game's ticks, of the pilot's thinking before each, and of bare Chipmunk's ticks.
type tickCosts struct{ game, pilot, bare costtest.Times }

func (c *tickCosts) tick(m *costtest.Match) {
	var input frame.Input
	c.pilot.Time(func() { input = m.Steer() })
	c.game.Time(func() { m.Step(input) })
}

// play times a level to its end. Before each quarter of a second, bare Chipmunk steps copies of the bodies as they
// then are for as long.
func (c *tickCosts) play(b *testing.B, level levels.Level) {
	const lapTicks = frame.TicksPerSecond / 4
	m := costtest.Start(b, game.Options{Levels: []levels.Level{level}, Solo: true})
	for m.Frame.Outcome == frame.Undecided {
		require.Less(b, m.Frame.Seconds(), 900.0, "the pilot cannot finish %s", level.Title())
		bare := bareTick(m.Game, &m.Frame)
		bare() // its first tick builds its index
		for range lapTicks {
			c.bare.Time(bare)
		}
		for i := 0; i < lapTicks && m.Frame.Outcome == frame.Undecided; i++ {
			c.tick(m)
		}
	}
}

// BenchmarkTicks times every tick of each Tour table, and of all Classic.
func BenchmarkTicks(b *testing.B) {
	run := func(name string, all ...levels.Level) {
		b.Run(name, func(b *testing.B) {
			var costs tickCosts
			for b.Loop() {
				for _, level := range all {
					costs.play(b, level)
				}
			}
			costs.game.Report(b, time.Microsecond)
			b.ReportMetric(costs.game.Mean()/costs.bare.Mean(), "x-bare")
			b.ReportMetric(1e6*costs.pilot.Mean(), "µs-pilot")
		})
	}
	for _, level := range levels.Tour() {
		run(fmt.Sprintf("tour-%d", level.Number), level)
	}
	run("classic", levels.Campaign()...)
}

// BenchmarkHour plays for an hour, and compares that with its first six minutes. The Tour is what a player meets;
// one table over and over would show a cost that grows.
func BenchmarkHour(b *testing.B) {
	const sixMinutes = 6 * 60 * frame.TicksPerSecond
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // the second empties Chipmunk's pools
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	run := func(name string, all []levels.Level) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				costs := tickCosts{game: make(costtest.Times, 0, 10*sixMinutes), pilot: make(costtest.Times, 0, 10*sixMinutes)}
				empty, early := heap(), 0.0
				m := costtest.Start(b, game.Options{Levels: all})
				for tick := range 10 * sixMinutes {
					if costs.tick(m); tick == sixMinutes {
						early = heap() - empty
					}
				}
				late := heap() - empty
				runtime.KeepAlive(m)
				costs.game.Report(b, time.Microsecond)
				b.ReportMetric(costs.game.Sum(), "s-in-all")
				b.ReportMetric(costs.pilot.Sum(), "s-pilot")
				b.ReportMetric(costs.game.Sum()/costs.game[:sixMinutes].Sum(), "x-six-minutes")
				b.ReportMetric(early/(1<<20), "MiB-early")
				b.ReportMetric(late/(1<<20), "MiB-late")
			}
		})
	}
	run("tour", levels.Tour())
	run("tour-1", levels.Tour()[:1])
}
