package editor

import (
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/levels/edit"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
)

// desk is an editor on a flat table, with a designer's hands and the host that it reports to.
type desk struct {
	*Editor
	t      *testing.T
	screen *canvas.Canvas
	held   platform.Mods

	tried      []levels.Level
	autopilot  bool
	gone, quit bool
	// running is the level on the bench, and prods what was done to it.
	running *levels.Level
	prods   []string
}

const markersOnly = "// mine\n(number: 1, matrix: [[1, 2]])"

func newDesk(t *testing.T) *desk {
	t.Helper()
	path := filepath.Join(t.TempDir(), "level_001.ron")
	require.NoError(t, os.WriteFile(path, []byte(markersOnly), 0o644))
	return deskAt(t, path)
}

func deskAt(t *testing.T, path string) *desk {
	t.Helper()
	doc, err := edit.Open(path)
	require.NoError(t, err)
	d := &desk{t: t, screen: canvas.New()}
	d.Editor = New(doc, d, d, []string{"baize", "slate"})
	d.send()
	return d
}

func (d *desk) Try(level levels.Level, autopilot bool) {
	d.tried, d.autopilot = append(d.tried, level), autopilot
}

func (d *desk) Leave(quit bool) { d.gone, d.quit = true, quit }

func (d *desk) Run(level levels.Level) error { d.running = &level; return nil }

func (d *desk) Stop() { d.running = nil }

func (d *desk) Flick(body frame.ID, at, velocity geom.Vec) {
	d.prods = append(d.prods, fmt.Sprintf("flick %d at %.1f by %.1f", body, at, velocity))
}

func (d *desk) Strike(brick frame.ID, at geom.Vec) {
	d.prods = append(d.prods, fmt.Sprintf("strike %d at %.1f", brick, at))
}

func (*desk) Survey(levels.Level) (Survey, error) {
	return func(context.Context, func(float64)) (Proposal, error) {
		return Proposal{Skilled: Figures{Games: 10, Cleared: 9}, Par: 45, Medals: levels.Medals{Bronze: 1, Silver: 2, Gold: 3}}, nil
	}, nil
}

func (*desk) Config() (configs.Config, configs.Pinned) {
	return configs.Default(), "physics.ball.serve_speed "
}

const pixelsPerUnit = 19

func (d *desk) ToPixels(at geom.Vec) canvas.Point {
	return d.area.Centre().Add(geom.V(at.X, -at.Y).Scale(pixelsPerUnit))
}

func (d *desk) ToField(at canvas.Point) geom.Vec {
	v := at.Sub(d.area.Centre()).Scale(1.0 / pixelsPerUnit)
	return geom.V(v.X, -v.Y)
}

func (*desk) LevelPicture(_ *levels.Level, width, height int) *image.RGBA {
	return image.NewRGBA(image.Rect(0, 0, width, height))
}

// send hands over events, and then draws a frame.
func (d *desk) send(events ...platform.Event) {
	for _, event := range events {
		event.Mods = d.held
		d.Handle(event)
	}
	d.Advance(0)
	d.screen.Reset(1280, 720)
	d.Draw(d.screen)
}

func (d *desk) keys(keys ...platform.Key) {
	for _, key := range keys {
		d.send(platform.Event{Kind: platform.Press, Key: key}, platform.Event{Kind: platform.Release, Key: key})
	}
}

func (d *desk) with(mods platform.Mods, do func()) {
	d.held = mods
	do()
	d.held = 0
}

func (d *desk) ctrl(key platform.Key) { d.with(platform.Ctrl, func() { d.keys(key) }) }

func (d *desk) typeText(text string) {
	for _, r := range text {
		key, _ := platform.KeyNamed(string(r))
		d.send(platform.Event{Kind: platform.Press, Key: key}, platform.Event{Kind: platform.Text, Rune: r})
	}
}

func (d *desk) hover(c levels.Cell) {
	d.send(platform.Event{Kind: platform.Point, At: d.ToPixels(c.Centre())})
}

// hold presses a button on the first cell and moves over the rest.
func (d *desk) hold(button platform.Key, cells ...levels.Cell) {
	d.send(platform.Event{Kind: platform.Press, Key: button, At: d.ToPixels(cells[0].Centre())})
	for _, c := range cells[1:] {
		d.hover(c)
	}
}

func (d *desk) drag(button platform.Key, cells ...levels.Cell) {
	d.hold(button, cells...)
	d.send(platform.Event{Kind: platform.Release, Key: button})
}

func (d *desk) onDisk() string {
	text, err := os.ReadFile(d.doc.Path())
	require.NoError(d.t, err)
	return string(text)
}

func at(row, column int) levels.Cell { return levels.Cell{Row: row, Column: column} }
