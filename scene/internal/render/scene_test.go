//go:build cgo && unix

package render

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/theme"
)

var (
	testSize = image.Pt(960, 540)
	middle   = levels.Cell{Row: 9, Column: 10}
)

func TestEveryBrickCanBeToldFromEveryOtherWithoutColour(t *testing.T) {
	w := openWindow(t, testSize)
	for _, access := range []configs.Accessibility{{TextSize: 1}, {TextSize: 1, ColourBlind: true, HighContrast: true}} {
		w.Configure(Options{Accessibility: access})
		icons := map[string]*image.RGBA{}
		kinds, size := levels.Kinds(), image.Pt(40, 30) // as on the table at 1280 x 720
		place := func(i int) image.Rectangle { return image.Rectangle{Max: size}.Add(image.Pt(i%20*size.X, i/20*size.Y)) }
		sheet := w.Photograph(testSize.X, testSize.Y, func(c *canvas.Canvas) {
			for i, kind := range kinds {
				c.Brick(canvas.Rect{X: float64(place(i).Min.X), Y: float64(place(i).Min.Y), W: 40, H: 30}, kind.Brick, 1)
			}
		})
		for i, kind := range kinds {
			grey := image.NewGray(image.Rectangle{Max: size})
			draw.Draw(grey, grey.Rect, sheet, place(i).Min, draw.Src)
			icons[kind.Name] = image.NewRGBA(grey.Rect)
			draw.Draw(icons[kind.Name], grey.Rect, grey, image.Point{}, draw.Src)
		}
		assertAllDiffer(t, icons, image.Rectangle{Max: size}, 25)
	}
}

