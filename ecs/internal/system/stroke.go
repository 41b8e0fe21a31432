package system

import (
	"math"

	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/ecs/internal/formula"
	"carom/physics/geom"
)

// shortestStroke, in seconds, keeps a ball that touches the paddle twice from being a wasted shot.
const shortestStroke = 0.5

// strokeBeginner returns a function that starts a ball's stroke.
func strokeBeginner(w *ecs.World) func(ball ecs.Entity) {
	clock, run, strokes := ecs.Resource[component.Clock](w), ecs.Resource[component.Break](w), ecs.Components[component.Stroke](w)
	return func(ball ecs.Entity) {
		*strokes.Get(ball) = component.Stroke{Played: true, Tick: clock.Ticks, HitsBefore: run.Total}
	}
}

// BeginStrokes starts a stroke at each bounce off the paddle. If no brick was hit during the last, it was a wasted shot.
func BeginStrokes(w *ecs.World) ecs.System {
	spoiled := ecs.NewWriter[component.BreakSpoiled](w)
	clock, run := ecs.Resource[component.Clock](w), ecs.Resource[component.Break](w)
	strokes, begin := ecs.Components[component.Stroke](w), strokeBeginner(w)
	return onPaddleBounce(w, func(bounce paddleBounce) {
		if last := strokes.Get(bounce.entity); last.Played && last.HitsBefore == run.Total && clock.Ticks-last.Tick > ticks(shortestStroke) {
			spoiled.Send(component.BreakSpoiled{At: bounce.motion.Position})
		}
		begin(bounce.entity)
	})
}

// FollowStrokes notes the side walls that each ball meets, and how far its spin bends it.
func FollowStrokes(w *ecs.World) ecs.System {
	walls := contactsOf[component.Ball, component.Wall](w)
	flying := ecs.NewQuery3[component.Ball, component.Motion, component.Drive](w)
	strokes, config := ecs.Components[component.Stroke](w), ecs.Resource[configs.Physics](w)
	return func() {
		for _, contact := range walls.Read() {
			if contact.Began && math.Abs(contact.Normal.X) > math.Abs(contact.Normal.Y) {
				strokes.Get(contact.A).Cushions++
			}
		}
		flying.Each(func(e ecs.Entity, ball *component.Ball, motion *component.Motion, drive *component.Drive) {
			strokes.Get(e).Bent += formula.Turn(&config.Ball, motion.Spin*ball.Radius) * drive.Pace * frame.TickSeconds
		})
	}
}

// CountStrokeBricks notes the bricks that each ball has touched, once their blows are dealt.
func CountStrokeBricks(w *ecs.World) ecs.System {
	contacts := contactsOf[component.Ball, component.Brick](w)
	strokes := ecs.Components[component.Stroke](w)
	return func() {
		for _, contact := range contacts.Read() {
			if stroke := strokes.Get(contact.A); stroke != nil && contact.Began {
				stroke.Bricks++
			}
		}
	}
}

// trickOf returns the bonus that a ball earns if it hits a brick now. A plugin may have taken the ball away.
func trickOf(stroke *component.Stroke) frame.Bonus {
	switch {
	case stroke == nil || !stroke.Played || stroke.Bricks > 0:
		return frame.NoBonus
	case math.Abs(stroke.Bent) >= geom.Radians(formula.LeastCurve):
		return frame.CurvedShot
	case stroke.Cushions > 0:
		return frame.BankShot
	default:
		return frame.NoBonus
	}
}
