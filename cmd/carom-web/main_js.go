// Carom-web is the game for a browser. The page in the folder beside this file loads it.
package main

import (
	"errors"
	"log"
	"syscall/js"
	"time"

	"carom/cmd/internal/app"
	"carom/cmd/internal/store"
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
	address, err := parseAddress(js.Global().Get("location").Get("search").String())
	if err != nil {
		return nil, err
	}
	shelf := store.Browser{}
	stored, unreadable := shelf.Read(configs.SettingsFile.Name())
	// Only a click or a key can fill the screen, so that setting cannot outlast the page.
	address.sources.Set = append(address.sources.Set, "settings.video.fullscreen=false")
	address.sources.Texts = map[configs.File][]byte{configs.SettingsFile: stored}
	config, faults := configs.Load(address.sources)

	options := address.options
	options.Config, options.Saves, options.ConfigFiles = config, shelf, shelf
	options.Warn = func(err error) { log.Print(err) }
	game, err := app.New(options)
	if err != nil {
		return nil, err
	}
	game.Report(errors.Join(unreadable, faults))
	acceptDrops(game, address.verify)
	if address.pack == nil {
		game.ShowTitle()
		return game, nil
	}
	return game, game.Play(address.pack, address.index)
}

// animate ticks the game once for each of the browser's frames, and takes the page's cover off after the first.
func animate(game *app.App) {
	var (
		// now follows the browser's frame times, which are evenly spaced, as the clock's readings are not.
		origin, now = time.Now(), time.Now()
		frame       js.Func
	)
	frame = listener(func(milliseconds js.Value) {
		now = origin.Add(time.Duration(milliseconds.Float() * float64(time.Millisecond)))
		game.Tick(now)
		js.Global().Call("requestAnimationFrame", frame)
	})
	game.Tick(now)
	document.Call("getElementById", "cover").Set("hidden", true)
	js.Global().Call("requestAnimationFrame", frame)

	// A hidden tab gets no frames, and the game needs one more to pause and fall silent.
	document.Call("addEventListener", "visibilitychange", listener(func(js.Value) { game.Tick(now) }))
}

func listener(handle func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
}

// stopWith covers the game with a message.
func stopWith(message string) { js.Global().Call("stopWith", message) }
