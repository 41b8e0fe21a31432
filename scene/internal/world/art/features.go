package art

import (
	"carom/levels"
	"carom/scene/internal/world/colour"
)

// Side returns the colour of the sides of a brick, which tells what moves it. It is zero for a fixed one, which is all
// of one colour.
func Side(motion levels.Motion) colour.Colour {
	switch motion {
	case levels.Loose:
		return Ivory.Mix(Maple, 0.2)
	case levels.Driven:
		return colour.Hex(0xf0b43c)
	default:
		return colour.Colour{}
	}
}

// Feature is something that a table with bodies may have, and that a player needs to be told of.
type Feature uint8

// The features.
const (
	LooseBrick Feature = iota
	DrivenBrick
	Pocket
	Joint
)

// Features says what each is called and what it does.
var Features = [...]struct{ Name, Help string }{
	LooseBrick:  {"Loose", "Low, with a white edge. Knock it into other bricks."},
	DrivenBrick: {"Driven", "Edged with brass. A motor moves it."},
	Pocket:      {"Pocket", "Pot a loose brick with the ball for double points."},
	Joint:       {"Joint", "Holds a brick until what it hangs on is gone."},
}
