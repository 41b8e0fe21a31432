package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheProgressBarFillsAndIsWiped(t *testing.T) {
	var terminal strings.Builder
	step := progressBar(&terminal, 2)
	step()
	step()
	assert.Equal(t, []string{
		"playing [                              ] 0 of 2",
		"playing [###############               ] 1 of 2",
		"                                               ",
		"",
	}, strings.Split(terminal.String(), "\r"))
}
