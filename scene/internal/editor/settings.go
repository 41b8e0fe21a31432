package editor

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"carom/levels"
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
