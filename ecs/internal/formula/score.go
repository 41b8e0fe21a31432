package formula

// highestWorth is the most that a break multiplies points by.
const highestWorth = 10

// BreakWorth returns what a break of so many hits multiplies points by, and how far it is towards the next worth,
// from 0 to 1. Step is rules.score.break_step.
func BreakWorth(hits, step int) (worth int, next float64) {
	switch {
	case step == 0:
		return 1, 0
	case hits >= step*(highestWorth-1):
		return highestWorth, 1
	default:
		return 1 + hits/step, float64(hits%step) / float64(step)
	}
}