func TestAllThatCanBeOnTheTableShowsAndLooksDifferent(t *testing.T) {
	w := openWindow(t, testSize)
	at := middle.Centre()
	brick := func(b frame.Brick) func(*frame.Frame) {
		return func(f *frame.Frame) { f.Bricks[middle.Row][middle.Column] = b }
	}
	paddle := func(effects ...frame.Effect) func(*frame.Frame) {
		return func(f *frame.Frame) { f.Paddle, f.Effects = frame.Paddle{Position: at, Length: 3.6, Scale: 1}, effects }
	}
	ball := frame.Ball{Position: at, Radius: 0.4, Pace: 1}
	changes := map[string]func(*frame.Frame){
		"nothing": func(*frame.Frame) {},
		"ball":    func(f *frame.Frame) { f.Balls = []frame.Ball{ball} },
		"aim": func(f *frame.Frame) {
			f.Balls, f.Aim = []frame.Ball{{Position: at, Radius: 0.4, Held: true}}, geom.V(0, 1)
		},
		"shot":      func(f *frame.Frame) { f.Shots = []frame.Shot{{Position: at, Velocity: geom.V(0, 30)}} },
		"paddle":    paddle(),
		"laser":     paddle(frame.Effect{Kind: frame.Laser, Left: 5}),
		"sticky":    paddle(frame.Effect{Kind: frame.StickyPaddle, Left: 5}),
		"slowed":    paddle(frame.Effect{Kind: frame.Slowed, Left: 5}),
		"tractor":   paddle(frame.Effect{Kind: frame.Tractor, Left: 5}),
		"repelling": func(f *frame.Frame) { paddle(frame.Effect{Kind: frame.Tractor, Left: 5})(f); f.Paddle.Repels = true },
		"guide":     func(f *frame.Frame) { f.Guide = []geom.Vec{at.Sub(geom.V(0, 3)), at, at.Add(geom.V(3, 3))} },
		"plain":     brick(frame.Brick{Kind: levels.Plain}),
		"burnable":  brick(frame.Brick{Kind: levels.Plain, Burnable: true}),
		"burning":   brick(frame.Brick{Kind: levels.Plain, Burnable: true, Burning: true}),
		"beacon":    func(f *frame.Frame) { brick(frame.Brick{Kind: levels.Plain})(f); f.Beacon = true },
		"magnet":    brick(frame.Brick{Kind: levels.Magnet}),
		"pulling":   func(f *frame.Frame) { brick(frame.Brick{Kind: levels.Magnet})(f); f.Magnet, f.Magnetic = middle, true },
	}
	for _, kind := range []frame.HazardKind{frame.Merkaba, frame.Skull, frame.Fragment} {
		changes[kind.String()] = func(f *frame.Frame) { f.Hazards = []frame.Hazard{{Kind: kind, Position: at, Radius: 0.6, Armed: true}} }
		changes["harmless "+kind.String()] = func(f *frame.Frame) { f.Hazards = []frame.Hazard{{Kind: kind, Position: at, Radius: 0.6}} }
	}
	for _, kind := range []frame.EffectKind{frame.HeavyBall, frame.Blast, frame.Overdrive, frame.Landslide} {
		changes["ball with "+kind.String()] = func(f *frame.Frame) { f.Balls, f.Effects = []frame.Ball{ball}, []frame.Effect{{Kind: kind, Left: 5}} }
	}
	for name, spin := range map[string]float64{"spinning left": 20, "spinning right": -20} {
		changes[name] = func(f *frame.Frame) { f.Balls = []frame.Ball{{Position: at, Radius: 0.4, Pace: 1, Spin: spin}} }
	}
	for _, pickup := range levels.Pickups() {
		changes["falling "+pickup.String()] = func(f *frame.Frame) { f.Pickups = []frame.Pickup{{Kind: pickup, Position: at}} }
		changes["hidden "+pickup.String()] = brick(frame.Brick{Kind: levels.Plain, Reward: pickup})
	}
	pictures := map[string]*image.RGBA{}
	for name, change := range changes {
		pictures[name] = w.photo(View{}, with(change))
	}
	assertAllDiffer(t, pictures, w.around(at, 4, 4), 25)

	shielded := w.photo(View{}, with(func(f *frame.Frame) { f.Effects = []frame.Effect{{Kind: frame.Shield, Left: 9}} }))
	assert.Greater(t, differing(shielded, pictures["nothing"], w.around(geom.V(0, frame.ShieldY), 20, 0.5)), 2000, "the shield")

	ball.Angle = 2
	turned := w.photo(View{}, with(changes["ball"]))
	assert.Greater(t, differing(turned, pictures["ball"], w.around(at, 0.4, 0.4)), 8, "the ball's spot shows its spin")
	assert.Greater(t, mean(turned, w.around(at, 0.25, 0.25)).Luma(), 0.8, "the ball is bright")

	// The lamp is up and to the left, so a shadow starts at the foot of the right side.
	right, left := w.around(at.Add(geom.V(1.14, -0.5)), 0.08, 0.2), w.around(at.Add(geom.V(-1.5, 0.3)), 0.08, 0.2)
	assert.Less(t, mean(pictures["plain"], right).Luma(), 0.7*mean(pictures["nothing"], right).Luma())
	assert.InDelta(t, mean(pictures["nothing"], left).Luma(), mean(pictures["plain"], left).Luma(), 0.02)
}

