package store

import (
	"fmt"
	"slices"
	"strings"
)

// Difficulty is how hard a game is. Each has its own high scores.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Hard   Difficulty = "hard"
)

// Difficulties lists them in rising order.
func Difficulties() []Difficulty { return []Difficulty{Easy, Normal, Hard} }

// UnmarshalText takes a difficulty in any letter case.
func (d *Difficulty) UnmarshalText(text []byte) error {
	*d = Difficulty(strings.ToLower(string(text)))
	return nil
}

func (d Difficulty) check() error {
	if !slices.Contains(Difficulties(), d) {
		return fmt.Errorf("the difficulty %.20q is not easy, normal or hard", d)
	}
	return nil
}

// PackID names a pack of levels in the player's files.
type PackID string

// Progress is progress.json.
type Progress struct {
	// LastPack is the pack that was played last.
	LastPack PackID                  `json:"last_pack,omitempty"`
	Packs    map[PackID]PackProgress `json:"packs,omitempty"`
}

// PackProgress is how far the player has come in one pack.
type PackProgress struct {
	// Saved is where Continue starts, or nil.
	Saved *SavedGame `json:"saved,omitempty"`
	// Best holds the levels ever cleared, by number.
	Best map[int]Best `json:"best,omitempty"`
}

// SavedGame is a game at the start of a level, less the lives since lost on it.
type SavedGame struct {
	// Level is the level's number, which stays right when levels are added to the pack.
	Level      int        `json:"level"`
	Difficulty Difficulty `json:"difficulty"`
	Score      int        `json:"score"`
	// Lives is 0 after a lost game, which continues with a fresh set.
	Lives int `json:"lives"`
	// Tuned is set if the score was won with changed physics or rules.
	Tuned bool `json:"tuned,omitempty"`
}

// Best is the best of each figure with which a level has been cleared, not always in the same go.
type Best struct {
	Points  int     `json:"points"`
	Seconds float64 `json:"seconds"`
	Break   int     `json:"break,omitempty"`
	Medals  int     `json:"medals,omitempty"`
}

// OpenProgress reads progress.json. The file works even if there is an error: see [File].
func OpenProgress(storage Storage) (*File[Progress], error) {
	return open[Progress](storage, progressName)
}

// Save sets where Continue starts in a pack. Nil means nowhere.
func (p *Progress) Save(id PackID, game *SavedGame) {
	pack := p.Packs[id]
	pack.Saved = game
	p.Packs, p.LastPack = with(p.Packs, id, pack), id
}

// Cleared notes a result on a level, keeping the best of each figure.
func (p *Progress) Cleared(id PackID, level int, result Best) {
	pack := p.Packs[id]
	if old, ok := pack.Best[level]; ok {
		result = Best{max(old.Points, result.Points), min(old.Seconds, result.Seconds), max(old.Break, result.Break), max(old.Medals, result.Medals)}
	}
	pack.Best = with(pack.Best, level, result)
	p.Packs = with(p.Packs, id, pack)
}

func (p Progress) check() error {
	for _, pack := range p.Packs {
		if game := pack.Saved; game != nil {
			if game.Score < 0 || game.Score > maxScore || game.Lives < 0 || game.Lives > maxLives {
				return fmt.Errorf("a saved game has %d points and %d lives, which no game reaches", game.Score, game.Lives)
			}
			if err := game.Difficulty.check(); err != nil {
				return err
			}
		}
	}
	return nil
}

// The limits of a saved game: the most lives that rules.toml allows, and a score that fits any int.
const (
	maxLives = 99
	maxScore = 1<<31 - 1
)

// with sets a key in a map that may be nil.
func with[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	if m == nil {
		m = map[K]V{}
	}
	m[key] = value
	return m
}
