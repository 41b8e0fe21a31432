//go:build cgo || js

package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"

	"carom/cmd/internal/career"
	"carom/cmd/internal/store"
	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/pilot"
	"carom/ecs/plugin"
	"carom/scene"
)

// Options describe an [App].
type Options struct {
	Config configs.Config
	// Sources are where Config came from. If they have a Dir, a save there changes the running game.
	Sources configs.Sources
	// Life is whether levels with neither marker were read as Life levels.
	Life bool
	// Width and Height are the window's, or 0 for the usual size. Theme is a theme's folder, or nothing.
	Width, Height int
	Theme         string

	// Saves holds progress and scores, and ConfigFiles holds settings.toml.
	Saves, ConfigFiles store.Storage
	// Home is the folder for packs, replays and screenshots. Without one, as in a browser, the menus leave those out.
	Home string
	// Download, if set, hands a screenshot to a player who has no Home.
	Download func(name string, content []byte)

	// Plugins are added to every game that is played.
	Plugins []plugin.Plugin

	// Seed is that of every game, or nil for a new one each time.
	Seed  *uint64
	Cheat bool
	// Pilot, if set, plays in the player's place until the title is shown.
	Pilot pilot.Kind
	// Record, if set, gives a file for the recording of each game.
	Record func() (io.Writer, error)
	// Trace, if set, sees every frame of every game that is played or watched.
	Trace func(*frame.Frame) error
	// Warn is told, from any goroutine, of faults that do not stop the game.
	Warn func(error)
}

// screen is what the window shows under its menu pages.
type screen interface {
	// update lets time pass. It returns how far to blend the last two frames, and whether anything is in motion.
	update(elapsed time.Duration) (blend float64, moving bool)
	// interrupt says that the player has gone elsewhere, or the window is minimised.
	interrupt()
	// leave is called once, when another screen takes over or the program ends.
	leave()
}

// quitGuard is a screen that may hold unsaved work, and so answers the window's close button itself.
type quitGuard interface{ askToQuit() }

// App is the game in its window.
type App struct {
	options Options
	window  *scene.Window
	career  *career.Career
	// pack is the one that the title's menus are about. ShowTitle takes nil for the one last played.
	pack *career.Pack
	// opened are the packs chosen in this run, some of which can be found nowhere else.
	opened []*career.Pack
	// pinned are the keys that the player's config holds against the levels' own.
	pinned configs.Pinned
	screen screen
	tuner  tuner
	music  music

	settings    settingsSaver
	saveFaults  []string       // those told of already
	screenshots sync.WaitGroup // those still being written
	lastFrame   time.Time
	// busy is whether the last frame was drawn, and done whether there will be no more.
	busy, done bool
}

// New opens the window. Call [App.ShowTitle] or [App.Play] before the first [App.Tick].
func New(options Options) (*App, error) {
	a := &App{options: options, settings: settingsSaver{saved: options.Config.Settings, seen: options.Config.Settings}}
	wanted := scene.Options{Width: options.Width, Height: options.Height, Settings: options.Config.Settings, Theme: options.Theme, Warn: options.Warn}
	wanted.Place = lastPlace(options.Saves)
	if options.Home != "" || options.Download != nil {
		wanted.Screenshot = a.saveScreenshot
	}
	var reading sync.WaitGroup
	var err, savesErr error
	reading.Go(func() { // on another core, while the graphics driver keeps this one busy
		a.career, savesErr = career.Open(options.Saves)
		a.pack = a.career.LastPack(a.Library())
	})
	a.window, err = scene.Open(wanted)
	if reading.Wait(); err != nil {
		return nil, err
	}
	a.Report(savesErr)
	a.pinned = options.Sources.Pinned()
	a.watchConfig()
	return a, nil
}

// longestWait is the most time that a frame counts against a message. Nobody read it during a stall or a slow start.
const longestWait = 250 * time.Millisecond

