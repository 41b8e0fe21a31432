//go:build cgo || js

package app

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"carom/ecs/frame"
	"carom/ecs/replay"
	"carom/levels"
	"carom/scene"
)

// viewer is the screen on which a recording plays.
type viewer struct {
	app       *App
	controls  *scene.Viewer
	recording *replay.Recording
	player    *replay.Player
	// levels are the recorded game's, for their music. There are none if it cannot be set up again.
	levels []levels.Level
	note   string
	// done is what follows, given the fault that stopped the recording, if one did.
	done func(error)
	// shown is the moment in frame.
	shown int
	frame frame.Frame
	// inspected is the game that F3 and F4 look into, and taken the one that the player is about to get, at takenAt.
	inspected, taken *resimulation
	takenAt          int
	// inspectable is the game that the window has.
	inspectable scene.Inspectable
}

// Watch plays a recording, and hands stopped any fault in it. When the player closes it the program ends or,
// where it cannot, goes to the title.
func (a *App) Watch(recording *replay.Recording, stopped func(error)) {
	a.watch(recording, func(err error) {
		stopped(err)
		if quit := a.quitAction(); quit != nil {
			quit()
		} else {
			a.ShowTitle()
		}
	})
}

// GoTo moves the recording that is being watched to a moment. With takeOver the player goes on from there.
func (a *App) GoTo(moment int, takeOver bool) {
	v := a.screen.(*viewer)
	if v.controls.Hold(moment); takeOver {
		v.takeOver(moment)
	}
}

func (a *App) watch(recording *replay.Recording, done func(error)) {
	recording.Supply(a.options.Plugins)
	note := ""
	if recording.Crashed() {
		note = "Ends in a crash"
	} else if recording.CutOff() {
		note = "Cut off"
	}
	if plugins := recording.Plugins(); note == "" && len(plugins) > 0 {
		note = levels.Printable(fmt.Sprintf("Plugins: %.40s", strings.Join(plugins, ", ")))
	}
	v := &viewer{app: a, recording: recording, note: note, player: recording.NewPlayer(), done: done, shown: -1}
	if options, err := recording.Options(); err == nil {
		v.levels = options.Levels
	}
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
	v.app.setMusic(musicFor(v.levels, &v.frame))
	if v.controls.TakenOver() && v.taken == nil {
		v.controls.Hold(v.shown)
		v.takeOver(v.shown)
	}
	if v.taken != nil {
		v.approach()
		return 1, true
	}
	return 1 - (float64(due) - position), v.inspect() || !v.controls.Resting()
}

func (v *viewer) takeOver(moment int) {
	var err error
	v.taken, err = v.app.resimulate(v.recording, true)
	v.takenAt = moment
	v.app.Report(err)
}

// approach brings the game that is being taken over nearer to its moment, and hands it to the player there.
func (v *viewer) approach() {
	a, taken := v.app, v.taken
	there, err := taken.reach(v.takenAt)
	switch v.controls.SetNote(taken.progress(v.takenAt)); {
	case err != nil:
		v.taken = nil
		a.Report(errors.Join(err, taken.recording.close()))
	case there:
		v.taken = nil
		back := func(takeOver bool) func() {
			return func() {
				a.watch(v.recording, v.done)
				a.GoTo(v.takenAt, takeOver)
			}
		}
		a.playOn(taken, back(true), back(false))
	}
}

// inspect keeps a game at the moment shown while F3 or F4 is on. It reports whether that game is still catching up.
func (v *viewer) inspect() (behind bool) {
	var err error
	there, note := false, v.note
	if v.controls.Inspecting() {
		if v.inspected == nil || v.inspected.rerun.Moment() > v.shown {
			v.inspected, err = v.app.resimulate(v.recording, false)
		}
		if err == nil {
			there, err = v.inspected.reach(v.shown)
		}
		if v.app.Report(err); err != nil {
			v.inspected = nil
			v.controls.StopInspecting()
		} else if behind = !there; behind {
			note = v.inspected.progress(v.shown)
		}
	}
	var game scene.Inspectable
	if there {
		game = v.inspected.game
	}
	if v.controls.SetNote(note); game != v.inspectable {
		v.inspectable = game
		v.app.window.SetInspectable(game)
	}
	return behind
}

func (*viewer) interrupt() {}

func (v *viewer) leave() {
	v.app.setMusic(music{})
	if v.app.window.SetInspectable(nil); v.taken != nil {
		v.app.Report(v.taken.recording.close())
	}
}
