package game_test

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/levels"
)

// The autopilot must clear each level on all but one of the seeds, in a median under parSeconds.
const campaignSeeds, parSeconds = 5, 180

// attempt is one game of the autopilot's. A game that it did not win took for ever.
type attempt struct {
	seconds   float64
	livesLost int
}

func (a attempt) cleared() bool { return !math.IsInf(a.seconds, 1) }

func attemptLevel(t *testing.T, level levels.Level, seed uint64, seconds float64) attempt {
	t.Helper()
	config := configs.Default()
	g, err := game.New(game.Options{Levels: []levels.Level{level}, Seed: seed, Physics: config.Physics, Rules: config.Rules, Solo: true})
	require.NoError(t, err)
	hand, err := pilot.New(pilot.Auto, seed, config.Physics)
	require.NoError(t, err)

	result := attempt{seconds: math.Inf(1)}
	var f frame.Frame
	for g.Frame(&f); f.Outcome == frame.Undecided && f.Seconds() < seconds; {
		g.Step(hand.Steer(&f))
		g.Frame(&f)
		for _, event := range f.Events {
			if event.Kind == frame.LifeLost {
				result.livesLost++
			}
		}
	}
	if f.Outcome == frame.Cleared {
		result.seconds = f.Seconds()
	}
	return result
}

func TestEveryCampaignLevelCanBeCleared(t *testing.T) {
	for i, level := range levels.Campaign() {
		if testing.Short() && i%levels.ChapterLength != 0 {
			continue
		}
		t.Run(level.Name, func(t *testing.T) {
			t.Parallel()
			for seed := uint64(1); seed <= campaignSeeds; seed++ {
				if attemptLevel(t, level, seed, parSeconds).cleared() {
					return
				}
			}
			assert.Fail(t, "the autopilot cleared it on no seed")
		})
	}
}

// It logs the rows of the tables in docs/campaign.md.
func TestSoakTheCampaignIsClearedReliably(t *testing.T) {
	if !long {
		t.Skip("CAROM_SOAK is not set, and this plays every level five times")
	}
	campaign := levels.Campaign()
	rows := make([]string, len(campaign))
	t.Cleanup(func() { t.Log("\n" + strings.Join(rows, "\n")) })
	for i, level := range campaign {
		t.Run(level.Name, func(t *testing.T) {
			t.Parallel()
			var times []float64
			cleared, livesLost := 0, 0
			for seed := uint64(1); seed <= campaignSeeds; seed++ {
				result := attemptLevel(t, level, seed, 600)
				times, livesLost = append(times, result.seconds), livesLost+result.livesLost
				if result.cleared() {
					cleared++
				}
			}
			slices.Sort(times)
			median := times[campaignSeeds/2]
			assert.GreaterOrEqual(t, cleared, campaignSeeds-1, "seeds cleared")
			assert.Less(t, median, float64(parSeconds), "median seconds")
			rows[i] = fmt.Sprintf("| %d | %s | %s | %d | %.0f s | %d |", level.Number, level.Name, level.Description, cleared, median, livesLost)
		})
	}
}

func TestTheCampaignShowsEveryBrickPickupFireAndLife(t *testing.T) {
	bricks, pickups := map[levels.Brick]bool{}, map[levels.Pickup]bool{}
	fire, life := false, false
	for _, level := range levels.Campaign() {
		for cell := range levels.Cells() {
			bricks[level.Grid.At(cell)] = true
		}
		for _, reward := range level.Rewards {
			pickups[reward.Pickup] = true
		}
		fire, life = fire || len(level.Burns) > 0, life || level.Life
	}
	for _, kind := range levels.Kinds() {
		assert.True(t, bricks[kind.Brick], "no level has brick %d, %s", kind.Brick, kind.Name)
	}
	for _, pickup := range levels.Pickups()[:levels.StickyPaddle] { // the physical ones are the Tour's
		assert.True(t, pickups[pickup], "no level places %v", pickup)
	}
	assert.True(t, fire, "no level places fire")
	assert.True(t, life, "there is no Life level")
}

func TestTheCampaignIsFiveThemedChaptersOfNamedLevelsWithHints(t *testing.T) {
	const longestHint = 80 // fits one line of the HUD
	themes := []string{"baize", "midnight", "claret", "slate", "amethyst"}
	campaign := levels.Campaign()
	require.Len(t, levels.ChapterTitles(), len(themes))
	require.Len(t, campaign, len(themes)*levels.ChapterLength)

	var names []string
	for i, level := range campaign {
		assert.Equal(t, "ground/"+themes[i/levels.ChapterLength], level.Presentation.Ground, level.Title())
		assert.NotContains(t, append(names, ""), level.Name, "level %d needs a name of its own", level.Number)
		assert.NotEmpty(t, level.Description, level.Title())
		assert.NotEmpty(t, level.Hint, level.Title())
		assert.LessOrEqual(t, len(level.Hint), longestHint, level.Hint)
		names = append(names, level.Name)
	}
}

func TestTheCampaignsFilesAreTidy(t *testing.T) {
	pack, err := levels.ReadPack("../../levels/campaign")
	require.NoError(t, err)
	for _, file := range pack {
		assert.Equal(t, string(levels.Marshal(&file.Level)), strings.ReplaceAll(string(file.Source), "\r\n", "\n"), file.Path)
	}
}

func TestTheCampaignPageHasARowForEachLevel(t *testing.T) {
	page, err := os.ReadFile("../../docs/campaign.md")
	require.NoError(t, err)
	for _, level := range levels.Campaign() {
		row := fmt.Sprintf("| %d | %s | %s |", level.Number, level.Name, level.Description)
		assert.True(t, strings.Contains(string(page), row), "docs/campaign.md lacks %q", row)
	}
}
