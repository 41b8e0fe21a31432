package levels_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/levels"
)

var update = flag.Bool("update", false, "rewrite docs/bricks.md from the tables")

const bricksPage = `<!-- Generated from levels/table.go and levels/pickup.go by: go test ./levels -run BricksPage -update -->

# Bricks and pickups

A cell of a [level file](levels.md) holds 0 for nothing, 1 for the ball, 2 for the paddle, or the index of a brick.
The values 162 to 172 play as empty cells, and any other that is not listed here plays as a plain brick.

## Bricks

Points are paid for each hit, times the score multiplier. A level is cleared when no brick that counts is left.

| Index | Picture | Name | Points | Counts | What it does |
|---:|---|---|---:|---|---|
%s
## Pickups

Bricks %s can hold a pickup, which falls when the brick breaks and works if the paddle catches it.
The same bricks can be burnable: when one is destroyed, fire takes any of them in the eight cells round it.

| Pickup | Picture | What it does |
|---|---|---|
%s`

func TestBricksPageMatchesTheTables(t *testing.T) {
	const path = "../docs/bricks.md"
	var bricks, pickups strings.Builder
	var ordinary []string
	for _, kind := range levels.Kinds() {
		points, counts := fmt.Sprint(kind.Points), "no"
		if kind.MaxPoints > 0 {
			points += fmt.Sprint(" to ", kind.MaxPoints)
		}
		if kind.Counts() {
			counts = "yes"
		}
		if kind.Has(levels.Ordinary) {
			ordinary = append(ordinary, fmt.Sprint(kind.Brick))
		}
		fmt.Fprintf(&bricks, "| %[1]d | <img src=\"bricks/%[1]d.png\" alt=\"%[2]s\" width=\"64\"> | %[2]s | %s | %s | %s |\n",
			kind.Brick, kind.Name, points, counts, kind.Help)
	}
	for _, pickup := range levels.Pickups() {
		fmt.Fprintf(&pickups, "| `%[1]s` | <img src=\"bricks/%[1]s.png\" alt=\"%[1]s\" width=\"64\"> | %s |\n", pickup, pickup.Help())
	}
	last := len(ordinary) - 1
	want := fmt.Sprintf(bricksPage, &bricks, strings.Join(ordinary[:last], ", ")+" and "+ordinary[last], &pickups)
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(want), 0o644))
	}

	got, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, want, strings.ReplaceAll(string(got), "\r\n", "\n"), "run: go test ./levels -run BricksPage -update")
}
