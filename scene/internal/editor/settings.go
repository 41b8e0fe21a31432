package editor

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"carom/levels"
)

// setting is a value of the level that is typed, as one frame shows it.
type setting struct {
	// id tells it from the other fields, from one frame to the next.
	id, help string
	// value is shown, or blank if that is empty. prefix and unit stand on either side of it.
	value, blank, prefix, unit string
	lines                      int
	// span is set for a number that can be dragged.
	span *span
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

// levelSetting returns that of a plain field of the level.
func (e *Editor) levelSetting(name string) setting {
	p := e.derive().properties.Field(name)
	s := propertySetting(p, p.Help)
	s.help = p.Help // without the range of a number
	return s
}

func (e *Editor) gravitySetting(id string, in func(*levels.Gravity) *float64) setting {
	s := setting{id: id, help: "The pull on balls in u/s²: 2 is light, 10 is the Earth's and 20 is heavy. Below 0 pulls the other way.", blank: "none", lines: 1}
	if gravity := &e.Level().Gravity; *in(gravity) != 0 && !gravity.Wanders() {
		s.value = formatNumber(*in(gravity))
	}
	s.set = func(l *levels.Level, text string) error {
		pull, err := parseNumber(text, -levels.MaxGravity, levels.MaxGravity)
		if err != nil {
			return err
		}
		if l.Gravity.Wanders() {
			l.Gravity = levels.Gravity{}
		}
		*in(&l.Gravity) = pull
		return nil
	}
	return s
}

// chanceSetting is typed as a percentage.
func (e *Editor) chanceSetting(what string, in func(*levels.Level) **float64) setting {
	s := setting{id: what, help: "The chance, from 0 to 100, that the dice make a plain or multi-hit brick " + what + ".", blank: "default", lines: 1}
	if chance := *in(e.Level()); chance != nil {
		s.value = fmt.Sprintf("%.6g", *chance*100)
	}
	s.set = func(l *levels.Level, text string) error {
		percent, err := parseNumber(strings.TrimRight(text, "% "), 0, 100)
		if text == "" {
			*in(l) = nil
		} else if err == nil {
			*in(l) = new(math.Round(percent*1e6) / 1e8) // so that the file says 0.07, not 0.07000000000000001
		}
		return err
	}
	return s
}

// tintSetting is one of the red, green and blue by which the cloth is multiplied.
func (e *Editor) tintSetting(part int) setting {
	const brightest = 4
	name, plain := [...]string{"red", "green", "blue"}[part], [4]float64{1, 1, 1, 1}
	s := setting{
		id: name, prefix: strings.ToUpper(name[:1]), blank: "1", lines: 1, span: &span{most: brightest},
		help: "Multiplies the cloth's " + name + ".  From 0 to 4.  Type it, or drag sideways.",
	}
	if tint := e.Level().Presentation.Tint; tint != [4]float64{} {
		s.value = formatNumber(tint[part])
	}
	s.set = func(l *levels.Level, text string) error {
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
	}
	return s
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
