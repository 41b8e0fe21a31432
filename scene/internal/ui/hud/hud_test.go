package hud

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/pieces"
)

func crowded() *frame.Frame {
	long := strings.Repeat("Wide words ", 40)
	f := &frame.Frame{
		Phase: frame.Playing, Score: 2_000_000_000, Break: 999, BreakWorth: 10, NextWorth: 1, BreakPays: true, Lives: 99, Multiplier: 4, BricksLeft: 400, NextLife: 1, Gravity: geom.V(5, -20),
		Level: frame.Level{Number: 9999, Index: 9998, Count: 9999, Title: long, Author: long},
	}
	for i, kind := range levels.Kinds() {
		f.Bricks[i/levels.Columns][i%levels.Columns].Kind = kind.Brick
	}
	for kind := frame.LongPaddle; kind <= frame.Landslide; kind++ {
		f.Effects = append(f.Effects, frame.Effect{Kind: kind, Left: 15, Total: 15})
	}
	return f
}

// isGlyph reads the contrast of a vertex, which only glyphs raise.
func isGlyph(vertex []float32) bool { return vertex[13] > 1 }

func isLetter(vertex []float32) bool { return vertex[13] == 1 }

func TestTheFullestScoreboardStaysOnItsPanelAndOffTheTable(t *testing.T) {
	c, f := canvas.New(), crowded()
	for _, size := range [][2]int{{1280, 720}, {1920, 1080}, {800, 600}, {2560, 1080}, {600, 1000}} {
		for _, textSize := range []float64{0.75, 1, 1.5} {
			name := fmt.Sprint(size, " at text size ", textSize)
			c.SetAccessibility(configs.Accessibility{TextSize: textSize})
			c.Reset(size[0], size[1])
			layout, hud := Arrange(c, c.Bounds()), Showing(f)
			hud.Draw(c, layout, f, Prompts{}, 1)

			for _, r := range []canvas.Rect{layout.Table, layout.Board} {
				assert.True(t, c.Bounds().Contains(canvas.Pt(r.X, r.Y)) && c.Bounds().Contains(canvas.Pt(r.Right(), r.Bottom())), name)
			}
			assert.True(t, layout.Board.X > layout.Table.Right() || layout.Board.Bottom() < layout.Table.Y, name)
			strays := 0
			for v := c.List().Vertices; len(v) > 0; v = v[canvas.VertexFloats:] {
				// A glyph's quad is far larger than its ink, so only letters and shapes count. The panel's own edge is half a pixel out.
				if !isGlyph(v) && !layout.Board.Inset(-0.6).Contains(canvas.Pt(float64(v[0]), float64(v[1]))) {
					strays++
				}
			}
			assert.Zero(t, strays, name)
		}
	}
}

func TestASmallStripDoesNotCutOffItsWords(t *testing.T) {
	const blank = 2 // pixels round a letter's ink
	c, f := canvas.New(), crowded()
	for _, textSize := range []float64{0.75, 1, 1.5} {
		for _, width := range []float64{400, 600, 880} { // what a sidebar leaves
			c.SetAccessibility(configs.Accessibility{TextSize: textSize})
			c.Reset(1280, 900)
			layout, hud := Arrange(c, canvas.Rect{W: width, H: 900}), Showing(f)
			require.True(t, layout.Strip)
			hud.Draw(c, layout, f, Prompts{}, 1)

			kept, lost := c.List().Kept, 0.0
			for v := c.List().Vertices[kept.FirstFloat:kept.EndFloat]; len(v) > 0; v = v[canvas.VertexFloats:] {
				if y := float64(v[1]); isLetter(v) {
					lost = max(lost, kept.Rect.Y-y, y-kept.Rect.Bottom())
				}
			}
			assert.LessOrEqual(t, lost, float64(blank), "%v wide at text size %v", width, textSize)
		}
	}
}

