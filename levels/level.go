// Package levels is the level model, the table of brick kinds, and the level files that brkrs and Carom share.
package levels

import (
	"strconv"

	"carom/configs"
	"carom/physics/geom"
)

// Level is one board, as plain data. The zero value is an empty board without gravity.
type Level struct {
	Number      int
	Name        string
	Author      string
	Description string
	// Hint is one line of advice, shown while the player gets ready to serve.
	Hint    string
	Grid    Grid
	Gravity Gravity
	// Life makes the bricks step Conway's Game of Life.
	Life bool
	// RewardChance and BurnChance, from 0 to 1, replace the chances in rules.toml unless they are nil.
	RewardChance, BurnChance *float64
	// Rewards and Burns are placed whatever the dice say.
	Rewards      []Reward
	Burns        []Cell
	Presentation Presentation
	// Par is the time to beat, in seconds. At 0 the game reckons one from the bricks.
	Par    float64
	Medals Medals
	// Chapter is the one that begins here, if any.
	Chapter Chapter

	// Bodies are bricks off the grid, which may move. [Level.Layout] resolves them and their Joints.
	Bodies  []Body
	Joints  []Joint
	Pockets []Pocket
	// Boss, unless it is empty, names the health bar and makes all Bodies collapse with the last core.
	Boss   string
	Phases []Phase
	// Config is the level's own keys of physics.toml and rules.toml. See [configs.Config.Overridden].
	Config []configs.Override
}

// Reward is a pickup placed in a brick.
type Reward struct {
	Cell   Cell
	Pickup Pickup
}

// Presentation names the looks that a level asks for. Empty profiles are left to the theme.
type Presentation struct {
	Ground, Background, Sidewall string
	// Tint multiplies the floor's red, green, blue and alpha. All zero means no tint.
	Tint [4]float64
}

// Gravity is a level's pull in brkrs's axes, in u/s². Height does nothing, as play is flat.
type Gravity struct{ Down, Height, Left float64 }

// WanderingGravity returns the stand-in (-1, -0.5, 0), which asks for gravity that keeps changing.
func WanderingGravity() Gravity { return Gravity{Down: -1, Height: -0.5} }

// Wanders reports whether g is [WanderingGravity].
func (g Gravity) Wanders() bool { return g == WanderingGravity() }

// Pull returns the acceleration on the field.
func (g Gravity) Pull() geom.Vec { return geom.V(0-g.Left, 0-g.Down) } // 0-x, since -x gives a negative zero

// Title returns the level's name, or "Level N" if it has none.
func (l *Level) Title() string {
	if l.Name != "" {
		return l.Name
	}
	return "Level " + strconv.Itoa(l.Number)
}

// PaddleStart returns the first paddle marker, or a place near the bottom centre.
func (l *Level) PaddleStart() geom.Vec {
	if marker, ok := l.Grid.Find(PaddleMarker); ok {
		return marker.Centre()
	}
	return geom.V(0, Cell{Row: Rows - 2}.Centre().Y)
}

// BallStart returns the first ball marker, or a place two rows above the paddle.
func (l *Level) BallStart() geom.Vec {
	if marker, ok := l.Grid.Find(BallMarker); ok {
		return marker.Centre()
	}
	above := l.PaddleStart().Add(geom.V(0, 2*CellHeight))
	above.Y = min(above.Y, Cell{}.Centre().Y)
	return above
}

// Bricks returns the number of bricks that must go to clear the level. A core counts once for each of its hits.
func (l *Level) Bricks() int {
	count, layout := 0, l.Layout()
	for c := range Cells() {
		if layout.Grid.At(c).Kind().Counts() {
			count++
		}
	}
	for i := range layout.Bodies {
		body := &layout.Bodies[i]
		for j := range body.Bricks {
			count += body.Needed(&body.Bricks[j])
		}
	}
	return count
}

// AssumeLife makes the level a Life level if it has neither marker, which is how brkrs's files say so.
func (l *Level) AssumeLife() {
	_, ball := l.Grid.Find(BallMarker)
	_, paddle := l.Grid.Find(PaddleMarker)
	l.Life = l.Life || !ball && !paddle
}
