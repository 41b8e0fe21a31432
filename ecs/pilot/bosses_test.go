package pilot_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/levels"
	"carom/physics/geom"
)

func TestTheAutopilotBeatsABossThroughAllItsPhases(t *testing.T) {
	level, phases := tourLevel(t, "The Pool Shark"), 0
	m := match{level: level, seed: 1, seconds: 180, watch: func(f *frame.Frame, _ frame.Input) {
		for _, event := range f.Events {
			if event.Kind == frame.PhaseBegan {
				phases++
			}
		}
	}}
	assert.Equal(t, frame.Cleared, m.play(t).outcome)
	assert.Len(t, level.Phases, phases)
}

// bared returns a boss without the bricks that one hit breaks, as it stands some way into a fight.
func bared(level levels.Level) levels.Level {
	bodies, kept := level.Bodies, map[string]bool{"": true}
	level.Bodies, level.Phases = nil, nil
	for _, body := range bodies {
		body.Bricks = slices.DeleteFunc(slices.Clone(body.Bricks), func(b levels.BodyBrick) bool { return b.Kind == levels.Plain })
		if len(body.Bricks) > 0 && !body.Dormant {
			level.Bodies, kept[body.Name] = append(level.Bodies, body), true
		}
	}
	level.Joints = slices.DeleteFunc(slices.Clone(level.Joints), func(j levels.Joint) bool { return !kept[j.A] || !kept[j.B] })
	return level
}

// A stroke is tried from places across the table. It must find the weakness from some, or the bar's advice is empty.
func TestEachBossesWeaknessCanBePlayedForWithThePaddle(t *testing.T) {
	const fall = 100 * time.Millisecond
	for name, stroke := range map[string]struct {
		// off is where the ball would land on a still paddle, and swing how the paddle moves as it falls.
		off   float64
		swing geom.Vec
	}{
		"The Pool Shark": {},
		"The Juggler":    {off: 2.1},
		"The Foreman":    {},
		"The Sun King":   {off: 2, swing: geom.V(4, 0)},
		"The Kraken":     {swing: geom.V(0, 2)},
	} {
		level, found := bared(tourLevel(t, name)), 0
		for x := -15.0; x <= 15; x += 3 {
			g := gametest.New(t, gametest.Level(level))
			g.MovePaddle(x, 0, time.Second/2)
			paddle, speed := g.Frame().Paddle.Position, g.Frame().Physics.Ball.ServeSpeed
			g.AddBall(gametest.At(paddle.X+stroke.off, paddle.Y+0.7+speed*fall.Seconds()), gametest.Moving(0, -speed))
			g.MovePaddle(stroke.swing.X, stroke.swing.Y, 2*fall)
			g.RunFor(2 * time.Second)
			found += min(1, len(g.Events(frame.WeaknessHit)))
		}
		assert.Positive(t, found, name)
	}
}