func TestEveryHitAnswersAndThenLeavesNothing(t *testing.T) {
	w := openWindow(t, testSize)
	quiet := w.photo(View{HideHUD: true}, emptyTable())
	after := func(kind frame.EventKind, ticks int) *image.RGBA {
		frames := []*frame.Frame{emptyTable()}
		for tick := range ticks {
			frames = append(frames, with(func(f *frame.Frame) { f.Tick += tick + 1 }))
		}
		frames[1].Events = []frame.Event{{Kind: kind, At: middle.Centre(), Direction: geom.V(0, -1), Speed: 16, Brick: levels.Plain, Points: 25, Count: 9, Bonus: frame.BankShot}}
		return w.photo(View{HideHUD: true}, frames...)
	}
	words := map[frame.EventKind]string{
		frame.BrickDestroyed: "+25", frame.BonusEarned: "Bank shot +25", frame.BreakRaised: "Break ×9", frame.BreakEnded: "Break ends at 9",
	}
	for _, kind := range []frame.EventKind{
		frame.WallHit, frame.PaddleHit, frame.ShieldHit, frame.BrickHit, frame.BrickDestroyed, frame.BrickIgnited, frame.BallKicked,
		frame.BallTeleported, frame.PaddleSlammed, frame.HazardReleased, frame.PickupCaught, frame.LifeLost, frame.LifeGained, frame.LevelCleared,
		frame.BonusEarned, frame.BreakRaised, frame.BreakEnded, frame.BallCalledBack, frame.BlastWentOff, frame.BrickLoosened,
	} {
		answer, where := after(kind, 8), w.around(middle.Centre(), 6, 6)
		if kind == frame.LifeLost || kind == frame.LifeGained || kind == frame.LevelCleared { // which happen at no one place
			where = quiet.Rect
		}
		assert.Greater(t, differing(quiet, answer, where), 40, "%s", kind)
		w.says(t, words[kind])
		assert.Zero(t, differing(quiet, after(kind, 240), quiet.Rect), "%s", kind)
	}
}

func TestALevelChoosesItsThemeAndTint(t *testing.T) {
	w := openWindow(t, image.Pt(320, 180))
	floor := func(asked levels.Presentation) *image.RGBA {
		return w.photo(View{}, with(func(f *frame.Frame) { f.Level.Presentation = asked }))
	}
	pictures := map[string]*image.RGBA{"tinted": floor(levels.Presentation{Tint: [4]float64{4, 1, 0.2, 1}})}
	for _, name := range theme.Names() {
		pictures[name] = floor(levels.Presentation{Ground: "ground/" + name})
		assert.Less(t, mean(pictures[name], w.around(geom.Vec{}, 5, 5)).Luma(), 0.36, "the %s floor is calm", name)
	}
	assertAllDiffer(t, pictures, w.around(geom.Vec{}, 5, 5), 1000)
	baize := mean(pictures["baize"], w.around(geom.Vec{}, 5, 5))
	assert.Greater(t, baize.G, 2*baize.R)
}

func TestDimmingSparesWhatTheCallerDraws(t *testing.T) {
	w := openWindow(t, image.Pt(320, 180))
	lit := w.photo(View{}, emptyTable())
	c := w.Begin(w.size.X, w.size.Y)
	w.DrawGame(1, View{Dim: 0.5, Still: true})
	c.Fill(canvas.Rect{W: 10, H: 10}, 0, c.Palette.Text)
	w.End()
	dimmed, rest := w.Pixels(), image.Rect(12, 0, w.size.X, w.size.Y)
	assert.InDelta(t, mean(lit, rest).Luma()/2, mean(dimmed, rest).Luma(), 0.005)
	assert.Equal(t, color.RGBA{0xf6, 0xee, 0xdb, 0xff}, dimmed.RGBAAt(5, 5))
}

func TestALevelIsDrawnWithoutAGame(t *testing.T) {
	w := openWindow(t, image.Pt(400, 320))
	level := levels.Level{}
	draw := func() *image.RGBA {
		return w.Photograph(400, 320, func(*canvas.Canvas) { w.DrawLevel(&level, View{Area: canvas.Rect{X: 100, W: 300, H: 320}}) })
	}
	before, small := draw(), w.LevelPicture(&level, 100, 80)
	level.Grid.Set(middle, levels.Solid)
	after, changed := draw(), w.around(middle.Centre(), 2, 2)
	assert.Greater(t, differing(before, after, changed), 100)
	assert.Equal(t, differing(before, after, changed), differing(before, after, before.Rect))
	assert.Equal(t, middle, levels.CellAt(w.ToField(w.ToPixels(middle.Centre()))))
	assert.Greater(t, w.ToPixels(geom.V(-20, 0)).X, 100.0)
	assert.Greater(t, differing(small, w.LevelPicture(&level, 100, 80), small.Rect), 10)
}
