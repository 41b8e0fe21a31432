//go:build cgo && !js

package scene

import (
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
	"carom/scene/scenetest"
)

// testWindow has a window of 480 by 360 pixels, which is half a pixel to a unit of layout, with a game in it.
type testWindow struct {
	*Window
	t       *testing.T
	display *scenetest.Display
	picture *image.RGBA
	canvas  *canvas.Canvas
}

func openWindow(t *testing.T) *testWindow {
	t.Helper()
	w := &testWindow{t: t, display: scenetest.NewDisplayOfSize(t, 640, 480)}
	settings := configs.Default().Settings
	settings.Sound.Muted = true
	var err error
	w.Window, err = Open(Options{
		Width: 480, Height: 360, Settings: settings,
		Warn: func(err error) { t.Error(err) }, Screenshot: func(picture image.Image) { w.picture = picture.(*image.RGBA) },
	})
	require.NoError(t, err)
	t.Cleanup(w.Close)
	w.canvas = w.begin()

	game := &frame.Frame{Phase: frame.Playing, Lives: 3, Multiplier: 1, Level: frame.Level{Count: 1, Ticks: 1000}}
	game.Paddle = frame.Paddle{Position: geom.V(0, -13), Length: frame.PaddleLength, Scale: 1}
	w.SetRole(Steering)
	w.Observe(game)
	return w
}

// screenshot draws until the pictures that a page makes one at a time are all there.
func (w *testWindow) screenshot() *image.RGBA {
	for w.Poll(0); w.Draw(1, false); {
		w.Poll(0)
	}
	w.screenshotDue = true
	require.True(w.t, w.Draw(1, false))
	return w.picture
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
	w := openWindow(t)
	bare := w.screenshot()
	table := image.Pt(60, 180)
	require.True(t, cloth(bare.RGBAAt(table.X, table.Y)))

	for _, c := range []struct {
		page    *DialogPage
		heading image.Rectangle
	}{
		{&DialogPage{Heading: "Paused", Items: named("Resume", "Restart", "Quit"), Dismiss: func() {}}, image.Rect(130, 100, 350, 127)},
		{&DialogPage{Heading: "Game over", Figure: "1,250 points", Items: named("Again", "Quit")}, image.Rect(130, 74, 350, 101)},
		{&DialogPage{Heading: "Victory", Figure: "91,000 points", Items: named("Again", "Quit")}, image.Rect(130, 74, 350, 101)},
	} {
		w.OpenPage(c.page)
		seen, name := w.screenshot(), c.page.Heading
		assert.InDelta(t, float64(bare.RGBAAt(table.X, table.Y).G)*0.5, seen.RGBAAt(table.X, table.Y).G, 6, name)
		assert.Zero(t, count(seen, image.Rect(110, 110, 370, 220), cloth), "%s: the board hides the table", name)
		assert.Greater(t, count(seen, image.Rect(130, 170, 350, 190), brass), 3800, "%s: the first button is lit, in the middle", name)
		assert.Greater(t, count(seen, image.Rect(130, 198, 350, 220), ivory), 8, "%s: the next has a label", name)
		assert.Equal(t, c.page.Figure != "", count(seen, image.Rect(130, 113, 350, 127), brass) > 100, "%s: the score", name)
		assert.Greater(t, count(seen, c.heading, ivory), 150, name)
		assert.Contains(t, w.canvas.Transcript(), strings.ReplaceAll(name+c.page.Figure+c.page.Items[0].Label, " ", ""))
		w.ClosePages()
	}
	assert.Equal(t, bare.Pix, w.screenshot().Pix, "and none leaves anything behind")
}

func TestEachPageShowsWhatItIsFor(t *testing.T) {
	w := openWindow(t)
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
		w.OpenPage(c.page)
		assert.Greater(t, count(w.screenshot(), c.part, c.is), c.least, c.what)
		w.ClosePages()
	}
}

