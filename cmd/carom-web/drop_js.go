package main

import (
	"fmt"
	"strings"
	"syscall/js"

	"carom/cmd/internal/app"
	"carom/cmd/internal/career"
	"carom/ecs/replay"
	"carom/levels/lbreakout"
)

// acceptDrops opens a file that is dropped on the page. With verify, a recording is checked instead of shown.
func acceptDrops(game *app.App, verify bool) {
	document.Call("addEventListener", "dragover", listener(func(event js.Value) { event.Call("preventDefault") }))
	document.Call("addEventListener", "drop", listener(func(event js.Value) {
		event.Call("preventDefault")
		if file := event.Get("dataTransfer").Get("files").Index(0); file.Truthy() {
			go func() { // a listener must not wait
				uncover()
				err := open(game, file, verify)
				if game.Report(err); err != nil && verify {
					tell(game, err.Error())
				}
			}()
		}
	}))
}

func open(game *app.App, file js.Value, verify bool) error {
	name := file.Get("name").String()
	data, err := read(file)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	recording, err := replay.Parse(data)
	switch {
	case err == nil && verify:
		tell(game, name+": "+verdict(recording))
	case err == nil:
		game.Offer(name, func() { game.Watch(recording, game.Report) })
	case strings.Contains(strings.ToLower(name), replay.Extension):
		return fmt.Errorf("%s: %w", name, err)
	default:
		files, err := lbreakout.ParsePack(name, data)
		if err != nil {
			return err
		}
		pack := game.Library().Adopt(name, career.PackOf(files))
		game.Offer(name, func() { game.Report(game.Play(pack, pack.First())) })
	}
	return nil
}

// tell covers the game with a message until the player goes back, or drops another file.
func tell(game *app.App, message string) {
	game.Interrupt()
	js.Global().Call("tell", message)
}

func uncover() { js.Global().Call("uncover") }

func verdict(recording *replay.Recording) string {
	if err := recording.Verify(nil); err != nil {
		return strings.Join(append([]string{err.Error()}, recording.Caveats()...), "; ")
	}
	return fmt.Sprintf("all %d moments were simulated again, and match.", recording.Moments())
}

// read waits for the content of a File.
func read(file js.Value) ([]byte, error) {
	const largest = replay.MaxFileSize // of the formats that can be dropped; each checks its own limit too
	if file.Get("size").Float() > largest {
		return nil, fmt.Errorf("it is larger than %d MiB, so it is neither a level nor a recording", largest>>20)
	}
	settled := make(chan js.Value, 1)
	settle := listener(func(result js.Value) { settled <- result })
	defer settle.Release()
	file.Call("arrayBuffer").Call("then", settle, settle)

	result := <-settled
	if !result.InstanceOf(js.Global().Get("ArrayBuffer")) {
		return nil, fmt.Errorf("it cannot be read; drop one file, not a folder (%s)", result.Get("name"))
	}
	data := make([]byte, result.Get("byteLength").Int())
	js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(result))
	return data, nil
}
