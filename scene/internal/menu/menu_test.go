package menu

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/device/controls"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
)

// tester works a menu as a player would, and is its host.
type tester struct {
	*Menu
	screen   *canvas.Canvas
	size     image.Point
	on       canvas.Screen
	pictures []int
	heard    []Cue
}

var sharedCanvas = canvas.New()

func openPage(page Page) *tester {
	settings := configs.Default().Settings
	bindings := controls.Bind(settings.Keys)
	d := &tester{screen: sharedCanvas, size: image.Pt(1280, 720)}
	d.Menu = New(d, &settings, &bindings)
	d.Push(page)
	return d
}

func (d *tester) Scratch() *canvas.Canvas {
	d.screen.SetAccessibility(d.Settings.Accessibility)
	d.screen.Reset(d.size.X, d.size.Y)
	d.screen.SetScreen(d.on)
	return d.screen
}

func (d *tester) Picture(level *levels.Level, width, height int) image.Image {
	d.pictures = append(d.pictures, level.Number)
	return image.NewRGBA(image.Rect(0, 0, width, height))
}

func (d *tester) Play(cue Cue) { d.heard = append(d.heard, cue) }

func (d *tester) look() { d.Draw(d.Scratch()) }

func (d *tester) tap(keys ...platform.Key) {
	for _, key := range keys {
		d.Handle(platform.Event{Kind: platform.Press, Key: key})
		d.Handle(platform.Event{Kind: platform.Release, Key: key})
	}
}

func (d *tester) clickAt(at canvas.Point) {
	for _, kind := range []platform.EventKind{platform.Point, platform.Press, platform.Release} {
		d.Handle(platform.Event{Kind: kind, Key: platform.MouseLeft, At: at})
	}
}

// widgets returns the page's widgets, in the order in which it lays them out.
func (d *tester) widgets() []target {
	d.look()
	return append([]target(nil), d.targets...)
}

func items(count int, chosen *int) (all []Item) {
	for i := range count {
		all = append(all, Item{Label: fmt.Sprint("Item ", i), Detail: strings.Repeat("long ", 40), Do: func() { *chosen = i }})
	}
	return all
}

func cards(count int) (all []Card) {
	for i := range count {
		all = append(all, Card{Level: &levels.Level{Number: i + 1}})
	}
	return all
}

// everyPage returns a new page of each kind, and of each tab.
func everyPage() map[string]Page {
	pages := map[string]Page{
		"title":    &Title{Items: items(10, new(int))},
		"pause":    &Dialog{Heading: "Paused", Items: items(6, new(int)), Dismiss: func() {}},
		"over":     &Dialog{Heading: "Game over", Figure: "5 points", Note: "One\nTwo", Items: items(5, new(int))},
		"list":     &List{Items: items(5, new(int)), Footnote: "More"},
		"empty":    &List{Footnote: "Nothing"},
		"levels":   &Levels{Cards: cards(7)},
		"scores":   &Scores{Tabs: []string{"A", "B"}, Tables: [][]Score{{{Name: "N", Fresh: true}}, nil}, Places: 10},
		"chapters": &Levels{Cards: cards(12), PageStarts: []int{0, 6}},
		"pages":    &List{Items: items(12, new(int))},
		"result":   fullResult(new(string)),
		"opening":  &Interlude{Title: "Title", Words: "Words", Done: func() {}},
		"ending":   &Interlude{Title: "Title", Cards: cards(60), Last: true, Done: func() {}},
		"name":     &NameEntry{Text: "Player"},
	}
	for tab, name := range settingsTabs {
		pages["settings "+name] = &Settings{tab: tab}
	}
	for tab, name := range helpTabs {
		pages["help "+name] = &Help{tab: tab}
	}
	return pages
}