func TestAStillWindowIsDrawnOnlyWhenSomethingChanges(t *testing.T) {
	w := openWindow(t)
	w.OpenPage(&DialogPage{Heading: "Paused", Items: named("Resume")})
	before := w.screenshot()
	w.Poll(time.Second)
	assert.False(t, w.Draw(1, false))

	w.Toast("Sound off")
	assert.Greater(t, count(w.screenshot(), image.Rect(200, 6, 280, 26), ivory), 10)
	w.Poll(time.Minute)
	assert.True(t, w.Draw(1, false))
	assert.Equal(t, before.Pix, w.screenshot().Pix)
}

func TestAToastLeavesTheScoreInSightInANarrowWindow(t *testing.T) {
	w := openWindow(t)
	before := w.screenshot()
	w.Toast("With cheats, this game stays out of the high scores and is not saved.")
	after, scoreBoard := w.screenshot(), 48*before.Stride
	assert.True(t, slices.Equal(before.Pix[:scoreBoard], after.Pix[:scoreBoard]))
	assert.Contains(t, w.canvas.Transcript(), "Withcheats,thisgamestaysoutofthehighscoresandisnotsaved.")
	assert.Greater(t, count(after, image.Rect(100, 48, 380, 120), ivory), 20+count(before, image.Rect(100, 48, 380, 120), ivory))
}

func TestAPageOpenedJustBeforeAFrameShowsOneFocus(t *testing.T) {
	w := openWindow(t)
	w.OpenPage(&ListPage{Heading: "Replays", Items: named("Today")})
	w.screenshotDue = true
	require.True(t, w.Draw(1, false))
	first := w.picture
	assert.True(t, slices.Equal(first.Pix, w.screenshot().Pix))
}

func TestAClickLandsWhereItIsAimedAfterAResize(t *testing.T) {
	w := openWindow(t)
	clicked := false
	w.OpenPage(&DialogPage{Heading: "Paused", Items: []Item{{Label: "Resume", Do: func() { clicked = true }}}})
	w.display.Xdotool("search", "--name", "Carom", "windowsize", "--sync", "160", "90", "mousemove", "80", "45", "click", "1")
	w.pollUntil(0, func() bool { return clicked })
	assert.Equal(t, image.Pt(160, 90), w.screenshot().Bounds().Size())
}

// pollUntil works the window until something is so, and tells it at each poll that a time has passed.
func (w *testWindow) pollUntil(elapsed time.Duration, done func() bool) {
	for deadline := time.Now().Add(30 * time.Second); !done(); w.Idle() {
		require.True(w.t, time.Now().Before(deadline), "it never came about")
		w.Poll(elapsed)
	}
}

func TestAltEnterSwitchesToTheFullScreenAndChoosesNothing(t *testing.T) {
	w := openWindow(t)
	w.OpenPage(&DialogPage{Items: []Item{{Label: "Quit", Do: func() { t.Error("chosen") }}}})
	w.display.Xdotool("mousemove", "5", "5", "key", "alt+Return")
	w.pollUntil(time.Second/10, func() bool { return w.Settings().Video.Fullscreen })
}

func TestAnAbsolutePointerIsFoundOutAndThenLeadsThePaddle(t *testing.T) {
	w := openWindow(t)
	w.screenshot()
	w.pollUntil(time.Second/10, func() bool {
		w.display.Xdotool("mousemove_relative", "300", "400") // which is how such a pointer says that it is at 300, 400
		return w.pointer.Absolute()
	})
	w.Poll(0)
	w.hand.Drop()

	target := geom.V(-10, -5)
	pixel, paddle := w.renderer.ToPixels(target), w.paddle
	w.pollUntil(time.Second/10, func() bool {
		for _, x := range []float64{pixel.X + 1, pixel.X} {
			w.display.Xdotool("mousemove", strconv.Itoa(int(x)), strconv.Itoa(int(pixel.Y)))
		}
		paddle = paddle.Add(w.Input(1).Move)
		return paddle.Dist(target) < 0.3
	})
}

