package ecs_test

import (
	"fmt"

	"carom/ecs"
)

// A whole program: things fall, and a system that knows nothing of falling counts those that land.
func Example() {
	type (
		Height float64  // a component
		Landed struct{} // a message
		Tally  int      // a resource
	)

	fall := func(w *ecs.World) ecs.System {
		falling := ecs.NewQuery1[Height](w)
		landed := ecs.NewWriter[Landed](w)
		return func() {
			falling.Each(func(e ecs.Entity, height *Height) {
				if *height--; *height <= 0 {
					landed.Send(Landed{})
					w.Despawn(e) // safe: it waits for the loop to end
				}
			})
		}
	}
	count := func(w *ecs.World) ecs.System {
		landed := ecs.NewReader[Landed](w)
		tally := ecs.Resource[Tally](w)
		return func() { *tally += Tally(len(landed.Read())) }
	}

	w := ecs.NewWorld()
	schedule := ecs.NewSchedule(w, ecs.NewSet("Move", fall), ecs.NewSet("Score", count))
	for _, height := range []Height{1, 2, 5} {
		ecs.Components[Height](w).Add(w.Spawn(), height)
	}
	schedule.Run()
	schedule.Run()

	fmt.Println(*ecs.Resource[Tally](w), "landed,", w.Len(), "still falling")
	// Output: 2 landed, 1 still falling
}
