package levels_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/levels"
)

func TestAChapterIsReadAsTypedAndWrittenBack(t *testing.T) {
	file := mustParse(t, `(number: 1, matrix: [], Chapter: Some((Title: " The  Works ", closing: Some("Oiled."))))`)
	assert.Equal(t, levels.Chapter{Title: "The Works", Closing: "Oiled."}, file.Level.Chapter)
	assert.Equal(t, file.Level, mustParse(t, string(levels.Marshal(&file.Level))).Level)

	assert.Contains(t, rewrite(t, file, func(l *levels.Level) { l.Chapter.Opening = "Mind the gears." }), "Mind the gears.")
	assert.NotContains(t, rewrite(t, file, func(l *levels.Level) { l.Chapter = levels.Chapter{} }), "hapter")
}

func TestAChapterNeedsATitle(t *testing.T) {
	for chapter, message := range map[string]string{
		`(opening: "Hello")`: "chapter needs the field title", `(title: " ")`: "must not be empty",
		`"The Works"`: "chapter must be named fields", `(title: 3)`: "title must be",
	} {
		file := mustParse(t, "(number: 1, matrix: [], chapter: "+chapter+")")
		assert.Contains(t, fmt.Sprint(file.Warnings()), message)
		assert.Zero(t, file.Level.Chapter)
	}
}

func TestTheCampaignsChaptersBeginAtEveryEighthLevel(t *testing.T) {
	for i, level := range levels.Campaign() {
		assert.Equal(t, i%levels.ChapterLength == 0, level.Chapter.Title != "", level.Title())
	}
	assert.Equal(t, []string{"The Club Room", "After Midnight", "The Hustle", "Hard Slate", "Trick Shots"}, levels.ChapterTitles())
}

func TestValidateRefusesAChapterParOrMedalsThatNoFileCouldHave(t *testing.T) {
	for message, level := range map[string]levels.Level{
		"title must not be empty": {Chapter: levels.Chapter{Opening: "Hello"}},
		"par must be":             {Par: -1},
		"medals must rise":        {Medals: levels.Medals{Bronze: 3, Silver: 2, Gold: 1}},
	} {
		assert.ErrorContains(t, level.Validate(), message)
	}
}
