package system

import (
	"carom/ecs"
	"carom/ecs/internal/component"
)

// timed adds and removes a component together with the Timer that will take it away.
type timed[T any] struct {
	*ecs.Store[T]
	timers *ecs.Store[component.Timer[T]]
}

func newTimed[T any](w *ecs.World) timed[T] {
	return timed[T]{ecs.Components[T](w), ecs.Components[component.Timer[T]](w)}
}

func (t timed[T]) addFor(e ecs.Entity, value T, seconds float64) {
	t.Add(e, value)
	t.timers.Add(e, component.Timer[T]{Ticks: ticks(seconds)})
}

func (t timed[T]) cancel(e ecs.Entity) {
	t.Remove(e)
	t.timers.Remove(e)
}

// ExpireTimers counts down every kind of Timer.
func ExpireTimers(w *ecs.World) ecs.System {
	return inTurn(
		countDown[component.Existence](w, w.Despawn),
		expire[component.Harmless](w),
		expire[component.Hatching](w),
		expire[component.Burning](w),
		expire[component.Stuck](w),
		expire[component.Reloading](w),
		expire[component.Collapsing](w),
	)
}

// expire removes each T whose timer has run out, and says so.
func expire[T any](w *ecs.World) ecs.System {
	store := newTimed[T](w)
	expired := ecs.NewWriter[component.Expired[T]](w)
	return countDown[T](w, func(e ecs.Entity) {
		expired.Send(component.Expired[T]{Entity: e, Was: *store.Get(e)})
		store.cancel(e)
	})
}

func countDown[T any](w *ecs.World, done func(ecs.Entity)) ecs.System {
	timers := ecs.NewQuery1[component.Timer[T]](w)
	return func() {
		timers.Each(func(e ecs.Entity, timer *component.Timer[T]) {
			if timer.Ticks--; timer.Ticks <= 0 {
				done(e)
			}
		})
	}
}
