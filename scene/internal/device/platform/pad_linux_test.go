//go:build cgo

package platform

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/scene/scenetest"
)

// The test runs itself again, with devices that testdata/evdev.c makes up.
func TestGamepadsAsLinuxReportsThem(t *testing.T) {
	folder := os.Getenv("DEVICES")
	if folder == "" {
		scenetest.NewDisplayOfSize(t, 100, 100)
		shim := filepath.Join(t.TempDir(), "evdev.so")
		output, err := exec.Command("cc", "-shared", "-fPIC", "testdata/evdev.c", "-o", shim).CombinedOutput()
		require.NoError(t, err, string(output))
		again := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		again.Env = append(os.Environ(), "LD_PRELOAD="+shim, "DEVICES="+t.TempDir())
		output, err = again.CombinedOutput()
		require.NoError(t, err, string(output))
		return
	}

	plug := func(name, device string) {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(device), 0o600))
	}
	const dualShock, itsTouchpad = "54c 9cc 8111 13 6 1", "54c 9cc 8111 4 2 0"
	plug("event0", dualShock)
	plug("event1", itsTouchpad)
	t.Setenv("SDL_GAMECONTROLLERCONFIG", "# mine\r\nnonsense\r\n 0300abcd341200000200000001000000,Mine,a:b0,leftx:a0,platform:Linux,\r\n")
	w, err := Open(Options{Width: 10, Height: 10})
	require.NoError(t, err)
	defer w.Close()
	news := func() (events []Event) {
		for _, event := range w.Poll() {
			if event.Kind >= PadPlugged && event.Kind <= BadPadMapping {
				events = append(events, Event{Kind: event.Kind, Name: event.Name})
			}
		}
		return events
	}
	assert.Equal(t, []Event{{Kind: BadPadMapping, Name: "nonsense"}, {Kind: PadPlugged}}, news())

	plug("event2", itsTouchpad)
	assert.Empty(t, news())
	plug("event3", "1234 1 1 12 4 1")
	assert.Equal(t, []Event{{Kind: PadUnmapped, Name: "Pad 1"}}, news())
	plug("event4", "1234 2 1 12 4 1")
	assert.Equal(t, []Event{{Kind: PadPlugged}}, news(), "the one that the variable maps")
	require.NoError(t, os.Remove(filepath.Join(folder, "event0")))
	assert.Equal(t, []Event{{Kind: PadRemoved}}, news())
}
