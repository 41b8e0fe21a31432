//go:build cgo && !js

package app

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/career"
	"carom/cmd/internal/store"
	"carom/ecs/frame"
	"carom/ecs/pilot"
	"carom/levels"
	"carom/scene"
)

// untilAPage lets the game go on, without drawing it, until a page of a type opens over it.
func untilAPage[P scene.Page](b *bench, action frame.Action) P {
	b.t.Helper()
	p := b.play()
	p.step(frame.Input{Actions: action})
	for i := 0; i < 4*frame.TicksPerSecond && !p.overlaid(); i++ {
		p.step(frame.Input{})
	}
	page, is := b.window.Page().(P)
	require.True(b.t, is, "%T is open", b.window.Page())
	return page
}

// twoChapters has chapters of two levels and of one, each of which a serve clears.
func twoChapters() *career.Pack {
	pack := serves("A story", 3)
	for i := range pack.Levels {
		pack.Levels[i].Medals = levels.Medals{Bronze: 10, Silver: 25, Gold: 2000}
	}
	pack.Levels[0].Chapter = levels.Chapter{Title: "One", Opening: "In.", Closing: "Out."}
	pack.Levels[2].Chapter = levels.Chapter{Title: "Two", Closing: "Done."}
	return pack
}

func TestAResultHoldsTheGameAndAgainTakesBackTheLevel(t *testing.T) {
	b := newBench(t)
	b.run(frame.GiveUpBall)
	result := untilAPage[*scene.ResultPage](b, frame.Serve)
	assert.Equal(t, 25, result.Points)
	assert.Equal(t, [...]scene.Medal{{Goal: "Cleared", Won: true}, {Goal: "Under par", Won: true}, {Goal: "No life lost"}}, result.Medals)
	assert.Equal(t, scene.ResultLine{Label: "Personal best", Remark: "First clear", Value: "25", Beaten: true}, result.Figures[2])

	held := b.play().frame.Tick
	b.wait(pageTime + time.Second)
	assert.Equal(t, held, b.play().frame.Tick)
	assert.False(t, b.busy, "nothing is drawn once the debris has settled")

	result.Again()
	now := b.play().frame
	assert.Equal(t, []int{1, 0, 3}, []int{now.Level.Number, now.Score, now.Lives})
	assert.Equal(t, 1, b.savedLevel())
	result = untilAPage[*scene.ResultPage](b, frame.Serve)
	assert.Equal(t, "Equalled", result.Figures[2].Remark)

	result.Next.Do()
	b.run(0)
	assert.Equal(t, 2, b.play().frame.Level.Number)
	b.ShowTitle()
	b.choose("Levels")
	page := b.window.Page().(*scene.LevelsPage)
	assert.Equal(t, []int{3, 0}, []int{page.Cards[0].Medals, page.Cards[1].Medals})
	assert.Equal(t, "Two serves  ·  1 of 2 cleared  ·  3 of 6 medals", page.Note)
}

func TestChaptersOpenAndCloseAndTheLastLeadsToTheEnding(t *testing.T) {
	b := newBench(t)
	b.startNewGame(twoChapters(), store.Normal)
	opening := untilAPage[*scene.InterludePage](b, 0)
	assert.Equal(t, []string{"Chapter 1", "One", "In."}, []string{opening.Caption, opening.Title, opening.Words})
	opening.Done()

	result := untilAPage[*scene.ResultPage](b, frame.Serve)
	assert.Equal(t, [...]scene.Medal{{Goal: "10", Won: true}, {Goal: "25", Won: true}, {Goal: "2,000"}}, result.Medals)
	result.Again()
	assert.Nil(t, b.window.Page(), "a chapter does not open twice")
	b.run(frame.Serve)

	untilAPage[*scene.ResultPage](b, frame.Serve).Next.Do()
	closing := b.window.Page().(*scene.InterludePage)
	assert.Equal(t, []string{"Chapter 1 complete", "Out.", "50 points  ·  4 of 6 medals"}, []string{closing.Caption, closing.Words, closing.Summary})
	closing.Done()
	opening = untilAPage[*scene.InterludePage](b, 0)
	assert.Equal(t, "Two", opening.Title)
	opening.Done()

	untilAPage[*scene.ResultPage](b, frame.Serve).Again()
	untilAPage[*scene.ResultPage](b, frame.Serve).Next.Do()
	ending := b.window.Page().(*scene.InterludePage)
	assert.True(t, ending.Last)
	assert.Equal(t, []string{"A story", "Done.", "75 points  ·  6 of 9 medals"}, []string{ending.Title, ending.Words, ending.Summary})
	ending.Done()
	assert.Equal(t, "Victory", b.overlay().Heading)
	assert.Len(t, b.career.Scores.Value.Tables["A story"][store.Normal], 1, "a game won twice has one entry")
}

