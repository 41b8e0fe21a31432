package cli

import (
	"fmt"

	"carom/levels"
	"carom/scene"
)

// missingLetters warns of the words of a level that would show as boxes.
func missingLetters(level *levels.Level) (findings []levels.Finding) {
	const mostNamed = 8
	for _, field := range [...]struct{ name, text string }{{"name", level.Name}, {"author", level.Author}, {"hint", level.Hint}} {
		if missing := scene.MissingLetters(field.text); len(missing) > 0 {
			findings = append(findings, levels.Finding{Message: levels.Printable(fmt.Sprintf(
				"no font on this computer has %#U in the %s; such letters are drawn as boxes", missing[:min(len(missing), mostNamed)], field.name))})
		}
	}
	return findings
}
