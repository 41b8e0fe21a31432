package replay

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/pilot"
)

func TestAFileThatIsCutAnywherePlaysUpToTheCut(t *testing.T) {
	s := start(t, options(), pilot.Auto).play(3 * second)
	s.finish()
	whole, moments := s.file.Bytes(), []int{}

	for size := len(signature) + 1; size < len(whole); size++ {
		recording, err := Parse(whole[:size])
		if err != nil {
			require.ErrorContains(t, err, "cut off before its first moment")
			require.Empty(t, moments)
			continue
		}
		require.True(t, recording.CutOff())
		if n := recording.Moments(); !slices.Contains(moments, n) {
			moments = append(moments, n)
			requireShows(t, recording.NewPlayer(), n-1, s.frames[n-1])
			require.NoError(t, recording.Verify(nil))
		}
	}
	assert.Equal(t, []int{1, 121, 241, 361}, moments)

	padded, err := Parse(append(whole[:len(whole)-headSize], make([]byte, 4096)...))
	require.NoError(t, err)
	assert.True(t, padded.CutOff())
}

func TestAKilledGameLosesUnderASecondAndNothingWhilePaused(t *testing.T) {
	s := start(t, options(), pilot.Auto).play(2*second + 50)
	recording, err := Parse(s.file.Bytes())
	require.NoError(t, err)
	assert.Equal(t, 2*second+1, recording.Moments())

	s.Step(frame.Input{Actions: frame.Pause})
	recording, err = Parse(s.file.Bytes())
	require.NoError(t, err)
	assert.Equal(t, 2*second+52, recording.Moments())
}

func TestAnyChangedByteIsRefused(t *testing.T) {
	s := start(t, options(), pilot.Auto).play(second)
	s.finish()
	data := s.file.Bytes()

	for i := range data {
		data[i] ^= 0x10
		_, err := Parse(data)
		require.Error(t, err, "byte %d", i)
		data[i] ^= 0x10
	}
	_, err := Parse(append(data, 'x'))
	assert.ErrorIs(t, err, errDamaged)
}

// forge returns a file with right checksums around any setup and track.
func forge(setup []byte, moments uint16, tracks ...[]byte) []byte {
	var p packer
	data := append(append([]byte(signature), formatVersion), p.pack(chunkHead{Kind: setupChunk}, setup)...)
	for i, track := range tracks {
		data = append(data, p.pack(chunkHead{Kind: playChunk, First: uint32(i) * uint32(moments), Moments: moments}, track)...)
	}
	return data
}

func TestWhatIsNoRecordingIsRefusedByName(t *testing.T) {
	dir := t.TempDir()
	write := func(name string, data []byte) string {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), data, 0o644))
		return filepath.Join(dir, name)
	}
	huge := write("huge", nil)
	require.NoError(t, os.Truncate(huge, MaxFileSize+1))

	for path, want := range map[string]string{
		dir:                                      "a folder or a device",
		huge:                                     "too big: the limits are 64 MiB and 12 hours",
		write("empty", nil):                      "not a Carom recording",
		write("level", []byte("(number: 1)")):    "not a Carom recording",
		write("newer", []byte(signature+"\x02")): "has format 2",
		write("bomb", forge(make([]byte, maxSetupSize+1), 0)): "too big",
		write("setup", forge([]byte("{"), 1, nil)):            "damaged after byte 8",
	} {
		_, err := Read(path)
		require.ErrorContains(t, err, want)
		assert.ErrorContains(t, err, path)
	}
}

func TestASetupThatCannotBeBuiltIsStillWatchable(t *testing.T) {
	for setup, want := range map[string]string{
		`{"config": ["physics.ball.wings=2"]}`:                     `unknown key "physics.ball.wings"`,
		`{"levels": ["("]}`:                                        "recorded level 1:",
		`{"levels": [""` + strings.Repeat(`,""`, maxLevels) + `]}`: "the limit is 10000",
	} {
		recording, err := Parse(forge([]byte(setup), 1, nil))
		require.NoError(t, err)

		_, err = recording.LastFrame()
		require.NoError(t, err)
		assert.ErrorContains(t, recording.Verify(nil), want)
	}
}

func TestAFrameThatCouldNotBeDrawnIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*frame.Frame){
		"phase":  func(f *frame.Frame) { f.Phase = 200 },
		"lives":  func(f *frame.Frame) { f.Lives = 1 << 30 },
		"magnet": func(f *frame.Frame) { f.Magnet.Row = -1 },
		"reward": func(f *frame.Frame) { f.Bricks[1][1].Reward = 200 },
		"event":  func(f *frame.Frame) { f.Events = []frame.Event{{Kind: 200}} },
	} {
		var f frame.Frame
		var writer coder
		spoil(&f)
		writer.frame(&f)
		recording, err := Parse(forge([]byte("{}"), 1, writer.columns.flush(nil)))
		require.NoError(t, err)

		assert.ErrorIs(t, recording.NewPlayer().Frame(0, &f), errDamaged, name)
	}
}

type fullDisk struct {
	bytes.Buffer
	room int
}

var errNoRoom = errors.New("no room")

func (d *fullDisk) Write(data []byte) (int, error) {
	n, _ := d.Buffer.Write(data[:min(len(data), d.room-d.Len())])
	if n < len(data) {
		return n, errNoRoom
	}
	return n, nil
}

func TestOnAFullDiskTheGameGoesOnAndWhatWasWrittenOpens(t *testing.T) {
	disk := &fullDisk{room: 4000}
	recorder, err := Record(disk, options())
	require.NoError(t, err)

	for range 20 * second {
		recorder.Step(frame.Input{Actions: frame.Serve})
	}

	var last frame.Frame
	recorder.Frame(&last)
	assert.Equal(t, 20*second, last.Tick)
	require.ErrorIs(t, recorder.Close(), errNoRoom)
	recording, err := Parse(disk.Bytes())
	require.NoError(t, err)
	assert.NoError(t, recording.Verify(nil))
}

func TestARecorderStopsBeforeItsFileWouldBeRefused(t *testing.T) {
	s := start(t, options(), pilot.Idle)
	s.Recorder.file.size = MaxFileSize - 10
	size := s.file.Len()

	s.play(second)

	require.ErrorIs(t, s.Err(), errFull)
	assert.Equal(t, size, s.file.Len())
}

// FuzzRecording forges the checksums, or next to no input would get past them.
func FuzzRecording(f *testing.F) {
	s := start(f, options(), pilot.Wild).play(6)
	require.NoError(f, s.Apply(frame.Change{Rules: new(options().Rules)}))
	recording := s.play(4).finish()
	first, _, err := splitChunk(s.file.Bytes()[len(signature)+1:])
	require.NoError(f, err)
	setup, err := first.unpack()
	require.NoError(f, err)
	for _, c := range recording.chunks {
		track, err := c.unpack()
		require.NoError(f, err)
		f.Add(s.file.Bytes(), setup, track, c.Moments)
	}

	f.Fuzz(func(t *testing.T, file, setup, track []byte, moments uint16) {
		for _, data := range [][]byte{file, forge(setup, moments, track, track)} {
			recording, err := Parse(data)
			if err != nil {
				continue
			}
			var shown frame.Frame
			player := recording.NewPlayer()
			for moment := 0; moment < recording.Moments() && player.Frame(moment, &shown) == nil; moment++ {
				require.True(t, shown.Paddle.Position.Finite() && shown.Magnet.Inside())
			}
			_ = recording.Verify(nil) // any answer will do, but not a panic or a hang
		}
	})
}
