package sound

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/generators"
	"github.com/gopxl/beep/v2/wav"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/levels/ron"
	"carom/scene/internal/sound/synth"
)

// oggA is half a second of the A above middle C, at 22,050 Hz:
// sox -n -r 22050 -c 1 -C -1 --comment "" a.ogg synth 0.5 sine 440 vol 0.5
func oggA(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/a.ogg")
	require.NoError(t, err)
	return data
}

// wavE returns a WAV file of the E above middle C.
func wavE(t testing.TB, format beep.Format, length time.Duration) []byte {
	file, err := os.Create(filepath.Join(t.TempDir(), "e.wav"))
	require.NoError(t, err)
	defer file.Close()
	tone, err := generators.SineTone(format.SampleRate, e.Hz())
	require.NoError(t, err)
	require.NoError(t, wav.Encode(file, beep.Take(format.SampleRate.N(length), tone), format))
	data, err := os.ReadFile(file.Name())
	require.NoError(t, err)
	return data
}

var telephone = beep.Format{SampleRate: 8000, NumChannels: 1, Precision: 2}

// writeTheme returns a theme's folder, with the manifest and the files in its audio folder.
func writeTheme(t *testing.T, manifest string, files map[string][]byte) string {
	dir := filepath.Join(t.TempDir(), "theme")
	files["manifest.ron"] = []byte(manifest)
	for name, data := range files {
		path := filepath.Join(dir, "audio", name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		require.NoError(t, os.WriteFile(path, data, 0o644))
	}
	return dir
}

func listenToTheme(t *testing.T, l listener, dir string) listener {
	builtIn := l.recorded.Load()
	l.LoadTheme(dir)
	require.Eventually(t, func() bool { return l.recorded.Load() != builtIn }, time.Minute, time.Millisecond)
	return l
}

func TestRecordingsKeepTheirPitchAndLengthAtAnySampleRate(t *testing.T) {
	for _, format := range []beep.Format{
		{SampleRate: 8000, NumChannels: 1, Precision: 1},
		{SampleRate: 44100, NumChannels: 2, Precision: 2},
		{SampleRate: 192000, NumChannels: 2, Precision: 3},
	} {
		decoded, err := decodeClip(wavE(t, format, time.Second/4), longestEffect)
		require.NoError(t, err)
		assert.InDelta(t, 12000, len(decoded.samples), 2)
		heard := make(recording, 10000)
		decoded.AddTo(heard, 0, 1, [2]float64{1, 1})
		assert.InDelta(t, 1, heard.strength(e.Hz()), 0.02, "%+v", format)
	}
}

func TestAManifestAsPeopleWriteItReplacesSounds(t *testing.T) {
	for name, manifest := range map[string]string{
		"brkrs":    `AudioManifest(sounds: { WallBounce: "sub/a.ogg", })`,
		"Notepad":  "\ufeff// mine\r\n(\r\n\tSounds: {\r\n\t\tWallBounce: \"sub\\\\a.ogg\"\r\n\t}\r\n)\r\n",
		"spelling": `(sounds: { "wall_bounce": Some("./sub/a.ogg"), PaddleHit: None })`,
	} {
		dir := writeTheme(t, manifest, map[string][]byte{"sub/a.ogg": oggA(t)})
		l := listenToTheme(t, listenTo(t, effectsOnly), dir)
		heard := l.hear(frame.Event{Kind: frame.WallHit}).record(0.02)
		assert.InDelta(t, 0.5, heard.strength(440), 0.05, name)
	}
}

func TestBrickDestroyStandsInForBricksThatAThemeLeavesOut(t *testing.T) {
	loaded, faults := readTheme(writeTheme(t, `(sounds: {BrickDestroy: "a.ogg", ScoreBrick: "a.ogg"})`,
		map[string][]byte{"a.ogg": oggA(t)}))
	require.Empty(t, faults)
	assert.Same(t, loaded[plainBrick], loaded[gravityBrick])
	assert.Same(t, loaded[plainBrick], loaded[extraLife])
	assert.NotSame(t, loaded[plainBrick], loaded[scoreBrick])
	assert.Nil(t, loaded[wallBounce])
}

func TestAThemesMusicLoops(t *testing.T) {
	dir := writeTheme(t, `(sounds: {Music: "a.ogg"})`, map[string][]byte{"a.ogg": oggA(t)})
	l := listenToTheme(t, listenTo(t, withMusic), dir)
	l.record(2)
	assert.Greater(t, l.record(0.2).strength(440), 0.3)
}

func TestABadEntryWarnsOnceAndTheRestLoads(t *testing.T) {
	hugeChunk := append([]byte("RIFF\x00\x00\x00\x00WAVEjunk"), 0xf0, 0xff, 0xff, 0xff)
	files := map[string][]byte{
		"a.ogg": oggA(t), "cut.ogg": oggA(t)[:200], "empty.wav": nil, "text.ogg": []byte("hello"), "chunk.wav": hugeChunk,
		"long.wav": wavE(t, telephone, longestEffect+time.Second), "folder/a.ogg": nil, "../../outside.ogg": oggA(t),
	}
	for entry, want := range map[string]string{
		`Wall: "a.ogg"`:                   `2:1: there is no sound called "Wall"`,
		`WallBounce: 3`:                   "2:13: WallBounce keeps its built-in sound: expected a path",
		`WallBounce: "/a.ogg"`:            "expected a path from the audio folder",
		`WallBounce: "gone.ogg"`:          `"audio/gone.ogg": `,
		`WallBounce: "cut.ogg"`:           "damaged",
		`WallBounce: "empty.wav"`:         "expected Ogg Vorbis",
		`WallBounce: "text.ogg"`:          "expected Ogg Vorbis",
		`WallBounce: "chunk.wav"`:         "damaged",
		`WallBounce: "long.wav"`:          "longer than 60 seconds",
		`WallBounce: "folder"`:            "not an ordinary file",
		`WallBounce: "../../outside.ogg"`: "leads out",
		`WallBounce: "link.ogg"`:          "escapes",
	} {
		dir := writeTheme(t, "(sounds: {PaddleHit: \"a.ogg\",\n"+entry+"})", files)
		require.NoError(t, os.Symlink("../../outside.ogg", filepath.Join(dir, "audio", "link.ogg")))
		loaded, faults := readTheme(dir)
		require.Len(t, faults, 1, entry)
		assert.ErrorContains(t, faults[0], want)
		assert.Nil(t, loaded[wallBounce], entry)
		assert.NotNil(t, loaded[paddleHit], entry)
	}
}

func TestABrokenManifestIsNamedAndAMissingOneIsNot(t *testing.T) {
	for _, manifest := range []string{"(sounds: {", "(sounds: [])", "3"} {
		dir, warnings := writeTheme(t, manifest, map[string][]byte{}), make(chan error)
		New(func(err error) { warnings <- err }).LoadTheme(dir)
		assert.ErrorContains(t, <-warnings, filepath.Join(dir, "audio", "manifest.ron")+":1:")
	}
	_, faults := readTheme(t.TempDir())
	assert.Empty(t, faults)
}

func TestTheManualNamesEverySound(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/sound.md")
	require.NoError(t, err)
	for cue := noCue + 1; cue < cueCount; cue++ {
		name := recipes()[cue].name
		assert.Equal(t, cue, cueNamed(strings.ToLower(name)))
		assert.True(t, bytes.Contains(manual, []byte("`"+name+"`")), name)
	}
}

// resealed returns an Ogg file with true checksums, so that a decoder goes on to what was changed in it.
func resealed(file []byte) []byte {
	for page := file; len(page) > 0; {
		size := 27 + int(page[26])
		for _, segment := range page[27:size] {
			size += int(segment)
		}
		clear(page[22:26])
		var sum uint32
		for _, next := range page[:size] {
			sum ^= uint32(next) << 24
			for range 8 {
				sum = sum<<1 ^ sum>>31*0x04c11db7
			}
		}
		binary.LittleEndian.PutUint32(page[22:], sum)
		page = page[size:]
	}
	return file
}

func TestNoHeaderCanClaimMemoryThatTheFileDoesNotFill(t *testing.T) {
	const huge = "\xf0\xff\xff\x7f"
	overwritten := func(file []byte, mark string, after int, with string) []byte {
		copy(file[bytes.Index(file, []byte(mark))+len(mark)+after:], with)
		return file
	}
	require.Equal(t, oggA(t), resealed(oggA(t)))
	_, comments, _ := bytes.Cut(oggA(t), []byte("\x03vorbis"))
	for name, file := range map[string][]byte{
		"an unknown chunk": []byte("RIFF\x2c\x00\x00\x00WAVELIST" + huge + strings.Repeat("\x00", 32)),
		"the format":       overwritten(wavE(t, telephone, time.Second), "fmt ", 0, huge),
		"comments":         resealed(overwritten(oggA(t), "\x03vorbis", 4+int(comments[0]), "\x00\x00\x00\x04")),
		"a codebook":       resealed(overwritten(oggA(t), "BCV", 2, "\xff\xff\xff")),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := decodeClip(file, longestEffect)
		runtime.ReadMemStats(&after)
		assert.ErrorIs(t, err, errDamaged, name)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(10<<20), name)
	}
}

