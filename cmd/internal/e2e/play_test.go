//go:build cgo && linux

package e2e

import (
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/store"
	"carom/configs"
	"carom/levels"
)

// board is a level with the ball above the paddle, at x = -1, and no luck.
func board(bricks map[levels.Cell]levels.Brick) levels.Level {
	level := levels.Level{RewardChance: new(0.0), BurnChance: new(0.0)}
	level.Grid[15][9], level.Grid[18][9] = levels.BallMarker, levels.PaddleMarker
	for cell, brick := range bricks {
		level.Grid.Set(cell, brick)
	}
	return level
}

var (
	overhead, corner = levels.Cell{Row: 12, Column: 9}, levels.Cell{}

	// A serve clears quick, and scores on long. In deadly the paddle dies if it goes to the right.
	quick  = board(map[levels.Cell]levels.Brick{overhead: levels.Plain})
	long   = board(map[levels.Cell]levels.Brick{overhead: levels.Plain, corner: 13})
	deadly = board(map[levels.Cell]levels.Brick{corner: 13, {Row: 18, Column: 12}: 91})
)

func (p *player) paddleReaches(x, y float64) {
	p.t.Helper()
	p.until("the paddle to arrive", func(now tick) bool { return math.Hypot(now.Paddle.X-x, now.Paddle.Y-y) < 0.01 })
}

func TestMoveServeScorePauseResumeCheatAndQuit(t *testing.T) {
	d := newDesk(t)
	p := d.play("--levels", d.install(long, long, long))
	start := p.until("the game to start", inPhase("serving")).Paddle

	p.Xdotool("mousemove_relative", "--", "160", "-32")
	p.paddleReaches(start.X+5, start.Y+1)
	p.Xdotool("click", "4")
	p.until("the wheel to tilt", func(now tick) bool { return now.Paddle.Angle > 0.1 })
	p.Xdotool("click", "3", "mousemove_relative", "--", "-160", "32")
	p.paddleReaches(start.X, start.Y)
	p.until("the right click to level", func(now tick) bool { return math.Abs(now.Paddle.Angle) < 0.01 })

	p.press("n")
	assert.Equal(t, 1, p.until("a cheat key to beep", saw("beep")).Level)
	p.Xdotool("click", "1")
	p.until("a brick to pay", func(now tick) bool { return now.Score == 25 })

	p.press("Escape")
	paused := p.until("the pause", inPhase("paused"))
	p.Xdotool("mousemove", "10", "200", "mousemove", "5", "5", "key", "Left", "Down", "Down", "Return")
	p.sees("Settings") // so time has passed, and all of that was heard
	p.press("Escape")
	p.sees("Paused")
	_, moved := p.next()
	require.False(t, moved, "a pause writes one line")

	p.Xdotool("click", "1")
	resumed := p.until("the click to resume", func(tick) bool { return true })
	assert.InDelta(t, paused.T+1.0/120, resumed.T, 1e-6)
	assert.False(t, saw("ball_served")(resumed))
	later := p.until("a while", func(now tick) bool { return now.T > paused.T+0.2 })
	assert.InDelta(t, paused.Paddle.X, later.Paddle.X, 0.01, "what the mouse did meanwhile does not reach the paddle")

	p.press("g")
	p.sees("Turn on cheat mode.")
	p.press("Down", "Return")
	p.until("cheat mode", func(now tick) bool { return now.Cheat })
	p.press("3", "Return")
	assert.True(t, p.until("the jump", func(now tick) bool { return now.Level == 3 }).Cheat)
	p.press("n")
	p.until("N to wrap round", func(now tick) bool { return now.Level == 1 })
	p.quit()
	assert.Empty(t, p.stderr.String())
}

func TestNewGameClearQuitContinueLoseAndSignTheTable(t *testing.T) {
	d := newDesk(t)
	d.install(quick, deadly)

	p := d.play()
	p.sees("")
	p.press("Down", "Down", "Return")
	p.sees("Level packs")
	p.press("Down", "Down", "Return") // past the Tour and Classic
	p.sees("")
	p.press("Return")
	p.sees("New game")
	p.press("Down", "Return") // hard, which has only two lives to lose
	p.until("the new game", inPhase("serving"))
	p.press("space")
	p.sees("Table cleared")
	p.press("r")
	assert.Zero(t, p.until("the level again", saw("level_started")).Score)
	p.press("space")
	p.sees("Table cleared")
	p.press("space")
	p.until("the second level", func(now tick) bool { return now.Level == 2 })
	p.quit()

	p = d.play()
	p.sees("")
	p.press("Return")
	continued := p.until("the saved game", inPhase("serving"))
	assert.Equal(t, []int{2, 25, 2}, []int{continued.Level, continued.Score, continued.Lives})

	p.Xdotool("keydown", "Right")
	p.sees("Game over")
	p.Xdotool("keyup", "Right")
	p.press("Return")
	p.sees("Your name")
	p.Xdotool("type", "Meg Q")
	p.press("Return")
	p.sees("High scores")
	p.showsAFreshScore()
	p.press("Escape")
	p.sees("Game over")
	p.press("q")
	p.ends()

	scores, err := store.OpenScores(store.Folder(d.data("")))
	require.NoError(t, err)
	table := scores.Value.Tables["packs/test"][store.Hard]
	require.Len(t, table, 1)
	assert.Equal(t, store.Score{Name: "Meg Q", Points: 25, Level: 2, When: table[0].When}, table[0])
}

