// Package scenetest gives tests a display of their own, so that they can open the real window anywhere.
package scenetest

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Display is a private X server with one 1920 x 1200 screen.
type Display struct {
	// Name is the value for DISPLAY.
	Name string
	t    testing.TB
}

// NewDisplay starts Xvfb, points DISPLAY at it, and stops it when the test ends. Without Xvfb the test is skipped.
func NewDisplay(t testing.TB) *Display {
	t.Helper()
	Need(t, "Xvfb")
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset")
	output, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	t.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt) // unlike a kill, this lets it remove its socket
		_ = server.Wait()
	})
	number, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err, "Xvfb did not start")

	display := &Display{Name: ":" + strings.TrimSpace(number), t: t}
	t.Setenv("DISPLAY", display.Name)
	return display
}

// Xdotool runs xdotool on the display and returns what it prints. Without xdotool the test is skipped.
func (d *Display) Xdotool(args ...string) string {
	d.t.Helper()
	Need(d.t, "xdotool")
	command := exec.Command("xdotool", args...)
	command.Env = append(os.Environ(), "DISPLAY="+d.Name)
	output, err := command.CombinedOutput()
	require.NoError(d.t, err, "xdotool %v: %s", args, output)
	return strings.TrimSpace(string(output))
}

// Need skips the test, saying why, unless the program is installed.
func Need(t testing.TB, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skipf("%s is not installed, and this test needs it to drive a real window", program)
	}
}
