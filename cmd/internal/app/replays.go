//go:build cgo || js

package app

import (
	"fmt"
	"path/filepath"

	"carom/cmd/internal/recordings"
	"carom/cmd/internal/store"
	"carom/ecs/frame"
	"carom/ecs/replay"
	"carom/levels"
	"carom/scene"
)

func (a *App) replaysFolder() string { return filepath.Join(a.options.Home, store.ReplaysFolder) }

// openReplays lists the games that are kept, with the focus on one of them.
func (a *App) openReplays(start int) {
	entries, err := recordings.List(a.replaysFolder())
	a.Report(err)
	page := &scene.ListPage{
		Heading:  "Replays",
		Note:     fmt.Sprintf("Your last %d games and %[1]d tests are kept. Rename a file to keep it.", recordings.Kept),
		Start:    min(start, max(len(entries)-1, 0)),
		Detail:   func(index int) string { return describeRecording(entries[index].Path) },
		Footnote: "They are in " + a.replaysFolder(),
	}
	if len(entries) == 0 {
		page.Note = "Play a game, and it will be here to watch."
	}
	for i, entry := range entries {
		page.Items = append(page.Items, a.replayItem(entry, i))
	}
	a.window.OpenPage(page)
}

// replayItem reads the file again when it is chosen, so that the list holds no recordings in memory.
func (a *App) replayItem(entry recordings.Entry, index int) scene.Item {
	return scene.Item{
		Label: levels.Printable(entry.Title()),
		Do: func() {
			recording, err := replay.Read(entry.Path)
			if a.Report(err); err != nil {
				return
			}
			a.watch(recording, func(err error) {
				a.Report(err)
				a.ShowTitle()
				a.openReplays(index)
			})
		},
	}
}

func describeRecording(path string) string {
	var last frame.Frame
	recording, err := replay.Read(path)
	if err == nil {
		last, err = recording.LastFrame()
	}
	if err != nil {
		return unplayable
	}
	length := minutes(float64(recording.Moments()) / frame.TicksPerSecond)
	return fmt.Sprintf("%s  ·  %s  ·  %s", last.Level.Title, points(last.Score), length)
}
