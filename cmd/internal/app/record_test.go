//go:build cgo && !js

package app

import (
	"bytes"
	"io"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/replay"
)

func TestEveryTryIsRecorded(t *testing.T) {
	b := newBench(t)
	var files []*bytes.Buffer
	b.options.Record = func() (io.Writer, error) {
		files = append(files, &bytes.Buffer{})
		return files[len(files)-1], nil
	}
	for range 2 {
		b.play().tryAgain()
		b.wait(time.Second / 2)
	}
	b.ShowTitle()

	require.Len(t, files, 2)
	for _, file := range files {
		recording, err := replay.Parse(file.Bytes())
		require.NoError(t, err)
		assert.False(t, recording.CutOff())
		assert.NoError(t, recording.Verify(nil))
	}
}
