package tuning

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"carom/configs"
	"carom/levels"
)

// Describe returns a few changes in a line, such as "ball.restitution: 1 → 0.5".
func Describe(differences []configs.Difference) string {
	parts := make([]string, len(differences))
	for i, d := range differences {
		parts[i] = fmt.Sprintf("%s: %s → %s", strings.TrimPrefix(d.Key.Name, string(d.Key.File)+"."), d.From, d.To)
	}
	return strings.Join(FirstFew(parts, 3), ", ")
}

// Explain returns the faults of a [Config] and a [Levels] in a few short lines for the screen, or "" if both are nil.
func Explain(configFault, levelFault error) string {
	var lines []string
	faults, _ := errors.AsType[configs.Faults](configFault)
	packFaults, _ := errors.AsType[configs.Faults](levelFault)
	for _, fault := range slices.Concat(faults, packFaults) {
		fault.Source = filepath.Base(fault.Source)
		lines = append(lines, levels.Printable(fault.Error()))
	}
	if bad, ok := errors.AsType[*levels.Error](levelFault); ok {
		for _, finding := range bad.Findings {
			if finding.Fatal {
				lines = append(lines, finding.In(filepath.Base(bad.Path)))
			}
		}
	}
	if len(lines) == 0 {
		return ""
	}
	return "The last good values stay until this is fixed.\n" + strings.Join(FirstFew(lines, 3), "\n")
}

// FirstFew cuts a list short, and says how many it left out.
func FirstFew(items []string, most int) []string {
	if len(items) <= most {
		return items
	}
	return append(items[:most], fmt.Sprintf("and %d more", len(items)-most))
}
