package headless

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestMedalsAreRoundAndRiseWhateverTheScores(t *testing.T) {
	skilled := []float64{7000, 7100, 7200, 7300, 8140, 8260, 9000, 9900, 12345, 30000}
	assert.Equal(t, [3]int{4400, 8200, 12000}, medals([]float64{100, 4380, 9000}, skilled))
	assert.Equal(t, [3]int{900, 1000, 1100}, medals([]float64{5000}, []float64{1000}), "a novice who scores more")
	assert.Equal(t, [3]int{1, 20, 22}, medals([]float64{0}, []float64{0}))
}
