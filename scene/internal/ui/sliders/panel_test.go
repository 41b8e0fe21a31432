package sliders

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/internal/workshop"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
)

// notebook is a host that notes what it is asked.
type notebook struct{ set, foreseen []configs.Override }

func (n *notebook) Preview(trial ...configs.Override) workshop.Preview {
	return workshop.Preview{Config: configs.Default().Overridden(n.set, "").Overridden(trial, "")}
}

func (n *notebook) Foresee(trial ...configs.Override) [][]geom.Vec {
	n.foreseen = append(n.foreseen, trial...)
	return nil
}
func (n *notebook) Set(override configs.Override) { n.set = append(n.set, override) }
func (*notebook) Reset(string)                    {}
func (*notebook) Save()                           {}

func TestADragIsForeseenAsItGoesAndSetWhenItEnds(t *testing.T) {
	var host notebook
	p, c := New(&host), canvas.New()
	do := func(kind platform.EventKind, place float64) {
		p.Handle(platform.Event{Kind: kind, Key: platform.MouseLeft, At: canvas.Pt(p.tracks[0].X+place*p.tracks[0].W, p.tracks[0].Centre().Y)}, true)
		c.Reset(1280, 720)
		p.Draw(c, canvas.Rect{X: 880, W: 400, H: 720}, func(at geom.Vec) canvas.Point { return at }, true)
	}
	do(platform.Redraw, 0)

	do(platform.Press, 0.25)
	do(platform.Point, 9)
	assert.Equal(t, []configs.Override{{Key: "physics.ball.restitution", Value: "0.5"}, {Key: "physics.ball.restitution", Value: "2"}}, host.foreseen)
	assert.Empty(t, host.set)

	p.Handle(platform.Event{Kind: platform.Press, Key: platform.MouseRight, At: p.rows[1].Centre()}, true) // which must not pass the drag on
	do(platform.Release, 9)
	assert.Equal(t, host.foreseen[1:], host.set)
}

func TestTheArrowsTakeEverySliderFromEndToEndByWayOfItsDefault(t *testing.T) {
	for _, key := range New(nil).keys {
		if !key.Numeric() {
			continue
		}
		s, config := scaleOf(key), configs.Default()
		seen := []float64{key.Min}
		for value := s.value(0); number(value) < key.Max; seen = append(seen, number(value)) {
			value = s.next(value, 1)
			require.NoError(t, config.Set(key.Name, value))
			require.Less(t, len(seen), 60, key.Name)
		}
		assert.Contains(t, seen, s.usual, key.Name)
		assert.Equal(t, key.Min, number(s.next(s.value(0), -1)), key.Name)
	}
}