func TestAWAVWithNotesOrFromAPipeSoundsAsAPlainOne(t *testing.T) {
	plain := wavE(t, telephone, time.Second/4)
	want, err := decodeClip(plain, longestEffect)
	require.NoError(t, err)
	samples := bytes.Index(plain, []byte("data"))
	got, err := decodeClip(slices.Concat(plain[:samples], []byte("LIST\x03\x00\x00\x00odd\x00data\xff\xff\xff\xff"), plain[samples+8:]), longestEffect)
	require.NoError(t, err)
	assert.Equal(t, want, got)
}

func TestRecordingsAreHeldOnceAndWithinABudget(t *testing.T) {
	root, err := os.OpenRoot(writeTheme(t, "", map[string][]byte{"a.ogg": oggA(t), "b.ogg": oggA(t)}))
	require.NoError(t, err)
	defer root.Close()
	held := recordings{root: root, byPath: map[string]*clip{}, total: longestTogether - 700*time.Millisecond}
	for _, name := range []string{"a.ogg", "./a.ogg"} {
		_, err = held.read(&ron.Node{Kind: ron.String, Text: name}, wallBounce)
		require.NoError(t, err)
	}
	_, err = held.read(&ron.Node{Kind: ron.String, Text: "b.ogg"}, wallBounce)
	assert.ErrorContains(t, err, "15 minutes together")
}

