// Package editor is the level editor's screen: the panels round the table, and what the pointer and keys do to a
// document. Package levels/edit does the editing, and whoever shows the screen draws the table and runs test games.
package editor

import (
	"time"

	"carom/levels"
	"carom/levels/edit"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
)

// Table maps between the field and the window, as the table was last drawn.
type Table interface {
	ToPixels(at geom.Vec) canvas.Point
	ToField(at canvas.Point) geom.Vec
}

// Host does what the editor cannot do itself.
type Host interface {
	// Try starts a test game of a level, played by the autopilot or by the designer.
	Try(level levels.Level, autopilot bool)
	// Leave closes the editor. Unsaved work has been asked about. If quit is set, the whole program should end.
	Leave(quit bool)
}

// Editor is the screen.
type Editor struct {
	doc    *edit.Document
	host   Host
	table  Table
	themes []string

	tool   tool
	brush  edit.Brush
	mirror edit.Mirror
	// cursor is the cell that the pointer or the arrow keys are on, if onBoard.
	cursor  levels.Cell
	onBoard bool
	stroke  *stroke
	chosen  *selection
	clip    *edit.Clip

	typing   *typing
	question *question
	helping  bool
	// showLevel is which panel a narrow window shows: the level's settings, or the bricks.
	showLevel bool

	findings []levels.Finding
	checked  int // the revision that findings are for
	trial    trial
	news     news
	upkeep   upkeep

	pointer canvas.Point
	mods    platform.Mods
	wheel   float64
	stale   bool
	ui
}

// New returns an editor for a document, which offers the named themes.
func New(doc *edit.Document, host Host, table Table, themes []string) *Editor {
	e := &Editor{host: host, table: table, themes: themes, brush: edit.Brush{Brick: levels.Plain}, pointer: canvas.Pt(-1, -1)}
	e.adopt(doc)
	return e
}

// adopt turns to a document, and offers any work that a crash left behind.
func (e *Editor) adopt(doc *edit.Document) {
	e.doc, e.checked, e.upkeep, e.trial, e.stale = doc, -1, upkeep{}, trial{}, true
	if _, found := doc.Recovered(); found {
		e.offerRecovery()
	}
}

// Level returns the level as it should be drawn now. The caller must not change it.
func (e *Editor) Level() *levels.Level { return e.doc.Level() }

// Title names the file, with a star if it has unsaved changes.
func (e *Editor) Title() string {
	if e.doc.Unsaved() {
		return fileName(e.doc.Path()) + " *"
	}
	return fileName(e.doc.Path())
}

// Stale reports whether anything has changed since the last Draw.
func (e *Editor) Stale() bool { return e.stale }

// Advance lets time pass.
func (e *Editor) Advance(elapsed time.Duration) {
	if e.news.left -= elapsed; e.news.left <= 0 && e.news.text != "" {
		e.news, e.stale = news{}, true
	}
	e.trial.deaf = max(0, e.trial.deaf-elapsed)
	e.lookAfterFile(elapsed)
}

// settle ends whatever is half done, so that a command starts from a committed level.
func (e *Editor) settle() {
	e.stroke, e.typing, e.chosen = nil, nil, nil
	e.doc.Commit()
}

// busy reports whether a change is half done.
func (e *Editor) busy() bool {
	return e.stroke != nil || e.typing != nil || e.chosen != nil && e.chosen.afloat || e.question != nil
}

func (e *Editor) check() {
	if e.checked != e.doc.Revision() {
		e.findings, e.checked = e.Level().Check(), e.doc.Revision()
	}
}

// news is a line for the status bar.
type news struct {
	text    string
	problem bool
	left    time.Duration
}

func (e *Editor) say(text string) { e.news, e.stale = news{text, false, 5 * time.Second}, true }

// failed shows an error, if there is one, and reports whether there was.
func (e *Editor) failed(err error) bool {
	if err != nil {
		e.news, e.stale = news{levels.Printable(err.Error()), true, 15 * time.Second}, true
	}
	return err != nil
}
