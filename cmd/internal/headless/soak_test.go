package headless_test

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/headless"
	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/levels"
	"carom/physics/geom"
)

// These tests hold the two campaigns to their targets, and log the tables of docs/campaign.md.

const (
	tourSeeds, classicSeeds = 10, 5
	// A chapter of the Tour is five tables and a boss.
	tourChapter = 6
	// skillPays is the least that the skilled pilot scores for each of the novice's points.
	skillPays = 1.5
	// longestLastTenth is a share of the time played.
	longestLastTenth = 0.15
)

// campaign returns a survey of some levels that lacks only a pilot.
func campaign(t *testing.T, all []levels.Level, preset string, seeds int) headless.Survey {
	t.Helper()
	if os.Getenv("CAROM_SOAK") == "" {
		t.Skip("CAROM_SOAK is not set, and this plays a whole campaign many times")
	}
	config, err := configs.Load(configs.Sources{Preset: preset})
	require.NoError(t, err)
	return headless.Survey{Seeds: seeds, Seconds: 600, Options: game.Options{Levels: all, Seed: 1, Physics: config.Physics, Rules: config.Rules}}
}

func measure(t *testing.T, s headless.Survey, who pilot.Kind) []headless.Figures {
	t.Helper()
	s.Pilot = who
	figures, err := headless.Measure(t.Context(), s)
	require.NoError(t, err)
	return figures
}

// page gathers the rows of a Markdown table.
type page struct{ strings.Builder }

func (p *page) row(format string, values ...any) { fmt.Fprintf(p, "\n| "+format+" |", values...) }

func (p *page) overall(name string, f headless.Figures) {
	p.row("%s | %d of %d | %.0f s | %.2f | %.0f | %.1f%%", name, f.Cleared, f.Games, f.Seconds, f.LivesLost, f.Score, 100*f.LastTenth)
}

func assertSkillPaysAndEndingsAreQuick(t *testing.T, novice, skilled headless.Figures) {
	t.Helper()
	assert.GreaterOrEqual(t, skilled.Score/novice.Score, skillPays, "the skilled pilot's score against the novice's")
	assert.LessOrEqual(t, novice.LastTenth, longestLastTenth, "the novice's last tenth")
	assert.LessOrEqual(t, skilled.LastTenth, longestLastTenth, "the skilled pilot's last tenth")
}

func TestSoakTheTourRisesInDifficultyAndPaysForSkill(t *testing.T) {
	tour := levels.Tour()
	s := campaign(t, tour, "", tourSeeds)
	require.Len(t, tour, 5*tourChapter)
	novice, skilled := measure(t, s, pilot.Novice), measure(t, s, pilot.Skilled)

	var tables, chapters page
	lost := make([]float64, len(tour))
	for i, level := range tour {
		n, k := novice[i], skilled[i]
		lost[i] = n.LivesLost
		tables.row("%d | %s | %.0f | %.1f | %.0f | %.1f | %.0f%%", level.Number, level.Name, n.Seconds, n.LivesLost, k.Seconds, k.LivesLost, 50*(n.LastTenth+k.LastTenth))
		assert.True(t, n.Seconds >= 40 && n.Seconds <= 150, "the novice takes %.0f s over %s", n.Seconds, level.Name)
	}
	for from := 0; from < len(tour); from += tourChapter {
		to := from + tourChapter
		n, k := headless.Overall(novice[from:to]), headless.Overall(skilled[from:to])
		chapters.row("%s | %.2f | %.2f | %.0f | %.0f", tour[from].Chapter.Title, n.LivesLost, k.LivesLost, n.Score, k.Score)
		for i := from; i < to-1; i++ {
			assert.LessOrEqual(t, lost[i], 2.5*headless.Median(lost[from:to]), "the novice's lives on %s, against its chapter", tour[i].Name)
		}
	}
	chapters.overall("novice", headless.Overall(novice))
	chapters.overall("skilled", headless.Overall(skilled))
	t.Logf("%s\n%s\nSpearman %.2f", &tables, &chapters, spearman(lost))

	assert.LessOrEqual(t, headless.Overall(novice[:tourChapter]).LivesLost, 0.6, "the novice's lives in the first chapter")
	assert.GreaterOrEqual(t, headless.Overall(skilled[len(tour)-tourChapter:]).LivesLost, 0.5, "the skilled pilot's lives in the last chapter")
	assert.GreaterOrEqual(t, spearman(lost), 0.6, "table order against the novice's lives")
	assertSkillPaysAndEndingsAreQuick(t, headless.Overall(novice), headless.Overall(skilled))
}

// spearman returns the rank correlation of some values with their order. Equal values share their ranks.
func spearman(values []float64) float64 {
	sorted, middle := slices.Sorted(slices.Values(values)), float64(len(values)-1)/2
	var both, places, ranks float64
	for i, value := range values {
		first := slices.Index(sorted, value)
		last := first
		for last+1 < len(sorted) && sorted[last+1] == value {
			last++
		}
		place, rank := float64(i)-middle, float64(first+last)/2-middle
		both, places, ranks = both+place*rank, places+place*place, ranks+rank*rank
	}
	return both / math.Sqrt(places*ranks)
}

