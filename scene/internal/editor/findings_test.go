package editor

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/levels"
)

func TestTheWorkOfALevelCountsTheBricksOfItsBodies(t *testing.T) {
	level := levels.Level{Bodies: []levels.Body{{Bricks: []levels.BodyBrick{{Kind: 10}, {Kind: levels.Solid}}}}}
	level.Grid[0][0] = levels.Plain
	bricks, hits := work(&level)
	assert.Equal(t, [2]int{2, 3}, [2]int{bricks, hits})
}