func TestReloadingALevelKeepsItsChaptersOpeningUntilThatIsRead(t *testing.T) {
	b := newBench(t)
	pack := twoChapters()
	pack.Paths = []string{"1", "2", "3"}
	b.startNewGame(pack, store.Normal)
	reload := func() { b.play().reload(&pack.Levels[0]) }

	reload()
	untilAPage[*scene.InterludePage](b, 0).Done()
	reload()
	assert.Nil(t, b.window.Page())

	untilAPage[*scene.ResultPage](b, frame.Serve)
	reload()
	assert.Nil(t, b.window.Page(), "the result goes with the clear that it was of")
}

func TestAPauseBeforeTheResultOnlyDelaysIt(t *testing.T) {
	b := newBench(t)
	for b.play().step(frame.Input{Actions: frame.Serve}); b.play().frame.Outcome == frame.Undecided; {
		b.play().step(frame.Input{})
	}
	b.Interrupt()
	b.asks("Paused")
	untilAPage[*scene.ResultPage](b, frame.Resume)
}

func TestAPilotsGameGoesOnByItselfAndAFlagSkipsTheOpening(t *testing.T) {
	b := newBench(t)
	b.options.Pilot = pilot.Auto
	require.NoError(t, b.Play(twoChapters(), 0))
	require.Nil(t, b.window.Page())
	assert.Equal(t, "Not kept", untilAPage[*scene.ResultPage](b, frame.Serve).Figures[2].Remark)
	b.wait(pageTime + 700*time.Millisecond)
	assert.Equal(t, 2, b.play().frame.Level.Number)
}

func TestNewGameStartsTheTourUnlessThePlayerHasChosenAnotherPack(t *testing.T) {
	b := newBench(t)
	require.NoError(t, b.career.Progress.Change(func(p *store.Progress) {
		p.Save(career.ClassicID, &store.SavedGame{Level: 12, Difficulty: store.Hard, Score: 900, Lives: 2})
	}))
	b.pack, b.opened = nil, nil // as at the start of a run
	b.ShowTitle()
	assert.Equal(t, "Classic, level 12  ·  900 points  ·  Hard", b.window.Page().(*scene.TitlePage).Items[0].Detail)
	b.choose("New game")
	b.choose("Normal")
	assert.Equal(t, career.TourID, b.play().run.Pack.ID)
	b.asks("The Billiard Room")

	b.ShowTitle()
	b.choose("Level packs")
	b.choose("Classic")
	assert.Equal(t, 12, b.savedLevel())
	b.choose("New game")
	b.choose("Normal")
	b.asks("Replace your saved game?")
}

func TestEachChapterStartsAPageOfLevels(t *testing.T) {
	page := &scene.LevelsPage{Heading: "Levels", Cards: make([]scene.LevelCard, 15)}
	paginate(page, []career.Chapter{{Chapter: levels.Chapter{Title: "A"}, First: 2, End: 5}, {Chapter: levels.Chapter{Title: "B"}, First: 5, End: 15}})
	assert.Equal(t, []int{0, 2, 5, 13}, page.PageStarts)
	assert.Equal(t, []string{"Levels", "A", "B", "B"}, page.PageTitles)
	assert.Equal(t, "Page", page.PageName)
}
