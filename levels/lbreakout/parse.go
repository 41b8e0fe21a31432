// Package lbreakout turns the level sets of LBreakout2 and LBreakoutHD into Carom levels.
package lbreakout

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"carom/levels"
	"carom/levels/ron"
)

// maxSize is the most bytes that a set may have: some 1,800 levels, where the largest known has 278.
const maxSize = 1 << 20

// The size of a board in a set.
const (
	rows    = 18
	columns = 14
)

// maxLabel is how many characters of an author or a title are kept.
const maxLabel = 200

// board is a level as its set gives it.
type board struct {
	author, title   string
	bricks, bonuses [rows][columns]rune
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// reader hands out a set's lines. After the first fault it hands out empty ones.
type reader struct {
	rest  string
	line  int
	fault *levels.Finding
}

// decode returns a file's text with plain line ends. A byte-order mark may announce UTF-16.
func decode(data []byte) string {
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(data)) // which replaces what is malformed
	return lineEnds.Replace(text)
}

var (
	setStart    = regexp.MustCompile(`(?i)^\s*(?:version|level)\s*:`)
	matrixField = regexp.MustCompile(`(?i)\bmatrix\s*:`)
)

func startsAsSet(data []byte) bool { return setStart.MatchString(decode(data)) }

// mentionsMatrix tells a level with a mistake in it from a file of another kind.
func mentionsMatrix(data []byte) bool { return matrixField.MatchString(decode(data)) }

func parse(data []byte) ([]board, *levels.Finding) {
	if len(data) > maxSize {
		return nil, &levels.Finding{Fatal: true, Message: "the file is over the limit of 1 MiB"}
	}
	r := reader{rest: decode(data)}
	if !r.more() {
		return nil, &levels.Finding{Fatal: true, Message: "the file is empty"}
	}
	if first, _, _ := strings.Cut(r.rest, ":"); strings.EqualFold(strings.TrimSpace(first), "Version") {
		r.next()
	}
	boards := []board{r.board()}
	for r.more() {
		boards = append(boards, r.board())
	}
	return boards, r.fault
}

func (r *reader) board() (b board) {
	r.more()
	r.heading("Level:", "the start of an LBreakout2 level")
	b.author, b.title = r.label(), r.label()
	r.heading("Bricks:", "after a line for the author and one for the title")
	b.bricks = r.grid()
	r.heading("Bonus:", "after 18 rows of bricks")
	b.bonuses = r.grid()
	return b
}

// more skips blank lines and reports whether anything follows.
func (r *reader) more() bool {
	for r.rest != "" {
		if line, _, _ := strings.Cut(r.rest, "\n"); strings.TrimSpace(line) != "" {
			return true
		}
		r.next()
	}
	return false
}

func (r *reader) next() (line string) {
	r.line++
	if r.rest == "" {
		r.fail("the file ends in the middle of a level, which has 41 lines")
	}
	line, r.rest, _ = strings.Cut(r.rest, "\n")
	return line
}

func (r *reader) fail(message string) {
	if r.fault == nil {
		r.fault = &levels.Finding{Fatal: true, Position: ron.Position{Line: r.line, Column: 1}, Message: message}
	}
	r.rest = ""
}

func (r *reader) heading(heading, place string) {
	if line := r.next(); !isHeading(line, heading) {
		r.fail(fmt.Sprintf("expected %q, %s, but found %.30q", heading, place, line))
	}
}

func isHeading(line, heading string) bool {
	return strings.EqualFold(strings.Join(strings.Fields(line), ""), heading)
}

// label reads an author or a title. The format names no encoding: old sets are in Latin-1, newer ones in UTF-8.
func (r *reader) label() string {
	line := r.next()
	if !utf8.ValidString(line) {
		line, _ = charmap.Windows1252.NewDecoder().String(line) // every byte has a meaning, so it cannot fail
	}
	return strings.Join(strings.Fields(levels.Printable(fmt.Sprintf("%.*s", maxLabel, line))), " ")
}

// grid reads 18 rows. Short rows are padded and long ones cut, as in the game that they come from.
func (r *reader) grid() (grid [rows][columns]rune) {
	for row := range grid {
		line := r.next()
		if isHeading(line, "Bonus:") || isHeading(line, "Level:") {
			r.fail(fmt.Sprintf("expected 18 rows, but found %q after %d", strings.TrimSpace(line), row))
		}
		copy(grid[row][:], []rune(fmt.Sprintf("%-*.*s", columns, columns, line)))
	}
	return grid
}
