package ron

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Parse reads UTF-8 text, or UTF-16 with a byte-order mark. Its error is always an [*Error].
func Parse(data []byte) (*Document, error) {
	if len(data) > MaxSize {
		return nil, &Error{Message: "the file is over the limit of 1 MiB"}
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	if err != nil {
		return nil, &Error{Message: err.Error()}
	}
	unix := lineEnds.Replace(text)
	p := parser{scanner: scanner{rest: unix, at: Position{1, 1}}}
	p.requireText()
	doc := p.document()
	if p.err != nil {
		return nil, p.err
	}
	doc.text, doc.crlf = unix, strings.Count(text, "\r\n") == strings.Count(unix, "\n") && text != unix
	return doc, nil
}

type parser struct {
	scanner
	depth int
	// spans, unless it is nil, is told where each value stands in a text of size bytes.
	spans    map[*Node]*span
	size     int
	unwanted span
}

func (p *parser) offset() int { return p.size - len(p.rest) }

// mark returns the span to fill in for a node.
func (p *parser) mark(n *Node) *span {
	if p.spans == nil {
		return &p.unwanted
	}
	if p.spans[n] == nil {
		p.spans[n] = &span{}
	}
	return p.spans[n]
}

func (p *parser) requireText() {
	for i, r := range p.rest {
		if r == 0 || r == utf8.RuneError && !strings.HasPrefix(p.rest[i:], string(utf8.RuneError)) {
			p.take(i)
			p.fail(p.at, "this is not UTF-8 text: save the file as UTF-8")
			return
		}
	}
}

func (p *parser) document() *Document {
	doc := &Document{}
	above := p.comments()
	for at := p.at; p.accept("#"); at = p.at {
		above = append(above, p.comments()...)
		marked := p.accept("!")
		attribute := p.item(above)
		if !marked || attribute.Kind != List {
			p.fail(at, "an attribute looks like #![enable(implicit_some)]")
		}
		doc.Attributes = append(doc.Attributes, attribute)
		above = p.comments()
	}
	if p.rest == "" {
		p.fail(Position{}, "the file is empty")
	}
	doc.Root = p.item(above)
	doc.End = p.comments()
	if p.rest != "" {
		p.fail(p.at, "found %s after the value had ended: is there a closing bracket too many above?", p.found())
	}
	return doc
}

// item parses a value with the comments before it and on the rest of its line.
func (p *parser) item(above []string) *Node {
	above = append(above, p.comments()...)
	start := p.offset()
	n := p.value()
	at := p.mark(n)
	at.start, at.end, at.tail = start, p.offset(), p.offset()
	n.Above = append(above, n.Above...)
	n.After = append(n.After, p.commentsOnLine()...)
	return n
}

func (p *parser) value() *Node {
	n := &Node{Position: p.at}
	switch r := p.peek(); {
	case r == '(':
		return p.group(n, Tuple)
	case r == '[':
		return p.group(n, List)
	case r == '{':
		return p.group(n, Map)
	case strings.ContainsRune("0123456789+-.", r):
		return p.number()
	}
	if str := p.str(); str != nil {
		return str
	}
	n.Kind, n.Text = Word, p.word()
	if n.Text == "" {
		p.fail(p.at, `expected a value, such as 20, "text" or [1, 2], but found %s`, p.found())
	}
	afterWord := p.scanner
	between := p.comments()
	if p.peek() == '(' {
		n.Above = between
		return p.group(n, Tuple)
	}
	p.scanner = afterWord
	return n
}

// group parses brackets and what they hold. A Tuple turns out to be a Struct when its first item has a key.
func (p *parser) group(n *Node, kind Kind) *Node {
	n.Kind = kind
	open, shut := kind.brackets()
	opened := p.at
	p.accept(open)
	p.mark(n).inside = p.offset()
	p.depth++
	defer func() { p.depth-- }()
	if p.depth > maxDepth {
		p.fail(opened, "brackets are nested over the limit of %d deep", maxDepth)
	}

	pending, separated := p.comments(), true
	for !p.accept(shut) {
		if p.rest == "" {
			p.fail(opened, "this '%s' is never closed: add a '%s'", open, shut)
			break
		}
		if !separated {
			p.fail(p.at, "expected ',' or the '%s' that closes the '%s' on line %d, but found %s", shut, open, opened.Line, p.found())
		}
		var item *Node
		item, pending = p.entry(n, pending)
		n.Items = append(n.Items, item)
		if separated = p.accept(","); separated {
			item.After = append(item.After, pending...)
			comma := p.offset()
			onLine := p.commentsOnLine()
			if p.mark(item).tail = comma; len(onLine) > 0 {
				p.mark(item).tail = p.offset()
			}
			item.After = append(item.After, onLine...)
			pending = p.comments()
		}
	}
	n.Below = pending
	return n
}

// entry parses one item of a group, with its key if it has one. It also returns the comments that follow.
func (p *parser) entry(group *Node, above []string) (*Node, []string) {
	first := p.item(above)
	following := p.comments()
	keyed := p.peek() == ':'
	if keyed && group.Kind == Tuple && len(group.Items) == 0 {
		group.Kind = Struct
	}
	if group.Kind != Struct && group.Kind != Map {
		return first, following
	}
	if group.Kind == Struct && first.Kind != Word {
		p.fail(first.Position, "expected the name of a field, without quotes")
	}
	if !p.accept(":") {
		p.fail(p.at, "expected ':' after %.30q, but found %s", first.Text, p.found())
	}
	item := p.item(append(append(first.Above, first.After...), following...))
	first.Above, first.After = nil, nil
	if name, raw := strings.CutPrefix(first.Text, rawPrefix); raw && group.Kind == Struct {
		first.Text, first.Literal = name, first.Text
	}
	item.Key = first
	return item, p.comments()
}
