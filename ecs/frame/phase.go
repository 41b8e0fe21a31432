package frame

// Phase is what the game is doing.
type Phase uint8

// The phases. Recordings store these numbers, so new ones go at the end.
const (
	Serving Phase = iota
	Playing
	Paused
	Respawning
	LevelChange
	GameOver
	Victory
)

var phaseNames = []string{
	Serving:     "serving",
	Playing:     "playing",
	Paused:      "paused",
	Respawning:  "respawning",
	LevelChange: "level_change",
	GameOver:    "game_over",
	Victory:     "victory",
}

// String returns the name used in JSON.
func (p Phase) String() string { return name(phaseNames, p) }

// InControl reports whether the player has the paddle, and so can lose a life.
func (p Phase) InControl() bool { return p == Serving || p == Playing }

// Finished reports whether the game has been lost or won.
func (p Phase) Finished() bool { return p == GameOver || p == Victory }

// Outcome is how a level ended.
type Outcome uint8

// The outcomes. Recordings store these numbers, so new ones go at the end.
const (
	Undecided Outcome = iota // still going; a run that stops here has timed out
	Cleared
	SentBack
	Lost
)

var outcomeNames = []string{
	Undecided: "timeout",
	Cleared:   "cleared",
	SentBack:  "sent_back",
	Lost:      "game_over",
}

// String returns the name used in JSON.
func (o Outcome) String() string { return name(outcomeNames, o) }

func name[K ~uint8](names []string, kind K) string {
	if int(kind) >= len(names) {
		return "unknown"
	}
	return names[kind]
}
