package ecs_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs"
)

type (
	position struct{ X, Y float64 }
	velocity struct{ X, Y float64 }
	frozen   struct{}
)

func TestAStaleHandleDoesNotReachTheEntityInItsSlot(t *testing.T) {
	w := ecs.NewWorld()
	positions := ecs.Components[position](w)
	old := w.Spawn()
	w.Despawn(old)
	fresh := w.Spawn()
	positions.Add(fresh, position{X: 1})

	positions.Add(old, position{X: 2})
	positions.Remove(old)
	w.Despawn(old)

	assert.False(t, w.Alive(old))
	assert.False(t, w.Alive(ecs.Entity{}))
	assert.Nil(t, positions.Get(old))
	assert.Equal(t, &position{X: 1}, positions.Get(fresh))
}

func TestChangesInsideNestedQueriesWaitForTheOutermost(t *testing.T) {
	w := ecs.NewWorld()
	positions, placed := ecs.Components[position](w), ecs.NewQuery1[position](w)
	for range 3 {
		positions.Add(w.Spawn(), position{})
	}

	visits := 0
	placed.Each(func(ecs.Entity, *position) {
		placed.Each(func(e ecs.Entity, _ *position) {
			visits++
			w.Despawn(e)
		})
		positions.Add(w.Spawn(), position{X: 1})
		assert.Equal(t, 3, placed.Count())
	})

	assert.Equal(t, 9, visits)
	assert.Equal(t, 3, w.Len())
	assert.Equal(t, &position{X: 1}, positions.Get(placed.First()))
}

func TestObserversSeeAWholeEntityAndMayChangeTheWorld(t *testing.T) {
	w := ecs.NewWorld()
	positions, velocities := ecs.Components[position](w), ecs.Components[velocity](w)
	var log []float64
	positions.OnAdd(func(e ecs.Entity, p *position) { velocities.Add(e, velocity{X: 10 * p.X}) })
	positions.OnRemove(func(e ecs.Entity, p *position) { log = append(log, p.X, velocities.Get(e).X) })

	e := w.Spawn()
	positions.Add(e, position{X: 1})
	positions.Add(e, position{X: 2})
	w.Despawn(e)

	assert.Equal(t, []float64{1, 10, 2, 20}, log)
}

func TestEachReaderGetsEachMessageOnceEvenAfterSittingOut(t *testing.T) {
	w := ecs.NewWorld()
	var eager, sleepy []int
	listen := func(into *[]int) ecs.Builder {
		return func(w *ecs.World) ecs.System {
			reader := ecs.NewReader[int](w)
			return func() { *into = append(*into, reader.Read()...) }
		}
	}
	ticks := 0
	schedule := ecs.NewSchedule(w,
		ecs.NewSet("Before", listen(&sleepy)).When(func() bool { return ticks == 4 }),
		ecs.NewSet("Send", func(w *ecs.World) ecs.System {
			return func() { ticks++; ecs.NewWriter[int](w).Send(ticks) }
		}, listen(&eager)),
	)

	for range 6 {
		schedule.Run()
	}

	assert.Equal(t, []int{1, 2, 3, 4, 5, 6}, eager)
	assert.Equal(t, []int{1, 2, 3, 4}, sleepy)
}

func TestAMessageSentWhileReadingWaitsForTheNextRead(t *testing.T) {
	w := ecs.NewWorld()
	reader, writer := ecs.NewReader[int](w), ecs.NewWriter[int](w)
	writer.Send(1)
	writer.Send(2)
	for range 3 {
		for _, n := range reader.Read() {
			writer.Send(10 * n)
		}
	}

	assert.Equal(t, []int{1000, 2000}, reader.Read())
	assert.Empty(t, reader.Read())
}

func idle(*ecs.World) ecs.System { return func() {} }

func TestAScheduleTimesSystemsByTheClockItIsHanded(t *testing.T) {
	schedule := ecs.NewSchedule(ecs.NewWorld(), ecs.NewSet("Rest", idle))
	var now time.Duration
	schedule.TimeWith(func() time.Duration { now += time.Millisecond; return now })

	for range 200 {
		schedule.Run()
	}

	timing := schedule.Timings()[0]
	assert.Equal(t, []string{"Rest", "idle"}, []string{timing.Set, timing.System})
	assert.InEpsilon(t, time.Millisecond, timing.Mean, 0.01)
}

func TestAWorldShowsItsInsides(t *testing.T) {
	w := ecs.NewWorld()
	e := w.Spawn()
	ecs.Components[position](w).Add(e, position{X: 1})
	ecs.Resource[velocity](w).X = 2
	ecs.NewWriter[int](w).Send(3)
	ecs.NewWriter[string](w).Send("four")
	ecs.NewWriter[int](w).Send(5)

	assert.Equal(t, []any{position{X: 1}}, w.ComponentsOf(e))
	assert.Equal(t, []any{&velocity{X: 2}}, w.Resources())
	assert.Equal(t, []any{3, "four", 5}, w.RecentMessages())
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	w := ecs.NewWorld()
	positions, velocities := ecs.Components[position](w), ecs.Components[velocity](w)
	moving := ecs.NewQuery2[position, velocity](w, ecs.Without[frozen]())
	reader, writer := ecs.NewReader[position](w), ecs.NewWriter[position](w)
	positions.OnRemove(func(_ ecs.Entity, p *position) { writer.Send(*p) })
	spawn := func(p position) {
		e := w.Spawn()
		positions.Add(e, p)
		velocities.Add(e, velocity{X: 1})
	}
	for range 50 {
		spawn(position{})
	}
	tick := func() {
		moving.Each(func(e ecs.Entity, p *position, v *velocity) {
			p.X += v.X
			w.Despawn(e)
		})
		for _, p := range reader.Read() {
			spawn(p)
		}
	}
	tick()
	tick()

	assert.Zero(t, testing.AllocsPerRun(10, tick))
	require.Equal(t, 50, moving.Count())
	assert.Equal(t, &position{X: 13}, positions.Get(moving.First()))
}
