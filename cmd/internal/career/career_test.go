//go:build !js

package career

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/store"
	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/levels"
)

// easyPack has levels that a serve clears, for 25 points each.
func easyPack(numbers ...int) *Pack {
	pack := &Pack{ID: "easy"}
	for _, number := range numbers {
		level := levels.Level{Number: number}
		level.Grid[13][9], level.Grid[15][9], level.Grid[18][9] = levels.Plain, levels.BallMarker, levels.PaddleMarker
		pack.Levels = append(pack.Levels, level)
	}
	return pack
}

// session is one run of the program, on the files in a folder.
type session struct {
	*Run
	t     *testing.T
	game  *game.Game
	frame frame.Frame
}

func reopen(t *testing.T, home store.Folder) *Career {
	t.Helper()
	career, err := Open(home)
	require.NoError(t, err)
	return career
}

func startSession(t *testing.T, home store.Folder, start Start) *session {
	t.Helper()
	config := AtDifficulty(configs.Default(), start.Difficulty)
	run := reopen(t, home).Begin(start, time.Now)
	g, err := game.New(game.Options{
		Levels: run.Course.Levels, Start: run.Course.Start, Physics: config.Physics, Rules: config.Rules, Score: start.Score, Lives: start.Lives,
	})
	require.NoError(t, err)
	s := &session{Run: run, t: t, game: g}
	s.step(0)
	return s
}

func (s *session) step(action frame.Action) {
	s.game.Step(frame.Input{Actions: action})
	s.game.Frame(&s.frame)
	require.NoError(s.t, s.Observe(&s.frame))
}

// do acts, and plays on until the next serve or the end.
func (s *session) do(action frame.Action) {
	for s.step(action); s.frame.Phase != frame.Serving && s.frame.Phase < frame.GameOver; s.step(0) {
		require.Less(s.t, s.frame.Seconds(), 60.0)
	}
}

func (s *session) lose() {
	for s.frame.Phase != frame.GameOver {
		s.do(frame.GiveUpBall)
	}
}

func TestContinueStartsAtTheLastLevelBegun(t *testing.T) {
	home, pack := store.Folder(t.TempDir()), easyPack(1, 2, 4)
	s := startSession(t, home, Start{Pack: pack, Difficulty: store.Easy})
	s.do(frame.GiveUpBall)
	s.do(frame.Serve)
	s.do(frame.GiveUpBall)

	career := reopen(t, home)
	assert.Equal(t, &store.SavedGame{Level: 2, Difficulty: store.Easy, Score: 25, Lives: 3}, stored(t, home), "lost lives stay lost")
	assert.Equal(t, 25, career.Progress.Value.Packs["easy"].Best[1].Points)

	saved, _ := career.Saved(easyPack(0, 1, 2))
	assert.Equal(t, 2, saved.Index, "a level added in front does not shift the save")
	_, exists := career.Saved(&Pack{ID: "another"})
	assert.False(t, exists)
}

func TestALostGameIsInTheTableBeforeItIsSigned(t *testing.T) {
	home, pack := store.Folder(t.TempDir()), easyPack(1, 2)
	s := startSession(t, home, Start{Pack: pack, Difficulty: store.Hard})
	s.do(frame.Serve)
	s.lose()
	table := func() []store.Score { return reopen(t, home).Scores.Value.Tables["easy"][store.Hard] }
	require.Len(t, table(), 1)

	require.NoError(t, s.Sign("Zoë"))
	require.Len(t, table(), 1)
	assert.Equal(t, store.Score{Name: "Zoë", Points: 25, Level: 2, When: table()[0].When}, table()[0])
	assert.Equal(t, 1, s.Place())
	assert.Equal(t, &store.SavedGame{Level: 2, Difficulty: store.Hard}, stored(t, home), "the same level, from nothing")
}

func TestVictoryEndsTheSavedGame(t *testing.T) {
	home, pack := store.Folder(t.TempDir()), easyPack(1)
	s := startSession(t, home, Start{Pack: pack, Difficulty: store.Normal})
	s.do(frame.Serve)

	assert.True(t, s.Result.Won)
	_, exists := reopen(t, home).Saved(pack)
	assert.False(t, exists)
}

func TestOnlyFairGamesSetRecords(t *testing.T) {
	for reason, c := range map[string]struct {
		start      Start
		first      frame.Action
		savedIndex int
	}{
		"cheats":    {first: frame.ToggleCheat},
		"autopilot": {start: Start{Piloted: true}},
		"recording": {start: Start{TakenUp: true}},
		"physics":   {start: Start{Tuned: true}, savedIndex: 1},
	} {
		t.Run(reason, func(t *testing.T) {
			home, pack := store.Folder(t.TempDir()), easyPack(1, 2)
			c.start.Pack, c.start.Difficulty = pack, store.Normal
			s := startSession(t, home, c.start)
			s.step(c.first)
			s.step(c.first) // turning cheat mode off again does not undo it
			s.do(frame.Serve)
			saved, _ := reopen(t, home).Saved(pack)
			s.do(frame.Serve)

			assert.Equal(t, c.savedIndex, saved.Index)
			assert.Equal(t, c.start.Tuned, saved.Tuned)
			assert.Contains(t, s.Unranked(&s.frame), reason)
			assert.Empty(t, reopen(t, home).Scores.Value.Tables)
			assert.Empty(t, reopen(t, home).Progress.Value.Packs["easy"].Best)
		})
	}
}

