// Package edit is the level editor without its screen: brushes, bodies and their properties, undo and redo, and safe saving.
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
	return &History{steps: []levels.Level{clone(level)}, draft: clone(level)}
}

// Level returns the level as it stands, any draft included. The caller must not change it.
func (h *History) Level() *levels.Level { return &h.draft }

// Revision is a number that grows whenever Level changes.
func (h *History) Revision() int { return h.revision }

// Draft shows what a change would do to the last committed level. It replaces any earlier draft.
func (h *History) Draft(change func(*levels.Level)) {
	draft := clone(h.steps[h.current])
	change(&draft)
	draft = clone(draft) // so that it shares nothing with what change put in
	if !same(&draft, &h.draft) {
		h.draft = draft
		h.revision++
	}
}

// Try is [History.Draft] for a change that may fail, or leave a value that no file could have. Then the draft stays as
// it was, so that there is always a level to save.
func (h *History) Try(change func(*levels.Level) error) error {
	draft := clone(h.steps[h.current])
	if err := change(&draft); err != nil {
		return err
	}
	if _, err := fromTree(draft.Tree()); err != nil {
		return err
	}
	h.Draft(func(l *levels.Level) { *l = draft })
	return nil
}

// Committed returns the level that drafts start from. The caller must not change it.
func (h *History) Committed() *levels.Level { return &h.steps[h.current] }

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

// clone returns a level that shares no memory with l, and has nil for each empty list, so that equal levels compare so.
func clone(l levels.Level) levels.Level {
	unshare(reflect.ValueOf(&l).Elem())
	return l
}

func unshare(v reflect.Value) {
	switch kind := v.Kind(); {
	case !v.CanSet():
	case kind == reflect.Slice && v.Len() == 0:
		v.SetZero()
	case kind == reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
		for i := range v.Len() {
			unshare(v.Index(i))
		}
	case kind == reflect.Pointer && !v.IsNil():
		own := reflect.New(v.Type().Elem())
		own.Elem().Set(v.Elem())
		v.Set(own)
		unshare(own.Elem())
	case kind == reflect.Struct:
		for i := range v.NumField() {
			unshare(v.Field(i))
		}
	}
}

func same(a, b *levels.Level) bool { return a.Grid == b.Grid && reflect.DeepEqual(a, b) }
