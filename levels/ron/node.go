// Package ron reads Rusty Object Notation into a generic tree and writes it back. It knows nothing of levels.
//
// The tree keeps where each value stood, how each literal was spelt and every comment, so a program can change one
// value and write the rest of a person's file back as it was meant.
package ron

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// MaxSize is the most bytes that [Parse] takes.
const MaxSize = 1 << 20

// maxDepth is how deep brackets may lie inside brackets.
const maxDepth = 64

// Position is a place in the text. Lines and columns count from 1, columns in characters.
type Position struct{ Line, Column int }

// Error says why a text is not RON, and where. The Position is zero if the whole text is at fault.
type Error struct {
	Position
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Message) }

// Document is a whole text.
type Document struct {
	// Attributes are the #![...] lines, each a List node of what stands between the brackets.
	Attributes []*Node
	Root       *Node
	// End holds the comments below the root.
	End []string

	// text is what it was parsed from, with Unix line ends. crlf is set if it had those of Windows.
	text string
	crlf bool
}

// Kind is the shape of a value.
type Kind uint8

// The kinds. Those from Tuple on hold Items.
const (
	Number Kind = iota + 1
	String      // also a character or a byte string
	Word        // true, None, inf or an enum variant
	Tuple       // (a, b) or Name(a, b), Some(a) included
	Struct      // (key: a) or Name(key: a)
	List        // [a, b]
	Map         // {key: a}
)

// Node is one value.
type Node struct {
	Kind Kind
	Position
	// Text is a string's content, a number's digits, a word, or the name before a round bracket.
	Text string
	// Literal is a string as it was spelt, quotes included. If it is empty, Text is written between plain quotes.
	// A field's name has one if it was spelt raw, as r#type is.
	Literal string
	// Key is set on the items of a Struct or a Map.
	Key   *Node
	Items []*Node
	// Comments keep their // or /* */. They stand above the value, after it on its line, or below its last item.
	Above, After, Below []string
}

// NewInt returns a whole number.
func NewInt(n int) *Node { return &Node{Kind: Number, Text: strconv.Itoa(n)} }

// NewFloat returns a finite number, written with a decimal point and every digit that it needs to read back the same.
func NewFloat(x float64) *Node {
	text := strconv.FormatFloat(x, 'f', -1, 64)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return &Node{Kind: Number, Text: text}
}

// NewString returns a string.
func NewString(text string) *Node { return &Node{Kind: String, Text: text} }

// NewWord returns a bare word such as true or None.
func NewWord(word string) *Node { return &Node{Kind: Word, Text: word} }

// NewGroup returns a Tuple, Struct, List or Map without a name.
func NewGroup(kind Kind, items ...*Node) *Node { return &Node{Kind: kind, Items: items} }

// Named gives n a key, for use in a Struct, and returns n.
func (n *Node) Named(key string) *Node {
	n.Key = NewWord(key)
	return n
}

// Field returns the first item whose key is name, in any letter case, or nil.
func (n *Node) Field(name string) *Node {
	for _, item := range n.Items {
		if item.Key != nil && strings.EqualFold(item.Key.Text, strings.TrimPrefix(name, rawPrefix)) {
			return item
		}
	}
	return nil
}

// Option returns x for Some(x) and for a bare x, and nil for None or a nil n.
func (n *Node) Option() *Node {
	switch {
	case n == nil, n.Kind == Word && strings.EqualFold(n.Text, "None"):
		return nil
	case n.Kind == Tuple && strings.EqualFold(n.Text, "Some") && len(n.Items) == 1:
		return n.Items[0]
	}
	return n
}

// Float returns the value of a finite number in any of RON's spellings: 1, -1.5e3, 1_000, 0xff, 2u8.
func (n *Node) Float() (float64, bool) {
	if n.Kind != Number {
		return 0, false
	}
	if isPlainNumber(n.Text) {
		x, err := strconv.ParseFloat(n.Text, 64)
		return x, err == nil
	}
	parts := numberPattern.FindStringSubmatch(n.Text)
	if parts == nil {
		return 0, false
	}
	if based := parts[2]; based != "" {
		whole, err := strconv.ParseInt(parts[1]+strings.ReplaceAll(based, "_", ""), 0, 64)
		return float64(whole), err == nil
	}
	x, err := strconv.ParseFloat(parts[1]+strings.ReplaceAll(parts[3], "_", ""), 64)
	return x, err == nil && !math.IsInf(x, 0)
}

// Comments returns every comment in n and in what it holds, in reading order.
func (n *Node) Comments() []string { return n.appendComments(nil) }

func (n *Node) appendComments(all []string) []string {
	all = append(all, n.Above...)
	if n.Key != nil {
		all = n.Key.appendComments(all)
	}
	for _, item := range n.Items {
		all = item.appendComments(all)
	}
	return append(append(all, n.Below...), n.After...)
}

// brackets returns the characters that open and close a kind of group.
func (k Kind) brackets() (open, shut string) {
	switch k {
	case List:
		return "[", "]"
	case Map:
		return "{", "}"
	default:
		return "(", ")"
	}
}
