package ron

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

func (w *patcher) put(text string) {
	w.WriteString(text)
	w.commented = false
}

func (w *patcher) newLine(indent string) { w.put("\n" + indent) }

// lineIndent returns that of the line being written.
func (w *patcher) lineIndent() string {
	written := w.Bytes()
	return indentOf(string(written[bytes.LastIndexByte(written, '\n')+1:]))
}

func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// gap copies space and comments from between two values, on a new line if a comment would swallow them.
func (w *patcher) gap(text, indent string) {
	if w.commented && !strings.HasPrefix(text, "\n") {
		w.newLine(indent)
		text = strings.TrimLeft(text, " \t")
	}
	w.put(text)
}

// separate writes the space before the nth item of a group.
func (w *patcher) separate(n int, lined bool, indent string) {
	switch {
	case lined || w.commented:
		w.newLine(indent)
	case n > 0:
		w.put(" ")
	}
}

// trail writes what stood between an item and the end of its comma's line, and a comma only if one is wanted.
func (w *patcher) trail(text string, comma bool) {
	switch {
	case text == "" && comma:
		w.put(",")
	case text != "," || comma:
		w.put(text)
	}
	if comments := commentsIn(text); len(comments) > 0 {
		last := comments[len(comments)-1]
		w.commented = strings.HasPrefix(last, "//") && strings.HasSuffix(strings.TrimRightFunc(text, isBlank), last)
	}
}

// rescue writes the comments of a stretch of the text that is not copied, so that a value can follow.
func (w *patcher) rescue(from, to int, indent string) {
	for _, comment := range commentsIn(w.text[from:to]) {
		if w.put(comment); strings.HasPrefix(comment, "//") {
			w.newLine(indent)
		} else {
			w.put(" ")
		}
	}
}

// rescueLines is like rescue between two items, and gives each comment a line.
func (w *patcher) rescueLines(from, to int, indent string) {
	for _, comment := range commentsIn(w.text[from:to]) {
		w.newLine(indent)
		w.put(comment)
		w.commented = true
	}
}

// commentsIn takes a stretch of text that begins and ends outside any string or comment.
func commentsIn(text string) (all []string) {
	if !strings.Contains(text, "/") {
		return nil
	}
	for s := (scanner{rest: text}); s.rest != ""; {
		if all = append(all, s.comments()...); s.str() == nil && s.word() == "" {
			_, size := utf8.DecodeRuneInString(s.rest)
			s.take(size)
		}
	}
	return all
}

func (w *patcher) key(item *Node) {
	if item.Key != nil {
		w.fresh(item.Key, true)
		w.put(": ")
	}
}

// fresh writes a value that the text does not have, as Format would, or on one line if that is short and asked for.
func (w *patcher) fresh(n *Node, compact bool) {
	n = withoutComments(n)
	if line, short := oneLine(n); compact && short {
		w.put(line)
		return
	}
	formatted := writer{margin: w.lineIndent()}
	formatted.value(n, 0)
	w.put(formatted.String())
}

// row writes a row of a matrix, its numbers padded to width.
func (w *patcher) row(n *Node, width int) {
	var formatted writer
	formatted.value(withoutComments(n), width)
	w.put(formatted.String())
}

// withoutComments returns a copy. The comments of a parsed node are in the text, and are written from there.
func withoutComments(n *Node) *Node {
	if n == nil {
		return nil
	}
	bare := &Node{Kind: n.Kind, Text: n.Text, Literal: n.Literal, Key: withoutComments(n.Key)}
	for _, item := range n.Items {
		bare.Items = append(bare.Items, withoutComments(item))
	}
	return bare
}
