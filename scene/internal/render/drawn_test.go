//go:build cgo && unix

package render

import (
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/ui/hud"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/pieces"
)

func TestEachPickupFallsInItsColourUnderItsNameAndOnlyARiskHasTeeth(t *testing.T) {
	w, at := openWindow(t, testSize), middle.Centre()
	for _, pickup := range levels.Pickups() {
		badge := art.PickupBadge(pickup, configs.Accessibility{})
		picture := w.photo(View{HideHUD: true}, with(func(f *frame.Frame) { f.Pickups = []frame.Pickup{{Kind: pickup, Position: at}} }))
		w.says(t, badge.Label)
		assert.Equal(t, pickup.Risky(), strings.Contains(w.canvas.Transcript(), "×2"), pickup)
		assert.Greater(t, coloured(picture, w.around(at, 1.2, 1.2), badge.Colour), 40, pickup)
		rim := coloured(picture, w.around(at.Add(geom.V(1, 0.1)), 0.12, 0.6), badge.Colour) + coloured(picture, w.around(at.Add(geom.V(-1, 0.1)), 0.12, 0.6), badge.Colour)
		assert.Equal(t, pickup.Risky(), rim > 0, "%s reaches past a plain chip", pickup)
	}
}

func TestSpinShowsInTheColourOfTheWayThatItBends(t *testing.T) {
	w, at := openWindow(t, testSize), middle.Centre()
	for _, spin := range []float64{-20, 0, 20} {
		picture := w.photo(View{HideHUD: true}, with(func(f *frame.Frame) { f.Balls = []frame.Ball{{Position: at, Radius: 0.4, Pace: 1, Spin: spin}} }))
		for _, way := range []float64{-1, 1} {
			assert.Equal(t, spin*way > 0, coloured(picture, w.around(at, 1, 1), pieces.SpinColour(way)) > 8, "spin %v, way %v", spin, way)
		}
	}
}

func TestTheGuideLiesAlongItsPathUnlessItIsTurnedOff(t *testing.T) {
	w := openWindow(t, testSize)
	bare := w.photo(View{HideHUD: true}, emptyTable())
	guided := with(func(f *frame.Frame) { f.Guide = []geom.Vec{{X: 0, Y: -5}, {X: 0, Y: 0}, {X: 5, Y: 0}} })
	picture := w.photo(View{HideHUD: true}, guided)
	assert.Greater(t, coloured(picture, w.around(geom.V(0, -2.6), 0.2, 2.5), colour.Hex(0xbfe6ff)), 10, "blue chalk")
	up, across := differing(bare, picture, w.around(geom.V(0, -2.6), 0.5, 2.5)), differing(bare, picture, w.around(geom.V(3, 0), 2.5, 0.5))
	assert.Greater(t, min(up, across), 30)
	assert.InDelta(t, up+across, differing(bare, picture, bare.Rect), 20, "and nowhere else")

	w.Configure(Options{HideGuide: true, Accessibility: configs.Accessibility{TextSize: 1}})
	assert.Zero(t, differing(bare, w.photo(View{HideHUD: true}, guided), bare.Rect))
}

