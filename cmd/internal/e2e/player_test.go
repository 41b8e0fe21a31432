//go:build cgo && linux

package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	_ "carom/cmd/internal/cli" // so that a change to the game makes go test run these again
	"carom/levels"
	"carom/scene/scenetest"
)

// patience is how long any one step may take on a busy machine.
const patience = 60 * time.Second

var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "carom-e2e"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

var binary = sync.OnceValues(func() (string, error) {
	path := filepath.Join(scratch, "carom")
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", path, "carom/cmd/carom").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return path, nil
})

// desk is a display and a home folder, which last from one run of the game to the next.
type desk struct {
	*scenetest.Display
	t    testing.TB
	home string
}

func newDesk(t testing.TB) *desk {
	t.Helper()
	scenetest.Need(t, "xdotool")
	d := &desk{Display: scenetest.NewDisplayOfSize(t, 1280, 720), t: t, home: t.TempDir()}
	d.Xdotool("mousemove", "3", "3") // with no window manager, keys go to the window under the pointer
	return d
}

// data returns a path in the player's data folder.
func (d *desk) data(name string) string { return filepath.Join(d.home, ".local/share/carom", name) }

func (d *desk) save(path string, text []byte) {
	d.t.Helper()
	require.NoError(d.t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(d.t, os.WriteFile(path, text, 0o600))
}

// install puts a pack in the player's packs folder, and returns its path.
func (d *desk) install(pack ...levels.Level) string {
	d.t.Helper()
	dir := d.data("packs/test")
	for i, level := range pack {
		level.Number = i + 1
		d.save(filepath.Join(dir, fmt.Sprintf("level_%03d.ron", level.Number)), levels.Marshal(&level))
	}
	return dir
}

// command returns a program that will run on the desk, with a user's files of its own.
func (d *desk) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Env = []string{"DISPLAY=" + d.Name, "HOME=" + d.home, "PATH=" + os.Getenv("PATH")}
	return command
}

func (d *desk) carom(args ...string) *exec.Cmd {
	d.t.Helper()
	path, err := binary()
	require.NoError(d.t, err)
	return d.command(path, args...)
}

// start starts a program, and ends it with the test unless it has ended by then. The channel closes when it ends.
func (d *desk) start(command *exec.Cmd) <-chan struct{} {
	d.t.Helper()
	require.NoError(d.t, command.Start())
	ended := make(chan struct{})
	go func() { _ = command.Wait(); close(ended) }()
	d.t.Cleanup(func() { _ = command.Process.Kill(); <-ended })
	return ended
}

// manageWindows starts a window manager, without which nothing can be minimised or fill the screen.
func (d *desk) manageWindows() {
	d.t.Helper()
	scenetest.Need(d.t, "openbox")
	d.start(d.command("openbox"))
	d.eventually("the window manager", func() bool { return d.command("xdotool", "get_num_desktops").Run() == nil })
}

// eventually waits for a condition.
func (d *desk) eventually(what string, holds func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(5 * time.Millisecond) {
		require.True(d.t, time.Now().Before(deadline), "waited in vain for %s", what)
	}
}

// tick is a line of the trace.
type tick struct {
	T            float64
	Phase        string
	Level        int
	Score, Lives int
	Cheat        bool
	Paddle       struct{ X, Y, Angle float64 }
	Balls        []struct{ X, Y, VX, VY float64 }
	Events       []struct{ Kind string }
}

func inPhase(phase string) func(tick) bool { return func(now tick) bool { return now.Phase == phase } }

func saw(kind string) func(tick) bool {
	return func(now tick) bool { return slices.Contains(now.Events, struct{ Kind string }{kind}) }
}

// player is someone at a desk with the game running.
type player struct {
	*desk
	game   *exec.Cmd
	ended  <-chan struct{}
	stderr strings.Builder
	trace  *bufio.Reader
	// partial is a line of the trace that is not all written yet.
	partial []byte
}

// play starts the game in a small window, which is quick to draw without a graphics card.
func (d *desk) play(args ...string) *player {
	d.t.Helper()
	return d.open(append([]string{"--seed", "1"}, args...)...)
}

// open is [desk.play] for any command with a window.
func (d *desk) open(args ...string) *player {
	d.t.Helper()
	trace, err := os.Create(filepath.Join(d.t.TempDir(), "trace"))
	require.NoError(d.t, err)
	d.t.Cleanup(func() { trace.Close() })

	p := &player{desk: d, trace: bufio.NewReader(trace)}
	p.game = d.carom(append(args, "--size", "480x360", "--mute", "--trace", trace.Name())...)
	p.game.Stderr = &p.stderr
	p.ended = d.start(p.game)
	return p
}

func (p *player) running() bool {
	select {
	case <-p.ended:
		return false
	default:
		return true
	}
}

func (p *player) mustBeRunning() {
	p.t.Helper()
	if !p.running() {
		require.FailNow(p.t, "the game has ended", p.stderr.String())
	}
}

// next returns the next line of the trace, if one has been written.
func (p *player) next() (now tick, ok bool) {
	p.t.Helper()
	more, err := p.trace.ReadBytes('\n')
	if p.partial = append(p.partial, more...); err != nil {
		return now, false
	}
	require.NoError(p.t, json.Unmarshal(p.partial, &now))
	p.partial = nil
	return now, true
}

// until reads the trace up to the first tick that satisfies a condition.
func (p *player) until(what string, holds func(tick) bool) (now tick) {
	p.t.Helper()
	p.eventually(what, func() (more bool) {
		for now, more = p.next(); more; now, more = p.next() {
			if holds(now) {
				return true
			}
		}
		p.mustBeRunning()
		return false
	})
	return now
}

// sees waits until a page is open, and returns the window's ID. The title page, and play, have no name.
func (p *player) sees(page string) string {
	p.t.Helper()
	title := strings.TrimSuffix("Carom: "+page, ": ")
	var id []byte
	p.eventually("the title "+title, func() bool {
		p.mustBeRunning()
		id, _ = p.command("xdotool", "search", "--onlyvisible", "--name", "^"+title+"$").Output() // it fails until there is one
		return len(id) > 0
	})
	return strings.TrimSpace(string(id))
}

// press taps keys in turn.
func (p *player) press(keys ...string) {
	p.t.Helper()
	p.Xdotool(append([]string{"key"}, keys...)...)
}

// screenshot presses F12, and takes the picture out of the screenshots folder.
func (p *player) screenshot() image.Image {
	p.t.Helper()
	p.press("F12")
	var shots []string
	p.eventually("the screenshot", func() bool {
		shots, _ = filepath.Glob(p.data("screenshots/*.png"))
		return len(shots) > 0
	})
	file, err := os.Open(shots[0])
	require.NoError(p.t, err)
	defer os.Remove(shots[0])
	defer file.Close()
	picture, err := png.Decode(file)
	require.NoError(p.t, err)
	return picture
}

// quit pauses and quits, and checks that the game ends well.
func (p *player) quit() {
	p.t.Helper()
	p.press("Escape")
	p.sees("Paused")
	p.press("q")
	p.ends()
}

func (p *player) ends() {
	p.t.Helper()
	p.eventually("the game to end", func() bool { return !p.running() })
	require.Zero(p.t, p.game.ProcessState.ExitCode(), p.stderr.String())
}
