//go:build cgo && unix

package render

import (
	"image"
	"image/color"
	"image/draw"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/theme"
)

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

func TestEveryBrickCanBeToldFromEveryOtherWithoutColour(t *testing.T) {
	const width, height = 40, 30 // as on the table at 1280 x 720
	w, kinds := openWindow(t, testSize), levels.Kinds()
	for _, access := range []configs.Accessibility{{TextSize: 1}, {TextSize: 1, ColourBlind: true, HighContrast: true}} {
		w.Configure(Options{Accessibility: access})
		column := w.Photograph(width, height*len(kinds), func(c *canvas.Canvas) {
			for i, kind := range kinds {
				c.Brick(canvas.Rect{Y: float64(i * height), W: width, H: height}, kind.Brick, 1)
			}
		})
		var icons []*image.RGBA
		for i, kind := range kinds {
			grey, icon := image.NewGray(image.Rect(0, 0, width, height)), image.NewRGBA(image.Rect(0, 0, width, height))
			draw.Draw(grey, grey.Rect, column, image.Pt(0, i*height), draw.Src)
			draw.Draw(icon, icon.Rect, grey, image.Point{}, draw.Src)
			for other := range icons {
				assert.GreaterOrEqual(t, differing(icon, icons[other], icon.Rect), 25, "%s looks like %s", kind.Name, kinds[other].Name)
			}
			icons = append(icons, icon)
		}
	}
}

