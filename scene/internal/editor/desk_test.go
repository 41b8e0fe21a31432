package editor

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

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

const pixelsPerUnit = 19

func (d *desk) ToPixels(at geom.Vec) canvas.Point {
	return d.area.Centre().Add(geom.V(at.X, -at.Y).Scale(pixelsPerUnit))
}

func (d *desk) ToField(at canvas.Point) geom.Vec {
	v := at.Sub(d.area.Centre()).Scale(1.0 / pixelsPerUnit)
	return geom.V(v.X, -v.Y)
}

// send hands over events, and then draws a frame.
func (d *desk) send(events ...platform.Event) {
	for _, event := range events {
		event.Mods = d.held
		d.Handle(event)
	}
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
