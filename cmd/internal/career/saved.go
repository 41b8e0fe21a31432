package career

import "carom/cmd/internal/store"

// claim is a game's right to write over its pack's saved game. The zero value is none.
type claim struct {
	// saved is the one that the game continued from, wrote last, or was told to replace.
	saved store.SavedGame
	// agreed is set when the player has been asked, and has given that one up.
	agreed bool
	// advanced is set once the game has cleared a level.
	advanced bool
}

// Obstacle is why a game is not being saved, in words for the player. It is empty if there is none.
type Obstacle string

const (
	otherGame    Obstacle = "Your saved game is kept. To save this one in its place, pause."
	otherCopy    Obstacle = "Another copy of Carom has saved a game, which is kept. To save this one in its place, pause."
	otherPhysics Obstacle = "Your saved game is kept as it was without these changes. To save this one in its place, pause."
)

// obstacle alone decides whether a game may write over the one that is stored. first is the key of the first level.
func (c claim) obstacle(stored *store.SavedGame, tuned bool, first int) Obstacle {
	switch {
	case stored == nil, c.advanced && blank(stored, first):
		return ""
	case c.saved == store.SavedGame{}:
		return otherGame
	case c.saved != *stored:
		return otherCopy
	case tuned && !stored.Tuned && !c.agreed:
		return otherPhysics
	}
	return ""
}

// blank reports whether a saved game holds nothing that a new one would not give.
func blank(saved *store.SavedGame, first int) bool { return saved.Level == first && saved.Score == 0 }

// Saved returns how Continue starts in a pack, if it can.
func (c *Career) Saved(pack *Pack) (Start, bool) {
	saved := c.Progress.Value.Packs[pack.ID].Saved
	if saved == nil {
		return Start{}, false
	}
	return Start{
		Pack: pack, Index: pack.indexOfKey(saved.Level), Difficulty: saved.Difficulty, Score: saved.Score, Lives: saved.Lives,
		Tuned: saved.Tuned && saved.Lives > 0, // a lost game leaves nothing that it had won
		claim: claim{saved: *saved},
	}, true
}

// Blank reports whether a saved game is still at its very beginning, so that nobody need be asked about it.
func (s Start) Blank() bool { return blank(&s.claim.saved, s.Pack.Key(s.Pack.First())) }

// Replacing returns s with the player's consent to replace a game from [Career.Saved], and no other.
func (s Start) Replacing(saved Start) Start {
	s.claim.saved, s.claim.agreed = saved.claim.saved, true
	return s
}

// Obstacle returns why the game is not being saved, where the player could have it otherwise.
func (r *Run) Obstacle() Obstacle {
	stored := r.career.Progress.Value.Packs[r.Pack.ID].Saved
	if r.checkpoint == nil || stored == nil || blank(stored, r.firstKey) {
		return ""
	}
	return r.claim.obstacle(stored, r.Tuned, r.firstKey)
}

// Unsaved reports whether leaving the game would lose progress: it has cleared a level that is not saved, and is no
// mere practice on levels that the saved game has passed.
func (r *Run) Unsaved() bool {
	if r.Obstacle() == "" || !r.claim.advanced {
		return false
	}
	saved, _ := r.career.Saved(r.Pack)
	return r.claim.saved != store.SavedGame{} || r.Checkpoint().Index > saved.Index
}

// Checkpoint returns how the game would continue. It needs an [Run.Obstacle].
func (r *Run) Checkpoint() Start {
	return Start{Pack: r.Pack, Index: r.Pack.indexOfKey(r.checkpoint.Level), Difficulty: r.Difficulty, Score: r.checkpoint.Score}
}

// SaveOver saves the game in place of one from [Career.Saved], which the player has given up.
func (r *Run) SaveOver(saved Start) error {
	r.Start = r.Replacing(saved)
	return r.save()
}

// save writes the checkpoint, unless there is an obstacle in the file as it is under the lock.
func (r *Run) save() error {
	// The edit may run again after a failed write, so it holds copies.
	id, held, tuned, first, game := r.Pack.ID, r.claim, r.Tuned, r.firstKey, r.checkpoint
	if r.Course.Extra && held.saved == (store.SavedGame{}) {
		r.checkpoint = nil
		return nil
	}
	var written bool
	err := r.career.Progress.Change(func(p *store.Progress) {
		if written = held.obstacle(p.Packs[id].Saved, tuned, first) == ""; written {
			p.Save(id, game)
		}
	})
	if written && game != nil {
		r.claim.saved, r.claim.agreed = *game, false
	}
	return err
}
