//go:build cgo && linux

package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/levels"
)

// edit starts the editor in a window whose table has its middle at 400, 220.
func (d *desk) edit(path string) *player {
	d.t.Helper()
	p := &player{desk: d, game: d.carom("edit", path, "--size", "800x450", "--seed", "1", "--set", "settings.sound.muted=true")}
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
	p.mouse("mousemove 411 229 click 1") // row 10, column 10: over the ball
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
