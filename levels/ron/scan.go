package ron

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// numberPattern captures a number's sign, then its digits in base 16, 8 or 2, or else in base 10.
var numberPattern = regexp.MustCompile(
	`^([+-]?)(?:(0x[0-9a-fA-F_]+|0o[0-7_]+|0b[01_]+)|((?:[0-9][0-9_]*\.?[0-9_]*|\.[0-9][0-9_]*)(?:[eE][+-]?[0-9_]+)?))` +
		`(?:[iu](?:8|16|32|64|128)|f32|f64)?$`)

// isPlainNumber reports whether text is like 20 or -1.5, as nearly all numbers are. It is far quicker than numberPattern.
func isPlainNumber(text string) bool {
	whole, fraction, _ := strings.Cut(strings.TrimPrefix(text, "-"), ".")
	notDigit := func(r rune) bool { return r < '0' || r > '9' }
	return whole != "" && !strings.ContainsFunc(whole, notDigit) && !strings.ContainsFunc(fraction, notDigit)
}

var nonFinitePattern = regexp.MustCompile(`^[+-]*(?:inf|NaN)(?:f32|f64)?$`)

// scanner walks over text. Its first error ends the text, so callers need not check after every step.
type scanner struct {
	rest string
	at   Position
	err  *Error
}

func (s *scanner) fail(at Position, format string, args ...any) {
	if s.err == nil {
		s.err = &Error{at, fmt.Sprintf(format, args...)}
	}
	s.rest = ""
}

// take consumes the next n bytes and returns them.
func (s *scanner) take(n int) string {
	taken := s.rest[:n]
	s.rest = s.rest[n:]
	for _, r := range taken {
		s.at.Column++
		if r == '\n' {
			s.at = Position{s.at.Line + 1, 1}
		}
	}
	return taken
}

// accept consumes text if it comes next.
func (s *scanner) accept(text string) bool {
	found := strings.HasPrefix(s.rest, text)
	if found {
		s.take(len(text))
	}
	return found
}

func (s *scanner) takeWhile(keep func(rune) bool) string {
	return s.take(len(s.rest) - len(strings.TrimLeftFunc(s.rest, keep)))
}

func (s *scanner) peek() rune {
	r, _ := utf8.DecodeRuneInString(s.rest)
	return r
}

// found describes what comes next, for an error message.
func (s *scanner) found() string {
	if s.rest == "" {
		return "the end of the file"
	}
	return strconv.QuoteRune(s.peek())
}

// isBlank takes in RON's white space, which has the two marks of writing direction, and Unicode's, which gets pasted.
func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Pattern_White_Space, r) }

// comments consumes blank space and the comments in it.
func (s *scanner) comments() []string { return s.commentsBetween(isBlank) }

// commentsOnLine is like comments, but stops at the end of the line.
func (s *scanner) commentsOnLine() []string {
	return s.commentsBetween(func(r rune) bool { return r != '\n' && isBlank(r) })
}

func (s *scanner) commentsBetween(blank func(rune) bool) (all []string) {
	for {
		s.takeWhile(blank)
		switch {
		case strings.HasPrefix(s.rest, "//"):
			line := s.takeWhile(func(r rune) bool { return r != '\n' })
			all = append(all, strings.TrimRightFunc(line, unicode.IsSpace))
		case strings.HasPrefix(s.rest, "/*"):
			all = append(all, s.blockComment())
		default:
			return all
		}
	}
}

func (s *scanner) blockComment() string {
	depth := 0
	for i := 0; i+1 < len(s.rest); i++ {
		switch s.rest[i : i+2] {
		case "/*":
			depth++
			i++
		case "*/":
			depth--
			i++
			if depth == 0 {
				return s.take(i + 1)
			}
		}
	}
	s.fail(s.at, "this comment never ends: close it with */")
	return ""
}

// inWord follows Unicode's rule for identifiers, as Rust does.
func inWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' ||
		r >= utf8.RuneSelf && unicode.In(r, unicode.Nl, unicode.Mn, unicode.Mc, unicode.Pc, unicode.Other_ID_Start, unicode.Other_ID_Continue)
}

func inNumber(r rune) bool { return inWord(r) || r == '.' || r == '+' || r == '-' }

// rawPrefix starts an identifier that may be a keyword, or hold . + and -.
const rawPrefix = "r#"

// word consumes an identifier. A raw one, such as r#type, keeps its prefix.
func (s *scanner) word() string {
	if s.accept(rawPrefix) {
		return rawPrefix + s.takeWhile(inNumber)
	}
	return s.takeWhile(inWord)
}

func (s *scanner) number() *Node {
	n := &Node{Kind: Number, Position: s.at}
	n.Text = s.takeWhile(inNumber)
	if !isPlainNumber(n.Text) && !numberPattern.MatchString(n.Text) && !nonFinitePattern.MatchString(n.Text) {
		s.fail(n.Position, "%.30q is not a number: write one like 20 or -1.5", n.Text)
	}
	return n
}
