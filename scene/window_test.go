//go:build cgo && !js

package scene

import (
	"image"
	"image/color"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
	"carom/scene/scenetest"
)

// viewer has a window of 480 by 360 pixels, which is half a pixel to a unit of layout, with a game in it.
type viewer struct {
	*Window
	t       *testing.T
	display *scenetest.Display
	picture *image.RGBA
}

func openViewer(t *testing.T) *viewer {
	t.Helper()
	v := &viewer{t: t, display: scenetest.NewDisplayOfSize(t, 640, 480)}
	settings := configs.Default().Settings
	settings.Sound.Muted = true
	var err error
	v.Window, err = Open(Options{
		Width: 480, Height: 360, Settings: settings,
		Warn: func(err error) { t.Error(err) }, Screenshot: func(picture image.Image) { v.picture = picture.(*image.RGBA) },
	})
	require.NoError(t, err)
	t.Cleanup(v.Close)

	game := &frame.Frame{Phase: frame.Playing, Lives: 3, Multiplier: 1, Level: frame.Level{Count: 1, Ticks: 1000}}
	game.Paddle = frame.Paddle{Position: geom.V(0, -13), Length: frame.PaddleLength, Scale: 1}
	v.SetRole(Steering)
	v.Observe(game)
	return v
}

// look draws until the pictures that a page makes one at a time are all there.
func (v *viewer) look() *image.RGBA {
	for v.Poll(0); v.Draw(1, false); {
		v.Poll(0)
	}
	v.screenshotDue = true
	require.True(v.t, v.Draw(1, false))
	return v.picture
}

// count returns how many pixels in part of a picture are of a kind.
func count(picture *image.RGBA, part image.Rectangle, is func(color.RGBA) bool) (n int) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if is(picture.RGBAAt(x, y)) {
				n++
			}
		}
	}
	return n
}

func brass(c color.RGBA) bool { return c.R > 170 && c.G > 130 && c.R-c.B > 60 && c.R > c.B }
func ivory(c color.RGBA) bool { return c.R > 170 && c.G > 165 && c.B > 150 }
func cloth(c color.RGBA) bool { return int(c.G) > int(c.R)+15 }

func named(labels ...string) (items []Item) {
	for _, label := range labels {
		items = append(items, Item{Label: label, Do: func() {}})
	}
	return items
}

func TestEachOverlayStandsOverTheDimmedGame(t *testing.T) {
	v := openViewer(t)
	bare := v.look()
	table := image.Pt(60, 180)
	require.True(t, cloth(bare.RGBAAt(table.X, table.Y)))

	headingInk := map[int]bool{}
	for _, c := range []struct {
		page    *DialogPage
		heading image.Rectangle
	}{
		{&DialogPage{Heading: "Paused", Items: named("Resume", "Restart", "Quit"), Dismiss: func() {}}, image.Rect(130, 100, 350, 127)},
		{&DialogPage{Heading: "Game over", Figure: "1,250 points", Items: named("Again", "Quit")}, image.Rect(130, 74, 350, 101)},
		{&DialogPage{Heading: "Victory", Figure: "91,000 points", Items: named("Again", "Quit")}, image.Rect(130, 74, 350, 101)},
	} {
		v.OpenPage(c.page)
		seen, name := v.look(), c.page.Heading
		assert.InDelta(t, float64(bare.RGBAAt(table.X, table.Y).G)*0.5, seen.RGBAAt(table.X, table.Y).G, 6, name)
		assert.Zero(t, count(seen, image.Rect(110, 110, 370, 220), cloth), "%s: the board hides the table", name)
		assert.Greater(t, count(seen, image.Rect(130, 170, 350, 190), brass), 3800, "%s: the first button is lit, in the middle", name)
		assert.Greater(t, count(seen, image.Rect(130, 198, 350, 220), ivory), 8, "%s: the next has a label", name)
		assert.Equal(t, c.page.Figure != "", count(seen, image.Rect(130, 113, 350, 127), brass) > 100, "%s: the score", name)
		ink := count(seen, c.heading, ivory)
		assert.Greater(t, ink, 150, name)
		headingInk[ink] = true
		v.ClosePages()
	}
	assert.Len(t, headingInk, 3, "each has its own heading")
	assert.Equal(t, bare.Pix, v.look().Pix, "and none leaves anything behind")
}