func TestEveryWidgetIsInTheWindowAndUnderItsOwnClicksAtAnySize(t *testing.T) {
	for _, size := range []image.Point{{160, 120}, {320, 900}, {800, 600}, {2560, 1080}, {3840, 2160}} {
		for name, page := range everyPage() {
			d := openPage(page)
			d.size, d.Settings.Accessibility.TextSize = size, 1.5
			for i, widget := range d.widgets() {
				corner := canvas.Pt(widget.Right()-1, widget.Bottom()-1)
				require.True(t, d.screen.Bounds().Contains(canvas.Pt(widget.X, widget.Y)) && d.screen.Bounds().Contains(corner), "%s at %v", name, size)
				d.Handle(platform.Event{Kind: platform.Point, At: widget.Centre()})
				require.Equal(t, i, d.visit.focus, "%s at %v", name, size)
			}
		}
	}
}

func TestAWindowOfOnePixelBreaksNoPage(t *testing.T) {
	for name, page := range everyPage() {
		d := openPage(page)
		d.size = image.Pt(1, 1)
		assert.NotPanics(t, func() {
			d.look()
			d.Advance(time.Second, platform.Sticks{})
			d.tap(platform.KeyDown, platform.KeyRight)
			d.clickAt(canvas.Pt(0, 0))
		}, name)
	}
}

func TestTheArrowsAloneReachEveryWidget(t *testing.T) {
	for name, page := range everyPage() {
		d := openPage(page)
		widgets := d.widgets()
		reached := map[int]bool{d.visit.focus: true}
		for next := []int{d.visit.focus}; len(next) > 0; next = next[1:] {
			keys := []platform.Key{platform.PadUp, platform.PadDown, platform.PadLeft, platform.PadRight}
			if widgets[next[0]].adjusts {
				keys = keys[:2]
			}
			for _, key := range keys {
				d.visit.focus = next[0]
				if d.tap(key); !reached[d.visit.focus] {
					reached[d.visit.focus], next = true, append(next, d.visit.focus)
				}
			}
		}
		assert.Len(t, reached, len(widgets), name)
	}
}

func TestUpAloneOrDownAloneComesToBackPastThePager(t *testing.T) {
	const back = 0
	for _, size := range []image.Point{{1280, 720}, {390, 844}, {844, 390}} {
		for _, key := range []platform.Key{platform.KeyUp, platform.KeyDown} {
			for _, page := range []Page{&List{Items: items(12, new(int))}, &Levels{Cards: cards(19)}} {
				d := openPage(page)
				d.size, d.on = size, canvas.Screen{Density: 1}
				for range d.widgets() {
					if d.visit.focus != back {
						d.tap(key)
					}
				}
				assert.Equal(t, back, d.visit.focus, "%s on %T at %v", key, page, size)
			}
		}
	}
}

func TestHelpCutsNoWordsShort(t *testing.T) {
	for tab, name := range helpTabs {
		d := openPage(&Help{tab: tab})
		for focus := range d.widgets() {
			d.visit.focus = focus
			d.look()
			require.NotContains(t, d.screen.Transcript(), "…", name)
		}
	}
}

func TestDrawingAPageAllocatesNothing(t *testing.T) {
	for name, page := range everyPage() {
		d := openPage(page)
		d.look()
		assert.Zero(t, testing.AllocsPerRun(5, d.look), name)
	}
}

func TestEachDeviceAloneChoosesAndGoesBack(t *testing.T) {
	for device, use := range map[string]func(d *tester){
		"keyboard": func(d *tester) { d.tap(platform.KeyDown, platform.KeyEnter, platform.KeyEscape) },
		"d-pad":    func(d *tester) { d.tap(platform.PadDown, platform.PadA, platform.PadB) },
		"stick": func(d *tester) {
			d.Advance(time.Millisecond, platform.Sticks{Left: geom.V(0.2, -0.9)})
			d.Advance(100*time.Millisecond, platform.Sticks{Left: geom.V(0.2, -0.9)})
			d.tap(platform.PadA, platform.PadB)
		},
		"mouse": func(d *tester) {
			widgets := d.widgets()
			d.clickAt(widgets[len(widgets)-1].Centre())
			d.clickAt(widgets[0].Centre())
		},
	} {
		chosen := -1
		d := openPage(&List{Items: items(3, &chosen), Start: 1})
		use(d)
		assert.Equal(t, 2, chosen, device)
		assert.Nil(t, d.Top(), device)
	}
}

