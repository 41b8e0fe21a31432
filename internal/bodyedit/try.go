package bodyedit

import (
	"errors"

	"carom/levels"
	"carom/levels/edit"
	"carom/levels/ron"
)

// Try is [edit.History.Draft] for a change that may fail, or leave a value that no file could have. Then the draft stays
// as it was, so that there is always a level to save.
func Try(h *edit.History, change func(*levels.Level) error) (err error) {
	h.Draft(func(l *levels.Level) {
		if err = change(l); err == nil {
			_, err = fromTree(l.Tree())
		}
		if err != nil {
			*l = *h.Level()
		}
	})
	return err
}

// fromTree's error is the first fault alone, with no file's name.
func fromTree(root *ron.Node) (levels.Level, error) {
	level, err := levels.FromTree(root)
	if refusal, refused := errors.AsType[*levels.Error](err); refused {
		err = errors.New(refusal.Findings[0].Message)
	}
	return level, err
}
