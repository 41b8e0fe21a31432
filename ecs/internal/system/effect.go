package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/physics"
	"carom/physics/geom"
)

const paddleSizeSeconds = 10

// observeEffects keeps the Effects resource true, and announces each effect's start and end.
func observeEffects(w *ecs.World) {
	effects := ecs.Resource[component.Effects](w)
	effects.Running = map[frame.EffectKind]ecs.Entity{}
	events := ecs.NewWriter[frame.Event](w)
	store := ecs.Components[component.Effect](w)
	store.OnAdd(func(e ecs.Entity, effect *component.Effect) {
		effects.Running[effect.Kind] = e
		events.Send(frame.Event{Kind: frame.EffectStarted, Effect: effect.Kind})
	})
	store.OnRemove(func(_ ecs.Entity, effect *component.Effect) {
		delete(effects.Running, effect.Kind)
		events.Send(frame.Event{Kind: frame.EffectEnded, Effect: effect.Kind})
	})
}

func running(effects *component.Effects, kind frame.EffectKind) bool {
	_, ok := effects.Running[kind]
	return ok
}

// under returns a factor while an effect runs, and 1 otherwise.
func under[N int | float64](effects *component.Effects, kind frame.EffectKind, factor N) N {
	if running(effects, kind) {
		return factor
	}
	return 1
}

// paceUnder returns a half while a slowing effect runs, and 1 otherwise.
func paceUnder(effects *component.Effects, kind frame.EffectKind) float64 {
	return under(effects, kind, 0.5)
}

func resizesPaddle(kind frame.EffectKind) bool {
	return kind == frame.ShortPaddle || kind == frame.LongPaddle
}

func paddleSizeEffect(times float64) component.EffectRequested {
	effect := component.EffectRequested{Kind: frame.LongPaddle, Ticks: ticks(paddleSizeSeconds), Amount: times}
	if times < 1 {
		effect.Kind = frame.ShortPaddle
	}
	return effect
}

// StartEffects starts each effect asked for, or gives it its full time again. Size effects replace each other.
func StartEffects(w *ecs.World) ecs.System {
	requests := ecs.NewReader[component.EffectRequested](w)
	store, lifetimes := ecs.Components[component.Effect](w), ecs.Components[component.Lifetime](w)
	transient := ecs.Components[component.Transient](w)
	effects := ecs.Resource[component.Effects](w)
	return func() {
		for _, request := range requests.Read() {
			e, ok := effects.Running[request.Kind]
			if !ok {
				if resizesPaddle(request.Kind) {
					w.Despawn(effects.Running[frame.ShortPaddle])
					w.Despawn(effects.Running[frame.LongPaddle])
				}
				e = w.Spawn()
				transient.Add(e, component.Transient{})
				store.Add(e, component.Effect(request))
			}
			lifetimes.Add(e, component.Lifetime{Ticks: request.Ticks})
		}
	}
}

// RaiseShield gives a new shield effect its floor, which goes when the effect does.
func RaiseShield(w *ecs.World) ecs.System {
	shields, bodies := ecs.Components[component.Shield](w), ecs.Components[component.Body](w)
	effects := ecs.Resource[component.Effects](w)
	return func() {
		if e, ok := effects.Running[frame.Shield]; ok && !shields.Has(e) {
			shields.Add(e, component.Shield{})
			bodies.Add(e, component.Body{Shape: acrossField(physics.Shield), Place: geom.V(0, frame.ShieldY-wallThickness/2)})
		}
	}
}

// PaceFlyingThings slows hazards, pickups and shots in slow motion.
func PaceFlyingThings(w *ecs.World) ecs.System {
	flying := ecs.NewQuery1[component.Drive](w, ecs.Without[component.Ball]())
	effects := ecs.Resource[component.Effects](w)
	return func() {
		flying.Each(func(_ ecs.Entity, drive *component.Drive) { drive.Pace = paceUnder(effects, frame.SlowMo) })
	}
}
