//go:build cgo && !js

package app

import (
	"bytes"
	"io"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/career"
	"carom/ecs/frame"
	"carom/ecs/replay"
	"carom/levels"
)

func TestAGameAndItsReplayPlayTheTuneOfTheirChapterOrBoss(t *testing.T) {
	b := newBench(t)
	var file bytes.Buffer
	b.options.Record = func() (io.Writer, error) { return &file, nil }
	pack := &career.Pack{ID: "tour", Levels: levels.Tour()}
	for start, want := range map[int]music{7: {chapter: 2}, 17: {chapter: 3, boss: true}} {
		file.Reset()
		require.NoError(t, b.Play(pack, start))
		b.wait(time.Second / 2)
		assert.Equal(t, want, b.music)
		b.ShowTitle()
		assert.Zero(t, b.music)

		recording, err := replay.Parse(file.Bytes())
		require.NoError(t, err)
		b.Watch(recording, func(err error) { assert.NoError(t, err) })
		b.frameOf(framePeriod)
		assert.Equal(t, want, b.music)
		b.ShowTitle()
		assert.Zero(t, b.music)
	}
	beaten := &frame.Frame{Level: frame.Level{Index: 17}, Outcome: frame.Cleared}
	assert.Equal(t, music{chapter: 3}, musicFor(pack.Levels, beaten))
}
