//go:build cgo || js

package app

import (
	"fmt"
	"os"
	"slices"

	"carom/cmd/internal/career"
	"carom/cmd/internal/store"
	"carom/levels"
	"carom/scene"
)

// choosePack makes a pack the one that the title's menus are about.
func (a *App) choosePack(pack *career.Pack) {
	if pack == a.pack {
		return
	}
	a.pack = pack
	a.opened = append(slices.DeleteFunc(a.opened, func(old *career.Pack) bool { return old.ID == pack.ID }), pack)
	a.Report(pack.RepeatWarning())
}

// openPacks lists the built-in packs, those in the packs folder, and any others that were opened in this run.
func (a *App) openPacks() {
	page := &scene.ListPage{Heading: "Level packs", Note: "Each has its own progress and high scores"}
	var listed []store.PackID
	add := func(id store.PackID, name, detail string, open func() (*career.Pack, error)) {
		if slices.Contains(listed, id) {
			return
		}
		if listed = append(listed, id); id == a.pack.ID {
			page.Start = len(page.Items)
		}
		page.Items = append(page.Items, scene.Item{Label: name, Detail: detail, Do: func() {
			pack, err := open()
			if a.Report(err); err == nil {
				a.choosePack(pack)
				a.ShowTitle()
			}
		}})
	}
	addOpen := func(packs []*career.Pack) {
		for _, pack := range packs {
			add(pack.ID, pack.Name, a.describePack(pack.ID, len(pack.Levels)), func() (*career.Pack, error) { return pack, nil })
		}
	}

	addOpen(career.BuiltIn())
	if library := a.Library(); library == "" {
		page.Footnote = "To add one, drop a level, a zip of levels or an LBreakout2 set on this page"
	} else {
		_ = os.MkdirAll(string(library), 0o755) // so that the folder named below is there to be found
		page.Footnote = "To add a pack, put a folder or zip of levels or an LBreakout2 set in\n" + levels.Printable(string(library))
		names, before := library.Names(), len(listed)
		for _, name := range names {
			add(library.ID(name), levels.Printable(name), "", func() (*career.Pack, error) { return library.Open(name) })
		}
		page.Detail = func(index int) string { return a.describePack(listed[index], library.Count(names[index-before])) }
	}
	addOpen(a.opened)
	a.window.OpenPage(page)
}

func (a *App) describePack(id store.PackID, count int) string {
	if count == 0 {
		return unplayable
	}
	line := countLevels(count)
	if cleared := len(a.career.Progress.Value.Packs[id].Best); cleared > 0 {
		line += fmt.Sprintf("  ·  %d cleared", cleared)
	}
	return line
}
