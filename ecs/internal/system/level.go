package system

import (
	"slices"

	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/ecs/internal/formula"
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
	dice, seed := ecs.Resource[component.Dice](w), ecs.Resource[component.Seed](w)
	board, starter, sweep, advance := newBuilder(w), newStarter(w), sweeper(w), phaseOwner(w)
	return func() {
		request, ok := requests.Last()
		if !ok {
			return
		}
		campaign.Index = request.Index
		level := currentLevel(campaign)
		PutConfigInForce(w)
		seed.Source.Seed(seed.Value, seed.Builds)
		seed.Builds++

		layout := level.Layout()
		roll := func(placed component.Brick) component.Brick {
			return rollBrick(placed, level, rules.Pickups, dice)
		}
		sweep()
		board.clear()
		for cell := range levels.Cells() {
			board.remove(cell)
			if kind := layout.Grid.At(cell).Kind(); kind.Brick != levels.Empty {
				board.place(roll(asPlayed(brickIn(level, cell, kind), *board.kinds)), cell)
			}
		}
		board.build(level, &layout, roll)
		resetForLevel(w, level)
		advance(levelBuilt)
		starter.placePaddle()
		starter.placeBall(false)
		events.Send(frame.Event{Kind: frame.LevelStarted})
	}
}

func resetForLevel(w *ecs.World, level *levels.Level) {
	score, clock := ecs.Resource[component.Score](w), ecs.Resource[component.Clock](w)
	lives, campaign := ecs.Resource[component.Lives](w), ecs.Resource[component.Campaign](w)
	score.Multiplier = 1
	*clock = component.Clock{Ticks: clock.Ticks}
	*ecs.Resource[component.Checkpoint](w) = component.Checkpoint{Score: *score, Lives: lives.Remaining, Cleared: !pays(campaign)}
	*ecs.Resource[component.Break](w) = component.Break{Worth: 1}
	*ecs.Resource[component.Tally](w) = component.Tally{ParTicks: ticks(formula.Par(level)), PaidHitsLeft: paidHits(level)}
	*ecs.Resource[component.Gravity](w) = levelGravity(level)
	*ecs.Resource[component.Beacon](w) = component.Beacon{}
	*ecs.Resource[component.Colony](w) = component.Colony{}
}

// DetectCleared ends a level that has no counting brick left, once nothing is collapsing.
func DetectCleared(w *ecs.World) ecs.System {
	exits := ecs.NewWriter[component.ExitRequested](w)
	board := ecs.Resource[component.Board](w)
	play := ecs.Resource[component.Play](w)
	collapsing := collapseWatcher(w)
	return func() {
		if board.Left == 0 && play.Outcome == frame.Undecided && !collapsing() {
			exits.Send(component.ExitRequested{Outcome: frame.Cleared})
		}
	}
}

// FinishLevel starts the fade to the next level or the one before, or ends the game in victory.
func FinishLevel(w *ecs.World) ecs.System {
	exits := ecs.NewReader[component.ExitRequested](w)
	events := ecs.NewWriter[frame.Event](w)
	campaign := ecs.Resource[component.Campaign](w)
	transition := ecs.Resource[component.Transition](w)
	sweep, advance := sweeper(w), phaseOwner(w)
	return func() {
		asked := exits.Read()
		if len(asked) == 0 {
			return
		}
		sweep()
		transition.Ticks = 0
		if !slices.Contains(asked, component.ExitRequested{Outcome: frame.Cleared}) {
			transition.Next = max(0, campaign.Index-1)
			advance(levelSentBack)
			events.Send(frame.Event{Kind: frame.LevelSentBack})
			return
		}
		transition.Next = campaign.Index + 1
		advance(levelCleared)
		campaign.Cleared[campaign.Index] = true
		events.Send(frame.Event{Kind: frame.LevelCleared})
		if campaign.Solo || transition.Next == len(campaign.Levels) {
			advance(gameWon)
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
