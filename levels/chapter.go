package levels

// ChapterLength is the number of levels in each chapter of the [Campaign].
const ChapterLength = 8

// ChapterTitles returns the title of each chapter of the [Campaign], in the order of play.
func ChapterTitles() []string {
	return []string{"The Club Room", "After Midnight", "The Hustle", "Hard Slate", "Trick Shots"}
}
