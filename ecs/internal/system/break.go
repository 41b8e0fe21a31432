package system

import (
	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/ecs/internal/formula"
)

// RaiseBreak makes the break worth more as its hits mount up.
func RaiseBreak(w *ecs.World) ecs.System {
	events := ecs.NewWriter[frame.Event](w)
	run, tally := ecs.Resource[component.Break](w), ecs.Resource[component.Tally](w)
	rules, paddle := ecs.Resource[configs.Rules](w), findPaddle(w)
	return func() {
		tally.BestBreak = max(tally.BestBreak, run.Hits)
		worth, _ := formula.BreakWorth(run.Hits, rules.Score.BreakStep)
		if worth > run.Worth {
			events.Send(frame.Event{Kind: frame.BreakRaised, Count: worth, At: paddle.motion().Position})
		}
		run.Worth = worth
	}
}

// EndBreak ends the break at a lost life, a wasted shot or a ball called back.
func EndBreak(w *ecs.World) ecs.System {
	spoiled := ecs.NewReader[component.BreakSpoiled](w)
	events := ecs.NewWriter[frame.Event](w)
	run, rules := ecs.Resource[component.Break](w), ecs.Resource[configs.Rules](w)
	return func() {
		if end, ok := spoiled.Last(); ok && run.Hits > 0 {
			if rules.Score.BreakStep > 0 {
				events.Send(frame.Event{Kind: frame.BreakEnded, Count: run.Hits, At: end.At})
			}
			run.Hits, run.Worth = 0, 1
		}
	}
}

// KeepTally counts the level's lost lives, and its time from the first serve.
func KeepTally(w *ecs.World) ecs.System {
	lost := ecs.NewReader[component.LifeLost](w)
	tally, clock, play := ecs.Resource[component.Tally](w), ecs.Resource[component.Clock](w), ecs.Resource[component.Play](w)
	return func() {
		tally.LivesLost += len(lost.Read())
		if clock.RallyTicks > 0 && play.Outcome == frame.Undecided {
			tally.Ticks++
		}
	}
}