func TestALongTuneOpensALevelAndTheNextLevelStartsItAfresh(t *testing.T) {
	dir := writeTheme(t, `(sounds: {LevelStart: "e.wav"})`, map[string][]byte{"e.wav": wavE(t, telephone, 24*time.Second)})
	l := listenToTheme(t, listenTo(t, effectsOnly), dir)
	require.NotNil(t, l.recorded.Load()[levelStart])
	l.recorded.Load()[levelStart] = &clip{samples: slices.Repeat([][2]int16{{3000, 3000}}, synth.Rate)}
	level := func() float64 {
		heard := l.hear(frame.Event{Kind: frame.LevelStarted}).record(0.4)
		return heard[len(heard)-1][0]
	}
	assert.InEpsilon(t, level(), level(), 0.3, "two at once would be twice as loud")
}

func TestMerkabaFilesAreFoundByNameUnlessTheManifestSaysOtherwise(t *testing.T) {
	files := map[string][]byte{}
	for _, name := range []string{"wall", "brick", "paddle", "loop_helicopter"} {
		files[fmt.Sprintf("merkaba_%s.ogg", name)] = oggA(t)
	}
	loaded, faults := readTheme(writeTheme(t, `(sounds: {MerkabaBrick: None})`, files))
	require.Empty(t, faults)
	assert.True(t, loaded[merkabaWall] != nil && loaded[merkabaPaddle] != nil && loaded[merkabaLoop].(*clip).loops)
	assert.Nil(t, loaded[merkabaBrick])
}
