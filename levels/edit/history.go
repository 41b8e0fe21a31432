// Package edit is the level editor without its screen: brushes, undo and redo, and safe saving.
package edit

import (
	"reflect"

	"carom/levels"
)

// History is a level and every state that it has been in. A change is first drafted, so that a drag can show its
// result as it goes, and then committed as one step to undo.
type History struct {
	steps    []levels.Level
	current  int
	draft    levels.Level
	revision int
}

// newHistory starts a history with nothing to undo.
func newHistory(level levels.Level) *History {
	return &History{steps: []levels.Level{level.Clone()}, draft: level.Clone()}
}

// Level returns the level as it stands, any draft included. The caller must not change it.
func (h *History) Level() *levels.Level { return &h.draft }

// Revision is a number that grows whenever Level changes.
func (h *History) Revision() int { return h.revision }

// Draft shows what a change would do to the last committed level. It replaces any earlier draft.
func (h *History) Draft(change func(*levels.Level)) {
	draft := h.steps[h.current].Clone()
	change(&draft)
	draft = draft.Clone() // so that it shares nothing with what change put in
	if !same(&draft, &h.draft) {
		h.draft = draft
		h.revision++
	}
}

// Commit makes the draft a step to undo, unless it changes nothing.
func (h *History) Commit() {
	if !same(&h.draft, &h.steps[h.current]) {
		h.current++
		h.steps = append(h.steps[:h.current], h.draft)
	}
}

// Cancel drops the draft.
func (h *History) Cancel() { h.Draft(func(*levels.Level) {}) }

// Do commits any draft, then makes a change as a step of its own.
func (h *History) Do(change func(*levels.Level)) {
	h.Commit()
	h.Draft(change)
	h.Commit()
}

// CanUndo reports whether there is a step or a draft to take back.
func (h *History) CanUndo() bool { return h.current > 0 || !same(&h.draft, &h.steps[0]) }

// CanRedo reports whether there is an undone step to take again.
func (h *History) CanRedo() bool { return h.current < len(h.steps)-1 }

// Undo takes back the draft, or else the last step.
func (h *History) Undo() {
	h.Commit()
	h.current = max(h.current-1, 0)
	h.Cancel()
}

// Redo takes the last undone step again. A draft counts as a new step, after which there is none.
func (h *History) Redo() {
	h.Commit()
	h.current = min(h.current+1, len(h.steps)-1)
	h.Cancel()
}

func same(a, b *levels.Level) bool { return a.Grid == b.Grid && reflect.DeepEqual(a, b) }
