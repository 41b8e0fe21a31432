package system_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyItsOwnerWritesThePhase(t *testing.T) {
	assignment := regexp.MustCompile(`\.(Phase|Outcome)(, [\w.]+)* = `)
	paths, err := filepath.Glob("*.go")
	require.NoError(t, err)
	var writers []string
	for _, path := range paths {
		source, err := os.ReadFile(path)
		require.NoError(t, err)
		if assignment.Match(source) {
			writers = append(writers, path)
		}
	}

	assert.Equal(t, []string{"phase.go"}, writers)
}
