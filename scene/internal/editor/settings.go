package editor

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"carom/levels"
	"carom/scene/internal/canvas"
)

// setting is a value of the level that is typed.
type setting struct {
	label, help string
	// blank is shown while the field is empty.
	blank string
	lines int
	get   func(*levels.Level) string
	// set reports whether the text is valid. If not, it changes nothing.
	set func(l *levels.Level, text string) bool
}

// The settings, in the order that Tab goes through them.
const (
	nameSetting = iota
	numberSetting
	authorSetting
	descriptionSetting
	hintSetting
	downSetting
	leftSetting
	rewardSetting
	burnSetting
)

var settings = [...]setting{
	nameSetting: textSetting("Name", "Shown as the level starts.", 1, func(l *levels.Level) *string { return &l.Name }),
	numberSetting: {
		label: "Number", help: "A whole number, which --level and the cheat keys go by.", lines: 1,
		get: func(l *levels.Level) string { return strconv.Itoa(l.Number) },
		set: func(l *levels.Level, text string) bool {
			number, err := strconv.ParseUint(text, 10, 31)
			if err == nil {
				l.Number = int(number)
			}
			return err == nil
		},
	},
	authorSetting:      textSetting("Author", "Who made it.", 1, func(l *levels.Level) *string { return &l.Author }),
	descriptionSetting: textSetting("Description", "For lists of levels. Shift+Enter starts a new line.", 3, func(l *levels.Level) *string { return &l.Description }),
	hintSetting:        textSetting("Hint", "One line of advice, shown before the serve.", 1, func(l *levels.Level) *string { return &l.Hint }),
	downSetting:        gravitySetting("Gravity down", func(g *levels.Gravity) *float64 { return &g.Down }),
	leftSetting:        gravitySetting("Gravity left", func(g *levels.Gravity) *float64 { return &g.Left }),
	rewardSetting:      chanceSetting("Rewards %", "hold a reward", func(l *levels.Level) **float64 { return &l.RewardChance }),
	burnSetting:        chanceSetting("Burnable %", "be burnable", func(l *levels.Level) **float64 { return &l.BurnChance }),
}

func textSetting(label, help string, lines int, in func(*levels.Level) *string) setting {
	return setting{
		label: label, help: help, lines: lines,
		get: func(l *levels.Level) string { return *in(l) },
		set: func(l *levels.Level, text string) bool { *in(l) = text; return true },
	}
}

func gravitySetting(label string, in func(*levels.Gravity) *float64) setting {
	return setting{
		label: label, help: "The pull on balls in u/s²: 2 is light, 10 is the Earth's and 20 is heavy. Below 0 pulls the other way.", blank: "none", lines: 1,
		get: func(l *levels.Level) string {
			if pull := *in(&l.Gravity); pull != 0 && !l.Gravity.Wanders() {
				return strconv.FormatFloat(pull, 'g', -1, 64)
			}
			return ""
		},
		set: func(l *levels.Level, text string) bool {
			pull, ok := parseNumber(text, -levels.MaxGravity, levels.MaxGravity)
			if ok && l.Gravity.Wanders() {
				l.Gravity = levels.Gravity{}
			}
			if ok {
				*in(&l.Gravity) = pull
			}
			return ok
		},
	}
}

func chanceSetting(label, what string, in func(*levels.Level) **float64) setting {
	return setting{
		label: label, help: "The chance, from 0 to 100, that the dice make a plain or multi-hit brick " + what + ".", blank: "default", lines: 1,
		get: func(l *levels.Level) string {
			if *in(l) == nil {
				return ""
			}
			return fmt.Sprintf("%.6g", **in(l)*100)
		},
		set: func(l *levels.Level, text string) bool {
			percent, ok := parseNumber(strings.TrimRight(text, "% "), 0, 100)
			if text == "" {
				*in(l) = nil
			} else if ok {
				*in(l) = new(math.Round(percent*1e6) / 1e8) // so that the file says 0.07, not 0.07000000000000001
			}
			return ok
		},
	}
}

// parseNumber takes a decimal comma too, and nothing for 0.
func parseNumber(text string, least, most float64) (float64, bool) {
	if text == "" {
		return 0, true
	}
	x, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return x, err == nil && x >= least && x <= most
}

func (e *Editor) drawLevelPanel(body canvas.Rect) {
	pair := func(first, second int, secondWidth float64) {
		row := e.top(&body, 46)
		r := e.right(&row, secondWidth)
		e.right(&row, 6)
		e.drawField(row, first)
		e.drawField(r, second)
	}
	e.caption(&body, "LEVEL")
	pair(nameSetting, numberSetting, 52)
	e.drawField(e.top(&body, 46), authorSetting)
	e.drawField(e.top(&body, 80), descriptionSetting)
	e.drawField(e.top(&body, 46), hintSetting)
	e.top(&body, 6)
	e.drawTheme(e.top(&body, 28))
	e.top(&body, 6)
	e.caption(&body, "RULES")
	pair(downSetting, leftSetting, 103)
	pair(rewardSetting, burnSetting, 103)
	e.top(&body, 6)
	e.drawSwitches(e.top(&body, 28))
	e.top(&body, 6)
	e.drawFindings(body)
}

// change returns what a click does to make one change to the level.
func (e *Editor) change(change func(*levels.Level)) func() {
	return func() {
		e.settle()
		e.doc.Do(change)
	}
}

func (e *Editor) drawSwitches(row canvas.Rect) {
	wanders := e.Level().Gravity.Wanders()
	e.button(e.left(&row, 142), "Wandering gravity", wanders, "Gravity changes about every second.", e.change(func(l *levels.Level) {
		if l.Gravity = (levels.Gravity{}); !wanders {
			l.Gravity = levels.WanderingGravity()
		}
	}))
	e.left(&row, 6)
	e.button(row, "Life", e.Level().Life, "The bricks step Conway's Game of Life while a ball is in play.", e.change(func(l *levels.Level) { l.Life = !l.Life }))
}

func (e *Editor) drawTheme(row canvas.Rect) {
	const tip, prefix = "The cloth and the rails. Without a theme the game picks one.", "ground/"
	profiles := []string{""}
	for _, theme := range e.themes {
		profiles = append(profiles, prefix+theme)
	}
	now := e.Level().Presentation.Ground
	step := func(by int) func() {
		to := profiles[(slices.Index(profiles, now)+by+2*len(profiles))%len(profiles)]
		return e.change(func(l *levels.Level) { l.Presentation.Ground = to })
	}
	name := "automatic"
	if now != "" {
		name = strings.TrimPrefix(now, prefix)
	}
	e.button(row, "Theme: "+name, false, tip, step(1))
	back := e.left(&row, 30)
	e.spot(back, tip, step(-1))
	e.icon(back.Centre(), previous, e.c.Palette.Accent)
	e.icon(e.right(&row, 30).Centre(), next, e.c.Palette.Accent)
}

// sentence gives a message a capital and a full stop.
func sentence(message string) string {
	first, size := utf8.DecodeRuneInString(message)
	return string(unicode.ToUpper(first)) + message[size:] + "."
}