func TestEachPageShowsWhatItIsFor(t *testing.T) {
	v := openViewer(t)
	red := func(c color.RGBA) bool { return c.R > 140 && c.G < 80 }
	for _, c := range []struct {
		what  string
		page  Page
		part  image.Rectangle
		is    func(color.RGBA) bool
		least int
	}{
		{"the logo's red ball", &TitlePage{Items: named("Play")}, image.Rect(20, 50, 180, 90), red, 250},
		{"the game beside the title", &TitlePage{Items: named("Play")}, image.Rect(260, 110, 420, 200), cloth, 11000},
		{"a level's picture", &LevelsPage{Cards: []LevelCard{{Level: &levels.Level{}}}}, image.Rect(99, 90, 169, 130), cloth, 2500},
		{"the lit item of a list", &ListPage{Items: named("One")}, image.Rect(100, 150, 380, 210), brass, 7000},
		{"the name so far", &NamePage{Text: "WWW", Done: func(string) {}}, image.Rect(200, 110, 280, 140), func(c color.RGBA) bool { return c.R > 120 }, 100},
		{"the first place's medal", &ScoresPage{Tabs: []string{"Easy"}, Tables: [][]ScoreLine{{{Name: "A"}}}, Places: 10}, image.Rect(66, 80, 96, 110), brass, 80},
		{"the open tab", &SettingsPage{}, image.Rect(40, 54, 120, 78), brass, 1000},
		{"the pictures of the help", &HelpPage{}, image.Rect(40, 90, 120, 300), cloth, 8000},
	} {
		v.OpenPage(c.page)
		assert.Greater(t, count(v.look(), c.part, c.is), c.least, c.what)
		v.ClosePages()
	}
}

func TestAStillWindowIsDrawnOnlyWhenSomethingChanges(t *testing.T) {
	v := openViewer(t)
	v.OpenPage(&DialogPage{Heading: "Paused", Items: named("Resume")})
	before := v.look()
	v.Poll(time.Second)
	assert.False(t, v.Draw(1, false))

	v.Toast("Sound off")
	assert.Greater(t, count(v.look(), image.Rect(200, 6, 280, 26), ivory), 10)
	v.Poll(time.Minute)
	assert.True(t, v.Draw(1, false))
	assert.Equal(t, before.Pix, v.look().Pix)
}

func TestAToastLeavesTheScoreInSightInANarrowWindow(t *testing.T) {
	v := openViewer(t)
	before := v.look()
	v.Toast("With cheats, this game stays out of the high scores and is not saved.")
	after, scoreBoard := v.look(), 48*before.Stride
	assert.True(t, slices.Equal(before.Pix[:scoreBoard], after.Pix[:scoreBoard]))
	assert.False(t, slices.Equal(before.Pix, after.Pix))
}

func TestAPageOpenedJustBeforeAFrameShowsOneFocus(t *testing.T) {
	v := openViewer(t)
	v.OpenPage(&ListPage{Heading: "Replays", Items: named("Today")})
	v.screenshotDue = true
	require.True(t, v.Draw(1, false))
	first := v.picture
	assert.True(t, slices.Equal(first.Pix, v.look().Pix))
}

func TestAClickLandsWhereItIsAimedAfterAResize(t *testing.T) {
	v := openViewer(t)
	clicked := false
	v.OpenPage(&DialogPage{Heading: "Paused", Items: []Item{{Label: "Resume", Do: func() { clicked = true }}}})
	v.display.Xdotool("search", "--name", "Carom", "windowsize", "--sync", "160", "90", "mousemove", "80", "45", "click", "1")
	for deadline := time.Now().Add(30 * time.Second); !clicked && time.Now().Before(deadline); v.Idle() {
		v.Poll(0)
	}
	assert.True(t, clicked)
	assert.Equal(t, image.Pt(160, 90), v.look().Bounds().Size())
}

// pollUntil works the window at the pace of a game until something is so.
func (v *viewer) pollUntil(done func() bool) {
	for deadline := time.Now().Add(30 * time.Second); !done(); v.Idle() {
		require.True(v.t, time.Now().Before(deadline), "it never came about")
		v.Poll(100 * time.Millisecond)
	}
}

func TestAltEnterSwitchesToTheFullScreenAndChoosesNothing(t *testing.T) {
	v := openViewer(t)
	v.OpenPage(&DialogPage{Items: []Item{{Label: "Quit", Do: func() { t.Error("chosen") }}}})
	v.display.Xdotool("mousemove", "5", "5", "key", "alt+Return")
	v.pollUntil(func() bool { return v.Settings().Video.Fullscreen })
}

