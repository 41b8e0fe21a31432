package career

import "carom/levels"

// Chapter is a chapter, with the levels that it spans.
type Chapter struct {
	levels.Chapter
	// Number counts from 1. First is the index of its first level, and End that of the level after its last.
	Number, First, End int
}

// Chapters lists those that some levels have. Levels before the first belong to none.
func Chapters(all []levels.Level) (found []Chapter) {
	for i := range all {
		if all[i].Chapter.Title == "" {
			continue
		}
		if len(found) > 0 {
			found[len(found)-1].End = i
		}
		found = append(found, Chapter{all[i].Chapter, len(found) + 1, i, len(all)})
	}
	return found
}

// Chapter returns the one that holds a level of the course, or else the zero Chapter.
func (c *Course) Chapter(index int) Chapter {
	for _, chapter := range Chapters(c.Levels) {
		if index >= chapter.First && index < chapter.End {
			return chapter
		}
	}
	return Chapter{}
}
