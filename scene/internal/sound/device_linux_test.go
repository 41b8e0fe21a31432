//go:build cgo

package sound

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/scene/internal/sound/synth"
)

// A process can open the sound device only once, so these tests run their own binary again as the game.
func TestMain(m *testing.M) {
	if os.Getenv("CAROM_TEST_AS_GAME") == "" {
		os.Exit(m.Run())
	}
	p := New(func(err error) {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(0)
	})
	p.Configure(effectsOnly)
	for range 200 {
		listener{p}.hear(plainBroken)
		time.Sleep(300 * time.Millisecond)
	}
}

// game returns a command that plays through ALSA, with that text as all of ALSA's configuration.
func game(t *testing.T, alsaConfig string) *exec.Cmd {
	path := filepath.Join(t.TempDir(), "alsa.conf")
	require.NoError(t, os.WriteFile(path, []byte(alsaConfig), 0o644))
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), "CAROM_TEST_AS_GAME=1", "ALSA_CONFIG_PATH="+path)
	return cmd
}

func TestWithNoDeviceThereIsOneLineOfWarning(t *testing.T) {
	var stderr bytes.Buffer
	cmd := game(t, "")
	cmd.Stderr = &stderr
	require.NoError(t, cmd.Run())
	assert.Equal(t, errNoDevice.Error()+"\n", stderr.String())
}

func TestABricksNoteReachesALSA(t *testing.T) {
	// ALSA's file plugin writes as fast as it can. A pipe that is read in real time paces it, as a sound card would.
	path := filepath.Join(t.TempDir(), "speaker")
	require.NoError(t, syscall.Mkfifo(path, 0o600))
	speaker, err := os.OpenFile(path, os.O_RDWR, 0)
	require.NoError(t, err)
	defer speaker.Close()
	require.NoError(t, speaker.SetReadDeadline(time.Now().Add(time.Minute)))
	cmd := game(t, fmt.Sprintf(`pcm.!default { type file; file %q; format raw; slave.pcm { type null } }`, path))
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it by then

	var heard recording
	for len(heard) < synth.Rate/2 {
		var block [synth.Rate / 200][2]float32
		require.NoError(t, binary.Read(speaker, binary.LittleEndian, &block))
		for _, sample := range block {
			if len(heard) > 0 || sample[0] != 0 {
				heard = append(heard, synth.Stereo{float64(sample[0]), float64(sample[1])})
			}
		}
		time.Sleep(time.Second / 200)
	}

	// A busy machine can leave gaps, which blur the note, so it is looked for a twentieth of a second at a time.
	var notes []synth.Note
	for ; len(heard) >= synth.Rate/20; heard = heard[synth.Rate/20:] {
		assert.Less(t, heard[:synth.Rate/20].peak(), 1.0)
		notes = append(notes, heard[:synth.Rate/20].note())
	}
	assert.Contains(t, notes, g)
}