func TestAnAbsolutePointerIsFoundOutAndThenLeadsThePaddle(t *testing.T) {
	v := openViewer(t)
	v.look()
	v.pollUntil(func() bool {
		v.display.Xdotool("mousemove_relative", "300", "400") // which is how such a pointer says that it is at 300, 400
		return v.pointer.Absolute()
	})
	v.Poll(0)
	v.hand.Drop()

	target := geom.V(-10, -5)
	pixel, paddle := v.renderer.ToPixels(target), v.paddle
	v.pollUntil(func() bool {
		for _, x := range []float64{pixel.X + 1, pixel.X} {
			v.display.Xdotool("mousemove", strconv.Itoa(int(x)), strconv.Itoa(int(pixel.Y)))
		}
		paddle = paddle.Add(v.Input(1).Move)
		return paddle.Dist(target) < 0.3
	})
}

func TestServesThatRunPastTheEndOfAGameChooseNothing(t *testing.T) {
	v := openViewer(t)
	chosen := 0
	v.Observe(&frame.Frame{Phase: frame.GameOver, Level: frame.Level{Count: 1}})
	v.IgnoreServes()
	v.OpenPage(&DialogPage{Items: []Item{{Label: "Enter your name", Do: func() { chosen++ }}}})
	v.look()
	// press waits for the presses by the camera's key, which follows them.
	press := func(args ...string) {
		was := v.settings.Video.TiltedCamera
		v.display.Xdotool(append(args, "key", "c")...)
		for deadline := time.Now().Add(30 * time.Second); v.settings.Video.TiltedCamera == was; v.Idle() {
			require.True(t, time.Now().Before(deadline))
			v.Poll(0)
		}
	}
	press("mousemove", "240", "180", "click", "--repeat", "3", "1", "key", "space")
	assert.Zero(t, chosen)
	press("click", "1")
	assert.Equal(t, 1, chosen)
}

func TestLookingAroundInAPauseMovesTheCameraAndGivesItBack(t *testing.T) {
	v := openViewer(t)
	resumed := false
	v.OpenPage(&DialogPage{Heading: "Paused", Items: []Item{{Label: "Resume"}}, Dismiss: func() { resumed = true }})
	send := func(events ...platform.Event) *image.RGBA {
		for _, event := range events {
			v.route(event)
		}
		for v.orbit.Advance(time.Second, platform.Sticks{}, true) {
		}
		return v.look()
	}
	paused, farCorner := send(), geom.V(20, 15)
	home := v.renderer.ToPixels(farCorner)

	v.LookAround()
	v.look()
	click := platform.Event{Kind: platform.Press, Key: platform.MouseLeft, At: geom.V(100, 100)}
	send(click, platform.Event{Kind: platform.Point, At: geom.V(400, 100)}, platform.Event{Kind: platform.Release, Key: platform.MouseLeft})
	assert.Less(t, v.renderer.ToPixels(farCorner).X, 100.0, "half a turn brings the far right corner to the left")
	assert.Greater(t, v.renderer.ToPixels(farCorner).Y, 250.0, "and near")

	back := send(platform.Event{Kind: platform.Press, Key: platform.KeyEscape})
	assert.False(t, resumed, "neither the drag nor Esc ends the pause")
	assert.Equal(t, home, v.renderer.ToPixels(farCorner))
	assert.Equal(t, paused.RGBAAt(240, 180), back.RGBAAt(240, 180), "the overlay is back")
}

func TestInAReplayADragOrbitsAndAClickPauses(t *testing.T) {
	v := openViewer(t)
	replay := v.OpenViewer(1000, nil, "")
	v.look()
	drag := func(to geom.Vec) {
		v.route(platform.Event{Kind: platform.Press, Key: platform.MouseLeft, At: geom.V(100, 100)})
		v.route(platform.Event{Kind: platform.Point, At: to})
		v.route(platform.Event{Kind: platform.Release, Key: platform.MouseLeft, At: to})
	}
	drag(geom.V(100, 100))
	assert.True(t, replay.Resting())
	assert.False(t, v.orbit.Taken())
	drag(geom.V(200, 100))
	assert.True(t, replay.Resting())
	assert.True(t, v.orbit.Taken())
}

func TestTheCameraCirclesBehindTheTitleUnlessMotionIsReduced(t *testing.T) {
	v := openViewer(t)
	v.OpenPage(&TitlePage{Items: []Item{{Label: "New game"}}})
	for _, reduced := range []bool{false, true} {
		v.settings.Accessibility.ReducedMotion = reduced
		v.look()
		before := v.renderer.ToPixels(geom.V(20, 15))
		for range 20 {
			v.Poll(time.Second / 10)
		}
		v.look()
		assert.Equal(t, reduced, v.renderer.ToPixels(geom.V(20, 15)).Dist(before) < 1)
	}
}