func TestEachThingOnTheTableIsDrawnInItsColourAtItsPlace(t *testing.T) {
	type change = func(*frame.Frame)
	w, at := openWindow(t, testSize), middle.Centre()
	var access configs.Accessibility
	badge := func(kind frame.EffectKind) colour.Colour { return art.EffectBadge(kind, access).Colour }
	effect := func(kind frame.EffectKind) change {
		return func(f *frame.Frame) { f.Effects = []frame.Effect{{Kind: kind, Left: 9}} }
	}
	brick := func(b frame.Brick) change { return func(f *frame.Frame) { f.Bricks[middle.Row][middle.Column] = b } }
	hazard := func(kind frame.HazardKind) change {
		return func(f *frame.Frame) {
			f.Hazards = []frame.Hazard{{Kind: kind, Position: at, Radius: 0.6, Armed: true}}
		}
	}
	nothing, blue := func(*frame.Frame) {}, brick(frame.Brick{Kind: 13})
	ball := func(f *frame.Frame) { f.Balls = []frame.Ball{{Position: at, Radius: 0.4, Pace: 1}} }
	paddle := func(f *frame.Frame) { f.Paddle = frame.Paddle{Position: at, Length: 3.6, Scale: 1} }
	on := func(dx, dy, reachX, reachY float64) [2]geom.Vec {
		return [2]geom.Vec{at.Add(geom.V(dx, dy)), geom.V(reachX, reachY)}
	}

	// Each thing is added to a table that has something already. Its colour must then show in a part, and not before.
	type thing struct {
		table, add change
		part       [2]geom.Vec
		colour     colour.Colour
	}
	joint := func(kind levels.JointKind) func(*frame.Frame) {
		return func(f *frame.Frame) {
			f.Joints = []frame.Joint{{Kind: kind, OnA: at, OnB: at.Add(geom.V(6, 0)), Length: 6}}
		}
	}
	things := map[string]thing{
		"ball":         {nothing, ball, on(0, 0, 0.4, 0.4), art.Ivory},
		"blast's fuse": {ball, effect(frame.Blast), on(0, 0.8, 1, 0.25), badge(frame.Blast)},
		"overdrive":    {ball, effect(frame.Overdrive), on(0, 0.7, 0.6, 0.2), badge(frame.Overdrive)},
		"aim":          {ball, func(f *frame.Frame) { f.Balls[0].Held, f.Aim = true, geom.V(1, 0) }, on(4, 0, 2.5, 0.2), art.Ivory},
		"shot":         {nothing, func(f *frame.Frame) { f.Shots = []frame.Shot{{Position: at, Velocity: geom.V(0, 30)}} }, on(0, -0.5, 0.4, 0.8), badge(frame.Laser)},

		"paddle's grip":  {nothing, paddle, on(0, 0, 0.4, 0.3), colour.Hex(0xb8402a)},
		"paddle's tip":   {nothing, paddle, on(1.7, 0, 0.2, 0.3), colour.Hex(0x5cb3f2)},
		"slowed grip":    {paddle, effect(frame.Slowed), on(0, 0, 0.4, 0.3), badge(frame.Slowed)},
		"laser's muzzle": {paddle, effect(frame.Laser), on(-1.5, 0.8, 0.6, 0.5), badge(frame.Laser)},
		"sticky's drops": {paddle, effect(frame.StickyPaddle), on(0, 0.4, 1.6, 0.15), badge(frame.StickyPaddle)},
		"tractor":        {paddle, effect(frame.Tractor), on(0, 4.5, 7, 3), badge(frame.Tractor)},
		"repelling":      {paddle, func(f *frame.Frame) { effect(frame.Tractor)(f); f.Paddle.Repels = true }, on(0, 4.5, 7, 3), art.Fire},
		"shield":         {nothing, effect(frame.Shield), on(0, frame.ShieldY-at.Y, 10, 0.4), badge(frame.Shield)},
		"landslide":      {nothing, effect(frame.Landslide), on(0, -14.8-at.Y, 10, 0.5), badge(frame.Landslide)},

		"plain brick":     {nothing, brick(frame.Brick{Kind: levels.Plain}), on(0, 0, 0.8, 0.6), colour.Hex(0xec9440)},
		"multi-hit":       {nothing, blue, on(0, 0, 0.8, 0.6), colour.Hex(0x2f62dc)},
		"burnable's mark": {blue, brick(frame.Brick{Kind: 13, Burnable: true}), on(-0.5, 0.1, 0.3, 0.4), colour.Hex(0xffd84a)},
		"burning":         {blue, brick(frame.Brick{Kind: 13, Burning: true}), on(0, 0, 0.8, 0.6), colour.Hex(0xd8380c)},
		"beacon's ring":   {blue, func(f *frame.Frame) { f.Beacon = true }, on(1.7, 0, 0.3, 1), art.Ivory},
		"magnet's rays":   {blue, func(f *frame.Frame) { f.Magnet, f.Magnetic = middle, true }, on(0, 3, 4, 1.8), colour.Hex(0xffc9c0)},
		"rod":             {nothing, joint(levels.Rod), on(3, 0.2, 2, 0.4), colour.White},
		"rope":            {nothing, joint(levels.Rope), on(3, 0.2, 2, 0.4), colour.Hex(0xd9b27a)},
		"spring":          {nothing, joint(levels.Spring), on(3, 0.2, 2, 0.6), colour.White},
		"hinge's pin":     {nothing, joint(levels.Hinge), on(0, 0.2, 0.5, 0.5), art.Brass},
		"pocket's rim":    {nothing, func(f *frame.Frame) { f.Pockets = []frame.Pocket{{Position: at, Radius: 1.5}} }, on(1.5, 0, 0.3, 1), art.Brass},
	}
	for _, kind := range []frame.HazardKind{frame.Merkaba, frame.Skull, frame.Fragment} {
		things[kind.String()] = thing{nothing, hazard(kind), on(0, 0, 1.2, 1.2), art.Danger(access)}
	}
	for _, pickup := range levels.Pickups() {
		kind, tint := levels.Brick(42), art.PickupBadge(pickup, access).Colour
		if sameHue(art.Danger(access), tint) { // as that brick's own glyph is
			kind = 13
		}
		things["hidden "+pickup.String()] = thing{brick(frame.Brick{Kind: kind}), brick(frame.Brick{Kind: kind, Reward: pickup}), on(0.5, 0.15, 0.3, 0.3), tint}
	}
	for name, thing := range things {
		f := with(thing.table)
		f.Level.Presentation.Tint = [4]float64{0, 0, 0, 1} // black cloth leaves colours that are laid over it pure
		before := w.photo(View{HideHUD: true}, f)
		thing.add(f)
		after, part := w.photo(View{HideHUD: true}, f), w.around(thing.part[0], thing.part[1].X, thing.part[1].Y)
		assert.Greater(t, colouredAbove(0.25, after, part, thing.colour), 4+2*colouredAbove(0.25, before, part, thing.colour), name)
	}
}