func TestLevelsThatShareANumberAreToldApart(t *testing.T) {
	pack := easyPack(0, 0, 7, 7, 0)
	for index := range pack.Levels {
		assert.Equal(t, index, pack.indexOfKey(pack.Key(index)))
	}
	assert.Equal(t, 1, easyPack(1, 2, 9).indexOfKey(5), "a removed level gives the one before")
}

func TestDifficultiesRiseAndStayValid(t *testing.T) {
	usual := configs.Default()
	easy, hard := AtDifficulty(usual, store.Easy), AtDifficulty(usual, store.Hard)
	assert.Equal(t, usual, AtDifficulty(usual, store.Normal))
	assert.Equal(t, []int{5, 2}, []int{easy.Rules.Lives.Start, hard.Rules.Lives.Start})
	assert.Less(t, easy.Physics.Ball.ServeSpeed, usual.Physics.Ball.ServeSpeed)
	assert.Greater(t, hard.Physics.Ball.ServeSpeed, usual.Physics.Ball.ServeSpeed)

	extreme, err := configs.Load(configs.Sources{Set: []string{"physics.ball.serve_speed=60", "rules.lives.max=1", "rules.pickups.reward_chance=1"}})
	require.NoError(t, err)
	assert.True(t, Tuned(extreme, "", easyPack(1)))
	for _, difficulty := range store.Difficulties() {
		config := AtDifficulty(extreme, difficulty)
		require.NoError(t, config.Physics.Validate())
		require.NoError(t, config.Rules.Validate())
	}
}

func TestADifficultyScalesALevelsOwnConfigAndPinningAgainstItIsTuning(t *testing.T) {
	pack := easyPack(1)
	own := []configs.Override{{Key: "physics.ball.serve_speed", Value: "20"}, {Key: "physics.ball.friction", Value: "0.5"}}
	pack.Levels[0].Config = slices.Clone(own)

	easy := LevelAtDifficulty(pack.Levels[0], store.Easy)
	assert.Equal(t, []configs.Override{{Key: "physics.ball.serve_speed", Value: "15"}, own[1]}, easy.Config)
	assert.Equal(t, own, pack.Levels[0].Config)

	assert.True(t, Tuned(configs.Default(), "physics.ball.serve_speed ", pack))
	assert.False(t, Tuned(configs.Default(), "physics.ball.restitution ", pack))
}

func TestAPackWhoseNameIsNotUTF8KeepsItsProgress(t *testing.T) {
	home, library := store.Folder(t.TempDir()), Library(t.TempDir())
	names := []string{"caf\xe9.ron", "caf\xe8.ron"}
	for _, name := range names {
		if err := os.WriteFile(library.Path(name), levels.Marshal(&easyPack(1).Levels[0]), 0o600); err != nil {
			t.Skip("this file system takes only Unicode names:", err)
		}
	}
	pack, err := library.Open(names[0])
	require.NoError(t, err)
	elsewhere := Library("").Adopt(library.Path(names[0]), *pack)
	startSession(t, home, Start{Pack: elsewhere, Difficulty: store.Easy})
	startSession(t, home, Start{Pack: pack, Difficulty: store.Easy})

	career := reopen(t, home)
	assert.Equal(t, pack, library.Reopen(career.Progress.Value.LastPack))
	for id, want := range map[store.PackID]bool{pack.ID: true, elsewhere.ID: true, library.ID(names[1]): false} {
		_, exists := career.Saved(&Pack{ID: id, Levels: pack.Levels})
		assert.Equal(t, want, exists, id)
	}
}

func TestPacksAreFoundInTheLibrary(t *testing.T) {
	library := Library(t.TempDir())
	for _, name := range []string{"mine", "empty", ".hidden"} {
		require.NoError(t, os.Mkdir(library.Path(name), 0o755))
	}
	require.NoError(t, os.WriteFile(filepath.Join(library.Path("mine"), "level_001.ron"), levels.Marshal(&easyPack(1).Levels[0]), 0o600))

	assert.Equal(t, []string{"empty", "mine"}, library.Names())
	require.NoError(t, os.WriteFile(library.Path("README.txt"), []byte("Enjoy!"), 0o600))
	require.NoError(t, os.WriteFile(library.Path("one.ron"), levels.Marshal(&easyPack(1).Levels[0]), 0o600))
	for name, count := range map[string]int{"mine": 1, "one.ron": 1, "empty": 0, "README.txt": 0} {
		assert.Equal(t, count, library.Count(name), name)
	}
	assert.Equal(t, "mine", library.Reopen("packs/mine").Name)
	assert.Equal(t, library.ID("mine"), library.Adopt(library.Path("mine")+"/", Pack{}).ID, "--levels on it shares its progress")
	assert.Equal(t, Tour(), library.Reopen("tour"))
	for _, gone := range []store.PackID{"packs/empty", "packs/removed", "packs/../mine", ""} {
		assert.Nil(t, library.Reopen(gone))
	}
}

func TestWhereTheLastPackIsGoneTheTitleOffersABuiltInSavedGame(t *testing.T) {
	career := reopen(t, store.Folder(t.TempDir()))
	assert.Equal(t, TourID, career.LastPack("").ID)
	career.Progress.Value.Save(ClassicID, &store.SavedGame{Level: 2})
	career.Progress.Value.Save("/a/dropped.ron", &store.SavedGame{Level: 1})
	assert.Equal(t, ClassicID, career.LastPack("").ID)
}
