package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

const (
	pickupRadius = 0.7
	pickupSpeed  = 7 // u/s
	pickupSpin   = 3 // rad/s
)

// pickupEffects has the timed effect of each pickup that starts one.
var pickupEffects = map[levels.Pickup]component.EffectRequested{
	levels.WidePaddle:   paddleSizeEffect(1.5),
	levels.Shield:       {Kind: frame.Shield, Ticks: ticks(15)},
	levels.SlowMo:       {Kind: frame.SlowMo, Ticks: ticks(8)},
	levels.Laser:        {Kind: frame.Laser, Ticks: ticks(10)},
	levels.StickyPaddle: {Kind: frame.StickyPaddle, Ticks: ticks(15)},
	levels.HeavyBall:    {Kind: frame.HeavyBall, Ticks: ticks(8)},
	levels.Blast:        {Kind: frame.Blast, Ticks: ticks(20)},
	levels.Tractor:      {Kind: frame.Tractor, Ticks: ticks(12)},
	levels.Overdrive:    {Kind: frame.Overdrive, Ticks: ticks(10)},
	levels.Landslide:    {Kind: frame.Landslide, Ticks: ticks(10)},
}

// PickupDropper returns a function that sets a pickup falling.
func PickupDropper(w *ecs.World) func(kind levels.Pickup, at geom.Vec) {
	pickups := ecs.Components[component.Pickup](w)
	events := ecs.NewWriter[frame.Event](w)
	spawner := newSpawner(w)
	return func(kind levels.Pickup, at geom.Vec) {
		e, id := spawner.spawn(component.Motion{Position: at, Velocity: up.Scale(-pickupSpeed), Spin: pickupSpin}, pickupSpeed)
		pickups.Add(e, component.Pickup{ID: id, Kind: kind})
		spawner.embody(e, physics.Drifter, pickupRadius)
		events.Send(frame.Event{Kind: frame.PickupDropped, Pickup: kind, At: at})
	}
}

// DropRewards lets the reward fall from each destroyed brick that had one.
func DropRewards(w *ecs.World) ecs.System {
	destroyed := ecs.NewReader[component.BrickDestroyed](w)
	drop := PickupDropper(w)
	return func() {
		for _, hit := range destroyed.Read() {
			if hit.Was.Reward != levels.NoPickup {
				drop(hit.Was.Reward, hit.Was.Middle)
			}
		}
	}
}

// CatchPickups takes each pickup that touches the paddle.
func CatchPickups(w *ecs.World) ecs.System {
	contacts := contactsOf[component.Pickup, component.Paddle](w)
	caught := ecs.NewWriter[component.PickupCaught](w)
	events := ecs.NewWriter[frame.Event](w)
	pickups := ecs.Components[component.Pickup](w)
	return func() {
		for _, contact := range contacts.Read() {
			if !w.Alive(contact.A) {
				continue
			}
			kind := pickups.Get(contact.A).Kind
			caught.Send(component.PickupCaught{Kind: kind})
			events.Send(frame.Event{Kind: frame.PickupCaught, Pickup: kind, At: contact.Point})
			w.Despawn(contact.A)
		}
	}
}

// RequestPickupEffects asks for the timed effect of each pickup caught.
func RequestPickupEffects(w *ecs.World) ecs.System {
	caught := ecs.NewReader[component.PickupCaught](w)
	requests := ecs.NewWriter[component.EffectRequested](w)
	return func() {
		for _, pickup := range caught.Read() {
			if effect, ok := pickupEffects[pickup.Kind]; ok {
				requests.Send(effect)
			}
		}
	}
}

// MultiplyBalls splits two more balls from the highest one, for each MultiBall caught.
func MultiplyBalls(w *ecs.World) ecs.System {
	caught := ecs.NewReader[component.PickupCaught](w)
	requests := ecs.NewWriter[component.BallRequested](w)
	serves := ecs.NewWriter[component.ServeRequested](w)
	balls, tempo := newBalls(w), newTempo(w)
	return func() {
		for _, pickup := range caught.Read() {
			if pickup.Kind != levels.MultiBall || balls.all.Count() == 0 {
				continue
			}
			var highest component.Motion
			radius := 0.0
			balls.all.Each(func(_ ecs.Entity, ball *component.Ball, motion *component.Motion) {
				if radius == 0 || motion.Position.Y > highest.Position.Y {
					highest, radius = *motion, ball.Radius
				}
			})
			if highest.Velocity == (geom.Vec{}) { // held or stuck
				highest.Velocity = up.Scale(tempo.now().Cruise())
				serves.Send(component.ServeRequested{})
			}
			requestPair(requests, highest, radius)
		}
	}
}

// RemoveStrays takes away the pickups and bomb fragments that have left the field.
func RemoveStrays(w *ecs.World) ecs.System {
	loose := ecs.NewQuery1[component.Motion](w, ecs.With[component.Drive](), ecs.Without[component.Ball]())
	return func() {
		loose.Each(func(e ecs.Entity, motion *component.Motion) {
			const margin = 1.5 // u: out of sight, and further out than a skull gets
			if p := motion.Position; max(p.X, -p.X) > halfWidth+margin || max(p.Y, -p.Y) > halfHeight+margin {
				w.Despawn(e)
			}
		})
	}
}