// Tick does one frame: it reads the devices, runs the ticks that are due by now, and draws if anything has changed.
// It never blocks for long, so a browser can call it. It reports whether the game goes on.
func (a *App) Tick(now time.Time) bool {
	var elapsed time.Duration
	if !a.lastFrame.IsZero() {
		elapsed = now.Sub(a.lastFrame)
	}
	a.lastFrame = now

	signals := a.window.Poll(min(elapsed, longestWait))
	a.saveSettings(elapsed)
	a.tune()
	if signals.Away || signals.Minimised {
		a.screen.interrupt()
	}
	if guard, asks := a.screen.(quitGuard); signals.Close && asks {
		guard.askToQuit()
	} else if signals.Close {
		a.quit()
	}
	a.busy = !a.done && !signals.Minimised && a.window.Draw(a.screen.update(elapsed))
	return !a.done
}

// Run ticks until the player quits or the context ends. It keeps to the frame cap, and sleeps while nothing moves.
func (a *App) Run(ctx context.Context) {
	for due := time.Now(); ctx.Err() == nil && a.Tick(time.Now()); {
		if !a.busy {
			a.window.Idle()
			continue
		}
		due = due.Add(a.window.FramePeriod())
		if wait := time.Until(due); wait > 0 {
			time.Sleep(wait)
		} else {
			due = time.Now()
		}
	}
}

// CappedPeriod returns the least time between two frames under the frame cap, or 0 if there is no cap.
func (a *App) CappedPeriod() time.Duration {
	if a.window.Settings().Video.FrameCap == 0 {
		return 0
	}
	return a.window.FramePeriod()
}

// Interrupt pauses a game that something is about to cover.
func (a *App) Interrupt() { a.screen.interrupt() }

// Piloted reports whether a pilot is playing, with no menu open.
func (a *App) Piloted() bool {
	p, playing := a.screen.(*play)
	return playing && p.pilot != nil && !p.overlaid()
}

// Adrift reports whether the player could hurry a ball, or call it back.
func (a *App) Adrift() bool {
	p, playing := a.screen.(*play)
	return playing && p.pilot == nil && !p.overlaid() && p.frame.Adrift
}

// Close saves what is left to save, and closes the window.
func (a *App) Close() {
	a.show(nil)
	a.tuner.close()
	a.saveSettings(settingsDelay)
	a.reportSave(a.career.SaveAgain())
	a.screenshots.Wait()
	a.savePlace()
	a.window.Close()
}

// Report tells the player of a fault, in the window and through Warn. It does nothing with nil.
func (a *App) Report(err error) {
	if err == nil {
		return
	}
	a.options.Warn(err)
	a.window.Report(err)
}

// reportSave is [App.Report] for a write to the player's files. It tells of each fault once, and not at every level.
func (a *App) reportSave(err error) {
	if err == nil || slices.Contains(a.saveFaults, err.Error()) {
		return
	}
	a.saveFaults = append(a.saveFaults, err.Error())
	if _, explained := errors.AsType[*store.KeptError](err); !explained {
		err = fmt.Errorf("could not save, though nothing saved earlier is lost: %w", err)
	}
	a.Report(err)
}

// show hands the window to the next screen.
func (a *App) show(next screen) {
	if a.screen != nil {
		a.screen.leave()
	}
	a.screen = next
}

func (a *App) quit() { a.done = true }

// quitAction returns [App.quit], or nil where a program cannot quit.
func (a *App) quitAction() func() {
	if runtime.GOOS == "js" {
		return nil
	}
	return a.quit
}

func (a *App) seed() uint64 {
	if a.options.Seed != nil {
		return *a.options.Seed
	}
	return rand.Uint64N(1 << 32) // short enough to type after --seed
}

// Library returns the player's packs folder.
func (a *App) Library() career.Library {
	if a.options.Home == "" {
		return ""
	}
	return career.Library(filepath.Join(a.options.Home, store.PacksFolder))
}