func TestServesThatRunPastTheEndOfAGameChooseNothing(t *testing.T) {
	w := openWindow(t)
	chosen := 0
	w.Observe(&frame.Frame{Phase: frame.GameOver, Level: frame.Level{Count: 1}})
	w.IgnoreServes()
	w.OpenPage(&DialogPage{Items: []Item{{Label: "Enter your name", Do: func() { chosen++ }}}})
	w.screenshot()
	// press waits for the presses by the camera's key, which follows them.
	press := func(args ...string) {
		was := w.settings.Video.TiltedCamera
		w.display.Xdotool(append(args, "key", "c")...)
		w.pollUntil(0, func() bool { return w.settings.Video.TiltedCamera != was })
	}
	press("mousemove", "240", "180", "click", "--repeat", "3", "1", "key", "space")
	assert.Zero(t, chosen)
	press("click", "1")
	assert.Equal(t, 1, chosen)
}

func TestLookingAroundInAPauseMovesTheCameraAndGivesItBack(t *testing.T) {
	w := openWindow(t)
	resumed := false
	w.OpenPage(&DialogPage{Heading: "Paused", Items: []Item{{Label: "Resume"}}, Dismiss: func() { resumed = true }})
	send := func(events ...platform.Event) *image.RGBA {
		for _, event := range events {
			w.route(event)
		}
		for w.orbit.Advance(time.Second, platform.Sticks{}, true) {
		}
		return w.screenshot()
	}
	paused, farCorner := send(), geom.V(20, 15)
	home := w.renderer.ToPixels(farCorner)

	w.LookAround()
	w.screenshot()
	click := platform.Event{Kind: platform.Press, Key: platform.MouseLeft, At: geom.V(100, 100)}
	send(click, platform.Event{Kind: platform.Point, At: geom.V(400, 100)}, platform.Event{Kind: platform.Release, Key: platform.MouseLeft})
	assert.Less(t, w.renderer.ToPixels(farCorner).X, 100.0, "half a turn brings the far right corner to the left")
	assert.Greater(t, w.renderer.ToPixels(farCorner).Y, 250.0, "and near")

	back := send(platform.Event{Kind: platform.Press, Key: platform.KeyEscape})
	assert.False(t, resumed, "neither the drag nor Esc ends the pause")
	assert.Equal(t, home, w.renderer.ToPixels(farCorner))
	assert.Equal(t, paused.RGBAAt(240, 180), back.RGBAAt(240, 180), "the overlay is back")
}

func TestInAReplayADragOrbitsAndAClickPauses(t *testing.T) {
	w := openWindow(t)
	replay := w.OpenViewer(1000, nil, "")
	w.screenshot()
	drag := func(to geom.Vec) {
		w.route(platform.Event{Kind: platform.Press, Key: platform.MouseLeft, At: geom.V(100, 100)})
		w.route(platform.Event{Kind: platform.Point, At: to})
		w.route(platform.Event{Kind: platform.Release, Key: platform.MouseLeft, At: to})
	}
	drag(geom.V(100, 100))
	assert.True(t, replay.Resting())
	assert.False(t, w.orbit.Taken())
	drag(geom.V(200, 100))
	assert.True(t, replay.Resting())
	assert.True(t, w.orbit.Taken())
}

func TestTheCameraCirclesBehindTheTitleUnlessMotionIsReduced(t *testing.T) {
	w := openWindow(t)
	w.OpenPage(&TitlePage{Items: []Item{{Label: "New game"}}})
	for _, reduced := range []bool{false, true} {
		w.settings.Accessibility.ReducedMotion = reduced
		w.screenshot()
		before := w.renderer.ToPixels(geom.V(20, 15))
		for range 20 {
			w.Poll(time.Second / 10)
		}
		w.screenshot()
		assert.Equal(t, reduced, w.renderer.ToPixels(geom.V(20, 15)).Dist(before) < 1)
	}
}