func TestOnAPhoneTheTableIsLargeAndNothingCoversIt(t *testing.T) {
	c, f := canvas.New(), crowded()
	c.SetScreen(canvas.Screen{Density: 1, Touch: true})
	f.Phase, f.Level.Hint = frame.Serving, f.Level.Title
	apart := func(a, b canvas.Rect) bool {
		return a.Right() <= b.X || b.Right() <= a.X || a.Bottom() <= b.Y || b.Bottom() <= a.Y
	}
	for size, least := range map[[2]int]float64{{390, 844}: 370, {844, 390}: 470, {320, 568}: 300, {568, 320}: 280, {820, 1180}: 780} {
		c.Reset(size[0], size[1])
		layout, hud := Arrange(c, c.Bounds()), Showing(f)
		hud.Draw(c, layout, f, Prompts{Serve: "Tap"}, 1)
		assert.Greater(t, layout.Table.W, least, size)

		buttons := canvas.Rect{W: 64, H: c.Bounds().H}
		if c.Upright() {
			buttons = canvas.Rect{Y: c.Bounds().H - 64, W: c.Bounds().W, H: 64}
		}
		assert.True(t, apart(layout.Table, buttons) && apart(layout.Table, layout.Board), size)
		strays := 0
		for v := c.List().Vertices; len(v) > 0; v = v[canvas.VertexFloats:] {
			at := canvas.Pt(float64(v[0]), float64(v[1]))
			if !isGlyph(v) && (layout.Table.Contains(at) || buttons.Contains(at) || !c.Bounds().Contains(at)) {
				strays++
			}
		}
		assert.Zero(t, strays, size)
	}
}

// fromAbove draws a unit of the field as a pixel.
type fromAbove struct{}

func (fromAbove) Project(at model.Vec3) canvas.Point { return canvas.Pt(float64(at.X), float64(at.Y)) }

func TestFiguresDoNotPileUp(t *testing.T) {
	drawn := func(places ...float32) int {
		c := canvas.New()
		c.Reset(390, 844)
		c.SetScreen(canvas.Screen{Density: 1, Touch: true})
		var labels []pieces.Label
		for _, x := range places {
			labels = append(labels, pieces.Label{At: model.Vec3{X: x}, Points: 25, Size: 10})
		}
		Labels(c, fromAbove{}, labels)
		return len(c.List().Indices)
	}
	assert.Equal(t, 2*drawn(0), drawn(0, 17, 100))
}

func TestTheLegendNamesWhatMovesAndEveryBrickBeforeThePickups(t *testing.T) {
	f := &frame.Frame{Bodies: []frame.Body{{Motion: levels.Fixed}, {Motion: levels.Loose}}, Pockets: []frame.Pocket{{}}}
	f.Bricks[0][0] = frame.Brick{Kind: levels.Plain, Reward: levels.Laser}
	f.Bricks[0][1].Kind = levels.Solid
	hud := Showing(f)

	var names []string
	for _, e := range (&pen{frame: &frame.Frame{}, Canvas: canvas.New(), hud: &hud}).entries(make([]entry, 0, mostEntries)) {
		names = append(names, e.name)
	}
	assert.Equal(t, []string{"Loose", "Pocket", levels.Solid.Kind().Name, "Laser"}, names)
}

func TestTheLegendPointsAPluginsArrowTheWayThatItKicks(t *testing.T) {
	const bumperUp = 95
	f := &frame.Frame{CustomKinds: frame.CustomKinds{{Brick: 200, PlaysAs: bumperUp, Glyph: bumperUp}}}
	f.Bricks[0][0] = frame.Brick{Kind: bumperUp, Custom: 200}
	c, hud := canvas.New(), Showing(f)
	(&pen{Canvas: c, hud: &hud, frame: f, u: 1}).legend(canvas.Rect{W: 200, H: 200})

	var corners []canvas.Point
	for v := c.List().Vertices; len(v) > 0; v = v[canvas.VertexFloats:] {
		if isGlyph(v) {
			corners = append(corners, canvas.Pt(float64(v[0]), float64(v[1])))
		}
	}
	require.Len(t, corners, 4)
	assert.InDelta(t, -1, corners[1].Sub(corners[0]).Unit().Y, 1e-3, "the glyph's x axis, along which the arrow points, is up")
}
