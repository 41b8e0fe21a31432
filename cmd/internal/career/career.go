// Package career decides what of a game is worth keeping: where Continue starts, best results and high scores.
package career

import (
	"errors"

	"carom/cmd/internal/store"
)

// Career is all that a player has done.
type Career struct {
	Progress *store.File[store.Progress]
	Scores   *store.File[store.Scores]
}

// Open reads the player's files. The career works even if there is an error, but may not be saved.
func Open(shelf store.Shelf) (*Career, error) {
	progress, progressErr := store.OpenProgress(shelf)
	scores, scoresErr := store.OpenScores(shelf)
	return &Career{progress, scores}, errors.Join(progressErr, scoresErr)
}

// Refresh takes in what another copy of the game has saved. A file that cannot be read has been reported already.
func (c *Career) Refresh() { _, _ = c.Progress.Reload(), c.Scores.Reload() }

// Saved returns how Continue starts in a pack, if it can.
func (c *Career) Saved(pack *Pack) (Start, bool) {
	saved := c.Progress.Value.Packs[pack.ID].Saved
	if saved == nil {
		return Start{}, false
	}
	return Start{
		Pack: pack, Index: pack.indexOf(saved.Level), Difficulty: saved.Difficulty,
		Score: saved.Score, Lives: saved.Lives, Tuned: saved.Tuned, Main: true,
	}, true
}
