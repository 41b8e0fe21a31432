package game_test

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/game/gametest"
	"carom/ecs/internal/component"
	"carom/ecs/internal/ratio"
	"carom/ecs/pilot"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

// arena is a game that never changes: balls bounce for ever in three empty rows between solid bricks. The grid has
// room for only 340 bricks beside those rows, so any more stand beyond the top wall, as bodies like the others.
func arena(t gametest.T, bricks, balls int) *game.Game {
	rows := min(bricks/levels.Columns, 17)
	g := gametest.New(t,
		gametest.Bricks(90, 17-rows, 0, 15, 19), gametest.Bricks(90, 19, 0, 19, 19), gametest.Brick(57, 19, 0),
		gametest.Set("physics.assist.rescue_seconds", 0),
	)
	w := g.Game().World()
	for i := range bricks - rows*levels.Columns {
		ecs.Components[component.Body](w).Add(w.Spawn(), component.Body{
			Shape: physics.Shape{Kind: physics.Brick, Size: geom.V(levels.CellWidth, levels.CellHeight)},
			Place: levels.Cell{Row: -8 - i/levels.Columns, Column: i % levels.Columns}.Centre(),
		})
	}
	for i := range balls {
		velocity := geom.Heading(float64(1 + i)).Scale(16)
		g.AddBall(gametest.At(float64(i%32)*1.2-18.6, -10-float64(i/32)), gametest.Moving(velocity.X, velocity.Y))
	}
	return g.Game()
}

func wholeTick(g *game.Game) func() {
	var f frame.Frame
	return func() {
		g.Step(frame.Input{})
		g.Frame(&f)
	}
}

func BenchmarkRatioTickToBareChipmunk(b *testing.B) {
	for _, balls := range []int{1, 64} {
		b.Run(fmt.Sprint("balls=", balls), func(b *testing.B) {
			g := arena(b, 400, balls)
			g.Step(frame.Input{})
			var f frame.Frame
			g.Frame(&f)
			ratio.Report(b, wholeTick(g), bareTick(g, &f))
		})
	}
}

func BenchmarkRatio60BallsTo6(b *testing.B) {
	ratio.Report(b, wholeTick(arena(b, 400, 60)), wholeTick(arena(b, 400, 6)))
}

func BenchmarkRatio400BricksTo40(b *testing.B) {
	ratio.Report(b, wholeTick(arena(b, 400, 6)), wholeTick(arena(b, 40, 6)))
}

// The autopilot plays the first level over and over. One game runs for an hour, while ten others run six minutes
// each, a second of each by turns.
func BenchmarkRatioAnHourToSixMinutes(b *testing.B) {
	player := func() (playSecond func()) {
		config := configs.Default()
		g, err := game.New(game.Options{Levels: levels.Campaign()[:1], Physics: config.Physics, Rules: config.Rules})
		require.NoError(b, err)
		hand, err := pilot.New(pilot.Auto, 1, config.Physics)
		require.NoError(b, err)
		var f frame.Frame
		return func() {
			for range frame.TicksPerSecond {
				g.Frame(&f)
				g.Step(endlessly(hand, &f))
			}
		}
	}
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // the second empties Chipmunk's pools
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	for b.Loop() {
		var race ratio.Race
		var heaps []float64
		hour := player()
		for range 10 {
			short := player()
			for range 6 * 60 {
				race.Lap(hour, short)
			}
			heaps = append(heaps, heap())
			runtime.KeepAlive(hour)
		}
		ours, theirs := race.Medians()
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(10*ours/theirs, "ratio")
		b.ReportMetric(heaps[9]/heaps[0], "memory-ratio")
	}
}
