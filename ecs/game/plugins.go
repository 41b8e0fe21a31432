package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/plugin"
	"carom/levels"
)

// pluginList is those of a game, in order.
type pluginList []plugin.Plugin

var placeNames = [...]string{
	plugin.AfterCommands: "AfterCommands", plugin.BeforeInput: "BeforeInput", plugin.BeforePhysics: "BeforePhysics",
	plugin.AfterBounces: "AfterBounces", plugin.AfterBricks: "AfterBricks", plugin.AfterScoring: "AfterScoring",
}

// at returns the set of their systems at a place.
func (plugins pluginList) at(place plugin.Place) ecs.Set {
	var systems []ecs.Builder
	for _, p := range plugins {
		systems = append(systems, p.Systems[place]...)
	}
	return ecs.NewSet(placeNames[place], systems...)
}

// kinds returns their kinds of brick, with the zero fields filled in.
func (plugins pluginList) kinds() (kinds frame.CustomKinds) {
	for _, p := range plugins {
		for _, kind := range p.Bricks {
			kind.PlaysAs = cmp.Or(kind.PlaysAs, levels.Plain)
			kind.Family, kind.Glyph = cmp.Or(kind.Family, kind.PlaysAs.Kind().Family), cmp.Or(kind.Glyph, kind.PlaysAs)
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

func (plugins pluginList) validate() error {
	var faults []error
	owners := map[levels.Brick]string{}
	for i, p := range plugins {
		fail := func(err error) { faults = append(faults, fmt.Errorf("plugin %q: %w", p.Name, err)) }
		if p.Name == "" || slices.ContainsFunc(plugins[:i], func(other plugin.Plugin) bool { return other.Name == p.Name }) {
			fail(errors.New("it needs a Name of its own"))
		}
		for place, systems := range p.Systems {
			if int(place) >= len(placeNames) || slices.ContainsFunc(systems, func(build ecs.Builder) bool { return build == nil }) {
				fail(fmt.Errorf("place %d is unknown, or has a nil system", place))
			}
		}
		for _, kind := range p.Bricks {
			if err := kind.Validate(); err != nil {
				fail(err)
			} else if owner, taken := owners[kind.Brick]; taken {
				fail(fmt.Errorf("brick %d is already that of plugin %q", kind.Brick, owner))
			}
			owners[kind.Brick] = p.Name
		}
	}
	return errors.Join(faults...)
}