func TestAHeldStickRepeats(t *testing.T) {
	chosen := -1
	d := openPage(&Title{Items: items(9, &chosen)})
	for range 55 {
		d.Advance(10*time.Millisecond, platform.Sticks{Left: geom.V(0, -1)})
	}
	d.tap(platform.PadA)
	assert.Equal(t, 3, chosen)
}

func TestAClickThatWasAimedAtNoButtonResumes(t *testing.T) {
	chosen, resumed := -1, 0
	d := openPage(&Dialog{Items: items(6, &chosen), Dismiss: func() { resumed++ }})
	giveUp := d.widgets()[2].Centre()

	d.Handle(platform.Event{Kind: platform.Press, Key: platform.MouseLeft, At: giveUp}) // where the pointer happened to come back
	d.clickAt(canvas.Pt(5, 5))
	d.tap(platform.KeyEscape, platform.PadStart, platform.PadB)
	assert.Equal(t, 5, resumed)
	assert.Equal(t, -1, chosen)

	d.clickAt(giveUp)
	assert.Equal(t, 2, chosen)
}

func TestLevelPicturesAreMadeOnlyForThePageInView(t *testing.T) {
	chosen := -1
	d := openPage(&Levels{Cards: cards(19), Start: 9, Choose: func(index int) { chosen = index }})
	browse := func() {
		for range 12 {
			d.look()
			d.Advance(time.Millisecond, platform.Sticks{})
		}
	}
	browse()
	assert.Equal(t, []int{9, 10, 11, 12, 13, 14, 15, 16}, d.pictures)

	d.pictures = nil
	d.tap(platform.KeyRight, platform.KeyRight, platform.KeyRight) // off the side, on to the next page
	browse()
	assert.Equal(t, []int{17, 18, 19}, d.pictures)
	d.tap(platform.KeyEnter)
	assert.Equal(t, 16, chosen)
}

func TestANameIsTypedOrPicked(t *testing.T) {
	var name string
	d := openPage(&NameEntry{Text: "Old", Done: func(entered string) { name = entered }})
	for _, letter := range " Zoë\x1b  Qx" {
		d.Handle(platform.Event{Kind: platform.Text, Rune: letter})
	}
	d.tap(platform.KeyBackspace, platform.KeySpace, platform.KeyEnter)
	assert.Equal(t, "Zoë Q", name)

	d.clickAt(d.widgets()[1].Centre())
	for range 2 * longestName {
		d.tap(platform.PadA)
	}
	d.tap(platform.PadX, platform.PadStart)
	assert.Equal(t, "Zoë QAAAAAA", name, "one short of the longest, less the spare spaces")
}

func TestEverySettingCanBeChangedAndReset(t *testing.T) {
	changed := map[string]bool{}
	for _, tab := range []int{videoTab, soundTab, controlsTab, accessibilityTab} {
		d := openPage(&Settings{tab: tab})
		const reset, tabs = 1, 2
		for range d.widgets()[tabs+1:] {
			d.tap(platform.PadDown, platform.PadLeft)
		}
		for _, difference := range configs.Differences(configs.Default(), configs.Config{Settings: *d.Settings}) {
			changed[difference.Key.Name] = true
		}
		d.clickAt(d.widgets()[reset].Centre())
		assert.Equal(t, configs.Default().Settings, *d.Settings)
	}
	for _, key := range configs.Keys() {
		if key.File == configs.SettingsFile && !strings.HasPrefix(key.Name, "settings.keys.") {
			assert.True(t, changed[key.Name], key.Name)
		}
	}
}

