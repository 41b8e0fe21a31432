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
func Open(storage store.Storage) (*Career, error) {
	progress, progressErr := store.OpenProgress(storage)
	scores, scoresErr := store.OpenScores(storage)
	return &Career{progress, scores}, errors.Join(progressErr, scoresErr)
}

// Refresh takes in what another copy of the game has saved. A file that cannot be read has been reported already.
func (c *Career) Refresh() { _, _ = c.Progress.Reload(), c.Scores.Reload() }

// SaveAgain tries again to write what could not be saved.
func (c *Career) SaveAgain() error { return errors.Join(c.Progress.Save(), c.Scores.Save()) }
