//go:build cgo && linux

package e2e

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/replay"
	"carom/levels"
	"carom/physics/geom"
)

// edit starts the editor in a window whose table has its middle at 387, 224.
func (d *desk) edit(path string, more ...string) *player {
	d.t.Helper()
	p := &player{desk: d, game: d.carom(append([]string{"edit", path, "--size", "800x450", "--seed", "1", "--set", "settings.sound.muted=true"}, more...)...)}
	p.game.Stderr = &p.stderr
	p.ended = d.start(p.game)
	p.sees(filepath.Base(path))
	return p
}

func (p *player) mouse(script string) {
	p.t.Helper()
	p.Xdotool(strings.Fields(script)...)
}

func TestPaintUndoSaveReopenAndPlay(t *testing.T) {
	const saved, unsaved = "level_001.ron", `level_001.ron \*`
	d := newDesk(t)
	path := filepath.Join(d.home, "pack", saved)

	p := d.edit(path)
	p.mouse("mousemove 397 231 click 1") // row 10, column 10: over the ball
	p.mouse("mousemove 250 120 mousedown 1 mousemove 550 120 mouseup 1")
	p.sees(unsaved)
	p.press("ctrl+z", "ctrl+s")
	p.sees(saved)
	p.press("Escape")
	p.ends()

	file, err := levels.Read(path)
	require.NoError(t, err)
	assert.Equal(t, levels.Grid{10: {10: levels.Plain}, 15: {10: levels.BallMarker}, 18: {10: levels.PaddleMarker}}, file.Level.Grid)

	// One serve clears the level, which brings the editor back. Losing would take three.
	p = d.edit(path)
	p.press("F5")
	p.sees("testing " + saved)
	p.press("space")
	p.sees(saved)
}

func TestAKilledEditorsWorkIsRecovered(t *testing.T) {
	d := newDesk(t)
	path := filepath.Join(d.install(quick), "level_001.ron")

	p := d.edit(path)
	p.mouse("mousemove 250 120 mousedown 1 mousemove 550 120 mouseup 1")
	var painted int
	d.eventually("the whole stroke in the recovery copy", func() bool {
		if file, err := levels.Read(filepath.Join(filepath.Dir(path), ".level_001.ron.recovery")); err == nil {
			painted = file.Level.Bricks()
		}
		return painted > 10
	})
	require.NoError(t, p.game.Process.Kill())
	<-p.ended

	p = d.edit(path)
	p.press("Return", "Escape", "s") // recover, close, and save when asked
	p.ends()
	file, err := levels.Read(path)
	require.NoError(t, err)
	assert.Equal(t, painted, file.Level.Bricks())
}

// saves presses Ctrl+S, and waits for the file to show what has been done. The panels are then up to date too.
func (p *player) saves(path, what string, holds func(*levels.Level) bool) {
	p.t.Helper()
	p.press("ctrl+s")
	p.eventually(what, func() bool {
		file, err := levels.Read(path)
		return err == nil && holds(&file.Level)
	})
}

// recorded waits until the recording of a test game, which grows by the second, has a frame that satisfies a condition.
// It verifies the recording, and returns its frames up to that one.
func (p *player) recorded(what string, holds func(*frame.Frame) bool) (frames []frame.Frame) {
	p.t.Helper()
	p.eventually(what, func() (found bool) {
		time.Sleep(100 * time.Millisecond) // or the game would get no time to play
		paths, _ := filepath.Glob(p.data("replays/*.carom"))
		recording, err := replay.Read(append(paths, "")[0])
		if frames = nil; err != nil {
			return false
		}
		require.NoError(p.t, recording.Verify(func(f *frame.Frame) error {
			if !found {
				frames, found = append(frames, frame.Frame{}), holds(f)
				frames[len(frames)-1].CopyFrom(f)
			}
			return nil
		}))
		return found
	})
	return frames
}

func TestAWindmillAndAWreckingBallAreBuiltSavedReopenedAndPlayed(t *testing.T) {
	const name = "level_001.ron"
	d := newDesk(t)
	path := filepath.Join(d.home, "pack", name)

	p := d.edit(path)
	p.mouse("mousemove 502 168 click 1") // a brick for the wrecking ball
	p.press("2")
	p.mouse("mousemove 262 144 click 1") // a hub
	p.press("1")
	p.mouse("mousemove 273 139 mousedown 1 mousemove 318 149 mouseup 1") // a sail
	p.mouse("mousemove 235 110 mousedown 1 mousemove 340 180 mouseup 1") // both
	p.press("ctrl+g")
	p.saves(path, "one body", func(l *levels.Level) bool { return len(l.Bodies) == 1 && len(l.Bodies[0].Bricks) == 2 })
	p.mouse("mousemove 719 94 click 1 mousemove 767 126 click 1") // Repeat round 4, and Driven
	p.saves(path, "a windmill", func(l *levels.Level) bool { return len(l.Bodies[0].Bricks) == 5 && l.Bodies[0].Spin != 0 })

	p.mouse("mousemove 74 136 click 1 mousemove 119 329 click 1")        // Circle, of the solid kind
	p.mouse("mousemove 375 100 mousedown 1 mousemove 388 100 mouseup 1") // the bob
	p.mouse("mousemove 119 184 click 1")                                 // Rope
	p.mouse("mousemove 375 100 mousedown 1 mousemove 470 85 mouseup 1")
	p.saves(path, "a wrecking ball", func(l *levels.Level) bool { return len(l.Joints) == 1 && l.Bricks() == 6 })
	p.press("F7")
	p.sees("running " + name)
	p.press("F7")
	p.sees(name)
	p.press("ctrl+w")
	p.ends()

	p = d.edit(path)
	p.press("F5")
	p.sees("testing " + name)
	frames := p.recorded("the bob to knock the brick out", func(f *frame.Frame) bool { return f.BricksLeft == 5 })
	first, last := frames[0], frames[len(frames)-1]
	assert.Equal(t, frame.Serving, last.Phase, "no ball did it")
	assert.Less(t, last.Bodies[1].Position.Y, first.Bodies[1].Position.Y-4, "the bob has swung down")
	assert.InDelta(t, last.Joints[0].Length, last.Joints[0].OnA.Dist(last.Joints[0].OnB), 0.1, "on its rope")
	assert.InDelta(t, geom.Radians(45)*last.Seconds(), last.Bodies[0].Angle, 0.1, "the mill turns")
	p.press("space")
	p.recorded("a serve", func(f *frame.Frame) bool { return f.Phase == frame.Playing })
}

func TestATestGameIsRetunedCheatedAndRecordedAndALateEscapeOnlyAsks(t *testing.T) {
	const name = "level_001.ron"
	d := newDesk(t)
	physics := filepath.Join(d.home, "tuning", "physics.toml")
	d.save(physics, nil)
	p := d.edit(filepath.Join(d.install(endless), name), "--config", filepath.Dir(physics))
	p.press("F5")
	p.sees("testing " + name)
	d.save(physics, []byte("ball.max_speed = 5"))
	p.press("g")
	p.recorded("both to take effect", func(f *frame.Frame) bool { return f.Cheat && f.Physics.Ball.MaxSpeed == 5 })
	p.press("k") // clears the level, which ends the test
	p.sees(name)
	time.Sleep(700 * time.Millisecond) // beyond the moment in which all keys are ignored
	p.press("Escape", "Escape", "F7")
	p.sees("running " + name)
}
