package main

import (
	"cmp"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"

	"carom/cmd/internal/app"
	"carom/cmd/internal/career"
	"carom/cmd/internal/trace"
	"carom/configs"
	"carom/ecs/pilot"
	"carom/levels"
)

// address is what the page's query asks for. Its names are those of the command line's flags.
type address struct {
	options app.Options
	sources configs.Sources
	// pack and index are the level to start on at once, or nil for the title.
	pack  *career.Pack
	index int
	// verify is whether a dropped recording is checked instead of shown.
	verify bool
}

// parseAddress passes over names that it does not know, since sites add their own to links.
func parseAddress(search string) (address, error) {
	query, err := url.ParseQuery(strings.TrimPrefix(search, "?"))
	if err != nil {
		return address{}, fmt.Errorf("the address cannot be read: %w", err)
	}
	a := address{
		options: app.Options{Cheat: query.Has("cheat"), Pilot: pilot.Kind(query.Get("pilot"))},
		sources: configs.Sources{Preset: query.Get("preset"), Set: query["set"]},
		verify:  query.Has("verify"),
	}
	if query.Has("trace") {
		a.options.Trace = trace.NewWriter(os.Stdout).Write // which is the browser's console
	}
	if query.Has("seed") {
		seed, err := strconv.ParseUint(query.Get("seed"), 10, 64)
		if err != nil {
			return address{}, fmt.Errorf("the address has seed=%s, but a seed is a whole number", query.Get("seed"))
		}
		a.options.Seed = &seed
	}
	if query.Has("level") || query.Has("pilot") {
		a.pack = career.Campaign()
		number := cmp.Or(query.Get("level"), "1")
		a.index = slices.IndexFunc(a.pack.Levels, func(level levels.Level) bool { return strconv.Itoa(level.Number) == number })
		if a.index < 0 {
			return address{}, fmt.Errorf("the address has level=%s, but the levels run from 1 to %d", number, len(a.pack.Levels))
		}
	}
	return a, nil
}
