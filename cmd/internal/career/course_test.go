//go:build !js

package career

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/store"
	"carom/ecs/frame"
)

func brkrsLike() *Pack {
	pack := easyPack(0, 73, 74, 997, 997, 999, 9001)
	pack.Paths = []string{"TEST_0.ron", "level_073.ron", "level_074.ron", "level_997.ron", "test_mixed.ron", "level_999.ron", "test_gravity.ron"}
	return pack
}

func TestAGameEndsBeforeTestFilesAndDemonstrations(t *testing.T) {
	home, pack := store.Folder(t.TempDir()), brkrsLike()
	s := startSession(t, home, Start{Pack: pack, Index: pack.First(), Difficulty: store.Normal})
	assert.Equal(t, 73, stored(t, home).Level)
	s.do(frame.Serve)
	assert.Equal(t, 74, stored(t, home).Level)
	s.do(frame.Serve)
	assert.Equal(t, frame.Victory, s.frame.Phase)

	s = startSession(t, home, Start{Pack: pack, Index: 3, Difficulty: store.Normal})
	assert.Nil(t, stored(t, home), "an extra level is no game to continue")
	s.do(frame.Serve)
	assert.Equal(t, frame.Victory, s.frame.Phase, "and is played alone")
	assert.Contains(t, reopen(t, home).Progress.Value.Packs["easy"].Best, 997)
}

func TestPacksThatMeanThoseNamesAndNumbersArePlayedWhole(t *testing.T) {
	tests := easyPack(1, 2)
	tests.Paths = []string{"test_1.ron", "test_2.ron"}
	for _, pack := range []*Pack{tests, easyPack(996, 997, 998, 999, 1000), easyPack(998)} {
		assert.Equal(t, pack.Levels, pack.Course(0).Levels)
	}
}

func TestRepeatedNumbersAreWarnedOf(t *testing.T) {
	require.NoError(t, brkrsLike().RepeatWarning())

	pack := easyPack(1, 2, 2, 1)
	pack.Paths = []string{"p/a.ron", "p/b.ron", "p/c.ron", "p/d.ron"}
	assert.EqualError(t, pack.RepeatWarning(),
		`p/c.ron: b.ron is level 2 too, so that number never leads here: give each level its own ("carom check" lists 1 more)`)
}
