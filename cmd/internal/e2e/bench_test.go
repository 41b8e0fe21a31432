//go:build cgo && linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"carom/cmd/internal/headless"
	"carom/scene/scenetest"
)

const peer = "/usr/games/lbreakouthd"

// lit reports whether the middle rows of the screen show anything but black.
func (d *desk) lit() bool {
	strip := d.Screen(image.Rect(0, 358, 1280, 360)).Pix
	return slices.ContainsFunc(strip, func(value byte) bool { return value > 40 && value < 0xff })
}

// launch starts a game, and returns the time until it shows something, and a way to end it.
func (d *desk) launch(game *exec.Cmd) (firstFrame time.Duration, end func()) {
	d.eventually("an empty screen", func() bool { return !d.lit() })
	begun := time.Now()
	ended := d.start(game)
	d.eventually("a first frame", d.lit)
	return time.Since(begun), func() { _ = game.Process.Kill(); <-ended }
}

// residentMiB returns a process's resident memory.
func residentMiB(b *testing.B, game *exec.Cmd) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", game.Process.Pid))
	require.NoError(b, err)
	kib, err := strconv.ParseFloat(string(regexp.MustCompile(`VmRSS:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	require.NoError(b, err)
	return kib / 1024
}

// coresUsed returns the share of a core that all of a process's threads take over a few seconds.
func coresUsed(b *testing.B, game *exec.Cmd) float64 {
	const sample = 4 * time.Second
	used := func() (total float64) {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", game.Process.Pid))
		require.NotEmpty(b, threads)
		for _, thread := range threads {
			text, err := os.ReadFile(thread)
			require.NoError(b, err)
			nanoseconds, _ := strconv.ParseFloat(strings.Fields(string(text))[0], 64)
			total += nanoseconds
		}
		return total
	}
	before := used()
	time.Sleep(sample)
	return (used() - before) / float64(sample)
}

// BenchmarkStartAndMemory starts Carom and LBreakoutHD in turn on a 1280x720 screen. It times each to the first
// frame of its title, and then starts a new game, serves, and reads its memory.
func BenchmarkStartAndMemory(b *testing.B) {
	const rounds = 5
	scenetest.Need(b, peer)
	d := newDesk(b)
	newGame := [2]func(){
		func() {
			d.Xdotool("key", "Return", "Return")
			d.eventually("Carom's game", func() bool { _, err := os.Stat(d.data("progress.json")); return err == nil })
			d.eventually("the end of the chapter's opening", func() bool {
				d.Xdotool("sleep", "0.5", "key", "Return", "sleep", "0.2")
				return d.command("xdotool", "search", "--onlyvisible", "--name", "^Carom$").Run() == nil
			})
		},
		func() { // New Game, then Start Original Levels, until the menu's logo has gone
			logo := func() []byte { return d.Screen(image.Rect(50, 70, 350, 120)).Pix }
			d.Xdotool("sleep", "2", "mousemove", "90", "350", "sleep", "0.5", "click", "1")
			menu := logo()
			d.eventually("the peer's game", func() bool {
				d.Xdotool("mousemove", "90", "311", "mousemove", "92", "313", "sleep", "0.5", "click", "1", "sleep", "1")
				return !slices.Equal(menu, logo())
			})
		},
	}
	var start, memory [2][]float64
	for round := range rounds + 1 { // the first only warms the caches
		require.NoError(b, os.RemoveAll(d.data("")))
		for side, game := range []*exec.Cmd{d.carom(), d.command(peer)} {
			game.Env = append(game.Env, "SDL_AUDIODRIVER=dummy")
			firstFrame, end := d.launch(game)
			newGame[side]()
			d.Xdotool("sleep", "2", "click", "1", "sleep", "4")
			if round > 0 {
				start[side] = append(start[side], float64(firstFrame.Milliseconds()))
				memory[side] = append(memory[side], residentMiB(b, game))
			}
			end()
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(headless.Median(start[0]), "first-frame-ms")
	b.ReportMetric(headless.Median(start[1]), "lbreakouthd-ms")
	b.ReportMetric(headless.Median(start[0])/headless.Median(start[1]), "x-first-frame")
	b.ReportMetric(headless.Median(memory[0]), "MiB")
	b.ReportMetric(headless.Median(memory[1]), "lbreakouthd-MiB")
	b.ReportMetric(headless.Median(memory[0])/headless.Median(memory[1]), "x-memory")
}

// BenchmarkIdleCPU compares the CPU of a paused game, and of a minimised one, with that of play.
func BenchmarkIdleCPU(b *testing.B) {
	d := newDesk(b)
	d.manageWindows()
	p := d.play("--size", "1280x720", "--level", "tour:1", "--pilot", "auto", "--trace", os.DevNull)
	window := p.sees("")
	time.Sleep(2 * time.Second)
	playing := coresUsed(b, p.game)

	p.press("Escape")
	p.sees("Paused")
	time.Sleep(time.Second)
	paused := coresUsed(b, p.game)
	p.press("Escape")
	p.sees("")
	p.Xdotool("windowminimize", "--sync", window)
	time.Sleep(time.Second)
	minimised := coresUsed(b, p.game)

	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*playing, "play-%cpu")
	b.ReportMetric(100*paused, "paused-%cpu")
	b.ReportMetric(100*minimised, "minimised-%cpu")
	b.ReportMetric(paused/playing, "x-paused")
	b.ReportMetric(minimised/playing, "x-minimised")
}
