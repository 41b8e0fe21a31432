package editor

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"carom/internal/packfiles"
	"carom/levels"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
)

// packView is the sheet of all the levels in the folder. While it is up, the document has no unsaved work.
type packView struct {
	entries []packfiles.Entry
	// pictures are by path, and are made one a frame.
	pictures map[string]image.Image
	chosen   int
	scroll   float64
	// shown is the entry that was last scrolled into view.
	shown int
	// cards are where the entries were last drawn.
	cards []canvas.Rect
}

func (e *Editor) dir() string { return filepath.Dir(e.doc.Path()) }

func (e *Editor) openPack() {
	e.afterSaving(func() {
		if e.doc.Unsaved() && !e.open(e.doc.Path()) { // the work was given up
			return
		}
		e.pack = &packView{pictures: map[string]image.Image{}}
		e.listPack(e.doc.Path())
	})
}

// listPack reads the folder, and selects the entry with a path.
func (e *Editor) listPack(chosen string) {
	v := e.pack
	v.entries, v.cards = packfiles.Contents(e.dir()), nil
	if i := slices.IndexFunc(v.entries, func(entry packfiles.Entry) bool { return entry.Path == filepath.Clean(chosen) }); i >= 0 {
		v.chosen = i
	}
	v.chosen = max(0, min(v.chosen, len(v.entries)-1))
}

// moveLevel takes the selected level to another place in the order. The editor stays on the level that it has open.
func (e *Editor) moveLevel(to int) {
	v, open := e.pack, filepath.Clean(e.doc.Path())
	if to < 0 || to >= len(v.entries) {
		return
	}
	moving, touched := v.entries[v.chosen].Path, false
	for at := v.chosen; at != to; {
		at += max(-1, min(1, to-at))
		other := v.entries[at].Path
		nowMoving, nowOther, err := packfiles.Swap(moving, other)
		if e.failed(firstLine(err)) {
			break
		}
		v.pictures[nowMoving], v.pictures[nowOther] = v.pictures[moving], v.pictures[other]
		switch open {
		case moving:
			open, touched = nowMoving, true
		case other:
			open, touched = nowOther, true
		}
		moving = nowMoving
	}
	if touched {
		e.open(open)
	}
	e.listPack(moving)
}

func firstLine(err error) error {
	if err == nil {
		return nil
	}
	line, _, _ := strings.Cut(err.Error(), "\n")
	return errors.New(line)
}

func (e *Editor) duplicateLevel() {
	after := e.pack.chosen + 1
	if copied, err := packfiles.Duplicate(e.pack.entries[e.pack.chosen].Path); !e.failed(firstLine(err)) {
		e.listPack(copied)
		e.moveLevel(after)
	}
}

func (e *Editor) deleteLevel() {
	path := e.pack.entries[e.pack.chosen].Path
	remove := func() {
		kept, err := packfiles.Delete(path)
		if e.failed(err) {
			return
		}
		delete(e.pack.pictures, path)
		e.listPack("")
		if entries := e.pack.entries; path == filepath.Clean(e.doc.Path()) && (len(entries) == 0 || !e.open(entries[e.pack.chosen].Path)) {
			e.open(path) // as a new level
		}
		e.say("Deleted. The file is kept as " + levels.Printable(kept))
	}
	e.question = &question{
		heading: "Delete this level?", text: fileName(path) + " leaves the pack. Its file is moved to a hidden folder there.",
		answers: []answer{cancel, {"Delete", remove}},
	}
}

func (e *Editor) exportPack() {
	path := packfiles.ExportPath(e.dir())
	export := func() {
		if err := firstLine(packfiles.Export(e.dir())); err != nil {
			e.failed(fmt.Errorf("not exported: %w", err))
		} else {
			e.say("Exported " + levels.Printable(path))
		}
	}
	if _, err := os.Lstat(path); err != nil {
		export()
		return
	}
	e.question = &question{heading: "Replace the zip?", text: levels.Printable(path) + " is there already.", answers: []answer{cancel, {"Replace", export}}}
}

func (e *Editor) openChosenLevel() {
	if v := e.pack; len(v.entries) == 0 || v.entries[v.chosen].Path == filepath.Clean(e.doc.Path()) || e.open(v.entries[v.chosen].Path) {
		e.pack = nil
	}
}

