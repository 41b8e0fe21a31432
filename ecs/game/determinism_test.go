package game_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/levels"
)

// hashAfterPlay has the wild pilot play 20 s of a random board.
func hashAfterPlay(t *testing.T, board, seed uint64, meddle func(*game.Game)) string {
	config := configs.Default()
	level := randomLevel(rand.New(rand.NewPCG(board, 0)))
	g, err := game.New(game.Options{Levels: []levels.Level{level}, Seed: seed, Physics: config.Physics, Rules: config.Rules})
	if !assert.NoError(t, err) {
		return ""
	}
	hand, _ := pilot.New(pilot.Wild, board, config.Physics)
	var f frame.Frame
	for tick := range 20 * frame.TicksPerSecond {
		g.Frame(&f)
		g.Step(endlessly(hand, &f))
		if meddle != nil && tick%100 == 0 {
			meddle(g)
		}
	}
	return fmt.Sprintf("%016x", g.Hash())
}

// fuses reports whether this build rounds x*y+z once and not twice.
//
//go:noinline
func fuses(x, y, z float64) bool { return x*y+z != float64(x*y)+z }

// skipIfFused spares a plain go test on a CPU that fuses. Under make, which turns that off, nothing is skipped.
func skipIfFused(t *testing.T) {
	t.Helper()
	if fuses(0.1, 10, -1) && os.Getenv("MAKELEVEL") == "" {
		t.Skip("this build fuses multiply-adds, and so plays another game; make test does not")
	}
}

// If these change on purpose, raise RulesVersion with them, so that older recordings are told apart.
func TestGoldenHashes(t *testing.T) {
	skipIfFused(t)
	require.Equal(t, 1, game.RulesVersion)
	var hashes []string
	for board := range uint64(3) {
		hashes = append(hashes, hashAfterPlay(t, board, 1, nil))
	}
	assert.Equal(t, []string{"a2e27fa8eab5b745", "a25ddfe3933b876c", "d605906a2fd69db9"}, hashes)
}

func TestWorldsInParallelPlayTheSameGame(t *testing.T) {
	hashes := make([]string, 4)
	var games sync.WaitGroup
	for i := range hashes {
		games.Go(func() { hashes[i] = hashAfterPlay(t, 7, 1, nil) })
	}
	games.Wait()

	for _, hash := range hashes[1:] {
		assert.Equal(t, hashes[0], hash)
	}
	assert.NotEqual(t, hashes[0], hashAfterPlay(t, 7, 2, nil), "another seed is another game")
}

func TestLookingAtAGameDoesNotChangeIt(t *testing.T) {
	look := func(g *game.Game) {
		g.Hash()
		g.Inspect(&frame.Debug{}, levels.Cell{}.Centre())
	}
	assert.Equal(t, hashAfterPlay(t, 8, 1, nil), hashAfterPlay(t, 8, 1, look))
}
