// Package link reads the address of the browser's page, whose names are those of the command line's flags.
package link

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"carom/cmd/internal/career"
	"carom/cmd/internal/headless"
	"carom/configs"
	"carom/ecs/pilot"
	"carom/levels"
)

// Link is what an address asks for.
type Link struct {
	Sources configs.Sources
	Seed    *uint64
	Pilot   pilot.Kind
	// Pack is the one to start at once, on the level at Index, or nil for the title.
	Pack  *career.Pack
	Index int
	// Verify is whether a dropped recording is checked instead of shown.
	Cheat, Trace, Verify bool
}

// Parse reads a query. It leaves out what is at fault, which the error names, so the link can always be used. It passes
// over names that it does not know, since sites add their own.
func Parse(query string) (l Link, err error) {
	var level *string
	for pair := range strings.FieldsFuncSeq(strings.TrimPrefix(query, "?"), func(r rune) bool { return r == '&' || r == ';' }) {
		name, value, _ := strings.Cut(pair, "=")
		name, value = strings.ToLower(unescape(name)), unescape(value)
		if name == "level" {
			level = &value
		} else if fault := l.set(name, value); fault != nil {
			err = errors.Join(err, leftOut(name, value, fault))
		}
	}
	if level != nil {
		if fault := l.setLevel(*level); fault != nil {
			err = errors.Join(err, leftOut("level", *level, fault))
		}
	}
	if l.Pack == nil && l.Pilot != "" {
		l.Pack = career.Classic()
	}
	return l, err
}

// unescape takes a stray % as it stands.
func unescape(text string) string {
	if plain, err := url.QueryUnescape(text); err == nil {
		text = plain
	}
	return strings.TrimSpace(text)
}

func leftOut(name, value string, fault error) error {
	return fmt.Errorf("%s=%.30s in the address is left out: %w", name, levels.Printable(value), fault)
}

func (l *Link) set(name, value string) (err error) {
	switch word := strings.ToLower(value); name {
	case "cheat":
		l.Cheat, err = parseSwitch(word)
	case "trace":
		l.Trace, err = parseSwitch(word)
	case "verify":
		l.Verify, err = parseSwitch(word)
	case "preset":
		l.Sources.Preset = word
	case "set":
		l.Sources.Set = append(l.Sources.Set, value)
	case "seed":
		seed, err := strconv.ParseUint(value, 10, 64)
		if err != nil {
			return errors.New("a seed is a whole number")
		}
		l.Seed = &seed
	case "pilot":
		if !slices.Contains(headless.Pilots(), word) {
			return errors.New("the pilots are " + strings.Join(headless.Pilots(), ", "))
		}
		l.Pilot = pilot.Kind(word)
	case "levels":
		if l.Pack = career.BuiltInNamed(word); l.Pack == nil {
			return errors.New("the built-in packs are tour and classic")
		}
	}
	return err
}

func parseSwitch(word string) (bool, error) {
	switch word {
	case "", "1", "true", "on", "yes":
		return true, nil
	case "0", "false", "off", "no":
		return false, nil
	}
	return false, errors.New("it takes 1 or 0")
}

// setLevel takes one such as tour:7, or a number in the link's pack or else in Classic.
func (l *Link) setLevel(level string) error {
	pack, number := career.CutBuiltIn(level)
	if pack == nil {
		pack, number = cmp.Or(l.Pack, career.Classic()), level
	}
	index, err := pack.IndexOf(number)
	if err == nil {
		l.Pack, l.Index = pack, index
	}
	return err
}
