package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics/geom"
)

// brickEffect is what a blow to a brick does, beyond damaging it.
type brickEffect func(*blow)

// brickEffects has one builder for each effect in the brick table.
var brickEffects = []func(*ecs.World) brickEffect{
	levels.SetGravity:     setGravity,
	levels.WanderGravity:  wanderGravity,
	levels.SetMultiplier:  setMultiplier,
	levels.ResizePaddle:   resizePaddle,
	levels.GiveLife:       giveLife,
	levels.ClearLevel:     clearLevel,
	levels.SendBack:       sendBack,
	levels.Transform:      transform,
	levels.WakeMagnet:     wakeMagnet,
	levels.ResizeBall:     resizeBall,
	levels.KeepOneBall:    keepOneBall,
	levels.SplitBall:      splitBall,
	levels.PushBall:       pushBall,
	levels.TeleportBall:   teleportBall,
	levels.SlowDown:       slowDown,
	levels.ScatterBall:    scatterBall,
	levels.ReleaseSkull:   releaseSkull,
	levels.ReleaseMerkaba: releaseMerkaba,
	levels.Explode:        explode,
}

func buildBrickEffects(w *ecs.World) map[levels.Effect]brickEffect {
	effects := map[levels.Effect]brickEffect{}
	for effect, build := range brickEffects {
		if build != nil {
			effects[levels.Effect(effect)] = build(w)
		}
	}
	return effects
}

func setGravity(w *ecs.World) brickEffect {
	requests := ecs.NewWriter[component.GravityRequested](w)
	return func(b *blow) { requests.Send(component.GravityRequested{Pull: geom.V(0, 0-b.kind.Amount)}) }
}

func wanderGravity(w *ecs.World) brickEffect {
	requests := ecs.NewWriter[component.GravityRequested](w)
	return func(*blow) { requests.Send(component.GravityRequested{Wandering: true}) }
}

func setMultiplier(w *ecs.World) brickEffect {
	requests := ecs.NewWriter[component.MultiplierRequested](w)
	return func(b *blow) { requests.Send(component.MultiplierRequested{Multiplier: int(b.kind.Amount)}) }
}

func resizePaddle(w *ecs.World) brickEffect {
	requests := ecs.NewWriter[component.EffectRequested](w)
	return func(b *blow) { requests.Send(paddleSizeEffect(b.kind.Amount)) }
}

func giveLife(w *ecs.World) brickEffect {
	requests := ecs.NewWriter[component.LifeRequested](w)
	return func(b *blow) {
		requests.Send(component.LifeRequested{From: b.was})
	}
}

func clearLevel(w *ecs.World) brickEffect {
	exits := ecs.NewWriter[component.ExitRequested](w)
	return func(*blow) { exits.Send(component.ExitRequested{Outcome: frame.Cleared}) }
}

func sendBack(w *ecs.World) brickEffect {
	exits := ecs.NewWriter[component.ExitRequested](w)
	campaign := ecs.Resource[component.Campaign](w)
	return func(*blow) {
		if campaign.Index > 0 || campaign.Solo {
			exits.Send(component.ExitRequested{Outcome: frame.SentBack})
		}
	}
}

func transform(w *ecs.World) brickEffect {
	dice := ecs.Resource[component.Dice](w)
	var answers []levels.Brick
	for _, kind := range levels.Kinds() {
		if kind.Brick < levels.Question && kind.Brick != levels.LevelUp {
			answers = append(answers, kind.Brick)
		}
	}
	return func(b *blow) { b.becomes = answers[dice.IntN(len(answers))] }
}
