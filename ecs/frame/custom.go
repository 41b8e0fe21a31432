package frame

import (
	"fmt"

	"carom/levels"
)

// CustomKind is a kind of brick that a plugin adds to one game.
type CustomKind struct {
	// Brick is its value in a level, from [levels.FirstCustom] up.
	Brick levels.Brick `json:"brick"`
	// Name and Help are for the legend beside the table.
	Name string `json:"name"`
	Help string `json:"help"`
	// PlaysAs is the kind of the brick table whose hits, traits, effect and sound it has. Zero means [levels.Plain].
	PlaysAs levels.Brick `json:"plays_as"`
	// Points are paid for each hit that counts.
	Points int `json:"points"`
	// Family gives its colour and outline, and Glyph is the kind whose symbol it wears. Zero means that of PlaysAs.
	Family levels.Family `json:"family"`
	Glyph  levels.Brick  `json:"glyph"`
}

// Validate says what is wrong with the kind, if anything.
func (k *CustomKind) Validate() error {
	const mostPoints = 1_000_000
	switch {
	case k.Brick < levels.FirstCustom:
		return fmt.Errorf("brick %d: a plugin's bricks take the values from %d to 255", k.Brick, levels.FirstCustom)
	case k.Name == "" || levels.Printable(k.Name+k.Help) != k.Name+k.Help:
		return fmt.Errorf("brick %d needs a Name, and its Name and Help must each be one line of text", k.Brick)
	case k.PlaysAs.Kind().Brick != k.PlaysAs || k.Glyph.Kind().Brick != k.Glyph:
		return fmt.Errorf("brick %d: PlaysAs and Glyph must each be 0 or an index of the brick table", k.Brick)
	case k.Family > levels.SolidFamily:
		return fmt.Errorf("brick %d: there is no family %d", k.Brick, k.Family)
	case k.Points < 0 || k.Points > mostPoints:
		return fmt.Errorf("brick %d: its Points must be from 0 to %d", k.Brick, mostPoints)
	}
	return nil
}

// CustomKinds are those of one game.
type CustomKinds []CustomKind

// Of returns the kind with a value, or nil.
func (kinds CustomKinds) Of(value levels.Brick) *CustomKind {
	for i := range kinds {
		if kinds[i].Brick == value {
			return &kinds[i]
		}
	}
	return nil
}