func TestAHeavyBallIsSteelAndAHazardIsDullUntilItIsArmed(t *testing.T) {
	w, at := openWindow(t, testSize), middle.Centre()
	seen := func(reach float64, change func(*frame.Frame)) colour.Colour {
		return mean(w.photo(View{}, with(change)), w.around(at, reach, reach))
	}
	ball := func(effects ...frame.Effect) colour.Colour {
		return seen(0.4, func(f *frame.Frame) { f.Balls, f.Effects = []frame.Ball{{Position: at, Radius: 0.8}}, effects })
	}
	ivory, steel := ball(), ball(frame.Effect{Kind: frame.HeavyBall, Left: 9})
	assert.Greater(t, ivory.Luma(), 0.75)
	assert.Greater(t, ivory.R, ivory.B)
	assert.Greater(t, steel.B, steel.R)

	for _, kind := range []frame.HazardKind{frame.Merkaba, frame.Skull, frame.Fragment} {
		red := func(armed bool) float32 {
			return seen(1, func(f *frame.Frame) {
				f.Hazards = []frame.Hazard{{Kind: kind, Position: at, Radius: 0.6, Armed: armed}}
			}).R
		}
		assert.Less(t, red(false), 0.75*red(true), kind)
	}
}

func TestTheBallsRedSpotsTurnWithIt(t *testing.T) {
	w := openWindow(t, image.Pt(320, 240))
	// redAround returns the middle of the red in a close view of a ball, from the ball's own middle.
	redAround := func(angle float64) (sum geom.Vec) {
		view := View{HideHUD: true, Camera: camera.Pose{Pitch: 90, Distance: 6}}
		picture := w.photo(view, with(func(f *frame.Frame) { f.Balls = []frame.Ball{{Radius: 1, Angle: angle}} }))
		for i := range 400 {
			at := geom.V(float64(i%20)-9.5, float64(i/20)-9.5).Scale(0.1)
			if at.Len() < 0.9 && sameHue(w.colourAt(picture, at, 1.5), colour.Hex(0xff0000)) {
				sum = sum.Add(at)
			}
		}
		return sum
	}
	require.Greater(t, redAround(0).Len(), 1.0)
	assert.InDelta(t, 1, redAround(0).Rotate(2).Unit().Dot(redAround(2).Unit()), 0.05)
}

