package levels_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/levels"
)

// drawn returns a level whose top left corner is the picture.
func drawn(picture string) *levels.Level {
	letters := map[rune]levels.Brick{'o': levels.BallMarker, '=': levels.PaddleMarker, 'x': levels.Plain, '#': levels.Solid, 'w': 57, 't': levels.Teleport, 'd': levels.LevelDown}
	level := &levels.Level{}
	for row, line := range strings.Fields(picture) {
		for column, letter := range line {
			level.Grid[row][column] = letters[letter]
		}
	}
	return level
}

func TestUnreachableBricks(t *testing.T) {
	corner := []levels.Cell{{}}
	for name, c := range map[string]struct {
		picture string
		want    []levels.Cell
	}{
		"behind other bricks":              {"xx xx", nil},
		"walled in":                        {"x# ##", corner},
		"behind a diagonal":                {"x# #.", corner},
		"walled in, but need not go":       {"d# ##", nil},
		"with the ball walled in too":      {"xo# ###", nil},
		"outside the ball's pen":           {"x#o# .###", corner},
		"beside a teleport":                {"xt#t ###.", nil},
		"beside a teleport with no twin":   {"t# ##", corner},
		"behind wafers":                    {"x.# ww#", nil},
		"a wafer flush between solids":     {"#w#", nil},
		"a wafer down a one-cell shaft":    {"w# .# .#", corner},
		"a wafer down a two-cell shaft":    {"w.# ..# ..#", nil},
		"a wafer outside the paddle's pen": {"w#=.# .####", corner},
	} {
		assert.Equal(t, c.want, drawn(c.picture).Unreachable(), name)
	}
}

func TestFireReachesAcrossACorner(t *testing.T) {
	level := drawn("x# #x")
	assert.Len(t, level.Unreachable(), 1)

	level.Burns = []levels.Cell{{Row: 1, Column: 1}}
	assert.Empty(t, level.Unreachable())
}

func TestCheckPutsEachFindingOnItsCells(t *testing.T) {
	level := drawn("x#oo ##==")
	level.Rewards = []levels.Reward{{Cell: levels.Cell{Column: 1}, Pickup: levels.Laser}, {Pickup: levels.Shield}}
	level.Burns = []levels.Cell{{Row: 5}, {Row: 6}}

	assert.Equal(t, []levels.Finding{
		{Cells: []levels.Cell{{Column: 3}}, Message: "only the first ball marker counts, not the one at row 0, column 3"},
		{Cells: []levels.Cell{{Row: 1, Column: 3}}, Message: "only the first paddle marker counts, not the one at row 1, column 3"},
		{Cells: []levels.Cell{{Column: 1}}, Message: "a reward needs a plain or multi-hit brick, and there is none at row 0, column 1"},
		{Cells: level.Burns, Message: "only a plain or multi-hit brick can burn, and there is none at row 5, column 0 (and 1 more)"},
		{Cells: []levels.Cell{{}}, Message: "nothing can reach the brick at row 0, column 0"},
	}, level.Check())
	assert.Contains(t, drawn("#d").Check()[0].Message, "no brick to break")
}
