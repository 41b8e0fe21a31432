package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
)

const (
	// coreSafeSeconds keeps a ball that rattles against a core from taking all its hits at once.
	coreSafeSeconds = 0.4
	// proofSeconds is how long a core stays proof after its last weak hit, so that no player is shut out for good.
	proofSeconds = 20
	// smashSpeed is a multiple of the ball's usual speed.
	smashSpeed = 4.0 / 3
)

func newCore(placed *levels.PlacedBrick) component.Core {
	core := component.Core{Full: placed.Hits, Weakness: placed.Weakness, Proof: placed.Proof}
	renewProof(&core)
	return core
}

func renewProof(core *component.Core) {
	if core.Proof && core.Weakness != levels.NoWeakness {
		core.ProofFor = ticks(proofSeconds)
	}
}

// AgeCores runs down the times for which cores are safe and proof.
func AgeCores(w *ecs.World) ecs.System {
	cores := ecs.NewQuery1[component.Core](w)
	play, board := ecs.Resource[component.Play](w), ecs.Resource[component.Board](w)
	return func() {
		cores.Each(func(_ ecs.Entity, core *component.Core) {
			core.SafeFor = max(0, core.SafeFor-1)
			if core.ProofFor > 0 && play.Phase == frame.Playing {
				if core.ProofFor--; core.ProofFor == 0 {
					board.Revision++
				}
			}
		})
	}
}

// DamageCores deals the blows that strike cores. None destroys one outright, and each hit taken is paid for.
func DamageCores(w *ecs.World) ecs.System {
	struck := ecs.NewReader[component.BrickStruck](w)
	damaged := ecs.NewWriter[component.BrickDamaged](w)
	destroyed := ecs.NewWriter[component.BrickDestroyed](w)
	events := ecs.NewWriter[frame.Event](w)
	b, isWeakTo := newBuilder(w), weaknessMatcher(w)
	return func() {
		for _, strike := range struck.Read() {
			core := b.cores.Get(strike.Brick)
			if core == nil {
				continue
			}
			was := b.snapshot(strike.Brick)
			event := brickEvent(frame.CoreHit, was, strike.Touch)
			switch {
			case core.SafeFor > 0:
			case isWeakTo(core.Weakness, strike):
				event.Kind, event.Count = frame.WeaknessHit, min(levels.WeakBlow, was.Hits)
				renewProof(core)
			case core.ProofFor == 0:
				event.Count = 1
			}
			if events.Send(event); event.Count == 0 {
				events.Send(brickEvent(frame.BrickHit, was, strike.Touch))
				continue
			}
			core.SafeFor = ticks(coreSafeSeconds)
			result := component.BrickDamaged{Was: was, Touch: strike.Touch, Ball: strike.Ball, Trick: strike.Trick, MoreHits: event.Count - 1}
			left := was.Brick
			if left.Hits -= event.Count; left.Hits > 0 {
				b.bricks.Add(strike.Brick, left)
				damaged.Send(result)
			} else {
				w.Despawn(strike.Brick)
				destroyed.Send(component.BrickDestroyed(result))
			}
		}
	}
}

// weaknessMatcher returns a function that reports whether a blow is of the kind that a weakness names.
func weaknessMatcher(w *ecs.World) func(levels.Weakness, component.BrickStruck) bool {
	strokes, motions, tempo := ecs.Components[component.Stroke](w), ecs.Components[component.Motion](w), newTempo(w)
	return func(weakness levels.Weakness, strike component.BrickStruck) bool {
		stroke := strokes.Get(strike.Ball)
		if stroke == nil {
			return weakness == levels.Knock && strike.Knock
		}
		fresh := stroke.Played && stroke.Bricks == 0
		switch weakness {
		case levels.DirectShot:
			return fresh && stroke.Cushions == 0
		case levels.BankShot:
			return fresh && stroke.Cushions > 0
		case levels.CurvedShot:
			return strike.Trick == frame.CurvedShot
		case levels.Smash:
			return motions.Get(strike.Ball).Velocity.Len() >= smashSpeed*tempo.now().Cruise()
		default:
			return false
		}
	}
}
