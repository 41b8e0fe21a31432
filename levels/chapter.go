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

var chapterField = field{property: optional("chapter", record("chapter", `(title: "A new chapter")`, chapterProperties), func(l *Level) *Chapter { return &l.Chapter }).
	about("A chapter begins on this level, and runs until the next one begins.", "none")}

var chapterProperties = []property[Chapter]{
	required("title", chapterTitle, func(c *Chapter) *string { return &c.Title }).
		about("The chapter's name.", ""),
	optional("opening", label, func(c *Chapter) *string { return &c.Opening }).
		about("One line, shown before its first level.", ""),
	optional("closing", label, func(c *Chapter) *string { return &c.Closing }).
		about("One line, shown after its last level.", ""),
}

var chapterTitle = codec[string]{
	form: label.form,
	read: func(d *decoder, n *ron.Node, what string) string {
		title := label.read(d, n, what)
		if title == "" && n.Kind == ron.String {
			d.fail(n, "a chapter's title must not be empty")
		}
		return title
	},
	write: label.write,
}
