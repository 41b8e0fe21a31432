package system_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/levels"
	"carom/physics/geom"
)

const generation = 7 * second / 10

// blinker is a Life level with three bricks across row 5, which flip to stand up column 10 and back.
func blinker(t *testing.T, options ...gametest.Option) *gametest.Game {
	t.Helper()
	life := gametest.Edit(func(l *levels.Level) { l.Life = true })
	return start(t, append(options, life, patient(), gametest.Bricks(20, 5, 9, 5, 11))...)
}

func TestLifeStepsOnlyWhileABallIsInPlay(t *testing.T) {
	g := blinker(t)
	g.RunFor(3 * generation)
	require.Empty(t, g.Events(frame.BrickBorn))

	park(g)
	g.RunFor(generation)
	assert.Equal(t, []levels.Brick{20, 20, 20, 0}, []levels.Brick{g.BrickAt(4, 10), g.BrickAt(5, 10), g.BrickAt(6, 10), g.BrickAt(5, 9)})

	g.RunFor(generation)
	assert.Equal(t, []levels.Brick{0, 20}, []levels.Brick{g.BrickAt(4, 10), g.BrickAt(5, 9)})
	assert.Equal(t, levels.Plain, g.BrickAt(0, 0), "the edge never changes")
	assert.Zero(t, g.Frame().Score)
}

func TestOtherLevelsDoNotLive(t *testing.T) {
	g := start(t, gametest.Bricks(20, 5, 9, 5, 11))
	park(g)

	g.RunFor(3 * generation)

	assert.Equal(t, levels.Plain, g.BrickAt(5, 9))
}

func TestGenerationsTakeTheirKindsFromTheTopRowInTurn(t *testing.T) {
	g := blinker(t, gametest.Brick(36, 0, 2), gametest.Brick(39, 0, 4))
	park(g)

	var born []levels.Brick
	for range 4 {
		born = append(born, g.RunUntil(frame.BrickBorn).Brick)
	}

	assert.Equal(t, []levels.Brick{36, 20, 39, 36}, born)
}

func TestNothingIsBornOnTheBallOrThePaddle(t *testing.T) {
	g := blinker(t, gametest.Brick(2, 6, 10))
	g.AddBall(gametest.At(1, 8.25))

	g.RunFor(generation + second/10)

	assert.Len(t, g.Events(frame.BrickDied), 2)
	assert.Empty(t, g.Events(frame.BrickBorn))
	assert.Equal(t, geom.V(1, 8.25), g.Ball().Position)
}

func TestNothingIsBornOnAStuckBall(t *testing.T) {
	// The paddle is clear of cell (6, 10), which reaches down to y = 4.5, but the ball on it is not.
	g := blinker(t, gametest.Brick(2, 7, 10))
	g.Catch(levels.StickyPaddle)
	g.AddBall(gametest.At(1, 4.8), gametest.Moving(0, -16))
	g.RunUntil(frame.BallStuck)

	g.RunUntil(frame.BrickDied)

	require.True(t, g.Ball().Stuck)
	assert.Equal(t, []levels.Brick{levels.Plain, levels.Empty}, []levels.Brick{g.BrickAt(4, 10), g.BrickAt(6, 10)})
}

func TestAStruckCellStaysBarrenForFiveSeconds(t *testing.T) {
	// A block of four that loses a corner grows it back at once, unless the cell is barren.
	g := blinker(t, gametest.Bricks(20, 10, 15, 11, 16))
	park(g)
	strike(t, g, 11, 16)

	g.RunFor(5*second - second/10)
	assert.Equal(t, levels.Empty, g.BrickAt(11, 16))
	g.RunFor(generation + second/10)
	assert.Equal(t, levels.Plain, g.BrickAt(11, 16))
}

func TestBirthsStopAfterTwoMinutes(t *testing.T) {
	g := blinker(t)
	park(g)

	g.RunFor(119 * second)
	assert.Equal(t, 4, g.Frame().BricksLeft)
	g.RunFor(3 * second)
	assert.Equal(t, 1, g.Frame().BricksLeft)
}