func TestEachEventShowsItsColourAndWordsAndThenLeavesNothing(t *testing.T) {
	var access configs.Accessibility
	w, at, view := openWindow(t, image.Pt(640, 480)), middle.Centre(), View{HideHUD: true}
	table := func(tick int) *frame.Frame {
		return with(func(f *frame.Frame) {
			f.Tick, f.Paddle.Position, f.Level.Presentation.Tint = f.Tick+tick, at, [4]float64{0, 0, 0, 1}
		})
	}
	quiet := w.photo(view, table(0))
	after := func(kind frame.EventKind, ticks int) *image.RGBA {
		var frames []*frame.Frame
		for tick := range ticks {
			frames = append(frames, table(tick))
		}
		frames[1].Events = []frame.Event{{
			Kind: kind, At: at, Direction: geom.V(0, -1), Speed: 5, Brick: 13, Pickup: levels.Laser, Points: 25, Count: 9, Bonus: frame.BankShot,
		}}
		return w.photo(view, frames...)
	}
	spark, brick, portal := colour.Hex(0xffd98c), colour.Hex(0x2f62dc), colour.Hex(0xc936a2).Mix(colour.White, 0.35)
	wants := map[frame.EventKind]struct {
		colour colour.Colour
		words  string
	}{
		frame.WallHit: {colour: spark}, frame.PaddleHit: {colour: spark}, frame.PaddleSlammed: {colour: spark},
		frame.ShieldHit: {colour: art.EffectBadge(frame.Shield, access).Colour},
		frame.BrickHit:  {brick, "+25"}, frame.BrickDestroyed: {brick, "+25"},
		frame.BrickIgnited: {colour: art.Fire}, frame.BlastWentOff: {colour: art.Fire},
		frame.BallKicked: {colour: art.Ivory}, frame.BrickLoosened: {colour: art.Ivory},
		frame.BallTeleported: {colour: portal}, frame.BallCalledBack: {colour: portal},
		frame.HazardReleased: {colour: art.Danger(access)}, frame.LifeLost: {colour: art.Danger(access)},
		frame.PickupCaught: {art.PickupBadge(levels.Laser, access).Colour, "Laser"},
		frame.LifeGained:   {art.Brass, "Extra life"},
		frame.LevelCleared: {colour: art.PickupBadge(levels.MultiBall, access).Colour},
		frame.BonusEarned:  {art.Brass, "Bank shot +25"},
		frame.BreakRaised:  {art.Brass, "Break ×9"},
		frame.BreakEnded:   {art.Ivory, "Break ends at 9"},
		frame.WeaknessHit:  {art.Brass, "Weak spot!"},
	}
	for _, kind := range slices.Sorted(maps.Keys(wants)) { // in one order, so that the sparks are the same in every run
		want := wants[kind]
		picture, part := after(kind, 10), w.around(at, 5, 5)
		if kind == frame.LevelCleared { // which happens at no one place
			part = w.around(geom.Vec{}, 19, 13)
		}
		assert.Greater(t, colouredAbove(0.25, picture, part, want.colour), 4+colouredAbove(0.25, quiet, part, want.colour), "%s", kind)
		w.says(t, want.words)
		assert.Zero(t, differing(quiet, after(kind, 240), quiet.Rect), "%s", kind)
	}
}

func TestALevelChoosesItsClothAndTintsIt(t *testing.T) {
	w := openWindow(t, image.Pt(320, 180))
	cloth := func(asked levels.Presentation) colour.Colour {
		return mean(w.photo(View{}, with(func(f *frame.Frame) { f.Level.Presentation = asked })), w.around(geom.Vec{}, 5, 5))
	}
	cloths := map[string]uint32{"baize": 0x17694a, "midnight": 0x182f56, "claret": 0x5e1725, "slate": 0x3a4952, "amethyst": 0x3d2962}
	for _, name := range theme.Names() {
		assertColour(t, colour.Hex(cloths[name]), cloth(levels.Presentation{Ground: "ground/" + name}), name)
	}
	assertColour(t, colour.Hex(0x5c690f), cloth(levels.Presentation{Tint: [4]float64{4, 1, 0.2, 1}}), "baize, with four times its red")
}

func TestALevelIsDrawnWithoutAGame(t *testing.T) {
	w, level, blue := openWindow(t, image.Pt(400, 320)), &levels.Level{}, colour.Hex(0x2f62dc)
	level.Grid.Set(middle, 13)
	picture := w.Photograph(400, 320, func(*canvas.Canvas) { w.DrawLevel(level, View{Area: canvas.Rect{X: 100, W: 300, H: 320}}) })
	assert.Greater(t, coloured(picture, w.around(middle.Centre(), 1.2, 1), blue), 40)
	assert.Zero(t, coloured(picture, w.around(middle.Centre().Add(geom.V(4, 0)), 2, 2), blue))
	assert.Equal(t, middle, levels.CellAt(w.ToField(w.ToPixels(middle.Centre()))))
	assert.Greater(t, w.ToPixels(geom.V(-20, 0)).X, 100.0, "it keeps to its area")

	small := w.LevelPicture(level, 200, 160)
	assert.Greater(t, coloured(small, image.Rect(95, 65, 115, 85), blue), 15)
}
