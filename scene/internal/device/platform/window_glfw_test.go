//go:build cgo && !js

package platform

import (
	"os/exec"
	"slices"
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
	assert.ErrorIs(t, err, ErrNoDisplay)
}

func TestDevicesBecomeEvents(t *testing.T) {
	w, display := open(t)

	display.Xdotool("mousemove", "100", "50", "click", "3")
	assert.Equal(t, Event{Kind: Press, Key: MouseRight, At: geom.V(100, 50)}, last(until(t, w, Press)))

	display.Xdotool("key", "shift+q")
	typed := until(t, w, Text)
	assert.Equal(t, 'Q', last(typed).Rune)
	assert.Contains(t, typed, Event{Kind: Press, Key: KeyQ, Mods: Shift, At: geom.V(100, 50)})

	w.Capture(true)
	w.Poll()
	display.Xdotool("mousemove_relative", "--", "1000", "-7")
	assert.Equal(t, geom.V(1000, -7), last(until(t, w, Motion)).By, "captured motion goes on past the window's edge")
}

func TestAWindowThatOpensUnderThePointerHasLostNothing(t *testing.T) {
	scenetest.NewDisplayOfSize(t, 100, 100)
	w, err := Open(Options{Width: 100, Height: 100})
	require.NoError(t, err)
	defer w.Close()
	for _, event := range until(t, w, FocusGained) {
		assert.NotEqual(t, FocusLost, event.Kind)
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
