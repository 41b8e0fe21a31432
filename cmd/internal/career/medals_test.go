//go:build !js

package career

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/store"
	"carom/ecs/frame"
	"carom/levels"
)

func TestMedalsGoByScoreOrElseByParAndLives(t *testing.T) {
	scored := &levels.Level{Medals: levels.Medals{Bronze: 100, Silver: 200, Gold: 300}}
	for points, won := range map[int]int{99: 0, 100: 1, 299: 2, 300: 3} {
		assert.Equal(t, won, MedalsFor(scored, frame.Tally{Points: points, LivesLost: 5}, 1).Count(), points)
	}
	const par = 10 * frame.TicksPerSecond
	for tally, won := range map[frame.Tally]int{{Ticks: par, LivesLost: 1}: 1, {Ticks: par}: 2, {Ticks: par - 1, LivesLost: 1}: 2, {Ticks: par - 1}: 3} {
		assert.Equal(t, won, MedalsFor(&levels.Level{}, tally, 10).Count(), tally)
	}
}

func TestAResultFromBeforeMedalsHasThoseThatItProves(t *testing.T) {
	career, pack := reopen(t, store.Folder(t.TempDir())), easyPack(1, 2, 3, 4)
	pack.Levels[1].Medals = levels.Medals{Bronze: 1, Silver: 20, Gold: 30}
	require.NoError(t, career.Progress.Change(func(p *store.Progress) {
		p.Cleared(pack.ID, 1, store.Best{Points: 25, Seconds: 9})
		p.Cleared(pack.ID, 2, store.Best{Points: 25, Seconds: 9})
		p.Cleared(pack.ID, 3, store.Best{Medals: 99})
	}))
	best := career.Best(pack)
	assert.Equal(t, []int{1, 2, 3}, []int{best[0].Medals, best[1].Medals, best[2].Medals})
	assert.Nil(t, best[3])
}

func TestPlayingTheLastLevelAgainCanOnlyBetterAGamesOneEntry(t *testing.T) {
	home := store.Folder(t.TempDir())
	s := startSession(t, home, Start{Pack: easyPack(1), Difficulty: store.Normal})
	for _, c := range []struct{ score, entry int }{{50, 50}, {40, 50}, {70, 70}} {
		s.frame.Score, s.frame.Phase, s.frame.Events = c.score, frame.Victory, []frame.Event{{Kind: frame.LevelStarted}, {Kind: frame.GameWon}}
		require.NoError(t, s.Observe(&s.frame))
		table := reopen(t, home).Scores.Value.Tables["easy"][store.Normal]
		require.Len(t, table, 1)
		assert.Equal(t, []int{c.entry, 1}, []int{table[0].Points, s.Place()})
	}
}

func TestAWonGameIsNotSavedAgainToBeContinuedAndRankedTwice(t *testing.T) {
	home := store.Folder(t.TempDir())
	s := startSession(t, home, Start{Pack: easyPack(1), Difficulty: store.Normal})
	s.do(frame.Serve)
	s.do(frame.PlayAgain)

	require.Equal(t, frame.Serving, s.frame.Phase)
	assert.Nil(t, stored(t, home))
}