func TestDraggingASliderStopsAtItsRange(t *testing.T) {
	d := openPage(&Settings{tab: controlsTab})
	row := d.widgets()[3]
	d.clickAt(canvas.Pt(row.X+10, row.Centre().Y))
	assert.InDelta(t, 1, d.Settings.Controls.MouseSensitivity, 0, "a click on the words changes nothing")

	d.Handle(platform.Event{Kind: platform.Press, Key: platform.MouseLeft, At: canvas.Pt(row.Right()-200, row.Centre().Y)})
	d.Handle(platform.Event{Kind: platform.Point, At: canvas.Pt(5000, 0)})
	d.Handle(platform.Event{Kind: platform.Release, Key: platform.MouseLeft})
	d.Handle(platform.Event{Kind: platform.Point, At: row.Centre()})
	assert.InDelta(t, 5, d.Settings.Controls.MouseSensitivity, 0)
}

func TestRemappingTakesAKeyOfTheRightDeviceOnly(t *testing.T) {
	d := openPage(&Settings{tab: keysTab})
	keyboard, pad := d.widgets()[3].Centre(), d.widgets()[5].Centre()

	for _, cancel := range []platform.Key{platform.KeyEscape, platform.MouseRight, platform.PadA} {
		d.clickAt(keyboard)
		d.tap(cancel)
	}
	require.Equal(t, configs.Default().Settings.Keys, d.Settings.Keys)

	d.clickAt(keyboard)
	d.tap(platform.KeyJ)
	d.clickAt(pad)
	d.tap(platform.PadLT)
	assert.EqualValues(t, "J, Pad LT", d.Settings.Keys.Left)

	d.tap(platform.KeyEnter, platform.KeyDelete)
	assert.EqualValues(t, "J", d.Settings.Keys.Left)
}

func TestAListAsksOnceForEachDetailThatShows(t *testing.T) {
	var asked []int
	d := openPage(&List{Items: make([]Item, 100), Start: 97, Detail: func(index int) string {
		asked = append(asked, index)
		return "20 levels"
	}})
	d.look()
	d.look()
	assert.Equal(t, []int{96, 97, 98, 99}, asked)
}

func TestAnActionThatLosesItsKeySaysSoAndAsksForAnother(t *testing.T) {
	page := &Settings{tab: keysTab}
	d := openPage(page)
	keyboard := func(action controls.Action) canvas.Point { return d.widgets()[3*int(action)].Centre() }

	d.clickAt(keyboard(controls.Pause))
	d.tap(platform.KeySpace)
	assert.Equal(t, "“Serve, fire” has lost Space. Choose another for it", page.notice)
	d.tap(platform.KeyLeftShift)
	assert.EqualValues(t, "Left Shift, Click, Pad A", d.Settings.Keys.Serve)

	d.clickAt(keyboard(controls.Pause))
	d.tap(platform.KeyM)
	assert.Equal(t, "“Mute” had M, and is now on Space", page.notice)
	assert.Equal(t, controls.NoAction, page.asking)
}

func TestOnTheNamePageOnlyALetterThatWasAimedAtIsAdded(t *testing.T) {
	var name string
	d := openPage(&NameEntry{Text: "Old", Done: func(entered string) { name = entered }})
	letter := d.widgets()[7].Centre()
	for range 4 {
		d.Handle(platform.Event{Kind: platform.Press, Key: platform.MouseLeft, At: letter}) // where the last page's button was
	}
	d.Handle(platform.Event{Kind: platform.Point, At: letter})
	d.tap(platform.KeyEnter)
	assert.Equal(t, "Old", name)

	d.tap(platform.KeyRight, platform.KeyEnter)
	d.Handle(platform.Event{Kind: platform.Text, Rune: 'i'})
	d.tap(platform.KeyEnter)
	assert.Equal(t, "Hi", name, "the arrows pick, until something is typed")
}
