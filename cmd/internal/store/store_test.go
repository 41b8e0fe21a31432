//go:build !js

package store

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return text
}

func folderWith(t *testing.T, name, text string) Folder {
	t.Helper()
	folder := Folder(t.TempDir())
	require.NoError(t, os.WriteFile(folder.Path(name), []byte(text), 0o600))
	return folder
}

func contentOf(t *testing.T, folder Folder, name string) string {
	t.Helper()
	text, err := os.ReadFile(folder.Path(name))
	require.NoError(t, err)
	return string(text)
}

func cleared(level int) func(*Progress) {
	return func(p *Progress) { p.Cleared("campaign", level, Best{Points: level, Seconds: 1}) }
}

func levelsCleared(t *testing.T, folder Folder) map[int]Best {
	t.Helper()
	file, err := OpenProgress(folder)
	require.NoError(t, err)
	return file.Value.Packs["campaign"].Best
}

func TestProgressOfVersion1OpensHoweverItWasSaved(t *testing.T) {
	clean := string(fixture(t, "progress-v1.json"))
	retyped := strings.NewReplacer(`"version": 1`, `"version": 1.0`, `"lives": 2`, `"Lives": 2.0`, "1250", "1.25e3", "hard", "Hard").Replace(clean)
	for _, text := range []string{clean, retyped, "\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n") + "\r\n"} {
		file, err := OpenProgress(folderWith(t, "progress.json", text))
		require.NoError(t, err)
		assert.Equal(t, Progress{LastPack: "campaign", Packs: map[PackID]PackProgress{"campaign": {
			Saved: &SavedGame{Level: 3, Difficulty: Hard, Score: 1250, Lives: 2, Tuned: true},
			Best:  map[int]Best{1: {Points: 600, Seconds: 41.5}},
		}}}, file.Value)
	}
}

func TestScoresOfVersion1Open(t *testing.T) {
	file, err := OpenScores(folderWith(t, "scores.json", string(fixture(t, "scores-v1.json"))))
	require.NoError(t, err)
	assert.Equal(t, "Zoë", file.Value.LastName)
	assert.Equal(t, []Score{{Name: "Zoë", Points: 91000, Level: 40, Won: true, When: noon}}, file.Value.Tables["campaign"][Easy])
}

func TestAFileThatIsNotUnderstoodIsReportedAndKept(t *testing.T) {
	for cause, text := range map[string]string{
		"line 2":            "{\n\"version\": 1,,",
		"newer Carom":       `{"version": 2, "data": []}`,
		"no format version": `{}`,
		"unknown field":     `{"version": 1, "data": {"pakcs": {}}}`,
		"no game reaches":   `{"version": 1, "data": {"packs": {"x": {"saved": {"lives": -1}}}}}`,
		"number 1.5":        `{"version": 1, "data": {"packs": {"x": {"saved": {"lives": 1.5}}}}}`,
		"larger than 4 MiB": strings.Repeat(" ", MaxFileSize+1),
	} {
		t.Run(cause, func(t *testing.T) {
			folder := folderWith(t, "progress.json", text)
			file, err := OpenProgress(folder)
			require.ErrorContains(t, err, cause)

			require.ErrorContains(t, file.Change(cleared(1)), folder.Path("progress.json"))
			assert.Equal(t, text, contentOf(t, folder, "progress.json"))
			assert.Len(t, file.Value.Packs["campaign"].Best, 1, "the game goes on with what it has in memory")
		})
	}
}

func TestAFailedWriteLosesNothingAndIsMadeUpLater(t *testing.T) {
	folder := Folder(t.TempDir())
	file, _ := OpenProgress(folder)
	require.NoError(t, file.Change(cleared(1)))

	require.NoError(t, os.Chmod(folder.Path("progress.json"), 0o400))
	require.Error(t, file.Change(cleared(2)))
	assert.Len(t, levelsCleared(t, folder), 1)

	require.NoError(t, os.Chmod(folder.Path("progress.json"), 0o600))
	require.NoError(t, file.Change(cleared(3)))
	assert.Len(t, levelsCleared(t, folder), 3)
}

