//go:build cgo || js

package app

import (
	"time"

	"carom/cmd/internal/career"
	"carom/cmd/internal/store"
	"carom/configs"
	"carom/scene"
)

// takenUp is where a played game came from, if from a recording.
type takenUp struct {
	// config and pinned take the place of the player's.
	config configs.Config
	pinned configs.Pinned
	// again takes the recording up once more at the same moment, and back goes to watch it from there.
	again, back func()
}

// playOn hands the player a game that has come to its moment, paused. It leaves no mark on their progress or scores.
func (a *App) playOn(f *resimulation, again, back func()) {
	pack := &career.Pack{Name: "Recording", Levels: f.options.Levels}
	run := a.career.Begin(career.Start{Pack: pack, Difficulty: store.Normal, TakenUp: true}, time.Now)
	p := &play{
		app: a, run: run, game: f.game, recording: f.recording, flow: flow{arriving: nowhere},
		takenUp: &takenUp{f.tuned.Config, f.tuned.Pinned, again, back},
	}
	p.enter(scene.Steering)
	if len(a.tuner.fromPanel) > 0 {
		p.retune(true)
	}
	p.pause()
	a.window.ShowPausedTable()
}

// items are the ways back, for an overlay.
func (t *takenUp) items() []scene.Item {
	return []scene.Item{{Label: "Take over again", Do: t.again}, {Label: "Back to the replay", Do: t.back}}
}
