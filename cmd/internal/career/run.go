package career

import (
	"cmp"
	"errors"
	"time"

	"carom/cmd/internal/store"
	"carom/ecs/frame"
)

// Start is how a game begins.
type Start struct {
	Pack       *Pack
	Index      int
	Difficulty store.Difficulty
	// Score and Lives are those of a continued game. No lives means a fresh set.
	Score, Lives int
	// Main is set for New Game and Continue. Any other game replaces the saved one only once it has got further.
	Main bool
	// Tuned games have had other physics, rules or levels than the usual. They are saved, but set no records.
	Tuned bool
	// Piloted games leave no mark at all.
	Piloted bool
}

// Run follows one game and keeps the player's files up to date.
type Run struct {
	Start
	// Result is the game's entry in the high scores, once it has ended, if it is ranked.
	Result *store.Score

	career *Career
	now    func() time.Time
	// scoreBefore is the score when the level began.
	scoreBefore int
}

// Begin starts following a game.
func (c *Career) Begin(start Start, now func() time.Time) *Run {
	return &Run{Start: start, career: c, now: now, scoreBefore: start.Score}
}

// Unranked returns why a game stays out of the high scores, or nothing if it does not.
func (r *Run) Unranked(now *frame.Frame) string {
	switch {
	case r.Piloted:
		return "The autopilot's games stay out of the high scores."
	case now.Cheated:
		return "With cheats, this game stays out of the high scores and is not saved."
	case r.Tuned:
		return "With changed physics, rules or levels, this game stays out of the high scores."
	}
	return ""
}

// Observe saves what a tick's events call for. The game can go on after an error.
func (r *Run) Observe(now *frame.Frame) (err error) {
	if r.Piloted || now.Cheated {
		r.Result = nil
		return nil
	}
	for i := range now.Events {
		switch now.Events[i].Kind {
		case frame.LevelStarted:
			r.Result, r.scoreBefore = nil, now.Score
			err = errors.Join(err, r.save(now.Level.Index, &store.SavedGame{Score: now.Score, Lives: now.Lives, Tuned: r.Tuned}))
		case frame.LevelCleared:
			err = errors.Join(err, r.noteBest(now))
		case frame.GameLost: // Continue tries the same level from nothing
			err = errors.Join(err, r.rank(now), r.save(now.Level.Index, &store.SavedGame{}))
		case frame.GameWon:
			err = errors.Join(err, r.rank(now), r.save(now.Level.Index, nil))
		default:
		}
	}
	return err
}

func (r *Run) save(index int, game *store.SavedGame) error {
	if !r.Main {
		saved, exists := r.career.Saved(r.Pack)
		if r.Main = !exists || index > max(saved.Index, r.Index); !r.Main {
			return nil
		}
	}
	if game != nil {
		game.Level, game.Difficulty = r.Pack.Key(index), r.Difficulty
	}
	return r.career.Progress.Change(func(p *store.Progress) { p.Save(r.Pack.ID, game) })
}

func (r *Run) noteBest(now *frame.Frame) error {
	if r.Tuned {
		return nil
	}
	level := r.Pack.Key(now.Level.Index)
	result := store.Best{Points: now.Score - r.scoreBefore, Seconds: float64(now.Level.Ticks) / frame.TicksPerSecond}
	return r.career.Progress.Change(func(p *store.Progress) { p.Cleared(r.Pack.ID, level, result) })
}

// rank enters the score at once, under the last name given, so that it is safe before the player has typed anything.
func (r *Run) rank(now *frame.Frame) error {
	if r.Tuned || now.Score == 0 {
		return nil
	}
	r.Result = &store.Score{Points: now.Score, Level: now.Level.Number, Won: now.Phase == frame.Victory, When: r.now().Truncate(time.Millisecond)}
	return r.Sign(r.career.Scores.Value.LastName)
}

// Sign puts a name to the [Run.Result].
func (r *Run) Sign(name string) error {
	r.Result.Name = cmp.Or(name, "Player")
	result := *r.Result
	return r.career.Scores.Change(func(s *store.Scores) { s.Enter(r.Pack.ID, r.Difficulty, result) })
}

// Place returns the game's place in the high scores, from 1, or 0 if it has none.
func (r *Run) Place() int {
	if r.Result == nil {
		return 0
	}
	return r.career.Scores.Value.Place(r.Pack.ID, r.Difficulty, *r.Result)
}
