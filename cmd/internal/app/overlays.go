//go:build cgo || js

package app

import (
	"fmt"

	"carom/cmd/internal/career"
	"carom/ecs/frame"
	"carom/scene"
)

// sender returns what a button does to send the game an action.
func (p *play) sender(action frame.Action) func() {
	return func() { p.step(frame.Input{Actions: action}) }
}

func (p *play) pauseOverlay() scene.Page {
	a, level := p.app, &p.frame.Level
	difficulty, _ := career.Describe(p.run.Difficulty)
	page := &scene.DialogPage{
		Heading: "Paused",
		Note:    fmt.Sprintf("%s  ·  %d of %d  ·  %s", level.Title, level.Index+1, level.Count, difficulty),
		Items: []scene.Item{
			{Label: "Resume", Do: p.sender(frame.Resume)},
			{Label: "Restart level", Do: p.sender(frame.Retry)},
			{Label: "Give up this ball", Do: p.sender(frame.GiveUpBall)},
			{Label: "Settings", Do: a.openSettings},
			{Label: "Help", Do: a.openHelp},
			{Label: "Look around", Do: a.window.LookAround},
			{Label: "Quit to title", Do: p.leaving(a.ShowTitle)},
		},
		Dismiss: p.sender(frame.Resume),
		Quit:    p.leaving(a.quitAction()),
	}
	switch {
	case p.takenUp != nil:
		page.Items = append(page.Items, p.takenUp.items()...)
	case p.pilot != nil:
		page.Items = append(page.Items, scene.Item{Label: "Play it yourself", Do: func() {
			a.options.Pilot = ""
			p.tryAgain()
		}})
	case p.run.Obstacle() != "":
		page.Items = append(page.Items, scene.Item{Label: "Save this game", Do: func() { p.askWhichToSave(p.showOverlay) }})
	}
	return page
}

// endOverlay is that of a lost or won game. It leads with the player's name if that is wanted for the high scores.
func (p *play) endOverlay(unsigned bool) scene.Page {
	a, level := p.app, &p.frame.Level
	page := &scene.DialogPage{Heading: "Game over", Figure: points(p.frame.Score), Quit: p.leaving(a.quitAction())}
	page.Note = reached(level.Number, level.Index, level.Count)
	if p.frame.Phase == frame.Victory {
		page.Heading, page.Note, page.Won = "Victory", "You cleared the last table.", true
	} else if !p.frame.Cheated { // or a level reached by cheating would be saved as progress
		page.Items = append(page.Items, scene.Item{Label: "Try this level again", Do: p.tryAgain})
	}
	if p.takenUp != nil {
		page.Items = append(p.takenUp.items(), scene.Item{Label: "Quit to title", Do: a.ShowTitle})
		return page
	}
	page.Items = append(page.Items, scene.Item{Label: "New game", Do: func() { a.startNewGame(p.run.Pack, p.run.Difficulty) }})

	place := p.run.Place()
	if place > 0 {
		page.Note += "\nThat is " + ordinal(place) + " in the high scores."
	} else if reason := p.run.Unranked(&p.frame); reason != "" {
		page.Note = reason
	}
	if place > 0 && unsigned {
		page.Items = append([]scene.Item{{Label: "Enter your name", Do: p.askName}}, page.Items...)
	}
	page.Items = append(page.Items,
		scene.Item{Label: "High scores", Do: func() { a.openScores(p.run.Difficulty, p.run.Place()) }},
		scene.Item{Label: "Quit to title", Do: p.leaving(a.ShowTitle)})
	return page
}

func (p *play) askName() {
	a := p.app
	a.window.OpenPage(&scene.NamePage{
		Note: points(p.frame.Score) + " is " + ordinal(p.run.Place()) + " in the high scores",
		Text: p.run.Result.Name,
		Done: func(name string) {
			a.reportSave(p.run.Sign(name))
			a.window.ClosePages()
			a.window.OpenPage(p.endOverlay(false))
			a.openScores(p.run.Difficulty, p.run.Place())
		},
	})
}

func (p *play) tryAgain() { p.app.Report(p.app.start(p.run.Again(p.frame.Level.Index), false)) }