// showsAFreshScore waits until the table's first row is framed in brass, with ivory letters in it.
func (p *player) showsAFreshScore() {
	p.t.Helper()
	p.eventually("the name in the table", func() bool {
		row, brass, ivory := p.Screen(image.Rect(100, 86, 200, 116)).Pix, 0, 0
		for ; len(row) > 0; row = row[4:] {
			if row[0] > 160 && row[2] > 150 {
				ivory++
			} else if row[0] > 160 {
				brass++
			}
		}
		return brass >= 200 && ivory > 20
	})
}

func TestLosingFocusPausesAndLetsGoOfKeys(t *testing.T) {
	d := newDesk(t)
	p := d.play("--levels", d.install(long), "--set", "settings.accessibility.game_speed=0.5")
	window := p.sees("")
	p.until("the game to start", inPhase("serving"))
	p.Xdotool("windowfocus", "--sync", window, "keydown", "Left")
	p.until("the key to move the paddle", func(now tick) bool { return now.Paddle.X < -1.1 })

	p.Xdotool("windowunmap", "--sync", window)
	p.until("the pause", inPhase("paused"))
	p.Xdotool("keyup", "Left", "mousemove", "900", "700", "windowmap", "--sync", window, "windowfocus", "--sync", window)
	p.sees("Paused")
	p.press("Escape")
	resumed := p.until("the resume", inPhase("serving"))
	later := p.until("a while", func(now tick) bool { return now.T > resumed.T+0.3 })
	assert.InDelta(t, resumed.Paddle.X, later.Paddle.X, 1)
	assert.InDelta(t, resumed.Paddle.Y, later.Paddle.Y, 0.01)
}

func TestFullscreenGivesTheWindowBackAndMinimisingPauses(t *testing.T) {
	d := newDesk(t)
	d.manageWindows()
	p := d.play("--levels", d.install(long))
	window := p.sees("")
	p.Xdotool("windowactivate", "--sync", window)
	p.until("the game to start", inPhase("serving"))
	for _, size := range []string{"1280x720", "480x360"} {
		p.press("F11")
		p.eventually(size, func() bool { return strings.Contains(p.Xdotool("getwindowgeometry", window), size) })
	}
	p.Xdotool("windowminimize", "--sync", window)
	assert.InDelta(t, -1, p.until("the pause", inPhase("paused")).Paddle.X, 0.01, "none of it moved the paddle")
	p.Xdotool("windowactivate", "--sync", window)
	p.sees("Paused")
	p.press("q")
	p.ends()
}

func TestShortcutsAreRememberedAndFlagsAreNot(t *testing.T) {
	d := newDesk(t)
	p := d.play("--levels", d.install(long), "--quality", "low")
	p.until("the game to start", inPhase("serving"))
	p.press("c")
	assert.Equal(t, image.Pt(480, 360), p.screenshot().Bounds().Size())
	p.quit()

	want := configs.Default()
	want.Settings.Video.TiltedCamera = true
	got, err := configs.Load(configs.Sources{Dir: filepath.Join(d.home, ".config/carom")})
	require.NoError(t, err)
	assert.Equal(t, want, got)
}

func TestBrokenFilesAreReportedAndKeptAndTheGamePlays(t *testing.T) {
	d := newDesk(t)
	pack, settings := d.install(long), filepath.Join(d.home, ".config/carom/settings.toml")
	broken := map[string]string{d.data("progress.json"): `{"version": 9}`, settings: "[video]\nhologram = true\n"}
	for path, text := range broken {
		d.save(path, []byte(text))
	}
	p := d.play("--levels", pack)
	p.until("the game to start", inPhase("serving"))
	p.press("c")
	p.quit()

	for path, text := range broken {
		kept, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, text, string(kept))
		assert.Contains(t, p.stderr.String(), path+" is left as it is")
	}
}

func TestAWindowThatCannotOpenIsOneSentence(t *testing.T) {
	d := newDesk(t)
	for variable, advice := range map[string]string{"DISPLAY=": "no display", "MESA_GL_VERSION_OVERRIDE=2.1": "no OpenGL 3.3"} {
		game := d.carom()
		game.Env = append(game.Env, variable)
		output, _ := game.CombinedOutput()
		assert.Equal(t, 1, game.ProcessState.ExitCode())
		assert.Contains(t, string(output), advice)
		assert.Equal(t, 1, strings.Count(string(output), "\n"), "%s", output)
	}
}
