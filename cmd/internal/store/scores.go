package store

import (
	"cmp"
	"slices"
	"time"
)

// TableSize is how many scores each pack keeps for each difficulty.
const TableSize = 10

// Scores is scores.json.
type Scores struct {
	// LastName is the name that was entered last.
	LastName string                            `json:"last_name,omitempty"`
	Tables   map[PackID]map[Difficulty][]Score `json:"tables,omitempty"`
}

// Score is one finished game.
type Score struct {
	Name   string `json:"name"`
	Points int    `json:"points"`
	// Level is the number of the level on which the game ended, and Won whether it ended in victory.
	Level int  `json:"level"`
	Won   bool `json:"won,omitempty"`
	// When tells one game from another.
	When time.Time `json:"when"`
}

// OpenScores reads scores.json. The file works even if there is an error: see [File].
func OpenScores(storage Storage) (*File[Scores], error) { return open[Scores](storage, scoresName) }

// Enter puts a score in its table, best first, if it is good enough. Of equal scores the earlier stands higher.
// Entering the same game again, as under another name, replaces it.
func (s *Scores) Enter(id PackID, difficulty Difficulty, score Score) {
	table := append(slices.DeleteFunc(s.Tables[id][difficulty], score.sameGame), score)
	slices.SortStableFunc(table, func(a, b Score) int { return cmp.Or(cmp.Compare(b.Points, a.Points), a.When.Compare(b.When)) })
	s.Tables = with(s.Tables, id, with(s.Tables[id], difficulty, table[:min(len(table), TableSize)]))
	s.LastName = score.Name
}

// Withdraw takes a game out of its table.
func (s *Scores) Withdraw(id PackID, difficulty Difficulty, score Score) {
	if table, exists := s.Tables[id][difficulty]; exists {
		s.Tables[id][difficulty] = slices.DeleteFunc(table, score.sameGame)
	}
}

// Place returns where a game stands in its table, from 1, or 0 if it is not there.
func (s *Scores) Place(id PackID, difficulty Difficulty, score Score) int {
	return 1 + slices.IndexFunc(s.Tables[id][difficulty], score.sameGame)
}

func (s Score) sameGame(other Score) bool {
	return s.When.Equal(other.When) && s.Points == other.Points
}

func (s Scores) check() error {
	for _, tables := range s.Tables {
		for difficulty := range tables {
			if err := difficulty.check(); err != nil {
				return err
			}
		}
	}
	return nil
}
