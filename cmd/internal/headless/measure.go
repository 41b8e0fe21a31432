package headless

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/levels"
)

// ampleLives is the most that the rules allow.
const ampleLives = 99

// Survey has a pilot play each of some levels alone, on several seeds.
type Survey struct {
	// Options has the levels, the config and the first seed.
	Options game.Options
	Pilot   pilot.Kind
	// Player, if set, plays in the pilot's place. It plays several games at once, so it must remember nothing.
	Player pilot.Pilot
	// Seeds is how many games each level gets, and Seconds the most game time for one.
	Seeds   int
	Seconds float64
	// GameOver gives a game the config's lives. Otherwise it has 99, so that all that a level costs is counted.
	GameOver bool
	// Played, if set, is called after each game, from any goroutine.
	Played func()
}

// Game is one game of a [Survey].
type Game struct {
	Result
	Seed uint64
	// LastTenth is the seconds spent with a tenth of the bricks or fewer left.
	LastTenth float64
	Load      Load
}

// Figures sums up the games of one level, in the shape that --json prints.
type Figures struct {
	Pilot   pilot.Kind `json:"pilot"`
	Games   int        `json:"games"`
	Cleared int        `json:"cleared"`
	// Seconds is the median time. A game that was not cleared counts as all the time allowed.
	Seconds float64 `json:"median_seconds"`
	// LivesLost and Score are means.
	LivesLost float64 `json:"mean_lives_lost"`
	Score     float64 `json:"mean_score"`
	// LastTenth is the share of all the time played that went on the last tenth of the bricks.
	LastTenth float64 `json:"last_tenth"`
	// Each has the games in the order of their seeds.
	Each []Game `json:"-"`
}

// String returns the figures as a line for people.
func (f Figures) String() string {
	return fmt.Sprintf("cleared %d of %d, %.0f s, %.2f lives lost, score %.0f, last tenth %.0f%%",
		f.Cleared, f.Games, f.Seconds, f.LivesLost, f.Score, 100*f.LastTenth)
}

// Overall returns the mean of some levels' figures, with their games added up.
func Overall(each []Figures) (all Figures) {
	count := float64(len(each))
	for _, f := range each {
		all.Pilot, all.Games, all.Cleared = f.Pilot, all.Games+f.Games, all.Cleared+f.Cleared
		all.Seconds += f.Seconds / count
		all.LivesLost += f.LivesLost / count
		all.Score += f.Score / count
		all.LastTenth += f.LastTenth / count
	}
	return all
}

// Measure plays the survey on all cores, and returns each level's figures.
func Measure(ctx context.Context, s Survey) ([]Figures, error) {
	if s.Seeds < 1 {
		return nil, errors.New("a survey needs at least one seed")
	}
	games := make([]Game, len(s.Options.Levels)*s.Seeds)
	err := OnAllCores(ctx, len(games), func(i int) (err error) {
		games[i], err = s.play(ctx, s.Options.Levels[i/s.Seeds], s.Options.Seed+uint64(i%s.Seeds))
		if s.Played != nil {
			s.Played()
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	var figures []Figures
	for each := range slices.Chunk(games, s.Seeds) {
		figures = append(figures, s.sum(each))
	}
	return figures, nil
}

func (s *Survey) play(ctx context.Context, level levels.Level, seed uint64) (g Game, err error) {
	options := s.Options
	options.Levels, options.Start, options.Solo, options.Seed = []levels.Level{level}, 0, true, seed
	if !s.GameOver {
		options.Rules.Lives.Start, options.Rules.Lives.Max = ampleLives, ampleLives
		options.Pinned = options.Pinned.With([]configs.Override{{Key: "rules.lives.start"}, {Key: "rules.lives.max"}})
	}
	most := 0 // bricks: Life and bosses add some
	watch := func(f *frame.Frame) error {
		if most = max(most, f.BricksLeft); f.Outcome == frame.Undecided && 10*f.BricksLeft <= most {
			g.LastTenth += frame.TickSeconds
		}
		return ctx.Err()
	}
	g.Seed = seed
	g.Result, err = Play(Run{Options: options, Pilot: s.Pilot, Player: s.Player, Seconds: s.Seconds, Watch: watch, Load: &g.Load})
	return g, err
}

func (s *Survey) sum(games []Game) Figures {
	f := Figures{Pilot: s.Pilot, Games: len(games), Each: games}
	times, played := make([]float64, len(games)), 0.0
	for i, g := range games {
		if times[i] = s.Seconds; g.Cleared() {
			times[i] = g.Seconds
			f.Cleared++
		}
		f.LivesLost, f.Score = f.LivesLost+float64(g.LivesLost), f.Score+float64(g.Score)
		f.LastTenth, played = f.LastTenth+g.LastTenth, played+g.Seconds
	}
	f.Seconds, f.LivesLost, f.Score = Median(times), f.LivesLost/float64(f.Games), f.Score/float64(f.Games)
	f.LastTenth /= max(played, frame.TickSeconds)
	return f
}

// Median returns the middle of one or more values, or the mean of the middle two.
func Median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
