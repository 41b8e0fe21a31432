//go:build cgo && linux

package e2e

import (
	"math"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/levels"
)

// endless cannot be cleared by an idle paddle, as only the paddle breaks its brick.
var endless = board(map[levels.Cell]levels.Brick{corner: 57})

func TestSavedFilesChangeTheRunningGameWhoseRecordingOutlivesAKill(t *testing.T) {
	d := newDesk(t)
	pack, physics := d.install(endless), filepath.Join(d.home, "tuning", "physics.toml")
	p := d.play("--levels", pack, "--pilot", "idle", "--config", filepath.Dir(physics), "--set", "rules.lives.start=99")
	p.until("a serve", inPhase("playing"))

	d.save(physics, []byte("ball.max_speed = 5"))
	p.until("the ball to slow down", func(now tick) bool {
		return len(now.Balls) > 0 && math.Abs(math.Hypot(now.Balls[0].VX, now.Balls[0].VY)-5) < 0.01
	})

	d.save(physics, []byte("ball.max_speed = 500"))
	edited := endless
	edited.Number = 42
	d.save(filepath.Join(pack, "level_001.ron"), levels.Marshal(&edited))
	reloaded := p.until("the level to reload", func(now tick) bool { return now.Level == 42 })
	later := p.until("the next serve", func(now tick) bool { return now.T > reloaded.T+1.5 && now.Phase == "playing" })
	assert.LessOrEqual(t, math.Hypot(later.Balls[0].VX, later.Balls[0].VY), 5.01, "the last good value stays")

	require.NoError(t, p.game.Process.Kill())
	<-p.ended
	assert.Contains(t, p.stderr.String(), "physics.toml:1:1: physics.ball.max_speed is 500")
	output, err := d.carom("replay", "--verify", "--trace", "-").CombinedOutput()
	require.NoError(t, err, "%.500s", output)
	for _, want := range []string{"is cut off", `"level":42`, "verified"} {
		assert.Contains(t, string(output), want)
	}
}

func TestTheViewerSeeksStepsAndCloses(t *testing.T) {
	d := newDesk(t)
	file := filepath.Join(d.home, "game.carom")
	require.NoError(t, d.carom("sim", "1", "--pilot", "idle", "--seconds", "100", "--record", file,
		"--levels", d.install(endless), "--set", "rules.lives.start=99").Run())
	p := d.open("replay", file)
	p.until("it to play", func(now tick) bool { return now.T > 0.1 })
	at := func(seconds float64) func(tick) bool {
		return func(now tick) bool { return math.Abs(now.T-seconds) < 1e-6 }
	}

	p.press("space", "9")
	p.until("nine tenths", at(90))
	p.press("Left")
	p.until("five seconds back", at(85))
	p.press("comma")
	p.until("a tick back", at(85-1.0/120))
	p.press("Escape")

	p.ends()
}

// outlinePixels takes a screenshot, and counts the pixels in the blue of colliders and of the inspector's names.
func (p *player) outlinePixels() (count int) {
	p.t.Helper()
	picture := p.screenshot()
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if r, g, b, _ := picture.At(x, y).RGBA(); b > g && g > r*3/2 && g > 0x6000 {
				count++
			}
		}
	}
	return count
}

func TestTheDebugViewsShowOnlyInCheatMode(t *testing.T) {
	d := newDesk(t)
	p := d.play("--levels", d.install(quick))
	p.until("the game to start", inPhase("serving"))
	p.press("F3", "F4")
	plain := p.outlinePixels()

	p.press("g")
	p.until("cheat mode", func(now tick) bool { return now.Cheat })
	assert.Less(t, p.outlinePixels(), plain+20)
	p.press("F3")
	assert.Greater(t, p.outlinePixels(), plain+300, "the overlay")
	p.press("F3", "F4")
	assert.Greater(t, p.outlinePixels(), plain+50, "the inspector")

	p.quit()
}
