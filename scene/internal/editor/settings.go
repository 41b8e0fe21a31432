package editor

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"carom/levels"
)

// setting is a value of the level that is typed.
type setting struct {
	// id tells it from the other fields, from one frame to the next.
	id, label, help string
	// blank is shown while the field is empty. prefix and unit stand on either side of a value.
	blank, prefix, unit string
	lines               int
	// span is set for a number that can be dragged.
	span *span
	get  func(*levels.Level) string
	// set changes nothing if it fails.
	set func(l *levels.Level, text string) error
}

// span is the range of a number.
type span struct {
	least, most float64
	whole       bool
}

// dragged returns a number as a drag by so many units leaves it. The step suits the range, or a large value.
func (s *span) dragged(start, by float64) float64 {
	const unitsPerStep = 4
	size := max(min(s.most-s.least, 1000)/100, math.Abs(start)/10)
	if s.most-s.least > 100 && s.most-s.least <= 200 {
		size = 0.1 // places, pulls and the like are small, whatever their range
	}
	digits := math.Floor(math.Log10(max(size, 0.001)))
	if s.whole {
		digits, by = max(digits, 0), by/2
	}
	steps := math.Round(start/math.Pow(10, digits) + by/unitsPerStep)
	rounded, _ := strconv.ParseFloat(fmt.Sprintf("%.0fe%.0f", steps, digits+0), 64) // without the noise of a product
	return max(s.least, min(s.most, rounded)) + 0
}

// The settings that are in no table of forms.
const (
	nameSetting = iota
	numberingSetting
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
	numberingSetting: {
		id: "Number", label: "Number", help: "A whole number, which --level and the cheat keys go by.", lines: 1,
		get: func(l *levels.Level) string { return strconv.Itoa(l.Number) },
		set: func(l *levels.Level, text string) error {
			number, err := strconv.ParseUint(text, 10, 31)
			if err != nil {
				return errors.New("the number must be whole, and not negative")
			}
			l.Number = int(number)
			return nil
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
		id: label, label: label, help: help, lines: lines,
		get: func(l *levels.Level) string { return *in(l) },
		set: func(l *levels.Level, text string) error { *in(l) = text; return nil },
	}
}

func gravitySetting(label string, in func(*levels.Gravity) *float64) setting {
	return setting{
		id: label, label: label, help: "The pull on balls in u/s²: 2 is light, 10 is the Earth's and 20 is heavy. Below 0 pulls the other way.", blank: "none", lines: 1,
		get: func(l *levels.Level) string {
			if pull := *in(&l.Gravity); pull != 0 && !l.Gravity.Wanders() {
				return strconv.FormatFloat(pull, 'g', -1, 64)
			}
			return ""
		},
		set: func(l *levels.Level, text string) error {
			pull, err := parseNumber(text, -levels.MaxGravity, levels.MaxGravity)
			if err == nil && l.Gravity.Wanders() {
				l.Gravity = levels.Gravity{}
			}
			if err == nil {
				*in(&l.Gravity) = pull
			}
			return err
		},
	}
}

func chanceSetting(label, what string, in func(*levels.Level) **float64) setting {
	return setting{
		id: label, label: label, help: "The chance, from 0 to 100, that the dice make a plain or multi-hit brick " + what + ".", blank: "default", lines: 1,
		get: func(l *levels.Level) string {
			if *in(l) == nil {
				return ""
			}
			return fmt.Sprintf("%.6g", **in(l)*100)
		},
		set: func(l *levels.Level, text string) error {
			percent, err := parseNumber(strings.TrimRight(text, "% "), 0, 100)
			if text == "" {
				*in(l) = nil
			} else if err == nil {
				*in(l) = new(math.Round(percent*1e6) / 1e8) // so that the file says 0.07, not 0.07000000000000001
			}
			return err
		},
	}
}

// tintSetting is one of the red, green and blue by which the cloth is multiplied.
func tintSetting(part int) setting {
	const brightest = 4
	name, plain := [...]string{"red", "green", "blue"}[part], [4]float64{1, 1, 1, 1}
	return setting{
		id: name, prefix: strings.ToUpper(name[:1]), blank: "1", lines: 1, span: &span{most: brightest},
		help: "Multiplies the cloth's " + name + ".  From 0 to 4.  Type it, or drag sideways.",
		get: func(l *levels.Level) string {
			if l.Presentation.Tint == [4]float64{} {
				return ""
			}
			return formatNumber(l.Presentation.Tint[part])
		},
		set: func(l *levels.Level, text string) error {
			x, err := parseNumber(cmp.Or(text, "1"), 0, brightest)
			if err != nil {
				return err
			}
			tint := cmp.Or(l.Presentation.Tint, plain)
			if tint[part] = x; tint == plain {
				tint = [4]float64{}
			}
			l.Presentation.Tint = tint
			return nil
		},
	}
}

// parseNumber takes a decimal comma too, and nothing for 0.
func parseNumber(text string, least, most float64) (float64, error) {
	if text == "" {
		return 0, nil
	}
	x, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || !(x >= least && x <= most) {
		return 0, fmt.Errorf("it must be a number from %g to %g", least, most)
	}
	return x, nil
}
