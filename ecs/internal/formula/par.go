package formula

import (
	"math"

	"carom/levels"
)

// Par returns the level's time to beat, in seconds. For a level that gives none it is reckoned from the hits that its
// bricks take, to be about what the skilled pilot needs.
func Par(level *levels.Level) float64 {
	const opening, perHit, perCoreHit, grain = 35, 0.15, 2, 5 // seconds
	if level.Par > 0 {
		return level.Par
	}
	seconds := opening + perHit*float64(LevelHits(level))
	for _, body := range level.Bodies {
		for _, brick := range body.Bricks {
			seconds += perCoreHit * float64(brick.Hits)
		}
	}
	return grain * math.Ceil(seconds/grain)
}

// LevelHits returns the [Hits] of all the bricks that a level begins with.
func LevelHits(level *levels.Level) (hits int) {
	for cell := range levels.Cells() {
		hits += Hits(level.Grid.At(cell))
	}
	for _, body := range level.Bodies {
		for _, brick := range body.Bricks {
			hits += Hits(brick.Kind)
		}
	}
	return hits
}

// Hits returns how many blows it takes until a brick no longer stands between the player and the level's end.
func Hits(brick levels.Brick) (hits int) {
	for kind := brick.Kind(); kind.Counts(); kind = kind.Becomes.Kind() {
		hits++
	}
	return hits
}
