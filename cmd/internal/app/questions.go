//go:build cgo || js

package app

import (
	"carom/cmd/internal/career"
	"carom/cmd/internal/store"
	"carom/levels"
	"carom/scene"
)

// ask opens a question over any pages. The first answer has the focus, and replaces nothing. One with no Do only
// goes back, as Esc does.
func (a *App) ask(heading, note string, answers ...scene.Item) scene.Page {
	for i, answer := range answers {
		answers[i].Do = func() {
			a.window.ClosePage()
			if answer.Do != nil {
				answer.Do()
			}
		}
	}
	page := &scene.ListPage{Heading: heading, Note: note, Items: answers}
	a.window.OpenPage(page)
	return page
}

// startNewGame starts on a pack's first level, as the saved game, once the player has given up the one before.
func (a *App) startNewGame(pack *career.Pack, difficulty store.Difficulty) {
	start := career.Start{Pack: pack, Index: pack.First(), Difficulty: difficulty}
	a.career.Refresh()
	saved, exists := a.career.Saved(pack)
	begin := func() { a.startFromMenu(start.Replacing(saved)) }
	if !exists || saved.Blank() || a.options.Cheat || a.options.Pilot != "" { // the last two save nothing
		begin()
		return
	}
	a.ask("Replace your saved game?", "Each pack has one saved game",
		scene.Item{Label: "Keep it", Detail: describe(saved)},
		scene.Item{Label: "Replace it", Detail: "Start a new game. Best results and high scores stay", Do: begin})
}

// continueGame starts from the saved game as it is now, since another copy may have played on.
func (a *App) continueGame() {
	a.career.Refresh()
	if saved, exists := a.career.Saved(a.pack); exists {
		a.startFromMenu(saved)
		return
	}
	a.ShowTitle()
	a.window.Toast("Another copy of Carom has finished that game.")
}

// askWhichToSave lets the player choose between the saved game and this one, and then goes on.
func (p *play) askWhichToSave(then func()) {
	a := p.app
	p.hold()
	saved, _ := a.career.Saved(p.run.Pack)
	p.choice = a.ask("Which game is to be saved?", "Each pack has one saved game",
		scene.Item{Label: "The one saved before", Detail: describe(saved), Do: then},
		scene.Item{Label: "This one", Detail: describe(p.run.Checkpoint()), Do: func() {
			a.reportSave(p.run.SaveOver(saved))
			if p.run.Obstacle() != "" { // another copy has saved while the question was open
				p.askWhichToSave(then)
			} else {
				then()
			}
		}})
}

// leaving returns what a button does to leave the game: it asks first about progress that is not saved.
func (p *play) leaving(leave func()) func() {
	if leave == nil {
		return nil
	}
	return func() {
		if p.app.career.Refresh(); p.run.Unsaved() {
			p.askWhichToSave(leave)
		} else {
			leave()
		}
	}
}

// askToQuit takes the close button, pressed again at the question, for an answer.
func (p *play) askToQuit() {
	if p.choice != nil && p.app.window.Page() == p.choice {
		p.app.quit()
	} else {
		p.leaving(p.app.quit)()
	}
}

// underWay reports whether the player has begun a game that is not over.
func (p *play) underWay() bool {
	return p.pilot == nil && !p.frame.Phase.Finished() && (p.served || p.frame.Score > 0)
}

// Unsaved reports whether ending the program now would lose levels that the player has cleared.
func (a *App) Unsaved() bool {
	p, playing := a.screen.(*play)
	return playing && p.run.Unsaved()
}

// Offer opens a file that has come from outside, such as a dropped one, if the player gives up any game in progress.
func (a *App) Offer(name string, open func()) {
	p, playing := a.screen.(*play)
	if !playing {
		open()
		return
	}
	if open = p.leaving(open); !p.underWay() {
		open()
		return
	}
	p.hold()
	p.showOverlay() // in place of the question about an earlier file
	a.ask("End this game?", "A file was dropped on it",
		scene.Item{Label: "Keep playing", Detail: "Leave the file unopened"},
		scene.Item{Label: "End it", Detail: "Open " + levels.Printable(name), Do: open})
}

// askToCheat confirms the cheat key in a game that could still be saved or ranked.
func (p *play) askToCheat(cheat func()) {
	p.hold()
	p.app.ask("Turn on cheat mode?", "This game would lose its points, and no longer be saved or ranked",
		scene.Item{Label: "Play on fairly", Detail: points(p.frame.Score) + " so far"},
		scene.Item{Label: "Cheat", Detail: "Your saved game stays as it is", Do: p.leaving(cheat)})
}

// askToSetAside offers a fresh start in place of a file that cannot be understood.
func (a *App) askToSetAside(damage store.Damage) {
	a.ask("Set "+damage.Name+" aside?", "Nothing is saved to it while it cannot be read",
		scene.Item{Label: "Leave it", Detail: levels.Printable(damage.Cause.Error())},
		scene.Item{Label: "Set it aside", Detail: "It is kept under another name, and a new one begins", Do: func() {
			path, err := damage.SetAside()
			if a.Report(err); err == nil {
				a.window.Toast("Kept as " + levels.Printable(path))
				a.saveFaults = nil
				a.reportSave(a.career.SaveAgain())
			}
			a.ShowTitle()
		}})
}
