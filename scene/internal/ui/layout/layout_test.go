package layout

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/configs"
	"carom/scene/internal/ui/canvas"
)

func TestStripsAreCutInUnitsAndLeaveTheRest(t *testing.T) {
	c := canvas.New()
	c.Reset(1920, 1440)
	l, rest := On(c), canvas.Rect{W: 100, H: 100}
	assert.Equal(t, canvas.Rect{W: 100, H: 20}, l.CutTop(&rest, 10))
	assert.Equal(t, canvas.Rect{Y: 90, W: 100, H: 10}, l.CutBottom(&rest, 5))
	assert.Equal(t, canvas.Rect{Y: 20, W: 30, H: 70}, l.CutLeft(&rest, 15))
	assert.Equal(t, canvas.Rect{X: 96, Y: 20, W: 4, H: 70}, l.CutRight(&rest, 2))
	assert.Equal(t, canvas.Rect{X: 52, Y: 55, W: 22, H: 35}, Cell(rest, 3, 2, 4))
}

func TestEnlargedWordsShrinkBeforeTheyAreCutShort(t *testing.T) {
	const words = "Give up this ball"
	c := canvas.New()
	c.SetAccessibility(configs.Accessibility{TextSize: 1.5})
	usual, large := c.Measure(words, canvas.Style{Size: 20}), canvas.Style{Size: 30}

	assert.Equal(t, c.Measure(words, large), On(c).Write(canvas.Rect{W: 2 * usual, H: 40}, words, large))
	assert.Equal(t, usual, On(c).Write(canvas.Rect{W: 1.03 * usual, H: 40}, words, large))
}
