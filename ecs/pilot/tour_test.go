package pilot_test

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/levels"
	"carom/physics/geom"
)

// Whole games of every table are a soak test.
func TestTheAutopilotClearsASampleOfTheTour(t *testing.T) {
	for _, name := range []string{"Rack and Ruin", "Windmill", "Demolition"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			assert.Equal(t, frame.Cleared, match{level: tourLevel(t, name), seed: 1, seconds: 180}.play(t).outcome)
		})
	}
}

func TestTheToursTablesAreSoundAndEachLooksItsOwn(t *testing.T) {
	pack, err := levels.ReadPack("../../levels/tour")
	require.NoError(t, err)
	require.Equal(t, levels.Tour(), pack.Levels())
	var looks []levels.Presentation
	for _, file := range pack {
		assert.Empty(t, file.Warnings(), file.Path)
		assert.NotContains(t, looks, file.Level.Presentation, file.Path)
		assert.LessOrEqual(t, len(file.Level.Hint), 80, "a hint fits one line")
		looks = append(looks, file.Level.Presentation)
	}
}

var tourLevels = sync.OnceValue(levels.Tour)

func tourLevel(t *testing.T, name string) levels.Level {
	i := slices.IndexFunc(tourLevels(), func(l levels.Level) bool { return l.Name == name })
	require.GreaterOrEqual(t, i, 0, "the Tour has no table named %q", name)
	return tourLevels()[i]
}

func tourTable(t *testing.T, name string) *gametest.Game {
	return gametest.New(t, gametest.Level(tourLevel(t, name)))
}

// displaced counts the bodies whose names start so, that have since gone or moved by more than a distance.
func displaced(g *gametest.Game, before []frame.Body, name string, distance float64) (count int) {
	for _, was := range before {
		if now := g.Frame().Body(was.ID); strings.HasPrefix(was.Name, name) && (now == nil || now.Position.Dist(was.Position) > distance) {
			count++
		}
	}
	return count
}

// keeper plays as most people start: it stays at the bottom, and slides towards where it saw the lowest ball a moment
// ago, foreseeing no bounce but off a wall. It does not aim.
type keeper struct {
	dice         *rand.Rand
	target, miss float64
}

func (k *keeper) Steer(f *frame.Frame) frame.Input {
	const speed, glanceTicks = 35, 20 // u/s; a sixth of a second
	if f.Phase == frame.Serving || f.Tick%600 == 0 {
		k.miss = 2.4 * (k.dice.Float64() - 0.5)
	}
	if f.Tick%glanceTicks == 0 && len(f.Balls) > 0 {
		ball := slices.MinFunc(f.Balls, func(a, b frame.Ball) int { return int(a.Position.Y + a.Velocity.Y - b.Position.Y - b.Velocity.Y) })
		k.target = ball.Position.X / 2
		if fall, g := -ball.Velocity.Y, -f.Gravity.Y; fall > 0 {
			drop := max(0, ball.Position.Y-f.Paddle.Position.Y-0.7)
			x := ball.Position.X + ball.Velocity.X*2*drop/(fall+math.Sqrt(fall*fall+2*max(0, g)*drop))
			k.target = 19.6 * math.Asin(math.Sin(x/19.6*math.Pi/2)) * 2 / math.Pi
		} else {
			k.miss = 2.4 * (k.dice.Float64() - 0.5)
		}
	}
	input := frame.Input{Move: geom.V(k.target+k.miss-f.Paddle.Hand.X, 0).Limit(speed * frame.TickSeconds)}
	if f.Tick%60 == 59 {
		input.Actions = frame.Serve
	}
	return input
}

// It logs the table in docs/bodies.md.
func TestSoakTheTourIsClearedByTheAutopilotAndFromTheBottom(t *testing.T) {
	if os.Getenv("CAROM_SOAK") == "" {
		t.Skip("CAROM_SOAK is not set, and this plays each table ten times")
	}
	const seeds = 5
	for _, level := range levels.Tour() {
		for _, who := range []string{"auto", "keeper"} {
			var times []float64
			lost := 0
			for seed := uint64(1); seed <= seeds; seed++ {
				m := match{level: level, seed: seed, seconds: 600}
				if who == "keeper" {
					m.player = &keeper{dice: rand.New(rand.NewPCG(seed, 0))}
				}
				r := m.play(t)
				if lost += len(r.losses); r.outcome == frame.Cleared {
					times = append(times, r.seconds)
				}
			}
			slices.Sort(times)
			if assert.GreaterOrEqual(t, len(times), map[string]int{"auto": 5, "keeper": 4}[who], "%s on %s, with %d lives lost", who, level.Name, lost) {
				t.Logf("%-14s %-6s cleared %2d, median %3.0f s, %2d lives lost", level.Name, who, len(times), times[len(times)/2], lost)
			}
		}
	}
}
