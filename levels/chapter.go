package levels

import "carom/levels/ron"

// Chapter begins on the level that has it, and runs until the next one begins. The zero value begins none.
type Chapter struct {
	Title string
	// Opening is shown before its first level, and Closing after its last.
	Opening, Closing string
}

// ChapterLength is the number of levels in each chapter of the [Campaign].
const ChapterLength = 8

// ChapterTitles returns the title of each chapter of the [Campaign], in the order of play.
func ChapterTitles() (titles []string) {
	for _, level := range Campaign() {
		if level.Chapter.Title != "" {
			titles = append(titles, level.Chapter.Title)
		}
	}
	return titles
}

var chapterFields = []string{"title", "opening", "closing"}

var chapterForm = Form{
	Name: "chapter", Kind: RecordForm, Example: `(title: "A new chapter")`,
	Help: "A chapter begins on this level, and runs until the next one begins.", Default: "none",
	Parts: []Form{
		{Name: "title", Kind: TextForm, Required: true, Help: "The chapter's name."},
		{Name: "opening", Kind: TextForm, Help: "One line, shown before its first level."},
		{Name: "closing", Kind: TextForm, Help: "One line, shown after its last level."},
	},
}

// texts lists the texts in the order of chapterFields.
func (c *Chapter) texts() []*string { return []*string{&c.Title, &c.Opening, &c.Closing} }

func readChapter(d *decoder, n *ron.Node, l *Level) {
	if !isStruct(n) {
		d.expected(n, "chapter", `named fields, such as (title: "The Works", opening: "Mind the gears.")`)
		return
	}
	d.fieldNames(n, chapterFields)
	before := d.errors
	for i, name := range chapterFields {
		if value := n.Field(name).Option(); value != nil {
			*l.Chapter.texts()[i] = tidyLine(d.text(value, name))
		}
	}
	if l.Chapter.Title == "" && d.errors == before {
		d.fail(n, `a chapter needs a title, such as (title: "The Works")`)
	}
}

func writeChapter(l *Level) *ron.Node {
	if l.Chapter.Title == "" {
		return nil
	}
	n := ron.NewGroup(ron.Struct)
	for i, name := range chapterFields {
		if text := writeText(*l.Chapter.texts()[i]); text != nil {
			n.Items = append(n.Items, text.Named(name))
		}
	}
	return n
}
