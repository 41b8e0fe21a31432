package menu

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"carom/scene/internal/device/controls"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
)

func fullResult(pressed *string) *Result {
	line := ResultLine{Label: "Curved shot", Remark: "Beats your 123", Value: "+123,456"}
	return &Result{
		Heading: "Table cleared", Title: "A table", Points: 1234567, Medals: [...]Medal{{"1,000", true}, {"2,000", true}, {"3,000", false}},
		Figures: []ResultLine{line, line, line}, Bonuses: []ResultLine{line, line, line, line, line, line, line},
		Next: Item{Label: "Next", Do: func() { *pressed += "next" }}, Again: func() { *pressed += "again" },
	}
}

func TestOnePressLeavesAResultAndOnePlaysAgain(t *testing.T) {
	for key, want := range map[platform.Key]string{
		platform.KeySpace: "next", platform.KeyEnter: "next", platform.KeyEscape: "next", platform.PadA: "next", platform.PadStart: "next",
		platform.KeyZ: "next", platform.KeyR: "again", platform.PadX: "again", platform.KeyD: "",
	} {
		var pressed string
		d := openPage(fullResult(&pressed))
		d.Bindings[platform.KeyZ] = controls.Serve
		d.tap(key)
		assert.Equal(t, want, pressed, key.String())
	}

	var pressed string
	d := openPage(fullResult(&pressed))
	again := d.widgets()[0].Centre()
	d.Handle(platform.Event{Kind: platform.Press, Key: platform.MouseLeft, At: again}) // the pointer only happens to lie there
	d.Handle(platform.Event{Kind: platform.Release, Key: platform.MouseLeft})
	d.clickAt(canvas.Pt(1, 1))
	d.clickAt(again)
	assert.Equal(t, "next"+"next"+"again", pressed)
}

func TestMedalsRingOneByOneAndThenTheResultRests(t *testing.T) {
	d := openPage(fullResult(new(string)))
	for range 200 {
		d.Advance(10*time.Millisecond, platform.Sticks{})
		d.look()
	}
	assert.Contains(t, d.screen.Transcript(), "1,234,567points")
	assert.Equal(t, []Cue{BronzeWon, SilverWon}, d.heard)
	d.Advance(time.Second, platform.Sticks{})
	assert.False(t, d.Stale())
}

func TestAnInterludeOutlastsADoubleClickAndDealsItsCards(t *testing.T) {
	done := 0
	d := openPage(&Interlude{Title: "The Works", Cards: cards(6), Done: func() { done++ }})
	d.clickAt(canvas.Pt(5, 5))
	assert.Zero(t, done)
	for range 40 {
		d.Advance(50*time.Millisecond, platform.Sticks{})
		d.look()
	}
	assert.Equal(t, []int{1, 2, 3, 4, 5, 6}, d.pictures)
	assert.Equal(t, []Cue{ChapterClosed}, d.heard)
	d.clickAt(canvas.Pt(5, 5))
	d.tap(platform.KeySpace, platform.PadB, platform.PadStart)
	assert.Equal(t, 4, done)
}
