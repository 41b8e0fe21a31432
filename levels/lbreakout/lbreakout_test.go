package lbreakout_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/levels"
	"carom/levels/lbreakout"
)

// debianSets is where the lbreakout2-data package puts them.
const debianSets = "/usr/share/games/lbreakout2/levels"

func sampler(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile("testdata/Sampler")
	require.NoError(t, err)
	return string(text)
}

func mustParse(t *testing.T, text string) *lbreakout.Set {
	t.Helper()
	set, err := lbreakout.Parse("Sampler", []byte(text))
	require.NoError(t, err)
	return set
}

func TestLayoutHitsFireAndBonusesAreKept(t *testing.T) {
	level := mustParse(t, sampler(t)).Levels[0]

	assert.Equal(t, "One of each", level.Name)
	assert.Equal(t, "The Carom project", level.Author)
	assert.Equal(t, [20]levels.Brick{0, 0, 0, 90, 20, 10, 11, 12, 20, 10, 11, 20, 20, 90, 90, 20, 20}, level.Grid[2])
	assert.Equal(t, [20]levels.Brick{0, 0, 0, 20, 20, 20, 20, 20, 20, 41, 10, 20, 20}, level.Grid[4])
	assert.Equal(t, []levels.Cell{{Row: 2, Column: 11}}, level.Burns)
	var want []levels.Reward
	for i, pickup := range levels.Pickups()[:levels.StickyPaddle] {
		want = append(want, levels.Reward{Cell: levels.Cell{Row: 4, Column: 3 + i}, Pickup: pickup})
	}
	assert.Equal(t, want, level.Rewards)
}

func TestLossesAreListed(t *testing.T) {
	assert.Subset(t, mustParse(t, sampler(t)).Losses, []lbreakout.Loss{
		{What: "healing bricks keep their hits but do not heal", Count: 3},
		{What: "bonus left out: energy ball", Count: 1},
		{What: "bonuses in solid bricks are left out", Count: 1},
		{What: "empty levels are left out", Count: 1},
	})
}

func TestALowBoardIsLiftedAndItsShutInBrickFreed(t *testing.T) {
	level := mustParse(t, sampler(t)).Levels[1]

	assert.Equal(t, 2, level.Number)
	assert.Equal(t, "Level 3 of the LBreakout2 set Sampler.", level.Description)
	assert.Equal(t, []levels.Brick{90, 20, 10}, level.Grid[12][5:8], "the energy brick gives way, not the wall")
	assert.Empty(t, level.Check())
}

func TestAnArenaOfWallsGetsSomethingToBreak(t *testing.T) {
	level := mustParse(t, strings.Replace(sampler(t), "..Ed#", "..E.#", 1)).Levels[1]
	assert.Equal(t, 8, level.Bricks())
}

// boardOf returns the level for a board whose rows are given from the bottom up.
func boardOf(t *testing.T, rows ...string) levels.Level {
	t.Helper()
	rows = append(rows, make([]string, 18-len(rows))...)
	slices.Reverse(rows)
	return mustParse(t, "Level:\n\n\nBricks:\n"+strings.Join(rows, "\n")+"\nBonus:"+strings.Repeat("\n.", 18)).Levels[0]
}

func TestATallBoardMakesRoomForThePaddle(t *testing.T) {
	gapped := boardOf(t, append([]string{"Ec", "", ""}, slices.Repeat([]string{"d"}, 15)...)...)
	assert.Equal(t, []levels.Brick{90, 11}, gapped.Grid[15][3:5], "empty rows go first")

	full := boardOf(t, slices.Repeat([]string{"Ec"}, 18)...)
	assert.Equal(t, []levels.Brick{90, 20, 20}, []levels.Brick{full.Grid[15][3], full.Grid[16][3], full.Grid[17][3]})
	assert.Equal(t, []levels.Brick{levels.BallMarker, levels.PaddleMarker}, []levels.Brick{full.Grid[18][10], full.Grid[19][10]})
}

func TestALongPassageGetsAShortCutAndAShortOneDoesNot(t *testing.T) {
	passage := func(length int) levels.Level {
		return boardOf(t, append(slices.Repeat([]string{"E.E"}, length), "EdE", "EEE")...)
	}
	short, long := passage(2), passage(10)

	assert.Equal(t, 1, short.Bricks())
	assert.Equal(t, 2, long.Bricks())
}

