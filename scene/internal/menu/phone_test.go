package menu

import (
	"fmt"
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/physics/geom"
	"carom/scene/internal/device/controls"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
)

// onPhones runs a test on every page, on screens of several sizes in CSS pixels, either way up.
func onPhones(t *testing.T, test func(d *tester, name string)) {
	t.Helper()
	for _, size := range []image.Point{{390, 844}, {320, 568}, {390, 664}, {820, 1180}} {
		for _, size := range []image.Point{size, {size.Y, size.X}} {
			pages := everyPage()
			pages["long list"] = &List{Note: "A note", Items: items(9, new(int))}
			for name, page := range pages {
				d := openPage(page)
				d.size, d.on, d.Device = size.Mul(2), canvas.Screen{Density: 2, Touch: true}, controls.Touch
				require.True(t, d.Scratch().Compact())
				test(d, fmt.Sprint(name, " at ", size))
			}
		}
	}
}

func (d *tester) drag(pixels float64) {
	notches := pixels * platform.NotchesPerSide / float64(min(d.size.X, d.size.Y))
	d.Handle(platform.Event{Kind: platform.Scroll, By: geom.V(0, notches), Touch: true})
}

func TestOnAPhoneEveryWidgetIsLargeEnoughAndAFingerReachesIt(t *testing.T) {
	onPhones(t, func(d *tester, name string) {
		for i, widget := range d.widgets() {
			require.GreaterOrEqual(t, min(widget.W, widget.H), 2.0*canvas.SmallestTarget, "%s: widget %d", name, i)
			if widget.scrolls {
				d.drag(d.visit.scroll.view.Centre().Y - d.widgets()[i].Centre().Y)
				widget = d.widgets()[i]
			}
			d.Handle(platform.Event{Kind: platform.Point, At: widget.Centre()})
			require.Equal(t, i, d.visit.focus, name)
			window := d.screen.Bounds()
			require.True(t, widget.X >= 0 && widget.Right() <= window.W, name)
			require.True(t, widget.scrolls || widget.Y >= 0 && widget.Bottom() <= window.H, name)
		}
	})
}

func TestOnAPhoneTheDPadKeepsTheFocusInViewAndReachesTheEnd(t *testing.T) {
	onPhones(t, func(d *tester, name string) {
		furthest := 0.0
		for range 30 {
			d.tap(platform.PadDown)
			focus, scroll := d.widgets()[d.visit.focus], d.visit.scroll
			require.True(t, !focus.scrolls || scroll.view.Contains(focus.Centre()), name)
			furthest = max(furthest, scroll.offset)
		}
		assert.InDelta(t, d.visit.scroll.most, furthest, 12*d.u, name)
	})
}

func TestADragTurnsNoPagesAndANewPageStartsAtItsTop(t *testing.T) {
	page := &Levels{Cards: cards(19)}
	d := openPage(page)
	d.size, d.on = image.Pt(844, 390), canvas.Screen{Density: 1, Touch: true}
	d.drag(-50)
	assert.InDelta(t, 50, d.visit.scroll.offset, 1e-9)
	d.drag(-5000)
	assert.Zero(t, page.page)
	d.tap(platform.KeyPageDown)
	assert.Zero(t, d.visit.scroll.offset)
}

func TestHintsSpeakOfFingersOnATouchScreen(t *testing.T) {
	pause := &Dialog{Dismiss: func() {}, Quit: func() {}}
	assert.Equal(t, "Tap anywhere else to resume", pause.hint(controls.Touch))
	assert.Empty(t, (&Dialog{}).hint(controls.Touch))
}