func TestSpearmanGoesByRanksAndSharesTies(t *testing.T) {
	assert.InDelta(t, 1, spearman([]float64{1, 2, 30, 400}), 1e-9)
	assert.InDelta(t, -1, spearman([]float64{9, 5, 4}), 1e-9)
	assert.InDelta(t, 3/math.Sqrt(22.5), spearman([]float64{0, 2, 0, 7}), 1e-9)
}

func TestSoakTheTourIsClearedByTheAutopilotAndNotByIdling(t *testing.T) {
	tour := levels.Tour()
	s := campaign(t, tour, "", tourSeeds)
	s.GameOver = true
	auto, idle := measure(t, s, pilot.Auto), measure(t, s, pilot.Idle)
	var p page
	for i, level := range tour {
		assert.GreaterOrEqual(t, auto[i].Cleared, tourSeeds-1, "the autopilot's wins on %s", level.Name)
		assert.True(t, i == 0 || idle[i].Cleared == 0, "the idle pilot clears %s", level.Name)
		for _, g := range auto[i].Each {
			assert.False(t, g.Load.TooHeavy(), "%s takes %.0f%% of real time", level.Name, 100*g.Load.Worst)
		}
	}
	p.overall("auto", headless.Overall(auto))
	p.overall("idle", headless.Overall(idle))
	t.Log(&p)
}

func TestSoakTheToursRulesPayForSkillOnClassic(t *testing.T) {
	s := campaign(t, levels.Campaign(), "tour", classicSeeds)
	var p page
	figures := map[pilot.Kind]headless.Figures{}
	for _, who := range []pilot.Kind{pilot.Novice, pilot.Skilled, pilot.Expert} {
		figures[who] = headless.Overall(measure(t, s, who))
		p.overall(string(who), figures[who])
	}
	t.Log(&p)

	assertSkillPaysAndEndingsAreQuick(t, figures[pilot.Novice], figures[pilot.Skilled])
	assert.Greater(t, figures[pilot.Expert].Score, figures[pilot.Skilled].Score, "the score with tilt and spin")
}

// blindHand serves, and moves the hand to a place that depends only on the time.
type blindHand func(f *frame.Frame) geom.Vec

func (place blindHand) Steer(f *frame.Frame) frame.Input {
	if f.Phase == frame.Serving {
		return frame.Input{Actions: frame.Serve}
	}
	const handSpeed = 240 // u/s
	return frame.Input{Move: place(f).Sub(f.Paddle.Hand).Limit(handSpeed * frame.TickSeconds)}
}

// parked goes up beside the served ball as far as it can, and shaking goes from wall to wall three times a second.
func parked(*frame.Frame) geom.Vec    { return geom.V(6, levels.FieldHeight/2) }
func shaking(f *frame.Frame) geom.Vec { return geom.V(18*math.Sin(3*math.Pi*f.Seconds()), -12.75) }

func TestSoakTricksDoWorseThanPlayOnClassic(t *testing.T) {
	s := campaign(t, levels.Campaign(), "tour", classicSeeds)
	s.GameOver = true
	var p page
	novice := headless.Overall(measure(t, s, pilot.Novice))
	p.overall("novice", novice)
	for _, trick := range []struct {
		who    pilot.Kind
		player pilot.Pilot
	}{{pilot.Idle, nil}, {pilot.Wild, nil}, {"parked", blindHand(parked)}, {"shaking", blindHand(shaking)}} {
		s.Player = trick.player
		figures := headless.Overall(measure(t, s, trick.who))
		p.overall(string(trick.who), figures)
		assert.Less(t, figures.Score, novice.Score, "the score of %s", trick.who)
		assert.Less(t, figures.Cleared, novice.Cleared, "the wins of %s", trick.who)
	}
	t.Log(&p)
}

func TestSoakClassicIsClearedAndHasNoWall(t *testing.T) {
	classic := levels.Campaign()
	s := campaign(t, classic, "", classicSeeds)
	novice, skilled := measure(t, s, pilot.Novice), measure(t, s, pilot.Skilled)
	s.GameOver = true
	auto := measure(t, s, pilot.Auto)
	var p page
	p.overall("novice", headless.Overall(novice))
	p.overall("skilled", headless.Overall(skilled))
	p.overall("auto", headless.Overall(auto))
	p.overall("novice on level 24", novice[23])
	t.Log(&p)

	for i, level := range classic {
		assert.GreaterOrEqual(t, auto[i].Cleared, classicSeeds-1, "the autopilot's wins on %s", level.Name)
		assert.Less(t, auto[i].Seconds, 180.0, "the autopilot's time on %s", level.Name)
		assert.Less(t, novice[i].Seconds, 200.0, "the novice's time on %s", level.Name)
	}
}

func TestTheCampaignPageHasARowForEachTable(t *testing.T) {
	text, err := os.ReadFile("../../../docs/campaign.md")
	require.NoError(t, err)
	for _, level := range levels.Tour() {
		row := fmt.Sprintf("| %d | %s |", level.Number, level.Name)
		assert.True(t, strings.Contains(string(text), row), "docs/campaign.md lacks %q", row)
	}
}
