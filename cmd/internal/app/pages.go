//go:build cgo || js

package app

import (
	"fmt"
	"slices"

	"carom/cmd/internal/career"
	"carom/cmd/internal/store"
	"carom/levels"
	"carom/scene"
)

func (a *App) openSettings() { a.window.OpenPage(&scene.SettingsPage{}) }

func (a *App) openHelp() { a.window.OpenPage(&scene.HelpPage{}) }

// usualDifficulty is that of the saved game, if there is one.
func (a *App) usualDifficulty() store.Difficulty {
	if saved, ok := a.career.Saved(a.pack); ok {
		return saved.Difficulty
	}
	return store.Normal
}

// openDifficulties asks how hard a game is to be.
func (a *App) openDifficulties(heading, note string, start func(store.Difficulty)) {
	page := &scene.ListPage{Heading: heading, Note: note, Start: slices.Index(store.Difficulties(), a.usualDifficulty())}
	for _, difficulty := range store.Difficulties() {
		name, help := career.Describe(difficulty)
		page.Items = append(page.Items, scene.Item{Label: name, Detail: help, Do: func() { start(difficulty) }})
	}
	a.window.OpenPage(page)
}

// newGamePack is the title's pack, unless that is Classic only because it was played last, in an earlier run.
func (a *App) newGamePack() *career.Pack {
	if a.pack.ID == career.ClassicID && !slices.Contains(a.opened, a.pack) {
		return career.Tour()
	}
	return a.pack
}

func (a *App) openNewGame(pack *career.Pack) {
	a.openDifficulties("New game", pack.Name, func(difficulty store.Difficulty) { a.startNewGame(pack, difficulty) })
}

func (a *App) openLevels() {
	pack, cleared := a.pack, 0
	saved, _ := a.career.Saved(pack)
	page := &scene.LevelsPage{Heading: "Levels", Cards: cardsOf(pack, a.career.Best(pack)), Start: saved.Index, Choose: func(index int) {
		a.openDifficulties("Play from here", pack.Levels[index].Title(), func(difficulty store.Difficulty) {
			a.startFromMenu(career.Start{Pack: pack, Index: index, Difficulty: difficulty})
		})
	}}
	paginate(page, career.Chapters(pack.Levels))
	for _, card := range page.Cards {
		if card.Best != "" {
			cleared++
		}
	}
	page.Note = fmt.Sprintf("%s  ·  %d of %d cleared  ·  %s", pack.Name, cleared, len(pack.Levels), medalsWon(page.Cards))
	a.window.OpenPage(page)
}

// paginate starts each chapter on a new page, under its title.
func paginate(page *scene.LevelsPage, chapters []career.Chapter) {
	add := func(title string, first, end int) {
		for ; first < end; first += levels.ChapterLength {
			page.PageStarts, page.PageTitles = append(page.PageStarts, first), append(page.PageTitles, title)
		}
	}
	before := len(page.Cards)
	if len(chapters) > 0 {
		before = chapters[0].First
	}
	add(page.Heading, 0, before)
	for _, chapter := range chapters {
		add(chapter.Title, chapter.First, chapter.End)
	}
	if page.PageName = "Page"; len(page.PageStarts) == len(chapters) {
		page.PageName = "Chapter"
	}
}

// openScores shows the pack's high scores at a difficulty, with a place marked unless it is 0.
func (a *App) openScores(shown store.Difficulty, place int) {
	page := &scene.ScoresPage{Note: a.pack.Name, Places: store.TableSize, Open: slices.Index(store.Difficulties(), shown)}
	for _, difficulty := range store.Difficulties() {
		var table []scene.ScoreLine
		for i, score := range a.career.Scores.Value.Tables[a.pack.ID][difficulty] {
			line := scene.ScoreLine{
				Name: levels.Printable(score.Name), Points: grouped(score.Points), Reached: fmt.Sprint("Level ", score.Level),
				Date: score.When.Local().Format("2 Jan 2006"), Fresh: difficulty == shown && i+1 == place,
			}
			if score.Won {
				line.Reached = "Won"
			}
			table = append(table, line)
		}
		name, _ := career.Describe(difficulty)
		page.Tabs, page.Tables = append(page.Tabs, name), append(page.Tables, table)
	}
	a.window.OpenPage(page)
}
