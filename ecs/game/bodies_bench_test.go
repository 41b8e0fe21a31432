package game_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/game/gametest"
	"carom/ecs/internal/ratio"
	"carom/ecs/pilot"
	"carom/levels"
	"carom/physics/geom"
)

// playAgainstBare has the autopilot play a level, and times every tick and its Frame, but not the pilot's thinking.
// Every quarter of a second, bare Chipmunk steps copies of the bodies as they then are for as long. The same game is
// played again and again, and each quarter counts with its best time, so that a busy machine is left out and no
// costly stretch is.
func playAgainstBare(b *testing.B, level levels.Level, seconds int) {
	const lapTicks, games = frame.TicksPerSecond / 4, 3
	config := configs.Default()
	var best [][2]time.Duration
	for b.Loop() {
		for range games {
			g, err := game.New(game.Options{Levels: []levels.Level{level}, Seed: 1, Physics: config.Physics, Rules: config.Rules})
			require.NoError(b, err)
			hand, err := pilot.New(pilot.Auto, 1, config.Physics)
			require.NoError(b, err)
			var f frame.Frame
			g.Frame(&f)
			for lap := 0; lap < 4*seconds && f.Outcome == frame.Undecided; lap++ {
				var times [2]time.Duration
				bare := bareTick(g, &f)
				bare() // its first tick builds its index
				start := time.Now()
				for range lapTicks {
					bare()
				}
				times[1] = time.Since(start)
				for range lapTicks {
					input := hand.Steer(&f)
					start := time.Now()
					g.Step(input)
					g.Frame(&f)
					times[0] += time.Since(start)
				}
				if lap == len(best) {
					best = append(best, times)
				}
				best[lap] = [2]time.Duration{min(best[lap][0], times[0]), min(best[lap][1], times[1])}
			}
		}
	}
	var ours, theirs, worst float64
	for _, lap := range best {
		ours, theirs, worst = ours+lap[0].Seconds(), theirs+lap[1].Seconds(), max(worst, lap[0].Seconds())
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1e6*ours/float64(len(best)*lapTicks), "µs-ours")
	b.ReportMetric(1e6*worst/lapTicks, "µs-ours-worst")
	b.ReportMetric(1e6*theirs/float64(len(best)*lapTicks), "µs-theirs")
	b.ReportMetric(ours/theirs, "ratio")
}

func BenchmarkRatioTablesToBareChipmunk(b *testing.B) {
	for _, level := range levels.Tour() {
		b.Run(level.Title(), func(b *testing.B) { playAgainstBare(b, level, 120) })
	}
}

// The costly case: 150 loose bricks are stacked against the top wall by their pull, and the balls keep them awake.
func BenchmarkRatioAStackToBareChipmunk(b *testing.B) {
	cells := levels.CellRange{TopLeft: levels.Cell{Column: 2}, BottomRight: levels.Cell{Row: 9, Column: 16}}
	level := levels.Level{Bodies: []levels.Body{{Cells: &cells, Separate: true, Loose: true, Drag: new(0.0), Pull: geom.V(0, 10)}}}
	for cell := range levels.Cells() {
		if cell.Row < 10 && cell.Column >= 2 && cell.Column <= 16 {
			level.Grid.Set(cell, 13)
		}
	}
	playAgainstBare(b, level, 5)
}

// Gravity holds 64 balls in a top corner of a level without bodies.
func BenchmarkRatioAPileOfBallsToBareChipmunk(b *testing.B) {
	for _, merged := range []float64{0, 8} {
		b.Run(fmt.Sprint("merge_substeps=", merged), func(b *testing.B) {
			g := gametest.New(b, gametest.Brick(20, 19, 0), gametest.NoAssists(),
				gametest.Set("physics.world.merge_substeps", merged), gametest.Set("physics.ball.restitution", 0.5),
				gametest.Edit(func(l *levels.Level) { l.Gravity = levels.Gravity{Down: -20, Left: -20} }))
			for i := range 64 {
				g.AddBall(gametest.At(19-float64(i%8), 14-float64(i/8)*0.9))
			}
			g.RunFor(10 * time.Second)
			ratio.Report(b, wholeTick(g.Game()), bareTick(g.Game(), g.Frame()))
		})
	}
}

// A ball bounces under a shelf, above which 150 bricks lie flush: loose, or else fixed on bodies or in the grid.
func BenchmarkRatioLooseBricksAtRestToFixed(b *testing.B) {
	table := func(options ...gametest.Option) func() {
		g := gametest.New(b, append([]gametest.Option{
			gametest.Bricks(20, 1, 2, 10, 16), gametest.Bricks(90, 15, 0, 15, 19), gametest.Bricks(90, 19, 0, 19, 19),
			gametest.Brick(57, 19, 0), gametest.Set("physics.assist.rescue_seconds", 0),
		}, options...)...)
		g.AddBall(gametest.At(0, -10), gametest.Moving(9, 13))
		g.RunFor(time.Second)
		return wholeTick(g.Game())
	}
	bodies := func(loose bool) gametest.Option {
		return gametest.Bodies(fmt.Sprintf(`bodies: [(cells: (1, 2, 10, 16), separate: true, loose: %v)]`, loose))
	}
	b.Run("on bodies", func(b *testing.B) { ratio.Report(b, table(bodies(true)), table(bodies(false))) })
	b.Run("in the grid", func(b *testing.B) { ratio.Report(b, table(bodies(true)), table()) })
}