func (e *Editor) drawPack() {
	v, p := e.pack, &e.c.Palette
	body := e.modal(940, 640, nil)
	head := e.CutTop(&body, 36)
	e.CutLeft(&head, e.Write(head, strings.TrimSuffix(fileName(packfiles.ExportPath(e.dir())), levels.ZipExtension), e.bold(22, p.Text))/e.u+14)
	e.Write(head, counted(len(v.entries), "level", "levels")+".  Drag one to reorder them.  Click it again to open it.", e.text(13, p.Muted))
	type action struct {
		label, tip string
		enabled    bool
		do         func()
	}
	some := len(v.entries) > 0
	actions := []action{
		{"Open", "Edits the selected level (Enter).", some, e.openChosenLevel},
		{"Earlier", "Moves it one place forward. The levels are renumbered (Shift+Left).", v.chosen > 0, func() { e.moveLevel(v.chosen - 1) }},
		{"Later", "Moves it one place back. The levels are renumbered (Shift+Right).", v.chosen < len(v.entries)-1, func() { e.moveLevel(v.chosen + 1) }},
		{"Duplicate", "Puts a copy after it (Ctrl+D).", some, e.duplicateLevel},
		{"Delete", "Takes it out of the pack (Delete).", some, e.deleteLevel},
		{"New level", "Starts one at the end.", true, func() { e.pack = nil; e.open(e.doc.NextNew()) }},
		{"Export .zip", "Writes the pack as one file, to share (Ctrl+E).", some, e.exportPack},
		{"Back", "Back to the editor (Esc).", true, func() { e.pack = nil }},
	}
	for i, r := range e.split(e.CutBottom(&body, 34), len(actions)) {
		if !actions[i].enabled {
			actions[i].do = nil
		}
		e.button(r, actions[i].label, i == 0 && some, actions[i].tip, actions[i].do)
	}
	e.CutBottom(&body, 12)
	e.scrolled(body, &v.scroll, e.drawCards)
}

const packColumns = 6

func (e *Editor) drawCards(body *canvas.Rect) {
	v, pictured := e.pack, false
	if v.cards = nil; len(v.entries) == 0 {
		e.note(body, "No level has been saved in this folder yet.", e.c.Palette.Muted)
	}
	for len(v.cards) < len(v.entries) {
		v.cards = append(v.cards, e.split(e.CutTop(body, 138), packColumns)...)
	}
	if v.cards = v.cards[:len(v.entries)]; v.shown != v.chosen && v.chosen < len(v.cards) && e.gesture == nil {
		v.shown = v.chosen
		e.scrollTo(v.cards[v.chosen])
	}
	for i, entry := range v.entries {
		r, p := v.cards[i], &e.c.Palette
		if r.Bottom() < e.clip.Y || r.Y > e.clip.Bottom() {
			continue
		}
		ink, title := p.Text, "does not load"
		if e.spot(r, fileName(entry.Path), func() { e.dragCard(i) }) || i == v.chosen {
			e.c.Fill(r, 6*e.u, p.Raised)
		}
		if i == v.chosen {
			ink = p.Accent
			e.c.Stroke(r, 6*e.u, 2*e.Hairline(), ink)
		}
		r = e.Pad(r, 6, 5)
		label := e.CutBottom(&r, 20)
		if entry.Level != nil {
			title = fmt.Sprint(entry.Level.Number, "  ", entry.Level.Title())
			if v.pictures[entry.Path] == nil && !pictured {
				v.pictures[entry.Path], pictured, e.stale = e.table.LevelPicture(entry.Level, int(r.W), int(r.H)), true, true
			}
		}
		if picture := v.pictures[entry.Path]; picture != nil {
			e.c.Image(r, picture)
		}
		e.Write(label, title, centred(e.bold(12.5, ink)))
	}
}

func (e *Editor) dragCard(index int) {
	v, again := e.pack, e.pack.chosen == index
	v.chosen = index
	over := func() int {
		return slices.IndexFunc(v.cards, func(r canvas.Rect) bool { return r.Contains(e.pointer) })
	}
	e.begin(gesture{
		draw: func() {
			if to := over(); to >= 0 && to != index {
				r := v.cards[to]
				if to > index {
					r.X = r.Right()
				}
				e.c.Fill(canvas.Rect{X: r.X - 2*e.u, Y: r.Y, W: 4 * e.u, H: r.H}, 2*e.u, e.c.Palette.Accent)
			}
		},
		drop: func() { e.moveLevel(over()) },
		click: func() {
			if again {
				e.openChosenLevel()
			}
		},
	})
}

// packKey works the sheet from the keyboard.
func (e *Editor) packKey(event platform.Event) {
	v, pressed := e.pack, chord{event.Mods, event.Key}
	step, arrow := event.Key.Arrow()
	to := v.chosen + int(step.X+packColumns*step.Y)
	switch {
	case event.Key == platform.KeyEscape:
		e.pack, e.gesture = nil, nil
	case len(v.entries) == 0 || e.gesture != nil:
	case arrow && event.Mods.Has(platform.Shift):
		e.moveLevel(to)
	case arrow:
		v.chosen = max(0, min(len(v.entries)-1, to))
	case event.Kind != platform.Press:
	case event.Key == platform.KeyEnter:
		e.openChosenLevel()
	case event.Key == platform.KeyDelete:
		e.deleteLevel()
	case pressed == chord{platform.Ctrl, platform.KeyD}:
		e.duplicateLevel()
	case pressed == chord{platform.Ctrl, platform.KeyE}:
		e.exportPack()
	}
}
