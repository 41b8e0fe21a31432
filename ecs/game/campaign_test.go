package game_test

import (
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

// clears reports whether the autopilot wins a level in good time.
func clears(t *testing.T, level levels.Level, seed uint64) bool {
	t.Helper()
	const seconds = 180
	config := configs.Default()
	g, err := game.New(game.Options{Levels: []levels.Level{level}, Seed: seed, Physics: config.Physics, Rules: config.Rules, Solo: true})
	require.NoError(t, err)
	hand, err := pilot.New(pilot.Auto, seed, config.Physics)
	require.NoError(t, err)

	var f frame.Frame
	for g.Frame(&f); f.Outcome == frame.Undecided && f.Seconds() < seconds; g.Frame(&f) {
		g.Step(hand.Steer(&f))
	}
	return f.Outcome == frame.Cleared
}

func TestEveryCampaignLevelCanBeCleared(t *testing.T) {
	for i, level := range levels.Campaign() {
		if testing.Short() && i%levels.ChapterLength != 0 {
			continue
		}
		t.Run(level.Name, func(t *testing.T) {
			t.Parallel()
			for seed := uint64(1); seed <= 5; seed++ {
				if clears(t, level, seed) {
					return
				}
			}
			assert.Fail(t, "the autopilot cleared it on no seed")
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
