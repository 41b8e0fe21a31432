//go:build cgo || js

package app

import (
	"fmt"
	"os"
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

// difficultyPage asks how hard a game is to be, and starts it.
func (a *App) difficultyPage(heading, note string, start career.Start) *scene.ListPage {
	page := &scene.ListPage{Heading: heading, Note: note, Start: slices.Index(store.Difficulties(), a.usualDifficulty())}
	for _, difficulty := range store.Difficulties() {
		name, help := career.Describe(difficulty)
		page.Items = append(page.Items, scene.Item{Label: name, Detail: help, Do: func() {
			start.Difficulty = difficulty
			a.Report(a.start(start))
		}})
	}
	return page
}

func (a *App) openNewGame() {
	page := a.difficultyPage("New game", a.pack.Name, career.Start{Pack: a.pack, Main: true})
	if saved, ok := a.career.Saved(a.pack); ok && saved.Index > 0 {
		page.Footnote = "This replaces your saved game:  " + describe(saved)
	}
	a.window.OpenPage(page)
}

func (a *App) openLevels() {
	pack, best, cleared := a.pack, a.career.Progress.Value.Packs[a.pack.ID].Best, 0
	saved, _ := a.career.Saved(pack)
	page := &scene.LevelsPage{Heading: "Levels", PageName: "Page", Start: saved.Index, Choose: func(index int) {
		a.window.OpenPage(a.difficultyPage("Play from here", pack.Levels[index].Title(), career.Start{Pack: pack, Index: index}))
	}}
	if pack.ID == career.CampaignID {
		page.PageName, page.PageTitles = "Chapter", levels.ChapterTitles()
	}
	for i := range pack.Levels {
		card := scene.LevelCard{Level: &pack.Levels[i]}
		if result, ok := best[pack.Key(i)]; ok {
			card.Best = grouped(result.Points) + "  ·  " + minutes(result.Seconds)
			cleared++
		}
		page.Cards = append(page.Cards, card)
	}
	page.Note = fmt.Sprintf("%s  ·  %d of %d cleared", pack.Name, cleared, len(pack.Levels))
	a.window.OpenPage(page)
}

func (a *App) openPacks() {
	library := a.Library()
	_ = os.MkdirAll(string(library), 0o755) // so that the folder named below is there to be found
	page := &scene.ListPage{Heading: "Level packs", Note: "Each has its own progress and high scores", Footnote: "To add a pack, put a folder of levels or an LBreakout2 set in\n" + string(library)}
	add := func(id store.PackID, name, detail string, open func() (*career.Pack, error)) {
		if id == a.pack.ID {
			page.Start = len(page.Items)
		}
		page.Items = append(page.Items, scene.Item{Label: name, Detail: detail, Do: func() {
			pack, err := open()
			if a.Report(err); err == nil {
				a.pack = pack
				a.ShowTitle()
			}
		}})
	}

	campaign, names := career.Campaign(), library.Names()
	add(campaign.ID, campaign.Name, a.describePack(campaign.ID, len(campaign.Levels)), func() (*career.Pack, error) { return campaign, nil })
	for _, name := range names {
		add(library.ID(name), levels.Printable(name), "", func() (*career.Pack, error) { return library.Open(name) })
	}
	page.Detail = func(index int) string {
		name := names[index-1]
		return a.describePack(library.ID(name), library.Count(name))
	}
	a.window.OpenPage(page)
}

func (a *App) describePack(id store.PackID, count int) string {
	if count == 0 {
		return unplayable
	}
	line := career.CountLevels(count)
	if cleared := len(a.career.Progress.Value.Packs[id].Best); cleared > 0 {
		line += fmt.Sprintf("  ·  %d cleared", cleared)
	}
	return line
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
