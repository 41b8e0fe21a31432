package lbreakout_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/levels/lbreakout"
)

func TestAFileIsKnownByItsContent(t *testing.T) {
	pack, err := lbreakout.ParsePack("mine.ron.txt", []byte("\ufeff// mine\r\n(number: 7, matrix: [[20]])"))
	require.NoError(t, err)
	assert.Equal(t, 7, pack[0].Level.Number)

	pack, err = lbreakout.ParsePack("set.txt", []byte(sampler(t)))
	require.NoError(t, err)
	assert.Greater(t, len(pack), 1)

	for content, want := range map[string]string{
		"\x89PNG\r\n\x1a\n\x00":      "file: this is neither a level",
		"Enjoy!":                     "file: this is neither a level",
		"":                           "file: this is neither a level",
		"(number: 7 matrix: [[20]])": "file:1:12: expected ','",
		"Level:\nme\ntitle\nBrix:\n": `file:4:1: expected "Bricks:"`,
	} {
		_, err := lbreakout.ParsePack("file", []byte(content))
		assert.ErrorContains(t, err, want, "%q", content)
	}
}
