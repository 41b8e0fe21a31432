package levels

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// Printable returns text on one line, without the characters that would steer a terminal or reverse the writing.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)
}

func tidyLine(text string) string { return strings.Join(strings.Fields(Printable(text)), " ") }

// tidyLines keeps line breaks, but not the indentation that a raw string picks up from its file.
func tidyLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = tidyLine(line)
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

var markdownLink = regexp.MustCompile(`^\[([^\[\]]+)\]\([^()]*\)$`)

// tidyAuthor gives the text of an author written as a Markdown link, as brkrs does.
func tidyAuthor(text string) string {
	return strings.TrimSpace(markdownLink.ReplaceAllString(tidyLine(text), "$1"))
}

// folded returns the start of a name in lower case. That is enough to compare by, and keeps a huge one from being slow.
func folded(name string) string { return strings.ToLower(fmt.Sprintf("%.64s", name)) }

// nearest returns the known name that takes the fewest edits to reach from name.
func nearest(name string, known []string) string {
	name = folded(name)
	best, least := "", 0
	for _, candidate := range known {
		other := folded(candidate)
		distance := levenshtein.ComputeDistance(name, other)
		if strings.Contains(name, other) {
			distance = min(distance, 2) // default_gravity is nearer to gravity than its length says
		}
		if best == "" || distance < least {
			best, least = candidate, distance
		}
	}
	return best
}
