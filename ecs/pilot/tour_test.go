package pilot_test

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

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

func TestAPlainServeScattersTheRackAndPots(t *testing.T) {
	g := tourTable(t, "Rack and Ruin")
	rack := slices.Clone(g.Frame().Bodies)
	g.RunFor(2 * time.Second)
	require.Zero(t, displaced(g, rack, "rack", 0.01))

	g.Press(frame.Serve)
	g.RunFor(4 * time.Second)

	assert.Greater(t, displaced(g, rack, "rack", 2), 14, "of 28")
	assert.NotEmpty(t, g.Events(frame.BodyPotted))
}

func TestOneMotorTurnsEveryCogByTheRatioOfItsTeeth(t *testing.T) {
	g := tourTable(t, "Gear Train")
	before := slices.Clone(g.Frame().Bodies)
	g.RunFor(20 * time.Second)

	require.Len(t, g.Frame().Bodies, 7)
	const teethPassed = 12 * 20 * 24 / 360.0
	for i, cog := range g.Frame().Bodies {
		teeth := float64(cog.Bricks-1) / 2
		if cog.Name == "left" || cog.Name == "right" {
			teeth = -teeth
		}
		assert.InDelta(t, teethPassed, teeth*(cog.Angle-before[i].Angle)/(2*math.Pi), 0.5, cog.Name)
	}
	assert.Empty(t, g.Events(frame.BrickHit), "the teeth do not wear")
}

func TestTheMillsSailsThrowTheBallDownOnOneSideAndUpOnTheOther(t *testing.T) {
	speedAfter := func(x, y, vy float64) float64 {
		g := tourTable(t, "Windmill")
		g.AddBall(gametest.At(x, y), gametest.Moving(0, vy))
		g.RunUntil(frame.BrickHit)
		return g.Ball().Velocity.Y
	}
	assert.Less(t, speedAfter(7, 2, 16), -19.0)
	assert.Greater(t, speedAfter(-7, 8, -16), 19.0)
}

func TestTheFuseDropsTheWreckingBallThroughTheTower(t *testing.T) {
	g := tourTable(t, "Demolition")
	before := slices.Clone(g.Frame().Bodies)
	g.RunFor(5 * time.Second)
	require.Zero(t, displaced(g, before, "", 0.2), "all stands until the fuse is lit")

	g.Press(frame.Serve)
	g.RunUntil(frame.BrickIgnited)
	for g.Body("bob").Position.X < 0 && g.Frame().Seconds() < 15 {
		g.Step(frame.Input{})
	}
	require.Zero(t, displaced(g, before, "tower", 2))
	assert.Greater(t, g.Body("bob").Velocity.X, 12.0)
	g.RunFor(2 * time.Second)

	assert.Greater(t, displaced(g, before, "tower", 2), 12, "of 17")
}

func TestAChainHangsStillThenSwaysAndFallsWhenItIsCut(t *testing.T) {
	g := tourTable(t, "Weigh Anchor")
	before := slices.Clone(g.Frame().Bodies)
	g.RunFor(3 * time.Second)
	require.Zero(t, displaced(g, before, "", 0.2))

	for range 5 { // the hits that a link takes
		link := g.Body("chain 3").Position
		g.AddBall(gametest.At(link.X-1.2, link.Y), gametest.Moving(16, 0))
		g.RunUntil(frame.BrickHit)
		g.RunFor(100 * time.Millisecond)
		if g.Frame().Body(before[2].ID) == nil {
			break
		}
	}
	assert.Positive(t, displaced(g, before, "chain 2", 0.1))
	g.RunFor(1500 * time.Millisecond)

	assert.Less(t, g.Body("anchor").Position.Y, -3.0)
}

func TestThePinballLaneCarriesTheBallRoundTheTopOfASlopingTable(t *testing.T) {
	g := tourTable(t, "Full Tilt")
	g.AddBall(gametest.At(19.5, -2), gametest.Moving(0, 26))
	for g.Ball().Position.X > 8 && g.Frame().Seconds() < 2 {
		g.Step(frame.Input{})
	}

	assert.Greater(t, g.Ball().Position.Y, 13.0)
	assert.Less(t, g.Ball().Velocity.X, -12.0)
	assert.Equal(t, geom.V(0, -8), g.Frame().Gravity)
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
