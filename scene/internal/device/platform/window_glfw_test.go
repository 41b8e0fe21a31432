//go:build cgo && !js

package platform

import (
	"image"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/physics/geom"
	"carom/scene/scenetest"
)

func open(t *testing.T) (*Window, *scenetest.Display) {
	t.Helper()
	display := scenetest.NewDisplay(t)
	w, err := Open(Options{Title: "Carom", Width: 320, Height: 200})
	require.NoError(t, err)
	t.Cleanup(w.Close)
	return w, display
}

// until returns the events up to the first of a kind.
func until(t *testing.T, w *Window, kind EventKind) []Event {
	t.Helper()
	var seen []Event
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); w.Wait(10 * time.Millisecond) {
		seen = append(seen, w.Poll()...)
		if i := slices.IndexFunc(seen, func(e Event) bool { return e.Kind == kind }); i >= 0 {
			return seen[:i+1]
		}
	}
	require.FailNow(t, "the event never came", "wanted kind %d, saw %v", kind, seen)
	return nil
}

func last(events []Event) Event { return events[len(events)-1] }

func TestNoDisplayIsOneSentence(t *testing.T) {
	t.Setenv("DISPLAY", "")
	scenetest.Need(t, "Xvfb") // only X11 can be told to have no display
	_, err := Open(Options{Width: 1, Height: 1})
	assert.ErrorIs(t, err, errNoDisplay)
}

func TestDevicesBecomeEvents(t *testing.T) {
	w, display := open(t)

	display.Xdotool("mousemove", "100", "50", "click", "3")
	assert.Equal(t, Event{Kind: Press, Key: MouseRight, At: geom.V(100, 50)}, last(until(t, w, Press)))

	display.Xdotool("key", "shift+q")
	typed := until(t, w, Text)
	assert.Equal(t, 'Q', last(typed).Rune)
	assert.Contains(t, typed, Event{Kind: Press, Key: KeyQ, Mods: Shift, At: geom.V(100, 50)})

	w.SetPointer(Captured)
	w.Poll()
	display.Xdotool("mousemove_relative", "--", "1000", "-7")
	assert.Equal(t, geom.V(1000, -7), last(until(t, w, Motion)).By, "captured motion goes on past the window's edge")
}

func TestAWindowThatOpensUnderThePointerHasLostNothing(t *testing.T) {
	scenetest.NewDisplayOfSize(t, 100, 100)
	w, err := Open(Options{Width: 100, Height: 100})
	require.NoError(t, err)
	defer w.Close()
	for deadline := time.Now().Add(20 * time.Second); !w.focused; {
		require.True(t, time.Now().Before(deadline), "it never got the focus")
		for _, event := range w.Poll() {
			assert.NotEqual(t, FocusLost, event.Kind)
		}
	}
}

func TestAScaledWindowFollowsTheDensityAsFarAsTheScreenAllows(t *testing.T) {
	scenetest.NewDisplayOfSize(t, 1000, 800)
	scenetest.Need(t, "xprop")
	require.NoError(t, exec.Command("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192").Run())
	for asked, want := range map[int]int{300: 600, 1000: 900} {
		w, err := Open(Options{Width: asked, Height: asked / 2, Scaled: true})
		require.NoError(t, err)
		width, height := w.Size()
		w.Close()
		assert.Equal(t, [2]int{want, want / 2}, [2]int{width, height})
	}
}

func TestResizingChangesTheSize(t *testing.T) {
	w, display := open(t)
	display.Xdotool("search", "--name", "Carom", "windowsize", "--sync", "200", "120")
	for width, _ := w.Size(); width != 200; width, _ = w.Size() {
		until(t, w, Redraw)
	}
	_, height := w.Size()
	assert.Equal(t, 120, height)
}

func TestKeysMeanWhatTheLayoutPutsOnThem(t *testing.T) {
	// X11's numbers for places on a US keyboard.
	const esc, one, q, e, capsLock, leftShift, x, m, comma, rightShift = "09", "10", "24", "26", "66", "50", "53", "58", "59", "62"
	w, display := open(t)
	scenetest.Need(t, "setxkbmap")
	display.Xdotool("mousemove", "100", "50", "key", "space") // until then xdotool's keyboard has no layout of its own
	until(t, w, Text)
	for layout, keys := range map[string]map[string]Key{
		"us":                         {q: KeyQ, leftShift: KeyLeftShift, rightShift: KeyRightShift, capsLock: NoKey},
		"us -variant dvorak":         {q: KeyApostrophe, x: KeyQ, e: KeyPeriod},
		"fr":                         {q: KeyA, m: KeyComma, comma: KeySemicolon, one: Key1},
		"tr -variant f":              {e: NoKey},
		"ru":                         {q: KeyQ, m: KeyM, comma: KeyComma},
		"gr":                         {q: KeyQ},
		"us -option caps:swapescape": {capsLock: KeyEscape, esc: NoKey},
	} {
		require.NoError(t, exec.Command("setxkbmap", append([]string{"-option", "", "-layout"}, strings.Fields(layout)...)...).Run())
		for place, want := range keys {
			display.Xdotool("key", place, "click", "4")
			pressed := NoKey
			for _, event := range until(t, w, Scroll) {
				if event.Kind == Press {
					pressed = event.Key
				}
			}
			assert.Equal(t, want.String(), pressed.String(), "%s, place %s", layout, place)
		}
	}
}

func TestAWindowOpensWhereItWasIfThatIsStillOnAScreen(t *testing.T) {
	display := scenetest.NewDisplay(t)
	w, err := Open(Options{Title: "Carom", Width: 320, Height: 200})
	require.NoError(t, err)
	display.Xdotool("search", "--name", "Carom", "windowsize", "--sync", "400", "300", "windowmove", "--sync", "150", "90")
	left := Place{Bounds: image.Rect(150, 90, 550, 390)}
	await(t, w, func() bool { return w.Place() == left })
	w.Close()

	for was, want := range map[image.Rectangle]image.Rectangle{
		left.Bounds: left.Bounds, image.Rect(3000, 90, 3400, 390): image.Rect(0, 0, 400, 300), image.Rect(0, 0, 3840, 1200): image.Rect(0, 0, 1728, 540),
	} {
		again, err := Open(Options{Width: 1, Height: 1, Place: Place{Bounds: was}})
		require.NoError(t, err)
		await(t, again, func() bool { return again.Place().Bounds == want })
		again.Close()
	}
}

func TestTheRefreshRateIsReadAgainWhenTheWindowMoves(t *testing.T) {
	w, display := open(t)
	scenetest.Need(t, "xrandr")
	until(t, w, Redraw)
	require.Equal(t, 60, w.RefreshRate())
	for _, args := range []string{"--newmode fast 331.776 1920 1920 1920 1920 1200 1200 1200 1200", "--addmode screen fast", "--output screen --mode fast"} {
		require.NoError(t, exec.Command("xrandr", strings.Fields(args)...).Run())
	}
	display.Xdotool("search", "--name", "Carom", "windowmove", "--sync", "150", "90")
	await(t, w, func() bool { return w.RefreshRate() == 144 })
}

func await(t *testing.T, w *Window, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !done(); w.Wait(10 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "it never came about, at %v", w.Place())
		w.Poll()
	}
}
