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

func (a *App) openNewGame() {
	a.openDifficulties("New game", a.pack.Name, func(difficulty store.Difficulty) { a.startNewGame(a.pack, difficulty) })
}

func (a *App) openLevels() {
	pack, best, cleared := a.pack, a.career.Progress.Value.Packs[a.pack.ID].Best, 0
	saved, _ := a.career.Saved(pack)
	page := &scene.LevelsPage{Heading: "Levels", PageName: "Page", Start: saved.Index, Choose: func(index int) {
		a.openDifficulties("Play from here", pack.Levels[index].Title(), func(difficulty store.Difficulty) {
			a.Report(a.start(career.Start{Pack: pack, Index: index, Difficulty: difficulty}))
		})
	}}
	if pack.ID == career.CampaignID {
		page.PageName, page.PageTitles = "Chapter", levels.ChapterTitles()
	}
	for i, key := range pack.Keys() {
		card := scene.LevelCard{Level: &pack.Levels[i]}
		if result, ok := best[key]; ok {
			card.Best = grouped(result.Points) + "  ·  " + minutes(result.Seconds)
			cleared++
		}
		page.Cards = append(page.Cards, card)
	}
	page.Note = fmt.Sprintf("%s  ·  %d of %d cleared", pack.Name, cleared, len(pack.Levels))
	a.window.OpenPage(page)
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
