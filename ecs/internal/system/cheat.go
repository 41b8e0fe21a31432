package system

import (
	"slices"

	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
)

const cheatKeys = frame.NextLevel | frame.PreviousLevel | frame.JumpToLevel | frame.RestartLevel | frame.RemoveBricks

// ToggleCheat turns cheat mode on or off, and wipes the score. Turning it on restores the lives, which revives
// a lost game, and puts up a won game's last level again.
func ToggleCheat(w *ecs.World) ecs.System {
	requests := ecs.NewWriter[component.LevelRequested](w)
	events := ecs.NewWriter[frame.Event](w)
	input := ecs.Resource[frame.Input](w)
	rules := ecs.Resource[configs.Rules](w)
	cheat, play := ecs.Resource[component.Cheat](w), ecs.Resource[component.Play](w)
	score, lives := ecs.Resource[component.Score](w), ecs.Resource[component.Lives](w)
	campaign, checkpoint := ecs.Resource[component.Campaign](w), ecs.Resource[component.Checkpoint](w)
	return func() {
		if !input.Actions.Has(frame.ToggleCheat) {
			return
		}
		cheat.On, cheat.Used = !cheat.On, true
		*score = component.Score{Multiplier: score.Multiplier}
		checkpoint.Score = *score
		events.Send(frame.Event{Kind: frame.CheatToggled})
		if !cheat.On {
			return
		}
		lives.Remaining, checkpoint.Lives = rules.Lives.Start, rules.Lives.Start
		if play.Phase == frame.Victory {
			campaign.Cleared[campaign.Index] = false
			requests.Send(component.LevelRequested{Index: campaign.Index})
		}
	}
}

// ReviveGame asks for a respawn in a lost game that has lives again. It runs after BuildLevel, since a level built in
// the same tick needs none.
func ReviveGame(w *ecs.World) ecs.System {
	respawns := ecs.NewWriter[component.RespawnScheduled](w)
	play, lives := ecs.Resource[component.Play](w), ecs.Resource[component.Lives](w)
	return func() {
		if play.Phase == frame.GameOver && lives.Remaining > 0 {
			respawns.Send(component.RespawnScheduled{})
		}
	}
}

// RefuseCheatKeys beeps at a cheat key outside cheat mode, and drops it.
func RefuseCheatKeys(w *ecs.World) ecs.System {
	events := ecs.NewWriter[frame.Event](w)
	input := ecs.Resource[frame.Input](w)
	cheat := ecs.Resource[component.Cheat](w)
	return func() {
		if !cheat.On && input.Actions.Has(cheatKeys) {
			input.Actions &^= cheatKeys
			events.Send(frame.Event{Kind: frame.Beep})
		}
	}
}

// JumpLevel goes at once to the next level, the previous one, the one with a given number, or this one again.
func JumpLevel(w *ecs.World) ecs.System {
	requests := ecs.NewWriter[component.LevelRequested](w)
	events := ecs.NewWriter[frame.Event](w)
	input := ecs.Resource[frame.Input](w)
	campaign, lives := ecs.Resource[component.Campaign](w), ecs.Resource[component.Lives](w)
	return func() {
		index, count := campaign.Index, len(campaign.Levels)
		switch {
		case input.Actions.Has(frame.NextLevel):
			index = (index + 1) % count
		case input.Actions.Has(frame.PreviousLevel):
			index = (index + count - 1) % count
		case input.Actions.Has(frame.JumpToLevel):
			index = slices.IndexFunc(campaign.Levels, func(l levels.Level) bool { return l.Number == input.Level })
		case !input.Actions.Has(frame.RestartLevel):
			return
		}
		if index < 0 {
			events.Send(frame.Event{Kind: frame.Beep})
			return
		}
		if input.Actions.Has(frame.RestartLevel) || lives.Remaining == 0 {
			lives.Remaining = FreshLives(w, index)
		}
		campaign.Cleared[index] = false
		requests.Send(component.LevelRequested{Index: index})
	}
}

// RemoveBricks takes away every brick that counts, for no points and with no effects.
func RemoveBricks(w *ecs.World) ecs.System {
	input := ecs.Resource[frame.Input](w)
	play, tally := ecs.Resource[component.Play](w), ecs.Resource[component.Tally](w)
	board := newBoard(w)
	return func() {
		if !input.Actions.Has(frame.RemoveBricks) || play.Phase.Finished() {
			return
		}
		tally.Skipped = true
		for _, e := range board.needed() {
			w.Despawn(e)
		}
	}
}
