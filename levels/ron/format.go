package ron

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
)

const indentation = "    "

// Format writes the document tidily: a field a line, short tuples, lists and entries of lists on one line, and rows of numbers in
// aligned columns. Literals keep their spelling, and no comment is lost.
func (d *Document) Format() []byte {
	var w writer
	for _, attribute := range d.Attributes {
		w.comments(attribute.Above)
		w.WriteString("#!")
		w.value(attribute, 0)
		w.endLine(attribute.After)
	}
	w.comments(d.Root.Above)
	w.value(d.Root, 0)
	w.endLine(d.Root.After)
	w.comments(d.End)
	return w.Bytes()
}

type writer struct {
	bytes.Buffer
	// margin starts every line but the first.
	margin string
	depth  int
}

func (w *writer) indent() { w.WriteString(w.margin + strings.Repeat(indentation, w.depth)) }

func (w *writer) comments(comments []string) {
	for _, comment := range comments {
		w.indent()
		w.WriteString(comment + "\n")
	}
}

// endLine ends a line with its comments. Those that follow a // comment need lines of their own.
func (w *writer) endLine(comments []string) {
	for len(comments) > 0 {
		comment := comments[0]
		comments = comments[1:]
		w.WriteString(" " + comment)
		if strings.HasPrefix(comment, "//") {
			break
		}
	}
	w.WriteString("\n")
	w.comments(comments)
}

// value writes n, padding the numbers in it to width.
func (w *writer) value(n *Node, width int) {
	switch n.Kind {
	case String:
		w.WriteString(cmp.Or(n.Literal, quote(n.Text)))
	case Number:
		w.WriteString(strings.Repeat(" ", max(0, width-len(n.Text))) + n.Text)
	case Word:
		if n.Literal == rawPrefix+n.Text {
			w.WriteString(rawPrefix)
		}
		w.WriteString(n.Text)
	default:
		open, shut := n.Kind.brackets()
		w.WriteString(n.Text + open)
		if n.fitsOneLine() {
			w.itemsOnOneLine(n, width)
		} else {
			w.itemsOnLines(n)
		}
		w.WriteString(shut)
	}
}

func (w *writer) itemsOnOneLine(n *Node, width int) {
	for i, item := range n.Items {
		if i > 0 {
			w.WriteString(", ")
		}
		w.value(item, width)
	}
}

func (w *writer) itemsOnLines(n *Node) {
	width := n.columnWidth()
	w.WriteString("\n")
	w.depth++
	for _, item := range n.Items {
		w.comments(item.Above)
		w.indent()
		if item.Key != nil {
			w.value(item.Key, 0)
			w.WriteString(": ")
		}
		line, short := "", false
		if n.Kind == List && item.Kind == Struct {
			line, short = oneLine(item)
		}
		if short {
			w.WriteString(line)
		} else {
			w.value(item, width)
		}
		w.WriteString(",")
		w.endLine(item.After)
	}
	w.comments(n.Below)
	w.depth--
	w.indent()
}

// oneLine returns all of n on one line, and whether that is short and leaves out no comment but those around n.
func oneLine(n *Node) (line string, short bool) {
	const longest = 200
	if n.Kind < Tuple {
		var w writer
		w.value(n, 0)
		return w.String(), true
	}
	open, shut := n.Kind.brackets()
	line = n.Text + open
	for i, item := range n.Items {
		text, short := oneLine(item)
		if item.Key != nil {
			key, shortKey := oneLine(item.Key)
			text, short = key+": "+text, short && shortKey && len(item.Key.Comments()) == 0
		}
		if i > 0 {
			line += ", "
		}
		if line += text; !short || len(line) > longest || len(item.Above)+len(item.After) > 0 {
			return "", false
		}
	}
	return line + shut, len(n.Below) == 0
}

// fitsOneLine reports whether n's items follow its bracket directly. A tuple that stands alone always may, as may
// anything alone in a tuple, which gives #![enable(x)] and Some(( their usual look.
func (n *Node) fitsOneLine() bool {
	hugs := len(n.Items) == 1 && (n.Kind == Tuple || n.Items[0].Kind == Tuple)
	return len(n.Below) == 0 && !slices.ContainsFunc(n.Items, func(item *Node) bool {
		return item.Key != nil || len(item.Above)+len(item.After) > 0 || len(item.Items) > 0 && !hugs
	})
}

// columnWidth returns the width of the widest number in a list of rows. One very long number does not stretch the rest.
func (n *Node) columnWidth() (width int) {
	const widest = 8
	for _, row := range n.Items {
		for _, cell := range row.Items {
			if n.Kind == List && row.Kind != Struct && cell.Kind == Number && len(cell.Text) <= widest {
				width = max(width, len(cell.Text))
			}
		}
	}
	return width
}
