package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
)

// PauseAndResume pauses a game that is still going, and resumes it.
func PauseAndResume(w *ecs.World) ecs.System {
	input := ecs.Resource[frame.Input](w)
	play := ecs.Resource[component.Play](w)
	return func() {
		if play.Paused && input.Actions.Has(frame.Resume|frame.GiveUpBall|frame.Retry|frame.PlayAgain|frame.NewGame) {
			play.Paused = false
			input.Actions &^= frame.Serve // the click that resumes does not serve
		}
		if input.Actions.Has(frame.Pause) && !play.Phase.Finished() {
			play.Paused = true
		}
	}
}

// RetryLevel starts a level again, unless it has ended. It takes back the points and lives that the level gave,
// though never the last life, and gives no lost life back.
func RetryLevel(w *ecs.World) ecs.System {
	lost := ecs.NewReader[component.LifeLost](w)
	requests := ecs.NewWriter[component.LevelRequested](w)
	input := ecs.Resource[frame.Input](w)
	campaign, play := ecs.Resource[component.Campaign](w), ecs.Resource[component.Play](w)
	checkpoint := ecs.Resource[component.Checkpoint](w)
	score, lives := ecs.Resource[component.Score](w), ecs.Resource[component.Lives](w)
	return func() {
		checkpoint.Lives -= len(lost.Read())
		if input.Actions.Has(frame.Retry) && play.Outcome == frame.Undecided {
			*score, lives.Remaining = checkpoint.Score, min(lives.Remaining, max(1, checkpoint.Lives))
			requests.Send(component.LevelRequested{Index: campaign.Index})
		}
	}
}

// PlayLevelAgain puts up a level that has just been cleared, with the score and the lives that it began with.
func PlayLevelAgain(w *ecs.World) ecs.System {
	requests := ecs.NewWriter[component.LevelRequested](w)
	input := ecs.Resource[frame.Input](w)
	campaign, play := ecs.Resource[component.Campaign](w), ecs.Resource[component.Play](w)
	checkpoint, tally := ecs.Resource[component.Checkpoint](w), ecs.Resource[component.Tally](w)
	score, lives := ecs.Resource[component.Score](w), ecs.Resource[component.Lives](w)
	return func() {
		if input.Actions.Has(frame.PlayAgain) && play.Outcome == frame.Cleared {
			*score, lives.Remaining = checkpoint.Score, checkpoint.Lives+tally.LivesLost
			campaign.Cleared[campaign.Index] = checkpoint.Cleared
			requests.Send(component.LevelRequested{Index: campaign.Index})
		}
	}
}

// StartNewGame goes back to the first level, with fresh lives and no points.
func StartNewGame(w *ecs.World) ecs.System {
	requests := ecs.NewWriter[component.LevelRequested](w)
	events := ecs.NewWriter[frame.Event](w)
	input := ecs.Resource[frame.Input](w)
	campaign := ecs.Resource[component.Campaign](w)
	cheat := ecs.Resource[component.Cheat](w)
	score, lives := ecs.Resource[component.Score](w), ecs.Resource[component.Lives](w)
	return func() {
		if !input.Actions.Has(frame.NewGame) {
			return
		}
		*score, lives.Remaining, cheat.Used = component.Score{}, FreshLives(w, 0), cheat.On
		clear(campaign.Cleared)
		requests.Send(component.LevelRequested{Index: 0})
		events.Send(frame.Event{Kind: frame.GameStarted})
	}
}
