package levels_test

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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
