package levels

import (
	"fmt"
	"strings"

	"carom/levels/ron"
)

// Finding is something wrong with a level. Its message is safe to print.
type Finding struct {
	// Fatal marks an error, which stops the level from loading. Other findings are warnings.
	Fatal bool
	// Position is the place in the file, or zero if there is none.
	ron.Position
	// Cells are the places on the board, if there are any.
	Cells   []Cell
	Message string
	// list and index are for [Finding.About].
	list  string
	index int
}

// About returns the entry that a finding of [Level.Faults] or [Level.Check] is about: the name of its list, such as
// "bodies" or "joints", and its index. The name is empty if there is none.
func (f Finding) About() (list string, index int) { return f.list, f.index }

// In returns the finding as a line that editors can jump to: "path:line:column: message".
func (f Finding) In(path string) string {
	if f.Line == 0 {
		return fmt.Sprintf("%s: %s", Printable(path), f.Message)
	}
	return fmt.Sprintf("%s:%d:%d: %s", Printable(path), f.Line, f.Column, f.Message)
}

// Error is why a file did not load.
type Error struct {
	Path string
	// Findings holds at least one fatal finding, and any warnings that may explain it.
	Findings []Finding
}

// Error gives one line for each finding.
func (e *Error) Error() string {
	lines := make([]string, len(e.Findings))
	for i, finding := range e.Findings {
		lines[i] = finding.In(e.Path)
	}
	return strings.Join(lines, "\n")
}

func refuse(path string, at ron.Position, message string) *Error {
	return &Error{path, []Finding{{Fatal: true, Position: at, Message: message}}}
}
