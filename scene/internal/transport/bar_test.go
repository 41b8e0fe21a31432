package transport

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
)

// minute is the last moment of the recording in these tests.
const minute = 7200

func press(b *Bar, keys ...platform.Key) {
	for _, key := range keys {
		b.Handle(platform.Event{Kind: platform.Press, Key: key})
	}
}

func TestKeysPauseSeekAndChangeSpeed(t *testing.T) {
	b := New(minute + 1)
	for _, step := range []struct {
		name   string
		keys   []platform.Key
		want   float64 // a second later
		jumped bool
	}{
		{"it plays from the start", nil, 120, false},
		{"pause", []platform.Key{platform.KeySpace}, 120, false},
		{"5 s on, and a tick back", []platform.Key{platform.KeyRight, platform.KeyComma}, 719, true},
		{"four times as fast", []platform.Key{platform.PadA, platform.KeyUp, platform.KeyUp}, 1199, false},
		{"not before the start", []platform.Key{platform.KeyLeft, platform.KeyLeft, platform.KeyLeft}, 480, true},
		{"half way, at half speed", []platform.Key{platform.Key5, platform.KeyDown, platform.KeyDown, platform.KeyDown}, 3660, true},
		{"it stops at the end", []platform.Key{platform.KeyEnd}, minute, true},
		{"and starts again", []platform.Key{platform.KeySpace}, 60, true},
		{"a step pauses", []platform.Key{platform.KeyPeriod}, 61, true},
	} {
		press(b, step.keys...)
		position, jumped := b.Advance(time.Second)
		assert.Equal(t, step.want, position, step.name)
		assert.Equal(t, step.jumped, jumped, step.name)
	}

	assert.False(t, b.Closed())
	press(b, platform.KeyEscape)
	assert.True(t, b.Closed())
}

func TestADragOnTheTrackHoldsThePlaceUntilItIsLetGo(t *testing.T) {
	b, c := New(minute+1), canvas.New()
	c.Reset(1280, 720)
	b.Draw(c)

	b.Handle(platform.Event{Kind: platform.Press, Key: platform.MouseLeft, At: b.track.Centre()})
	position, _ := b.Advance(time.Second)
	assert.Equal(t, minute/2.0, position)

	b.Handle(platform.Event{Kind: platform.Point, At: canvas.Pt(b.track.X+b.track.W/4, 0)})
	b.Handle(platform.Event{Kind: platform.Release, Key: platform.MouseLeft})
	position, _ = b.Advance(time.Second)
	assert.Equal(t, minute/4.0+120, position)
}

func TestTheMouseAloneCanCloseIt(t *testing.T) {
	b := New(minute + 1)
	b.Draw(canvas.New())
	b.Handle(platform.Event{Kind: platform.Press, Key: platform.MouseLeft, At: b.closeButton.Centre()})
	assert.True(t, b.Closed(), "by its button")

	b = New(minute + 1)
	press(b, platform.MouseRight)
	assert.True(t, b.Closed(), "as it goes back in a menu")
}

func TestOnAPhoneEachControlIsLargeEnoughAndHasItsOwnPlace(t *testing.T) {
	c, b := canvas.New(), New(minute+1)
	c.SetScreen(canvas.Screen{Density: 1, Touch: true})
	for _, size := range [][2]int{{320, 568}, {568, 320}} {
		c.Reset(size[0], size[1])
		b.Draw(c)
		_, bar := Split(c)
		controls := []canvas.Rect{b.playButton, b.track, b.speedButton, b.closeButton}
		for i, r := range controls {
			assert.GreaterOrEqual(t, min(r.W, r.H), float64(canvas.SmallestTarget), size)
			assert.True(t, bar.Contains(canvas.Pt(r.X, r.Y)) && bar.Contains(canvas.Pt(r.Right(), r.Bottom())), size)
			for _, other := range controls[:i] {
				assert.True(t, other.Right() <= r.X || r.Right() <= other.X || other.Bottom() <= r.Y || r.Bottom() <= other.Y, size)
			}
		}
	}
}
