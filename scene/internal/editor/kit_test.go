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
	"carom/internal/workshop"
	"carom/levels"
	"carom/levels/edit"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
)

// tester works an editor on a flat table as a designer would, and is its host.
type tester struct {
	*Editor
	t      *testing.T
	screen *canvas.Canvas
	held   platform.Mods

	tried      []levels.Level
	autopilot  bool
	gone, quit bool
	// running is the level on the bench, and calls what was done to it.
	running *levels.Level
	calls   []string
}

const markersOnly = "// mine\n(number: 1, matrix: [[1, 2]])"

func newTester(t *testing.T) *tester {
	t.Helper()
	path := filepath.Join(t.TempDir(), "level_001.ron")
	require.NoError(t, os.WriteFile(path, []byte(markersOnly), 0o644))
	return testerAt(t, path)
}

func testerAt(t *testing.T, path string) *tester {
	t.Helper()
	doc, err := edit.Open(path)
	require.NoError(t, err)
	d := &tester{t: t, screen: canvas.New()}
	d.Editor = New(doc, d, d, []string{"baize", "slate"})
	d.send()
	return d
}

func (d *tester) Try(level levels.Level, autopilot bool) {
	d.tried, d.autopilot = append(d.tried, level), autopilot
}

func (d *tester) Leave(quit bool) { d.gone, d.quit = true, quit }

func (d *tester) Run(level levels.Level) error { d.running = &level; return nil }

func (d *tester) Stop() { d.running = nil }

func (d *tester) Flick(body frame.ID, at, velocity geom.Vec) {
	d.calls = append(d.calls, fmt.Sprintf("flick %d at %.1f by %.1f", body, at, velocity))
}

func (d *tester) Strike(brick frame.ID, at geom.Vec) {
	d.calls = append(d.calls, fmt.Sprintf("strike %d at %.1f", brick, at))
}

func (*tester) Survey(levels.Level) (workshop.Survey, error) {
	return func(context.Context, func(float64)) (workshop.Proposal, error) {
		return workshop.Proposal{Skilled: workshop.Figures{Games: 10, Cleared: 9}, Par: 45, Medals: levels.Medals{Bronze: 1, Silver: 2, Gold: 3}}, nil
	}, nil
}

func (*tester) Config() (configs.Config, configs.Pinned) {
	return configs.Default(), "physics.ball.serve_speed "
}

const pixelsPerUnit = 19

func (d *tester) ToPixels(at geom.Vec) canvas.Point {
	return d.area.Centre().Add(geom.V(at.X, -at.Y).Scale(pixelsPerUnit))
}

func (d *tester) ToField(at canvas.Point) geom.Vec {
	v := at.Sub(d.area.Centre()).Scale(1.0 / pixelsPerUnit)
	return geom.V(v.X, -v.Y)
}

func (*tester) LevelPicture(_ *levels.Level, width, height int) *image.RGBA {
	return image.NewRGBA(image.Rect(0, 0, width, height))
}

// send hands over events, and then draws a frame.
func (d *tester) send(events ...platform.Event) {
	for _, event := range events {
		event.Mods = d.held
		d.Handle(event)
	}
	d.Advance(0)
	d.screen.Reset(1280, 720)
	d.Draw(d.screen)
}

func (d *tester) keys(keys ...platform.Key) {
	for _, key := range keys {
		d.send(platform.Event{Kind: platform.Press, Key: key}, platform.Event{Kind: platform.Release, Key: key})
	}
}

func (d *tester) with(mods platform.Mods, do func()) {
	d.held = mods
	do()
	d.held = 0
}

func (d *tester) ctrl(key platform.Key) { d.with(platform.Ctrl, func() { d.keys(key) }) }

func (d *tester) typeText(text string) {
	for _, r := range text {
		key, _ := platform.KeyNamed(string(r))
		d.send(platform.Event{Kind: platform.Press, Key: key}, platform.Event{Kind: platform.Text, Rune: r})
	}
}

func (d *tester) hover(c levels.Cell) {
	d.send(platform.Event{Kind: platform.Point, At: d.ToPixels(c.Centre())})
}

// hold presses a button on the first cell and moves over the rest.
func (d *tester) hold(button platform.Key, cells ...levels.Cell) {
	d.send(platform.Event{Kind: platform.Press, Key: button, At: d.ToPixels(cells[0].Centre())})
	for _, c := range cells[1:] {
		d.hover(c)
	}
}

func (d *tester) drag(button platform.Key, cells ...levels.Cell) {
	d.hold(button, cells...)
	d.send(platform.Event{Kind: platform.Release, Key: button})
}

func (d *tester) onDisk() string {
	text, err := os.ReadFile(d.doc.Path())
	require.NoError(d.t, err)
	return string(text)
}

func at(row, column int) levels.Cell { return levels.Cell{Row: row, Column: column} }
