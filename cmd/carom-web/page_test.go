//go:build unix

package main

import (
	"image"
	"image/color"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// site is the browser build, made as `make web` makes it, and a server for it.
type site struct{ dir, url string }

func buildSite(t testing.TB) site {
	if testing.Short() {
		t.Skip("building for the browser is not short")
	}
	dir := t.TempDir()
	build := exec.Command(".make/web", dir)
	build.Dir = "../.."
	output, err := build.CombinedOutput()
	require.NoError(t, err, string(output))

	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	t.Cleanup(server.Close)
	return site{dir, server.URL}
}

// The page is small, since it is drawn in software.
const pageWidth, pageHeight = 480, 300

// spy runs before the page's own scripts. It keeps the last line of ?trace, the events in all of them, whatever else
// was logged or thrown, and the loudest sample that was sent to Web Audio.
const spy = `
	var now = {}, events = [], complaints = [], loudest = 0;
	console.log = (line) => {
		if (!line.startsWith("{")) return complaints.push(line);
		now = JSON.parse(line);
		events.push(...now.events.map((event) => event.kind));
	};
	addEventListener("error", (event) => complaints.push(event.message));
	addEventListener("unhandledrejection", (event) => complaints.push(String(event.reason)));
	const post = MessagePort.prototype.postMessage;
	MessagePort.prototype.postMessage = function (samples, ...rest) {
		loudest = Math.max(loudest, ...samples);
		post.call(this, samples, ...rest);
	};`

func (s site) open(t testing.TB, scripts ...string) *tab {
	p := openTab(t)
	p.resize(pageWidth, pageHeight)
	for _, script := range append(scripts, spy) {
		p.do("Page.addScriptToEvaluateOnNewDocument", object{"source": script})
	}
	return p
}

// load goes to the page, and waits until the game has drawn or a message has taken its place.
func (s site) load(p *tab, query string) {
	p.t.Helper()
	p.navigate(s.url + "/?" + query)
	p.await(`document.querySelector("#cover[hidden], progress[hidden]")`)
}

func (p *tab) resize(width, height int) {
	p.do("Emulation.setDeviceMetricsOverride", object{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false})
}

// message returns what covers the game.
func (p *tab) message() string {
	return evaluate[string](p, `document.querySelector("#cover p").textContent`)
}

// drop drops a file on the page, as from a file manager.
func (p *tab) drop(name string, content []byte) {
	path := filepath.Join(p.t.TempDir(), name)
	require.NoError(p.t, os.WriteFile(path, content, 0o644))
	data := object{"items": []object{}, "files": []string{path}, "dragOperationsMask": 1}
	for _, stage := range []string{"dragEnter", "dragOver", "drop"} {
		p.do("Input.dispatchDragEvent", object{"type": stage, "x": pageWidth / 2, "y": pageHeight / 2, "data": data})
	}
}

func countColours(picture image.Image) int {
	colours := map[color.Color]bool{}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			colours[picture.At(x, y)] = true
		}
	}
	return len(colours)
}
