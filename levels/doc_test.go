package levels_test

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/levels"
)

func TestTheSampleInTheManualLoadsAsItSays(t *testing.T) {
	page, err := os.ReadFile("../docs/levels.md")
	require.NoError(t, err)
	sample := regexp.MustCompile("(?s)```ron(.*?)```").FindSubmatch(page)
	require.NotNil(t, sample)

	file := mustParse(t, string(sample[1]))
	assert.Equal(t, 6, file.Level.Bricks())
	assert.Len(t, file.Warnings(), 1)
}

func TestThePageOnBodiesHasASoundSampleAndEveryFieldWithItsRange(t *testing.T) {
	page, err := os.ReadFile("../docs/bodies.md")
	require.NoError(t, err)
	samples := regexp.MustCompile("(?s)```ron(.*?)```").FindAllSubmatch(page, -1)
	for i, bodies := range []int{3, 2} {
		file := mustParse(t, string(samples[i][1]))
		assert.Len(t, file.Level.Layout().Bodies, bodies)
		assert.Empty(t, file.Warnings())
	}

	for _, field := range levels.FieldRanges() {
		assert.True(t, regexp.MustCompile("`"+field[0]+"`.*"+regexp.QuoteMeta(field[1])).Match(page), "%s: %s", field[0], field[1])
	}
}
