// Package editor is the level editor's screen: the panels round the table, and what the pointer and keys do to a
// document. Packages edit and bodyedit do the editing, and whoever shows the screen draws the table and runs
// test games.
package editor

import (
	"image"
	"image/color"
	"time"

	"carom/configs"
	"carom/internal/bodyedit"
	"carom/internal/workshop"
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
	// LevelPicture draws any level small.
	LevelPicture(level *levels.Level, width, height int) *image.RGBA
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
	doc  *edit.Document
	host Host
	// workshop is the host, or nil if it is no more than that.
	workshop workshop.EditorHost
	table    Table
	themes   []string

	tool   tool
	brush  edit.Brush
	mirror edit.Mirror
	// cursor is the cell that the pointer or the arrow keys are on, if onBoard.
	cursor  levels.Cell
	onBoard bool
	gesture *gesture
	// The selection is cells on the grid, or things off it, which are read through [Editor.selected].
	cells  *cellSelection
	things bodyedit.Things
	// pasteCopied pastes what was copied last, if anything has been.
	pasteCopied func()

	derived *derived
	// atPress is the resolved level as the last press off the grid found it.
	atPress levels.Level
	snap    int // an index in snapSteps
	// colour is that of new bricks. paintsColour is whether it was taken up after the brush.
	colour       color.RGBA
	paintsColour bool
	zoom         zoom
	bench        *bench
	survey       survey

	tab    tab
	scroll [tabCount]float64
	// unfolded has the tables of keys, and the rows of changes, that are shown.
	unfolded map[string]bool
	// shared is the config of the pack.
	shared []configs.Override

	typing   *typing
	popup    *popup
	pack     *packView
	question *question
	helping  bool
	// showLevel is which panel a narrow window shows: the level's settings, or the bricks.
	showLevel bool

	findings []levels.Finding
	checked  int // the revision that findings are for
	trial    trial
	news     news
	upkeep   upkeep

	// confirmEscape is set while an Esc may be meant for something that has already ended, and so must not close the editor unasked.
	confirmEscape bool

	pointer canvas.Point
	pressed platform.Key // the last button, or Space
	mods    platform.Mods
	wheel   float64
	stale   bool
	ui
}

// New returns an editor for a document, which offers the named themes.
func New(doc *edit.Document, host Host, table Table, themes []string) *Editor {
	e := &Editor{host: host, table: table, themes: themes, brush: edit.Brush{Brick: levels.Plain}, pointer: canvas.Pt(-1, -1)}
	e.workshop, _ = host.(workshop.EditorHost)
	e.adopt(doc)
	return e
}

// adopt changes to a document, and offers any work that a crash left behind.
func (e *Editor) adopt(doc *edit.Document) {
	e.doc, e.checked, e.upkeep, e.trial, e.stale = doc, -1, upkeep{}, trial{}, true
	e.StopSurvey()
	e.survey, e.things, e.derived, e.unfolded = survey{}, nil, nil, map[string]bool{}
	if e.readPackConfig(); len(doc.Level().Bodies) > 0 {
		e.tool = moveTool
	}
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
	e.trial.inputDelay = max(0, e.trial.inputDelay-elapsed)
	e.followGesture()
	e.followBench()
	e.followSurvey()
	e.maintainFile(elapsed)
}

// commitPending ends whatever is half done, so that a command starts from a committed level.
func (e *Editor) commitPending() {
	if e.typing != nil {
		e.failed(e.typing.fault)
	}
	e.gesture, e.typing, e.cells, e.popup = nil, nil, nil, nil
	e.doc.Commit()
}

// busy reports whether a change is half done.
func (e *Editor) busy() bool {
	return e.gesture != nil || e.popup != nil || e.typing != nil || e.cells != nil && e.cells.floating || e.question != nil
}
