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
	// Tuned games have had other physics, rules or levels than the usual. They are saved, but set no records.
	Tuned bool
	// Piloted games, and those TakenUp from a recording, are neither saved nor ranked.
	Piloted, TakenUp bool

	claim claim
}

// Run follows one game and keeps the player's files up to date.
type Run struct {
	Start
	Course Course
	// Result is the game's entry in the high scores, once it has ended, if it is ranked.
	Result *store.Score
	// BestBefore is the best result on the level cleared last, as it stood until then, or nil if it had none.
	BestBefore *store.Best

	career *Career
	now    func() time.Time
	// scoreBefore is the score when the level began, and livesLeft the lives then, less those lost since.
	scoreBefore, livesLeft int
	// checkpoint is what Continue should start from, or nil if this game has nothing to save.
	checkpoint *store.SavedGame
	firstKey   int
	// victory is the entry of a game that has been won. Playing the last level again can better it, but adds no other.
	victory *store.Score
}

// Begin starts following a game, which must be played on its [Run.Course].
func (c *Career) Begin(start Start, now func() time.Time) *Run {
	pack, course := start.Pack, start.Pack.Course(start.Index)
	if start.TakenUp { // a recording's levels are a course already
		course = pack.course(start.Index, make([]bool, len(pack.Levels)))
	}
	return &Run{Start: start, Course: course, career: c, now: now, scoreBefore: start.Score, firstKey: pack.Key(pack.First())}
}

// Again returns how to try a level of the course anew, with the same right to be saved.
func (r *Run) Again(index int) Start {
	return Start{Pack: r.Pack, Index: r.Course.InPack[index], Difficulty: r.Difficulty, claim: r.claim}
}

// Unranked returns why a game stays out of the high scores, or nothing if it does not.
func (r *Run) Unranked(now *frame.Frame) string {
	switch {
	case r.TakenUp:
		return "A game taken over from a recording stays out of the high scores and is not saved."
	case r.Piloted:
		return "The autopilot's games stay out of the high scores. To play yourself, pause."
	case now.Cheated:
		return "With cheats, this game stays out of the high scores and is not saved."
	case r.Tuned:
		return "With changed physics, rules or levels, this game stays out of the high scores."
	}
	return ""
}

// Observe saves what a tick's events call for. The game can go on after an error.
func (r *Run) Observe(now *frame.Frame) (err error) {
	if r.Piloted || r.TakenUp || now.Cheated {
		r.Result, r.checkpoint = nil, nil
		return nil
	}
	for i := range now.Events {
		switch index := now.Level.Index; now.Events[i].Kind {
		case frame.LevelStarted:
			r.Result, r.scoreBefore, r.livesLeft = nil, now.Score, now.Lives
			err = errors.Join(err, r.reach(index, now.Score, now.Lives))
		case frame.LifeLost: // Continue gives what Restart level does
			if r.livesLeft--; now.Lives > 0 && now.Outcome == frame.Undecided {
				err = errors.Join(err, r.reach(index, r.scoreBefore, min(now.Lives, max(r.livesLeft, 1))))
			}
		case frame.LevelCleared:
			r.claim.advanced = true
			failed := r.noteBest(now)
			if index+1 < now.Level.Count { // the player may quit during the fade
				failed = r.reach(index+1, now.Score, now.Lives) // which makes up for a failed write
			}
			err = errors.Join(err, failed)
		case frame.GameLost: // Continue tries the same level from nothing
			err = errors.Join(err, r.rank(now), r.reach(index, 0, 0))
		case frame.GameWon:
			r.checkpoint = nil
			err = errors.Join(err, r.rank(now), r.save())
		default:
		}
	}
	return err
}

// reach makes a level of the course the checkpoint, and saves it.
func (r *Run) reach(index, score, lives int) error {
	if r.victory != nil { // or Continue could win it, and be ranked, a second time
		return nil
	}
	r.checkpoint = &store.SavedGame{Level: r.key(index), Difficulty: r.Difficulty, Score: score, Lives: lives, Tuned: r.Tuned}
	return r.save()
}

func (r *Run) key(index int) int { return r.Pack.Key(r.Course.InPack[index]) }

func (r *Run) noteBest(now *frame.Frame) error {
	index, tally := now.Level.Index, now.Tally
	if r.BestBefore = r.career.Best(r.Pack)[r.Course.InPack[index]]; r.Tuned {
		return nil
	}
	level, medals := r.key(index), MedalsFor(&r.Course.Levels[index], tally, now.Level.Par)
	result := store.Best{Points: tally.Points, Seconds: tally.Seconds(), Break: tally.BestBreak, Medals: medals.Count()}
	return r.career.Progress.Change(func(p *store.Progress) { p.Cleared(r.Pack.ID, level, result) })
}

// rank enters the score at once, under the last name given, so that it is safe before the player has typed anything.
func (r *Run) rank(now *frame.Frame) error {
	if r.Tuned || now.Score == 0 {
		return nil
	}
	if r.victory != nil && r.victory.Points >= now.Score {
		r.Result = r.victory
		return nil
	}
	r.Result = &store.Score{Points: now.Score, Level: now.Level.Number, Won: now.Phase == frame.Victory, When: r.now().Truncate(time.Millisecond)}
	if r.victory != nil {
		bettered := *r.victory
		_ = r.career.Scores.Change(func(s *store.Scores) { s.Withdraw(r.Pack.ID, r.Difficulty, bettered) }) // Sign tries again
	}
	if r.victory != nil || r.Result.Won {
		r.victory = r.Result
	}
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
