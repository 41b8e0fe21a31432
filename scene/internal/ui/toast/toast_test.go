package toast

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/scene/internal/ui/canvas"
)

func TestNewsDoesNotPushOutAProblemAndToastsExpire(t *testing.T) {
	var toasts Stack
	toasts.Add("The disk is full", true)
	for _, news := range []string{"a", "b", "c", "c"} {
		toasts.Add(news, false)
	}
	require.Len(t, toasts.shown, mostShown)
	assert.Equal(t, "The disk is full", toasts.shown[0].text)

	toasts.Draw(canvas.New(), canvas.Rect{W: 960, H: 720})
	toasts.Advance(time.Second)
	assert.False(t, toasts.Stale(), "a toast that only waits needs no redraw")
	toasts.Advance(time.Minute)
	assert.True(t, toasts.Stale())
	assert.Empty(t, toasts.shown)
}

func TestAProblemThatHasBeenReadDoesNotFollowThePlayerToAnotherPage(t *testing.T) {
	var toasts Stack
	toasts.Add("That pack cannot be played, for a reason that takes a good many words", true)
	toasts.Advance(3 * time.Second)
	toasts.Add("Nor can this", true)
	toasts.DropRead()
	require.Len(t, toasts.shown, 1)
	assert.Equal(t, "Nor can this", toasts.shown[0].text)
}

func TestAnUnreadProblemFollowsThePlayerToOnePageAndNoFurther(t *testing.T) {
	var toasts Stack
	toasts.Add("Your save is damaged", true)
	toasts.Advance(glance / 4)
	toasts.DropRead()
	toasts.DropRead() // a page that gave way to another at once
	require.Len(t, toasts.shown, 1)
	toasts.Advance(glance / 4)
	toasts.DropRead()
	assert.Empty(t, toasts.shown)
}