func TestCopiesRunningAtOnceKeepEachOthersResults(t *testing.T) {
	folder := Folder(t.TempDir())
	var copies sync.WaitGroup
	for game := range 3 {
		file, _ := OpenProgress(folder)
		copies.Go(func() {
			for level := range 10 {
				assert.NoError(t, file.Change(cleared(game*10+level)))
			}
		})
	}
	copies.Wait()
	assert.Len(t, levelsCleared(t, folder), 30)
}

func TestBeingKilledWhileSavingLosesNothingEarlier(t *testing.T) {
	if folder := os.Getenv("CAROM_TEST_SAVE_FOREVER"); folder != "" {
		file, _ := OpenProgress(Folder(folder))
		for level := len(file.Value.Packs["campaign"].Best); file.Change(cleared(level)) == nil; level++ {
			fmt.Println("saved")
		}
		return
	}
	folder, promised := Folder(t.TempDir()), 0
	for round := range 8 {
		saver := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
		saver.Env = append(os.Environ(), "CAROM_TEST_SAVE_FOREVER="+string(folder))
		output, err := saver.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, saver.Start())
		saves := bufio.NewScanner(output)
		require.True(t, saves.Scan())
		time.Sleep(time.Duration(round) * 300 * time.Microsecond) // to die at a different point each round
		require.NoError(t, saver.Process.Kill())
		for promised++; saves.Scan(); promised++ {
			require.Equal(t, "saved", saves.Text())
		}
		require.Error(t, saver.Wait())
		require.GreaterOrEqual(t, len(levelsCleared(t, folder)), promised)
	}
}

func TestALevelKeepsTheBestOfEachFigure(t *testing.T) {
	var progress Progress
	progress.Cleared("x", 1, Best{Points: 900, Seconds: 80, Break: 4, Medals: 3})
	progress.Cleared("x", 1, Best{Points: 500, Seconds: 30, Break: 7, Medals: 1})
	assert.Equal(t, Best{Points: 900, Seconds: 30, Break: 7, Medals: 3}, progress.Packs["x"].Best[1])
}

func TestATableKeepsTheBestTenAndRenamesInPlace(t *testing.T) {
	var scores Scores
	game := func(points, minute int) Score {
		return Score{Points: points, When: noon.Add(time.Duration(minute) * time.Minute)}
	}
	for i := range TableSize {
		scores.Enter("x", Normal, game(100*(i+1), i))
	}
	tie, low := game(1000, 20), game(100, 21)
	scores.Enter("x", Normal, low)
	assert.Zero(t, scores.Place("x", Normal, low))

	scores.Enter("x", Normal, tie)
	tie.Name = "Renamed"
	scores.Enter("x", Normal, tie)
	table := scores.Tables["x"][Normal]
	assert.Equal(t, []Score{game(1000, 9), tie, game(900, 8)}, table[:3])
	assert.Len(t, table, TableSize)
	assert.Empty(t, scores.Tables["x"][Hard])
}

// FuzzSaves checks that no file causes a panic, and that whatever opens can be changed, saved and opened again.
func FuzzSaves(f *testing.F) {
	f.Add(fixture(f, "progress-v1.json"))
	f.Add(fixture(f, "scores-v1.json"))
	f.Fuzz(func(t *testing.T, stored []byte) {
		survives(t, stored, cleared(1))
		survives(t, stored, func(s *Scores) { s.Enter("campaign", Easy, Score{Points: 5, When: noon}) })
	})
}

func survives[T content](t *testing.T, stored []byte, edit func(*T)) {
	t.Helper()
	value, err := decode[T](stored)
	if err != nil {
		return
	}
	edit(&value)
	saved, err := encode(value)
	require.NoError(t, err)
	reopened, err := decode[T](saved)
	require.NoError(t, err)
	again, err := encode(reopened)
	require.NoError(t, err)
	require.Equal(t, string(saved), string(again))
}
