//go:build cgo || js

package app

import (
	"math"
	"time"

	"carom/ecs/frame"
	"carom/ecs/replay"
	"carom/scene"
)

// viewer is the screen on which a recording plays.
type viewer struct {
	app      *App
	controls *scene.Viewer
	player   *replay.Player
	// done is what follows, given the fault that stopped the recording, if one did.
	done func(error)
	// shown is the moment in frame.
	shown int
	frame frame.Frame
}

// Watch plays a recording, and hands stopped any fault in it. When the player closes it the program ends or,
// where it cannot, goes to the title.
func (a *App) Watch(recording *replay.Recording, stopped func(error)) {
	a.watch(recording, func(err error) {
		stopped(err)
		if quit := a.quitter(); quit != nil {
			quit()
		} else {
			a.ShowTitle()
		}
	})
}

func (a *App) watch(recording *replay.Recording, done func(error)) {
	note := ""
	if recording.Crashed() {
		note = "Ends in a crash"
	} else if recording.CutOff() {
		note = "Cut off"
	}
	v := &viewer{app: a, player: recording.NewPlayer(), done: done, shown: -1}
	a.show(v)
	v.controls = a.window.OpenViewer(recording.Moments(), marksOf(recording), note)
}

func marksOf(recording *replay.Recording) (marks []scene.Mark) {
	for moment, happened := range recording.Marks() {
		switch {
		case happened&replay.Changed != 0:
			marks = append(marks, scene.Mark{Moment: moment, Kind: scene.RetunedMark})
		case happened&replay.LifeLost != 0:
			marks = append(marks, scene.Mark{Moment: moment, Kind: scene.LostLifeMark})
		case happened&replay.LevelStarted != 0 && moment > 0:
			marks = append(marks, scene.Mark{Moment: moment, Kind: scene.NewLevelMark})
		}
	}
	return marks
}

func (v *viewer) update(elapsed time.Duration) (blend float64, moving bool) {
	if v.controls.Closed() {
		v.done(nil)
		return 1, true
	}
	position, jumped := v.controls.Advance(min(elapsed, longestStep))
	due := int(math.Ceil(position))
	if jumped && due != v.shown {
		v.shown = due - 1
	}
	for v.shown < due {
		v.shown++
		if err := v.player.Frame(v.shown, &v.frame); err != nil {
			v.done(err)
			return 1, true
		}
		v.app.window.Observe(&v.frame)
		v.app.trace(&v.frame)
	}
	return 1 - (float64(due) - position), !v.controls.Resting()
}

func (*viewer) interrupt() {}

func (*viewer) leave() {}
