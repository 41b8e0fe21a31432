package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"os"

	"carom/ecs/frame"
	"carom/ecs/plugin"
)

// Recording is a recorded game of at least one moment. Moments are numbered from 0, and are about a tick apart.
type Recording struct {
	setup  setup
	chunks []chunk
	cut    bool
	// supplied are the plugins that the program has.
	supplied []plugin.Plugin
}

var errOversized = fmt.Errorf("the recording is too big: the limits are %d MiB and %d hours",
	MaxFileSize>>20, maxMoments/frame.TicksPerSecond/60/60)

// Read loads a recording from a file.
func Read(path string) (*Recording, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", path, errors.Unwrap(err))
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: this is a folder or a device, not a recording", path)
	case info.Size() > MaxFileSize:
		return nil, fmt.Errorf("%s: %w", path, errOversized)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	recording, err := Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return recording, nil
}

// Parse loads a recording from the content of a file, which it keeps. One that is cut off loads up to the cut.
// Every checksum is tested, but moments are only unpacked as they are played.
func Parse(data []byte) (*Recording, error) {
	rest, signed := bytes.CutPrefix(data, []byte(signature))
	switch {
	case len(data) > MaxFileSize:
		return nil, errOversized
	case !signed || len(rest) == 0:
		return nil, errors.New("this is not a Carom recording; --record makes one")
	case rest[0] != formatVersion:
		return nil, fmt.Errorf("the recording has format %d and this Carom reads format %d; a newer one may open it", rest[0], formatVersion)
	}
	r := &Recording{}
	left, err := r.readChunks(rest[1:])
	switch r.cut = errors.Is(err, errCut); {
	case errors.Is(err, errDamaged):
		return nil, fmt.Errorf("%w after byte %d", err, len(data)-left)
	case err != nil && !r.cut:
		return nil, err
	case len(r.chunks) == 0:
		return nil, errors.New("the recording is cut off before its first moment")
	}
	return r, nil
}

// readChunks returns the number of bytes after the last good chunk.
func (r *Recording) readChunks(data []byte) (left int, err error) {
	var unpacked int64
	for first := true; ; first = false {
		c, rest, err := splitChunk(data)
		if errors.Is(err, errDamaged) { // when the power fails, a file system may leave zeros from the cut onwards
			_, _, err = splitChunk(bytes.TrimRight(data, "\x00"))
		}
		unpacked += int64(c.Unpacked)
		switch {
		case err != nil:
		case !c.withinLimits(unpacked):
			err = errOversized
		case first != (c.Kind == setupChunk) || int(c.First) != r.Moments():
			err = errDamaged
		case c.Kind == setupChunk:
			err = r.readSetup(c)
		case c.Kind == playChunk && c.Moments > 0 && c.Moments <= chunkMoments:
			r.chunks = append(r.chunks, c)
		case c.Kind == endChunk && len(rest) == 0:
			return 0, nil
		default:
			err = errDamaged
		}
		if err != nil {
			return len(data), err
		}
		data = rest
	}
}

func (r *Recording) readSetup(c chunk) error {
	text, err := c.unpack()
	if err != nil || json.Unmarshal(text, &r.setup) != nil || len(r.setup.Config) > maxRows || !r.setup.drawable() {
		return errDamaged
	}
	return nil
}

// Moments returns the length of the recording.
func (r *Recording) Moments() int {
	if len(r.chunks) == 0 {
		return 0
	}
	return r.chunks[len(r.chunks)-1].end()
}

// CutOff reports whether the file stops short of the end of the game, as when the process was killed.
func (r *Recording) CutOff() bool { return r.cut }

// Crashed reports whether the game panicked in the last moment.
func (r *Recording) Crashed() bool { return r.chunks[len(r.chunks)-1].Marks&Crashed != 0 }

// Hash returns the hash that the game had after the last moment, or 0 if it crashed.
func (r *Recording) Hash() uint64 { return r.chunks[len(r.chunks)-1].Hash }

// Marks yields the notable stretches, each by its first moment. A stretch is at most a second long.
func (r *Recording) Marks() iter.Seq2[int, Mark] {
	return func(yield func(int, Mark) bool) {
		for i := range r.chunks {
			if c := &r.chunks[i]; c.Marks != 0 && !yield(int(c.First), c.Marks) {
				return
			}
		}
	}
}
