// Carom-web is the game for a browser. The page in the folder beside this file loads it.
package main

import (
	"errors"
	"log"
	"os"
	"syscall/js"
	"time"

	"carom/cmd/internal/app"
	"carom/cmd/internal/link"
	"carom/cmd/internal/store"
	"carom/cmd/internal/trace"
	"carom/configs"
)

var document = js.Global().Get("document")

func main() {
	log.SetFlags(0)
	game, err := start()
	if err != nil {
		stopWith(err.Error())
		return
	}
	animate(game)
	select {} // the browser calls back from now on
}

func start() (*app.App, error) {
	address, mistakes := link.Parse(js.Global().Get("location").Get("search").String())
	storage := store.Browser{}
	stored, unreadable := storage.Read(configs.SettingsFile.Name())
	sources := address.Sources
	// Only a click or a key can fill the screen, so that setting cannot outlast the page.
	sources.Set = append(sources.Set, "settings.video.fullscreen=false")
	sources.Texts = map[configs.File][]byte{configs.SettingsFile: stored}
	config, faults := configs.Load(sources)

	options := app.Options{
		Config: config, Sources: sources, Saves: storage, ConfigFiles: storage, Download: download,
		Seed: address.Seed, Cheat: address.Cheat, Pilot: address.Pilot, Warn: func(err error) { log.Print(err) },
	}
	if address.Trace {
		options.Trace = trace.NewWriter(os.Stdout).Write // which is the browser's console
	}
	game, err := app.New(options)
	if err != nil {
		return nil, err
	}
	game.Report(errors.Join(mistakes, unreadable, faults))
	acceptDrops(game, address.Verify)
	js.Global().Call("addEventListener", "beforeunload", listener(func(event js.Value) {
		if game.Unsaved() {
			event.Call("preventDefault") // which has the browser ask
		}
	}))
	if address.Pack == nil {
		game.ShowTitle()
		return game, nil
	}
	return game, game.Play(address.Pack, address.Index)
}

// jitter is how early one of the browser's frames may come and still be the one that the frame cap waits for.
const jitter = 2 * time.Millisecond

// animate ticks the game at the browser's frames, up to the frame cap, and takes the page's cover off after the first.
func animate(game *app.App) {
	var (
		// now follows the browser's frame times, which are evenly spaced, as the clock's readings are not.
		origin, now, due = time.Now(), time.Now(), time.Now()
		piloted, adrift  bool
		frame            js.Func
	)
	frame = listener(func(milliseconds js.Value) {
		now = origin.Add(time.Duration(milliseconds.Float() * float64(time.Millisecond)))
		if period := game.CappedPeriod(); due.Sub(now) < jitter {
			if due = due.Add(period); due.Before(now) {
				due = now.Add(period)
			}
			game.Tick(now)
		}
		if game.Piloted() != piloted { // the style sheet then offers the pause button, which leads out
			piloted = !piloted
			document.Get("body").Get("classList").Call("toggle", "piloted", piloted)
		}
		if game.Adrift() != adrift { // and here the buttons that hurry the ball and call it back
			adrift = !adrift
			document.Get("body").Get("classList").Call("toggle", "adrift", adrift)
		}
		js.Global().Call("requestAnimationFrame", frame)
	})
	game.Tick(now)
	uncover()
	js.Global().Call("requestAnimationFrame", frame)

	// A hidden tab gets no frames, and the game needs one more to pause and fall silent.
	document.Call("addEventListener", "visibilitychange", listener(func(js.Value) { game.Tick(now) }))
}

// download hands the player a file.
func download(name string, content []byte) {
	data := js.Global().Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(data, content)
	js.Global().Call("saveAs", name, data)
}

func listener(handle func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
}

// stopWith covers the game with a message.
func stopWith(message string) { js.Global().Call("stopWith", message) }
