//go:build cgo || js

package app

import (
	"fmt"
	"strconv"

	"carom/cmd/internal/career"
)

// unplayable is the detail of a listed file that will not open.
const unplayable = "Cannot be played. Choose it to see why."

// grouped returns a count with commas between the thousands.
func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

func points(n int) string { return grouped(n) + " points" }

func countLevels(n int) string {
	if n == 1 {
		return "1 level"
	}
	return grouped(n) + " levels"
}

func minutes(seconds float64) string { return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60) }

// ordinal names a place in the high scores, from 1.
func ordinal(place int) string {
	if names := []string{"1st", "2nd", "3rd"}; place >= 1 && place <= len(names) {
		return names[place-1]
	}
	return strconv.Itoa(place) + "th"
}

// missingLevel says why a cheat's jump led nowhere.
func missingLevel(pack *career.Pack, number int) string {
	if _, err := pack.IndexOf(strconv.Itoa(number)); err != nil {
		return err.Error()
	}
	return fmt.Sprintf("Level %d is no part of this game. Choose it under Levels.", number)
}

// reached names a level as the HUD and the high scores do. Where a pack's numbers have gaps, that is not its place.
func reached(number, index, count int) string {
	if number != index+1 {
		return fmt.Sprintf("You reached level %d, table %d of %d.", number, index+1, count)
	}
	return fmt.Sprintf("You reached level %d of %d.", number, count)
}
