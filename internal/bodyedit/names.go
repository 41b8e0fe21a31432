package bodyedit

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"carom/levels"
)

// namesIn returns where each body and each brick keeps its name.
func namesIn(l *levels.Level) (names []*string) {
	for i := range l.Bodies {
		b := &l.Bodies[i]
		names = append(names, &b.Name)
		for j := range b.Bricks {
			names = append(names, &b.Bricks[j].Name)
		}
	}
	return names
}

// mentionsIn returns where joints and phases keep a name.
func mentionsIn(l *levels.Level) (mentions []*string) {
	for i := range l.Joints {
		mentions = append(mentions, &l.Joints[i].A, &l.Joints[i].B)
	}
	for i := range l.Phases {
		phase := &l.Phases[i]
		mentions = append(mentions, &phase.When)
		for j := range phase.Changes {
			mentions = append(mentions, &phase.Changes[j].Body)
		}
	}
	return mentions
}

// rename changes a name where it is mentioned, and reports whether it is.
func rename(l *levels.Level, from, to string) (mentioned bool) {
	for _, mention := range mentionsIn(l) {
		if *mention == from && from != "" {
			*mention, mentioned = to, true
		}
	}
	return mentioned
}

func isTaken(l *levels.Level, name string) bool {
	return slices.ContainsFunc(namesIn(l), func(other *string) bool { return *other == name })
}

var numberAtEnd = regexp.MustCompile(` [0-9]+$`)

// freshName returns a name like another, which none of some levels has.
func freshName(like string, among ...*levels.Level) string {
	stem, name := numberAtEnd.ReplaceAllString(like, ""), like
	for n := 2; slices.ContainsFunc(among, func(l *levels.Level) bool { return isTaken(l, name) }); n++ {
		name = stem + " " + strconv.Itoa(n)
	}
	return name
}

// Name returns that of a body or a brick, which gets one if it has none.
func Name(l *levels.Level, t Thing) string {
	name, like := &l.Bodies[t.Index].Name, "body "+strconv.Itoa(t.Index+1)
	if t.Kind == BrickThing {
		resolve(l, Things{t})
		name, like = &t.BrickIn(l).Name, "core"
	}
	if *name == "" {
		*name = freshName(like, l)
	}
	return *name
}

// named returns the index of the body of a name, or -1.
func named(l *levels.Level, name string) int {
	return slices.IndexFunc(l.Bodies, func(b levels.Body) bool { return name != "" && b.Name == name })
}

// followNames has joints and phases keep to the bodies and bricks whose names have changed.
func followNames(before, after *levels.Level) error {
	was, now := namesIn(before), namesIn(after)
	for i := range min(len(was), len(now)) {
		switch {
		case *was[i] == *now[i]:
		case *now[i] != "" && isTaken(before, *now[i]):
			return fmt.Errorf("the name %.30q is taken", *now[i])
		case rename(after, *was[i], *now[i]) && *now[i] == "":
			return errors.New("a joint or a phase needs it to have a name")
		}
	}
	return nil
}