func TestASetAsPeopleSaveItReadsTheSame(t *testing.T) {
	text := strings.Replace(sampler(t), "One of each", "Café", 1)
	for name, variant := range map[string]string{
		"CRLF":            strings.ReplaceAll(text, "\n", "\r\n"),
		"byte-order mark": "\ufeff" + text,
		"Latin-1":         strings.ReplaceAll(text, "é", "\xe9"),
		"no version":      strings.TrimPrefix(text, "Version: 1.00\n"),
		"no last newline": strings.TrimSuffix(text, "\n"),
		"blank lines":     strings.ReplaceAll(text, "Level:", "\n LEVEL :") + "\n\n",
		"short rows":      strings.ReplaceAll(text, "....\n", "\n"),
		"long rows":       strings.ReplaceAll(text, "..\n", "..ddd\n"),
	} {
		assert.Equal(t, mustParse(t, text), mustParse(t, variant), name)
	}
}

func TestABadSetIsRefusedAtItsLine(t *testing.T) {
	text := sampler(t)
	for want, bad := range map[string]string{
		"set: the file is empty":                   "\n",
		`set:1:1: expected "Level:"`:               "LevelDefinition(",
		`set:5:1: expected "Bricks:"`:              strings.Replace(text, "One of each\n", "", 1),
		`set:23:1: expected 18 rows`:               strings.Replace(text, "..............\n", "", 1),
		"set:124:1: the file ends in the middle":   text[:len(text)-15],
		"set: no level in this set has a brick":    text[strings.Index(text, "Level:\n\nNothing"):strings.LastIndex(text, "Level:")],
		"set: the file is over the limit of 1 MiB": strings.Repeat(" ", 1<<20+1),
	} {
		_, err := lbreakout.Parse("set", []byte(bad))
		assert.ErrorContains(t, err, want)
	}
}

func TestWriteMakesAPackAndNeverReplacesAFile(t *testing.T) {
	set, dir := mustParse(t, sampler(t)), filepath.Join(t.TempDir(), "new", "pack")
	require.NoError(t, set.Write(dir))
	pack, err := levels.ReadPack(dir)
	require.NoError(t, err)
	assert.Equal(t, set.Levels, pack.Levels())

	require.NoError(t, os.Remove(pack[0].Path))
	require.NoError(t, os.WriteFile(pack[1].Path, []byte("mine"), 0o666))
	assert.ErrorContains(t, set.Write(dir), "level_002.ron is there already")
	assert.NoFileExists(t, pack[0].Path)
	kept, err := os.ReadFile(pack[1].Path)
	require.NoError(t, err)
	assert.Equal(t, "mine", string(kept))
}

func TestEveryDebianSetImportsWithoutWarnings(t *testing.T) {
	if testing.Short() {
		t.Skip("it imports some 2,400 levels")
	}
	entries, err := os.ReadDir(debianSets)
	if err != nil {
		t.Skip("the lbreakout2-data package is not installed")
	}
	for _, entry := range entries {
		set, err := lbreakout.Read(filepath.Join(debianSets, entry.Name()))
		require.NoError(t, err)
		for _, level := range set.Levels {
			assert.Empty(t, level.Check(), level.Description)
		}
	}
}

func FuzzAnImportedLevelPassesCheckAndReadsBack(f *testing.F) {
	text := sampler(f)
	f.Add([]byte(text))
	f.Add([]byte(text[strings.LastIndex(text, "Level:"):]))
	f.Add([]byte("Level:\n\n\nBricks:\n" + strings.Repeat("E*#a\n", 18) + "Bonus:\n" + strings.Repeat("lb\n", 18)))
	f.Fuzz(func(t *testing.T, data []byte) {
		set, err := lbreakout.Parse("set", data)
		if err != nil {
			require.IsType(t, &levels.Error{}, err)
			return
		}
		for _, level := range set.Levels {
			file, err := levels.Parse("a.ron", levels.Marshal(&level))
			require.NoError(t, err)
			require.Equal(t, level, file.Level)
			require.Empty(t, file.Warnings())
		}
	})
}