func TestTheScoreboardAndNoticesSayEachThingThatAPlayerNeeds(t *testing.T) {
	effect := func(kind frame.EffectKind, left float64) func(*frame.Frame) {
		return func(f *frame.Frame) { f.Effects = []frame.Effect{{Kind: kind, Left: left, Total: 8}} }
	}
	changes := map[string]func(*frame.Frame){
		"23456789":       func(f *frame.Frame) { f.Score = 98765432 }, // the drums are drawn from the right
		"×30":            func(f *frame.Frame) { f.Lives = 30 },
		"POINTS ×3":      func(f *frame.Frame) { f.Multiplier = 3 },
		"POINTS ×2":      effect(frame.Overdrive, 5),
		"BREAK 12":       func(f *frame.Frame) { f.Break = 12 },
		"BEST 17":        func(f *frame.Frame) { f.Tally.BestBreak = 17 },
		"BREAK 20 ×3":    func(f *frame.Frame) { f.Break, f.BreakPays, f.BreakWorth = 20, true, 3 },
		"PAR 1:05":       func(f *frame.Frame) { f.Level.Par, f.Tally.Ticks = 70, 5*frame.TicksPerSecond+1 },
		"PAR +0:12":      func(f *frame.Frame) { f.Level.Par, f.Tally.Ticks = 70, 82*frame.TicksPerSecond+1 },
		"GRAVITY 10":     func(f *frame.Frame) { f.Gravity = geom.V(0, -10) },
		"GRAVITY ?":      func(f *frame.Frame) { f.Wandering = true },
		"BRICKS 88":      func(f *frame.Frame) { f.BricksLeft = 88 },
		"Another":        func(f *frame.Frame) { f.Level.Title = "Another" },
		"Slow-mo":        effect(frame.SlowMo, 8),
		"CHEAT MODE":     func(f *frame.Frame) { f.Cheat = true },
		"Click to serve": func(f *frame.Frame) { f.Phase = frame.Serving },
		"Mind the gap.":  func(f *frame.Frame) { f.Phase, f.Level.Hint = frame.Serving, "Mind the gap." },
		"F hurries":      func(f *frame.Frame) { f.Adrift = true },
		"Table cleared":  func(f *frame.Frame) { f.Phase, f.Outcome = frame.LevelChange, frame.Cleared },
	}
	for name, size := range map[string]image.Point{"at the side": testSize, "on top": {640, 540}} {
		t.Run(name, func(t *testing.T) {
			w, view := openWindow(t, size), View{Prompts: hud.Prompts{Adrift: "F hurries"}}
			plain := w.photo(view, emptyTable())
			usual, board := w.canvas.Transcript(), hud.Arrange(w.canvas, w.canvas.Bounds())
			assert.Equal(t, size != testSize, board.Strip)
			for words, change := range changes {
				picture := w.photo(view, with(change))
				w.says(t, words)
				assert.NotContains(t, usual, strings.ReplaceAll(words, " ", ""))
				assert.Greater(t, differing(plain, picture, plain.Rect), 20, "%s reaches the screen", words)
			}

			brass := func(change func(*frame.Frame)) int {
				return coloured(w.photo(view, with(change)), pixelsOf(board.Board), w.canvas.Palette.Accent)
			}
			for name, fill := range map[string]func(*frame.Frame, float64){
				"next life":  func(f *frame.Frame, share float64) { f.NextLife = share },
				"next worth": func(f *frame.Frame, share float64) { f.BreakPays, f.NextWorth = true, share },
			} {
				assert.Greater(t, brass(func(f *frame.Frame) { fill(f, 0.9) }), 20+brass(func(f *frame.Frame) { fill(f, 0.2) }), "the bar for the %s fills", name)
			}
			red := func(lives int) int {
				return coloured(w.photo(view, with(func(f *frame.Frame) { f.Lives = lives })), pixelsOf(board.Board), colour.Hex(0xff0000))
			}
			assert.InDelta(t, 4, float64(red(4))/float64(red(1)), 1.5, "each life is a ball with a red spot")

			w.photo(View{HideHUD: true}, with(changes["CHEAT MODE"]))
			assert.Empty(t, w.canvas.Transcript())
		})
	}
}

func TestALooseBrickHasAWhiteEdgeWhichAGrooveSetsOffFromAPaleTop(t *testing.T) {
	w := openWindow(t, image.Pt(1280, 720))
	// profile returns the brightness from the middle of a large brick's top out to its right edge.
	profile := func(motion levels.Motion, grey uint8) (top, darkest, brightest float64) {
		brick := frame.BodyBrick{ID: 2, Body: 1, Brick: frame.Brick{Kind: levels.Plain}, Shape: levels.Box(8, 6)}
		brick.Colour.R, brick.Colour.G, brick.Colour.B, brick.Colour.A = grey, grey, grey, 255
		picture := w.photo(View{HideHUD: true}, with(func(f *frame.Frame) {
			f.Bodies, f.BodyBricks = []frame.Body{{ID: 1, Motion: motion}}, []frame.BodyBrick{brick}
		}))
		strip := w.around(geom.V(-3.5, 0), 0.42, 0.1)
		top, darkest = mean(picture, w.around(geom.V(-2.5, 0), 0.1, 0.1)).Luma(), 1
		for x := strip.Min.X; x < strip.Max.X; x++ {
			luma := mean(picture, image.Rect(x, strip.Min.Y, x+1, strip.Max.Y)).Luma()
			darkest, brightest = min(darkest, luma), max(brightest, luma)
		}
		return top, darkest, brightest
	}
	top, _, brightest := profile(levels.Loose, 60)
	assert.Greater(t, brightest, top+0.2)
	top, darkest, _ := profile(levels.Loose, 240)
	assert.Less(t, darkest, top-0.3)
	top, darkest, _ = profile(levels.Fixed, 240)
	assert.Greater(t, darkest, top-0.15)
}
