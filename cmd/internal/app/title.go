//go:build cgo || js

package app

import (
	"fmt"
	"time"

	"carom/cmd/internal/career"
	"carom/cmd/internal/store"
	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/scene"
)

// title is the first screen: the main menu, and the autopilot playing one level of the pack after another.
type title struct {
	app  *App
	page *scene.TitlePage

	level int
	game  *game.Game
	pilot pilot.Pilot
	frame frame.Frame
	clock clock
}

// showSeconds is the longest that the title stays on one level.
const showSeconds = 40

// ShowTitle goes to the title screen. The games started there are the player's, even after a pilot's.
func (a *App) ShowTitle() {
	a.options.Pilot = ""
	a.career.Refresh()
	if a.pack == nil {
		a.pack = a.career.LastPack(a.Library())
	}
	saved, _ := a.career.Saved(a.pack)
	t := &title{app: a, page: &scene.TitlePage{Items: a.mainMenu()}}
	a.show(t)
	a.window.SetRole(scene.Backdrop)
	a.window.OpenPage(t.page)
	t.demonstrate(saved.Index)
}

func (a *App) mainMenu() (items []scene.Item) {
	add := func(label, detail string, do func()) {
		items = append(items, scene.Item{Label: label, Detail: detail, Do: do})
	}
	desktop, pack := a.options.Home != "", a.newGamePack()

	if saved, ok := a.career.Saved(a.pack); ok {
		add("Continue", describe(saved), a.continueGame)
	}
	add("New game", pack.Name+"  ·  "+countLevels(len(pack.Course(pack.First()).Levels)), func() { a.openNewGame(pack) })
	add("Levels", "Play any level, and see your best", a.openLevels)
	add("Level packs", "The Tour, Classic, yours and other people's", a.openPacks)
	if desktop {
		add("Editor", "Make levels of your own", a.editOwnPack)
	}
	add("High scores", "The ten best at each difficulty", func() { a.openScores(a.usualDifficulty(), 0) })
	if desktop {
		add("Replays", "Watch your last games again", func() { a.openReplays(0) })
	}
	add("Settings", "Video, sound, controls, accessibility", a.openSettings)
	add("Help", "How to play, and what each brick does", a.openHelp)
	if damaged := store.Damaged(a.options.Saves, a.options.ConfigFiles); len(damaged) > 0 {
		add("Damaged file", "Nothing is saved to "+damaged[0].Name, func() { a.askToSetAside(damaged[0]) })
	}
	if quit := a.quitAction(); quit != nil {
		add("Quit", "Your progress is saved at each level", quit)
	}
	return items
}

// describe says in a line where a saved game stands.
func describe(saved career.Start) string {
	difficulty, _ := career.Describe(saved.Difficulty)
	return fmt.Sprintf("%s, level %d  ·  %s  ·  %s", saved.Pack.Name, saved.Pack.Levels[saved.Index].Number, points(saved.Score), difficulty)
}

// demonstrate has the autopilot start on a level.
func (t *title) demonstrate(level int) {
	config, all, seed := configs.Default(), t.app.pack.Levels, t.app.seed()
	t.level = level % len(all)
	var err error
	if t.pilot, err = pilot.New(pilot.Auto, seed, config.Physics); err == nil {
		t.game, err = game.New(game.Options{
			Levels: all[t.level:][:1], Solo: true, Seed: seed, Physics: config.Physics, Rules: config.Rules, Plugins: t.app.options.Plugins,
		})
	}
	if err != nil {
		t.app.Report(err)
		return
	}
	t.observe()
}

func (t *title) observe() {
	t.game.Frame(&t.frame)
	t.app.window.Observe(&t.frame)
}

// update holds the game still while another page covers it.
func (t *title) update(elapsed time.Duration) (blend float64, moving bool) {
	if t.game == nil || t.app.window.Page() != t.page {
		return t.clock.blend(), false
	}
	for range t.clock.advance(elapsed, 1) {
		t.game.Step(t.pilot.Steer(&t.frame))
		t.observe()
	}
	if t.frame.Outcome != frame.Undecided || t.frame.Seconds() > showSeconds {
		t.demonstrate(t.level + 1)
	}
	return t.clock.blend(), true
}

func (*title) interrupt() {}

func (*title) leave() {}
