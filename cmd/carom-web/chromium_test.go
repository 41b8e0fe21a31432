//go:build unix

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// patience is how long the page may take over anything. It draws in software, perhaps on a busy machine.
const patience = 90 * time.Second

// tab is a page in headless Chromium, driven through the DevTools protocol over a pair of pipes.
type tab struct {
	t           testing.TB
	calls, pipe *os.File
	replies     *bufio.Reader
	lastID      int
	session     string
	loaded      bool
}

type object = map[string]any

func openTab(t testing.TB) *tab {
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not on PATH, and this test needs it to run the page")
	}
	flags := []string{"--headless", "--remote-debugging-pipe", "--user-data-dir=" + t.TempDir(),
		"--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--mute-audio", "--no-first-run",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
		"--host-resolver-rules=MAP " + plainHost + " 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // it will not start as root otherwise
	}

	theirCalls, calls, err := os.Pipe()
	require.NoError(t, err)
	defer theirCalls.Close()
	replies, theirReplies, err := os.Pipe()
	require.NoError(t, err)
	defer theirReplies.Close()
	browser := exec.Command(chromium, flags...)
	browser.ExtraFiles = []*os.File{theirCalls, theirReplies}
	browser.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	require.NoError(t, browser.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-browser.Process.Pid, syscall.SIGKILL) // with the processes that it started
		_ = browser.Wait()
		calls.Close()
		replies.Close()
	})

	p := &tab{t: t, calls: calls, pipe: replies, replies: bufio.NewReader(replies)}
	target := call[struct{ TargetID string }](p, "Target.createTarget", object{"url": "about:blank"})
	p.session = call[struct{ SessionID string }](p, "Target.attachToTarget", object{"targetId": target.TargetID, "flatten": true}).SessionID
	p.do("Page.enable", nil)
	return p
}

// call sends a command and returns its result. Events that come first are passed over.
func call[Result any](p *tab, method string, params object) (result Result) {
	p.t.Helper()
	p.lastID++
	command, err := json.Marshal(struct {
		ID      int    `json:"id"`
		Method  string `json:"method"`
		Params  object `json:"params,omitempty"`
		Session string `json:"sessionId,omitempty"`
	}{p.lastID, method, params, p.session})
	require.NoError(p.t, err)
	_, err = p.calls.Write(append(command, 0))
	require.NoError(p.t, err)

	for {
		if reply := p.receive(); reply.ID == p.lastID {
			require.Empty(p.t, string(reply.Error), method)
			require.NoError(p.t, json.Unmarshal(reply.Result, &result))
			return result
		}
	}
}

// message is a reply, which has an ID, or an event, which has a Method.
type message struct {
	ID            int
	Method        string
	Result, Error json.RawMessage
}

func (p *tab) receive() (m message) {
	p.t.Helper()
	require.NoError(p.t, p.pipe.SetReadDeadline(time.Now().Add(patience)))
	text, err := p.replies.ReadBytes(0)
	require.NoError(p.t, err)
	require.NoError(p.t, json.Unmarshal(text[:len(text)-1], &m))
	p.loaded = p.loaded || m.Method == "Page.loadEventFired"
	return m
}

func (p *tab) navigate(url string) {
	p.loaded = false
	for p.do("Page.navigate", object{"url": url}); !p.loaded; {
		p.receive()
	}
}

func (p *tab) do(method string, params object) { p.t.Helper(); call[struct{}](p, method, params) }

// evaluate returns the value of a JavaScript expression, or of the promise that it gives.
func evaluate[Value any](p *tab, expression string) Value {
	p.t.Helper()
	reply := call[struct {
		Result           struct{ Value Value }
		ExceptionDetails json.RawMessage
	}](p, "Runtime.evaluate", object{"expression": expression, "returnByValue": true, "awaitPromise": true})
	require.Empty(p.t, string(reply.ExceptionDetails), expression)
	return reply.Result.Value
}

// await waits for a JavaScript expression to become true.
func (p *tab) await(expression string) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); !evaluate[bool](p, "Boolean("+expression+")"); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			require.FailNow(p.t, "never came true: "+expression, "%s", evaluate[string](p, "JSON.stringify([cover.innerText, complaints, now])"))
		}
	}
}

// frames waits for the page to draw some frames.
func (p *tab) frames(count int) {
	for range count {
		evaluate[float64](p, "new Promise(requestAnimationFrame)")
	}
}

func (p *tab) screenshot() image.Image {
	picture, err := png.Decode(bytes.NewReader(call[struct{ Data []byte }](p, "Page.captureScreenshot", nil).Data))
	require.NoError(p.t, err)
	return picture
}

// press presses and releases a key, given its place and its meaning.
func (p *tab) press(code, key string) {
	for _, kind := range []string{"keyDown", "keyUp"} {
		p.do("Input.dispatchKeyEvent", object{"type": kind, "code": code, "key": key})
	}
}

func (p *tab) moveMouse(x, y int) {
	p.do("Input.dispatchMouseEvent", object{"type": "mouseMoved", "x": x, "y": y})
}

func (p *tab) click(x, y int) {
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		p.do("Input.dispatchMouseEvent", object{"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1})
	}
}

// swipe puts a finger down at the first point, drags it through the rest, and lifts it, all in an instant.
func (p *tab) swipe(points ...image.Point) {
	instant := float64(time.Now().UnixMilli()) / 1000
	touch := func(kind string, at ...object) {
		p.do("Input.dispatchTouchEvent", object{"type": kind, "touchPoints": append([]object{}, at...), "timestamp": instant})
	}
	kind := "touchStart"
	for _, point := range points {
		touch(kind, object{"x": point.X, "y": point.Y})
		kind = "touchMove"
	}
	touch("touchEnd")
}
