//go:build cgo && !js

package app

import (
	"bytes"
	"io"
	"os"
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

func TestACopyOfARecordingThatFailsLeavesTheOtherWhole(t *testing.T) {
	b := newBench(t)
	var warnings []error
	var asked bytes.Buffer
	b.options.Warn = func(err error) { warnings = append(warnings, err) }
	b.options.Record = func() (io.Writer, error) { return &asked, nil }
	b.play().tryAgain()
	full, err := os.Open(os.DevNull) // which takes no writes
	require.NoError(t, err)
	defer full.Close()
	b.play().recording.kept.file = full
	b.wait(3 * time.Second)

	b.options.Record = func() (io.Writer, error) { return full, nil }
	b.play().tryAgain()
	kept := b.play().recording.keptFile.Name()
	b.wait(3 * time.Second)
	b.ShowTitle()

	keptData, err := os.ReadFile(kept)
	require.NoError(t, err)
	for _, data := range [][]byte{asked.Bytes(), keptData} {
		recording, err := replay.Parse(data)
		require.NoError(t, err)
		assert.False(t, recording.CutOff())
	}
	require.Len(t, warnings, 2)
	assert.ErrorContains(t, warnings[0], "not kept for replay")
	assert.ErrorContains(t, warnings[1], "--record stops here")
}
