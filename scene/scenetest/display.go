// Package scenetest gives tests a display of their own, so that they can open the real window anywhere.
// It serves the tests of Carom's own commands and of package scene.
package scenetest

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Display is a private X server with one screen.
type Display struct {
	// Name is the value for DISPLAY.
	Name string
	t    testing.TB
	// memory is the file in which the server keeps its screen.
	memory string
}

// NewDisplay is [NewDisplayOfSize] at 1920 by 1200.
func NewDisplay(t testing.TB) *Display {
	t.Helper()
	return NewDisplayOfSize(t, 1920, 1200)
}

// NewDisplayOfSize starts Xvfb, points DISPLAY at it, and stops it when the test ends. Without Xvfb the test is skipped.
func NewDisplayOfSize(t testing.TB, width, height int) *Display {
	t.Helper()
	Need(t, "Xvfb")
	folder := t.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height), "-nolisten", "tcp", "-noreset", "-fbdir", folder)
	output, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	t.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt) // unlike a kill, this lets it remove its socket
		_ = server.Wait()
	})
	number, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err, "Xvfb did not start")

	display := &Display{Name: ":" + strings.TrimSpace(number), t: t, memory: filepath.Join(folder, "Xvfb_screen0")}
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

// Screen returns what part of the screen shows now. With no window manager, a window's corner is at 0, 0.
func (d *Display) Screen(part image.Rectangle) *image.RGBA {
	d.t.Helper()
	file, err := os.Open(d.memory)
	require.NoError(d.t, err)
	defer file.Close()

	// The file is an X window dump: a header, a table of colours, and rows of blue, green, red and a spare byte.
	const headerSize, rowSize, colours, bytesPerColour = 0, 12, 19, 12
	var header [25]uint32
	require.NoError(d.t, binary.Read(file, binary.BigEndian, &header))
	first := int(header[headerSize] + header[colours]*bytesPerColour)

	picture := image.NewRGBA(part)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		row := picture.Pix[picture.PixOffset(part.Min.X, y):][:picture.Stride]
		_, err = file.ReadAt(row, int64(first+y*int(header[rowSize])+4*part.Min.X))
		require.NoError(d.t, err)
		for i := 0; i < len(row); i += 4 {
			row[i], row[i+2], row[i+3] = row[i+2], row[i], 0xff
		}
	}
	return picture
}

// Need skips the test, saying why, unless the program is installed.
func Need(t testing.TB, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skipf("%s is not installed, and this test needs it to drive a real window", program)
	}
}
