package configs

import (
	"fmt"
	"strings"
)

// Fault is one thing wrong with a config.
type Fault struct {
	// Source is the file or flag that holds it, if any. Line and Column count from 1, and are 0 outside a file.
	Source       string
	Line, Column int
	// Message names the key, the cause and what would be right.
	Message string
}

// Error returns "source:line:column: message", without the parts that are unknown.
func (f Fault) Error() string {
	switch {
	case f.Line > 0:
		return fmt.Sprintf("%s:%d:%d: %s", f.Source, f.Line, f.Column, f.Message)
	case f.Source != "":
		return f.Source + ": " + f.Message
	}
	return f.Message
}

// Faults is everything that is wrong with a config, in the order in which it was read.
type Faults []Fault

// Error returns one line for each fault.
func (f Faults) Error() string {
	lines := make([]string, len(f))
	for i, fault := range f {
		lines[i] = fault.Error()
	}
	return strings.Join(lines, "\n")
}

func (f Faults) orNil() error {
	if len(f) == 0 {
		return nil
	}
	return f
}

// excerpt cuts what a user typed to a length that suits a message.
func excerpt(typed string) string {
	const longest = 60
	if short := fmt.Sprintf("%.*s", longest, typed); short != typed {
		return short + "..."
	}
	return typed
}
