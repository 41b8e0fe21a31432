package ron

import (
	"bytes"
	"slices"
	"strings"
)

// Patch writes the text that the document was parsed from, with only those values respelt that have changed since.
// Blank lines, spacing and every comment of that text stay, also the comments of values that have gone. A value is
// known by its Position, so give a replacement that of the old one. A document that was not parsed is formatted.
func (d *Document) Patch() []byte {
	if d.text == "" {
		return d.Format()
	}
	p := parser{scanner: scanner{rest: d.text, at: Position{1, 1}}, size: len(d.text), spans: map[*Node]*span{}}
	old := p.document().Root
	w := patcher{text: d.text, spans: p.spans}
	w.WriteString(d.text[:w.spans[old].start])
	w.patch(old, d.Root)
	w.WriteString(d.text[w.spans[old].end:])
	if d.crlf {
		return bytes.ReplaceAll(w.Bytes(), []byte("\n"), []byte("\r\n"))
	}
	return w.Bytes()
}

// span is where a value stands in the text, in bytes.
type span struct {
	start, end int
	// inside is just after a group's opening bracket. tail is after an item's comma and the comments on that line.
	inside, tail int
}

// patcher copies from text, which the old nodes stand in.
type patcher struct {
	bytes.Buffer
	text  string
	spans map[*Node]*span
	// commented is set while the line ends in a // comment.
	commented bool
}

// unchanged reports whether two nodes are spelt alike, but for their own keys.
func unchanged(old, now *Node) bool {
	return old.Kind == now.Kind && old.Text == now.Text && old.Literal == now.Literal &&
		slices.EqualFunc(old.Items, now.Items, func(a, b *Node) bool {
			return a.Position == b.Position && (a.Key == nil) == (b.Key == nil) && (a.Key == nil || unchanged(a.Key, b.Key)) && unchanged(a, b)
		})
}

func (w *patcher) patch(old, now *Node) {
	at := w.spans[old]
	if unchanged(old, now) {
		w.put(w.text[at.start:at.end])
		return
	}
	places := map[Position]int{}
	for i, item := range old.Items {
		places[item.Position] = i
	}
	if slices.ContainsFunc(now.Items, func(item *Node) bool { _, kept := places[item.Position]; return kept }) {
		w.group(old, now, places)
		return
	}
	w.rescue(at.start, at.end, w.lineIndent())
	w.fresh(now, !strings.Contains(w.text[at.start:at.end], "\n") && len(old.Items) > 0)
}

// group writes a group that has kept some of its items. places has the index that each had.
func (w *patcher) group(old, now *Node, places map[Position]int) {
	at, outer := w.spans[old], w.lineIndent()
	open, shut := now.Kind.brackets()
	inner, lined := w.indentOfItems(old, outer)
	// A list on one line that gains records or rows would soon be too long to read.
	unfold := !lined && now.Kind == List && len(now.Items) > len(old.Items) && slices.Contains([]Kind{Struct, List}, now.Items[0].Kind)
	lined = lined || unfold
	if oldOpen, _ := old.Kind.brackets(); old.Text == now.Text && oldOpen == open {
		w.put(w.text[at.start:at.inside])
	} else {
		w.put(now.Text + open)
		w.rescue(at.start, at.inside, inner)
	}

	kept := make([]bool, len(old.Items))
	for _, item := range now.Items {
		if i, was := places[item.Position]; was {
			kept[i] = true
		}
	}
	// rescueUpTo keeps the comments of the items that have gone from before an index.
	rescued := 0
	rescueUpTo := func(index int) {
		for ; rescued < index; rescued++ {
			if !kept[rescued] {
				w.rescueLines(w.leadOf(old, rescued), w.spans[old.Items[rescued]].tail, inner)
			}
		}
	}
	last := w.spans[old.Items[len(old.Items)-1]]
	lastComma, style := unfold || last.tail > last.end, listing{inner, lined, unfold, now.matrixWidth()}
	for n, item := range now.Items {
		i, was := places[item.Position]
		delete(places, item.Position)
		comma := n < len(now.Items)-1 || lastComma
		if !was {
			w.separate(n, lined, inner)
			w.key(item)
			if style.width > 0 {
				w.row(item, style.width)
			} else {
				w.fresh(item, !lined || now.Kind == List)
			}
			w.trail("", comma)
			continue
		}
		rescueUpTo(i)
		w.keptItem(old, i, item, n, style)
		w.trail(w.text[w.spans[old.Items[i]].end:w.spans[old.Items[i]].tail], comma)
	}
	rescueUpTo(len(old.Items))
	foot := w.text[last.tail : at.end-len(shut)]
	if unfold && !strings.Contains(foot, "\n") {
		foot = strings.TrimRight(foot, " ") + "\n" + outer
	}
	w.gap(foot, outer)
	w.put(shut)
}

// listing is how the items of a group are laid out.
type listing struct {
	indent string
	// lined gives each item a line. unfold is set as well if the text had them on one.
	lined, unfold bool
	// width is that of a matrix's columns, or 0.
	width int
}

// keptItem writes an item that had index i in old, and is now the nth.
func (w *patcher) keptItem(old *Node, i int, item *Node, n int, style listing) {
	was := old.Items[i]
	at := w.spans[was]
	start := at.start
	if was.Key != nil {
		start = w.spans[was.Key].start
	}
	if lead := w.text[w.leadOf(old, i):start]; strings.TrimSpace(lead) == "" && (style.unfold || (i == 0) != (n == 0) && !strings.Contains(lead, "\n")) {
		w.separate(n, style.lined, style.indent)
	} else {
		w.gap(lead, style.indent)
	}
	switch {
	case was.Key == nil || item.Key == nil:
		w.rescue(start, at.start, style.indent)
		w.key(item)
	case unchanged(was.Key, item.Key):
		w.put(w.text[start:at.start])
	default:
		w.rescue(start, w.spans[was.Key].end, style.indent)
		w.fresh(item.Key, true)
		w.put(w.text[w.spans[was.Key].end:at.start])
	}
	if style.width > 0 && len(commentsIn(w.text[at.start:at.end])) == 0 {
		w.row(item, style.width)
	} else {
		w.patch(was, item)
	}
}

// leadOf returns where the space and the comments before an item begin.
func (w *patcher) leadOf(group *Node, index int) int {
	if index == 0 {
		return w.spans[group].inside
	}
	return w.spans[group.Items[index-1]].tail
}

// indentOfItems reports whether a group's items start on a line of their own, and with what indent.
func (w *patcher) indentOfItems(group *Node, outer string) (indent string, lined bool) {
	first := group.Items[0]
	if first.Key != nil {
		first = first.Key
	}
	lead := w.text[w.spans[group].inside:w.spans[first].start]
	if i := strings.LastIndexByte(lead, '\n'); i >= 0 {
		return indentOf(lead[i+1:]), true
	}
	return outer + indentation, false
}

// matrixWidth is [Node.columnWidth] for a list of lists of numbers, whose columns must stay aligned, and otherwise 0.
func (n *Node) matrixWidth() int {
	if slices.ContainsFunc(n.Items, func(row *Node) bool { return row.Kind != List }) {
		return 0
	}
	return n.columnWidth()
}
