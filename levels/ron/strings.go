package ron

import (
	"encoding/hex"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

var (
	// stringOpening captures the hashes of a raw string, with its r, or else the quote of an ordinary one.
	stringOpening = regexp.MustCompile(`^b?(?:(r#*)"|(["']))`)
	byteEscapes   = regexp.MustCompile(`^(?:\\x[0-9a-fA-F]{2})+`)
	codeEscape    = regexp.MustCompile(`^(?:u([0-9a-fA-F]{4})|u\{([0-9a-fA-F]{1,6})\})`)
	letterEscapes = map[rune]rune{'"': '"', '\'': '\'', '\\': '\\', '/': '/', 'n': '\n', 'r': '\r', 't': '\t', 'b': '\b', 'f': '\f', '0': 0}
)

// str consumes a string of any spelling, or returns nil if none comes next.
func (s *scanner) str() *Node {
	opening := stringOpening.FindStringSubmatch(s.rest)
	if opening == nil {
		return nil
	}
	n, from := &Node{Kind: String, Position: s.at}, s.rest
	s.take(len(opening[0]))
	closing := opening[2]
	if raw := opening[1]; raw != "" {
		closing = `"` + raw[1:]
		body, _, _ := strings.Cut(s.rest, closing)
		n.Text = s.take(len(body))
	} else {
		n.Text = s.escapedText(rune(closing[0]))
	}
	if !s.accept(closing) {
		s.fail(n.Position, "this string never ends: close it with %.30s", closing)
	}
	n.Literal = from[:len(from)-len(s.rest)]
	return n
}

func (s *scanner) escapedText(quote rune) string {
	var text strings.Builder
	for {
		text.WriteString(s.takeWhile(func(r rune) bool { return r != quote && r != '\\' }))
		if run := byteEscapes.FindString(s.rest); run != "" {
			text.WriteString(decodeBytes(s.take(len(run))))
			continue
		}
		at := s.at
		if !s.accept(`\`) {
			return text.String()
		}
		if s.accept("\n") { // the string goes on at the next character that is not blank
			s.takeWhile(unicode.IsSpace)
		} else if r, ok := s.escape(); ok {
			text.WriteRune(r)
		} else {
			s.fail(at, `a backslash followed by %s means nothing: write \\ for a backslash`, s.found())
		}
	}
}

// decodeBytes reads a run of \x escapes as UTF-8 or, if it is not that, as Latin-1, which older RON meant by them.
func decodeBytes(run string) string {
	data, _ := hex.DecodeString(strings.ReplaceAll(run, `\x`, "")) // the pattern let only digits through
	if !utf8.Valid(data) {
		data, _ = charmap.ISO8859_1.NewDecoder().Bytes(data) // every byte is a character there
	}
	return string(data)
}

// escape consumes what follows a backslash.
func (s *scanner) escape() (rune, bool) {
	if r, ok := letterEscapes[s.peek()]; ok {
		s.take(1)
		return r, true
	}
	parts := codeEscape.FindStringSubmatch(s.rest)
	if parts == nil {
		return 0, false
	}
	s.take(len(parts[0]))
	code, err := strconv.ParseInt(parts[1]+parts[2], 16, 32)
	return rune(code), err == nil
}

// quote spells text as a string. Go's own quoting would use escapes that RON lacks.
func quote(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case r == '\n':
			out.WriteString(`\n`)
		case unicode.IsControl(r):
			fmt.Fprintf(&out, `\u{%x}`, r)
		default:
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}
