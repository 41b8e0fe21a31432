package main

import (
	"fmt"
	"path"
	"strings"
	"syscall/js"

	"carom/cmd/internal/app"
	"carom/ecs/replay"
	"carom/levels"
	"carom/levels/lbreakout"
)

// acceptDrops opens a file that is dropped on the page. With verify, a recording is checked instead of shown.
func acceptDrops(game *app.App, verify bool) {
	document.Call("addEventListener", "dragover", listener(func(event js.Value) { event.Call("preventDefault") }))
	document.Call("addEventListener", "drop", listener(func(event js.Value) {
		event.Call("preventDefault")
		if file := event.Get("dataTransfer").Get("files").Index(0); file.Truthy() {
			go func() { game.Report(open(game, file, verify)) }() // a listener must not wait
		}
	}))
}

func open(game *app.App, file js.Value, verify bool) error {
	name := file.Get("name").String()
	data, err := read(file)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if !strings.EqualFold(path.Ext(name), replay.Extension) {
		found, err := parseLevels(name, data)
		if err != nil {
			return err
		}
		return game.Play(game.Library().Adopt(name, found, nil), 0)
	}

	recording, err := replay.Parse(data)
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", name, err)
	case verify:
		stopWith(name + ": " + verdict(recording))
	default:
		game.Watch(recording, game.Report)
	}
	return nil
}

func parseLevels(name string, data []byte) ([]levels.Level, error) {
	if strings.EqualFold(path.Ext(name), levels.Extension) {
		file, err := levels.Parse(name, data)
		if err != nil {
			return nil, err
		}
		return []levels.Level{file.Level}, nil
	}
	set, err := lbreakout.Parse(name, data)
	if err != nil {
		return nil, err
	}
	return set.Levels, nil
}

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
