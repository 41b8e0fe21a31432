package editor

import (
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"carom/levels"
	"carom/levels/edit"
)

// upkeepInterval is how often the recovery copy is written and the file is looked at.
const upkeepInterval = 500 * time.Millisecond

type upkeep struct {
	waited time.Duration
	// answered is the revision that needs no recovery copy: that of a fresh document, or of work that was given up.
	answered int
	// failing is set while no copy can be written.
	failing bool
	// changedOnDisk is set while the file holds a change that the editor has not taken.
	changedOnDisk bool
}

func fileName(path string) string { return levels.Printable(filepath.Base(path)) }

// maintainFile keeps the recovery copy fresh, and follows the file if nothing would be lost by that.
func (e *Editor) maintainFile(elapsed time.Duration) {
	if e.upkeep.waited += elapsed; e.upkeep.waited < upkeepInterval {
		return
	}
	e.upkeep.waited = 0
	e.KeepRecovery()
	e.readPackConfig()
	changedOnDisk := e.doc.ChangedOnDisk()
	if changedOnDisk && !e.doc.Unsaved() && !e.busy() && e.doc.Reload() == nil {
		changedOnDisk = false
		e.say("The file changed on disk, and has been loaded again. Undo brings back what was here.")
	}
	e.upkeep.changedOnDisk, e.stale = changedOnDisk, e.stale || changedOnDisk != e.upkeep.changedOnDisk
}

// KeepRecovery brings the recovery copy up to date, and writes it again if it has been lost.
func (e *Editor) KeepRecovery() {
	if e.upkeep.answered == e.doc.Revision() {
		return
	}
	err := e.doc.KeepRecovery()
	switch {
	case err != nil && (!e.upkeep.failing || e.news.text == ""):
		e.failed(fmt.Errorf("no recovery copy can be kept: %w", err))
	case err == nil && e.upkeep.failing && e.doc.Unsaved():
		e.say("A recovery copy is kept again.")
	}
	e.upkeep.failing = err != nil
}

func (e *Editor) offerRecovery() {
	e.question = &question{
		heading: "Recover unsaved work?",
		text:    "An editor has stopped, or is still open, with changes to " + fileName(e.doc.Path()) + " that were not saved.",
		answers: []answer{{"Recover", e.doc.Recover}, {"Discard", func() { e.failed(e.doc.DropRecovery()) }}},
	}
}

// save saves, asking first if that would overwrite someone else's change. It goes on to then only if the file is saved.
func (e *Editor) save(then func()) {
	done := func(err error) {
		if err != nil {
			e.failed(fmt.Errorf("not saved: %w", err))
			return
		}
		e.upkeep.changedOnDisk = false
		if e.say("Saved " + levels.Printable(e.doc.Path())); e.Level().Validate() != nil {
			e.failed(errors.New("saved, but the game will refuse it until the errors under CHECK are fixed"))
		}
		then()
	}
	if err := e.doc.Save(); !errors.Is(err, edit.ErrChangedOnDisk) {
		done(err)
		return
	}
	e.question = &question{
		heading: "The file has changed on disk",
		text:    "Something else has written " + fileName(e.doc.Path()) + " since your changes began. If you load that, Undo still brings yours back.",
		answers: []answer{cancel, {"Load theirs", func() { e.failed(e.doc.Reload()) }}, {"Overwrite", func() { done(e.doc.Overwrite()) }}},
	}
}

// afterSaving goes on to then once unsaved work has been saved or given up.
func (e *Editor) afterSaving(then func()) {
	if _, offered := e.doc.Recovered(); offered && e.doc.Revision() == 0 {
		then() // the question of recovery is still open, so the copy stays
		return
	}
	drop := func() {
		e.upkeep.answered = e.doc.Revision() // so that the copy does not come back
		e.failed(e.doc.DropRecovery())
		then()
	}
	if !e.doc.Unsaved() {
		drop()
		return
	}
	e.question = &question{
		heading: "Save your changes?",
		text:    fileName(e.doc.Path()) + " has changes that are not saved.",
		answers: []answer{{"Save", func() { e.save(then) }}, {"Discard", drop}, cancel},
	}
}

// Close asks about unsaved work, and then has the host leave the editor.
func (e *Editor) Close(quit bool) {
	e.commitPending()
	e.stopBench()
	e.helping, e.pack = false, nil
	e.afterSaving(func() { e.host.Leave(quit) })
}

// switchTo opens another file of the pack.
func (e *Editor) switchTo(path string) {
	e.afterSaving(func() {
		if !e.open(path) && e.doc.Unsaved() {
			e.upkeep.answered = -1 // the work stays after all
		}
	})
}

// open reports whether it could.
func (e *Editor) open(path string) bool {
	doc, err := edit.Open(path)
	if err == nil {
		e.adopt(doc)
	}
	return !e.failed(err)
}

func (e *Editor) switchBy(step int) {
	if path, found := e.doc.Neighbour(step); found {
		e.switchTo(path)
	} else {
		e.say("The folder has no more levels that way. Ctrl+N adds one.")
	}
}
