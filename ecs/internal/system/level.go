package system

import (
	"slices"

	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
)

const (
	// A finished level stays in view for lingerTicks, and fades out over fadeTicks. The next fades in over as many.
	lingerTicks = frame.TicksPerSecond * 3 / 5
	fadeTicks   = frame.TicksPerSecond * 2 / 5
)

// BuildLevel replaces the board with the level last asked for. Score and lives carry over, and all else starts anew.
func BuildLevel(w *ecs.World) ecs.System {
	requests := ecs.NewReader[component.LevelRequested](w)
	events := ecs.NewWriter[frame.Event](w)
	campaign := ecs.Resource[component.Campaign](w)
	rules := ecs.Resource[configs.Rules](w)
	dice := ecs.Resource[component.Dice](w)
	board, starter, sweep := newBoard(w), newStarter(w), sweeper(w)
	return func() {
		request, ok := requests.Last()
		if !ok {
			return
		}
		campaign.Index = request.Index
		level := currentLevel(campaign)
		PutConfigInForce(w)
		dice.Source.Seed(dice.Seed, dice.Builds)
		dice.Builds++

		sweep()
		for cell := range levels.Cells() {
			board.remove(cell)
			if level.Grid.At(cell).Kind().Brick != levels.Empty {
				board.place(rollBrick(level, cell, rules.Pickups, dice))
			}
		}
		resetForLevel(w, level)
		starter.placePaddle()
		starter.placeBall()
		events.Send(frame.Event{Kind: frame.LevelStarted})
	}
}

func resetForLevel(w *ecs.World, level *levels.Level) {
	score, play, clock := ecs.Resource[component.Score](w), ecs.Resource[component.Play](w), ecs.Resource[component.Clock](w)
	score.Multiplier = 1
	play.Phase, play.Outcome = frame.Serving, frame.Undecided
	*clock = component.Clock{Ticks: clock.Ticks}
	*ecs.Resource[component.Checkpoint](w) = component.Checkpoint{Score: *score, Lives: ecs.Resource[component.Lives](w).Remaining}
	*ecs.Resource[component.Gravity](w) = levelGravity(level)
	*ecs.Resource[component.Beacon](w) = component.Beacon{}
	*ecs.Resource[component.Colony](w) = component.Colony{}
}

// rollBrick returns the brick in a cell, with the reward and the fire that the level or the dice give it.
func rollBrick(level *levels.Level, cell levels.Cell, chances configs.Pickups, dice *component.Dice) component.Brick {
	if level.RewardChance != nil {
		chances.RewardChance = *level.RewardChance
	}
	if level.BurnChance != nil {
		chances.BurnChance = *level.BurnChance
	}
	kind := level.Grid.At(cell).Kind()
	brick := component.Brick{Kind: kind.Brick, Cell: cell}
	if kind.Has(levels.Ordinary) {
		if dice.Float64() < chances.RewardChance {
			pickups := levels.Pickups()
			brick.Reward = pickups[dice.IntN(len(pickups))]
		}
		brick.Burnable = dice.Float64() < chances.BurnChance
	}
	if kind.Has(levels.Unbreakable) {
		return brick
	}
	for _, reward := range level.Rewards {
		if reward.Cell == cell {
			brick.Reward = reward.Pickup
		}
	}
	brick.Burnable = brick.Burnable || slices.Contains(level.Burns, cell)
	return brick
}

// DetectCleared ends a level that has no counting brick left.
func DetectCleared(w *ecs.World) ecs.System {
	exits := ecs.NewWriter[component.ExitRequested](w)
	board := ecs.Resource[component.Board](w)
	play := ecs.Resource[component.Play](w)
	return func() {
		if board.Left == 0 && play.Outcome == frame.Undecided {
			exits.Send(component.ExitRequested{Outcome: frame.Cleared})
		}
	}
}

// FinishLevel starts the fade to the next level or the one before, or ends the game in victory.
func FinishLevel(w *ecs.World) ecs.System {
	exits := ecs.NewReader[component.ExitRequested](w)
	events := ecs.NewWriter[frame.Event](w)
	campaign := ecs.Resource[component.Campaign](w)
	play := ecs.Resource[component.Play](w)
	transition := ecs.Resource[component.Transition](w)
	sweep := sweeper(w)
	return func() {
		asked := exits.Read()
		if len(asked) == 0 {
			return
		}
		sweep()
		play.Phase, transition.Ticks = frame.LevelChange, 0
		if !slices.Contains(asked, component.ExitRequested{Outcome: frame.Cleared}) {
			play.Outcome, transition.Next = frame.SentBack, max(0, campaign.Index-1)
			events.Send(frame.Event{Kind: frame.LevelSentBack})
			return
		}
		play.Outcome, transition.Next = frame.Cleared, campaign.Index+1
		campaign.Cleared[campaign.Index] = true
		events.Send(frame.Event{Kind: frame.LevelCleared})
		if campaign.Solo || transition.Next == len(campaign.Levels) {
			play.Phase = frame.Victory
			events.Send(frame.Event{Kind: frame.GameWon})
		}
	}
}

// FadeLevel fades a finished level out and asks for the next, and clears the view again after any dimming.
func FadeLevel(w *ecs.World) ecs.System {
	requests := ecs.NewWriter[component.LevelRequested](w)
	play := ecs.Resource[component.Play](w)
	transition := ecs.Resource[component.Transition](w)
	return func() {
		if play.Phase != frame.LevelChange {
			transition.Dim = max(0, transition.Dim-1.0/fadeTicks)
			return
		}
		transition.Ticks++
		transition.Dim = max(transition.Dim, float64(transition.Ticks-lingerTicks)/fadeTicks)
		if transition.Ticks == lingerTicks+fadeTicks {
			requests.Send(component.LevelRequested{Index: transition.Next})
		}
	}
}
