// Package replay records games, plays them back and checks them.
//
// A recording is a list of moments. Each has a cause (the start, an input or a change) and the frame that it led to.
// A [Player] reads the frames and never runs the rules, so a recording stays watchable whatever happens to them.
// [Recording.Verify] feeds the causes to a new game and compares what comes out, and a [Rerun] does so up to any moment.
//
// docs/replays.md describes the file.
package replay

import "carom/ecs/frame"

// Extension ends the name of a recording.
const Extension = ".carom"

// Limits of a recording. A [Recorder] stops before it passes one, and a file that passes one is refused.
const (
	// MaxFileSize is in bytes.
	MaxFileSize = 64 << 20
	// maxMoments is twelve hours of play.
	maxMoments = 12 * 60 * 60 * frame.TicksPerSecond

	// Unpacked sizes, in bytes: of a chunk of play, of the setup, which has every level, and of all together.
	maxSetupSize    = 64 << 20
	maxChunkSize    = 16 << 20
	maxUnpackedSize = 2 << 30
	// maxLevels bounds the pack of a game that is simulated again.
	maxLevels = 10_000
	// maxRows bounds each list in a frame or a config.
	maxRows = 4096
	// maxCorners bounds a polygon.
	maxCorners = 256
	// maxLabel bounds the bytes of a title, author or hint that the track keeps.
	maxLabel = 1024
)
