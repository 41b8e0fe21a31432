package cli

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestATraceStopsWhenItsReaderLeaves(t *testing.T) {
	reader, writer, err := os.Pipe()
	require.NoError(t, err)
	defer writer.Close()
	go func() {
		_, _ = reader.Read(make([]byte, 1))
		_ = reader.Close()
	}()

	got := carom(t, "sim", "1", "--trace", fmt.Sprint("/dev/fd/", writer.Fd()))

	assert.Equal(t, exitFault, got.code)
	assert.Contains(t, got.stderr, "broken pipe")
}
