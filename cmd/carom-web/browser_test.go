//go:build unix

package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"image"
	"os"
	"runtime"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/headless"
	"carom/configs"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/levels"
)

func TestInABrowser(t *testing.T) {
	s := buildSite(t)
	for name, test := range map[string]func(*testing.T){
		"the download is at most 6 MB":          s.isSmall,
		"a mouse plays, and progress is kept":   s.playsWithAMouse,
		"a finger plays a dropped zip":          s.playsWithAFinger,
		"fingers tilt, level and take turns":    s.playsOnAPhone,
		"keys and letters of other languages":   s.followsTheKeyboardLayout,
		"there is sound over plain http":        s.soundsOverPlainHTTP,
		"a link's mistakes stop nothing":        s.survivesMistakes,
		"a pilot and a dropped level are left":  s.leadsBack,
		"the frame cap and F12 work":            s.capsFramesAndShoots,
		"the Tour plays":                        s.playsTheTour,
		"a finger hurries, and leaves a result": s.hurriesAndGoesOn,
		"a native recording verifies":           s.verifiesARecording,
		"blocked storage loses only saves":      s.playsWithoutStorage,
		"without WebGL2 the page says so":       s.explainsNoWebGL,
	} {
		t.Run(name, test)
	}
}

// wall returns the file of a level on which any serve scores.
func wall() []byte {
	level := levels.Level{Number: 77}
	for cell := range levels.Cells() {
		if cell.Row < levels.Rows/2 {
			level.Grid[cell.Row][cell.Column] = levels.Plain
		}
	}
	return levels.Marshal(&level)
}

func zipped(t *testing.T, files fstest.MapFS) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	require.NoError(t, archive.AddFS(files))
	require.NoError(t, archive.Close())
	return packed.Bytes()
}

func (s site) isSmall(t *testing.T) {
	files, err := os.ReadDir(s.dir)
	require.NoError(t, err)
	var sent bytes.Buffer
	packer := gzip.NewWriter(&sent)
	for _, file := range files {
		content, err := os.ReadFile(s.dir + "/" + file.Name())
		require.NoError(t, err)
		_, err = packer.Write(content)
		require.NoError(t, err)
	}
	require.NoError(t, packer.Close())
	assert.LessOrEqual(t, sent.Len(), 6_000_000)
}

func (s site) playsWithAMouse(t *testing.T) {
	p := s.open(t)
	s.load(p, "trace&seed=1&level=2")
	p.drop("wall.ron", wall())
	p.await(`now.level == 77`)
	assert.Greater(t, countColours(p.screenshot()), 1000, "the table is drawn")
	assert.Zero(t, evaluate[float64](p, "loudest"), "silent before the first gesture")

	p.moveMouse(200, 150)
	p.click(200, 150)
	p.await(`document.pointerLockElement && events.includes("ball_served")`)
	evaluate[float64](p, "before = now.paddle.x")
	p.moveMouse(300, 150)
	p.await(`now.paddle.x > before + 2`)
	p.await(`now.score > 0 && loudest > 0.01`)

	evaluate[struct{}](p, "document.exitPointerLock()") // as Esc does
	p.await(`now.phase == "paused"`)
	pausedAt := evaluate[float64](p, "now.t")
	p.frames(5)
	assert.Equal(t, pausedAt, evaluate[float64](p, "now.t"))
	p.press("KeyC", "c")
	p.await(`/^tilted_camera = true/m.test(localStorage["carom/settings.toml"])`)
	p.click(5, 5)
	p.await(`now.phase != "paused"`)

	p.do("Target.createTarget", object{"url": "about:blank"})
	p.await(`document.hidden && now.phase == "paused"`)
	p.do("Page.bringToFront", nil)
	assert.Empty(t, evaluate[[]string](p, "complaints"))

	s.load(p, "trace")
	p.press("Enter", "Enter") // Continue
	p.await(`now.level == 2`)
	p.press("KeyC", "c")
	p.await(`!/^tilted_camera = true/m.test(localStorage["carom/settings.toml"])`)
}

func (s site) playsTheTour(t *testing.T) {
	p := s.open(t)
	tour := levels.Tour()
	gears := tour[slices.IndexFunc(tour, func(l levels.Level) bool { return l.Name == "Gear Train" })]
	s.load(p, fmt.Sprint("trace&pilot=auto&level=tour:", gears.Number))
	p.await(`now.score > 0 && now.bodies.some(body => body.name == "upper left" && Math.abs(body.spin) > 0.3)`)
	assert.Empty(t, evaluate[[]string](p, "complaints"))
}

func (s site) playsWithAFinger(t *testing.T) {
	p := s.open(t)
	p.do("Emulation.setTouchEmulationEnabled", object{"enabled": true})
	s.load(p, "trace")
	p.drop("broken.ron", []byte("LevelDefinition(number: 1,"))
	p.await(`complaints.some((line) => line.startsWith("broken.ron:1:"))`)
	p.drop("pack.zip", zipped(t, fstest.MapFS{
		"pack/test_0.ron": {Data: []byte("(number: 0, matrix: [[20]])")}, // which a game passes over
		"pack/wall.ron":   {Data: wall()},
	}))
	p.await(`now.level == 77 && now.phase == "serving"`)

	evaluate[float64](p, "before = now.paddle.x")
	p.swipe(image.Pt(200, 250), image.Pt(170, 250), image.Pt(140, 250))
	p.await(`now.paddle.x < before - 5`)
	assert.NotContains(t, evaluate[[]string](p, "events"), "ball_served")
	p.swipe(image.Pt(200, 250))
	p.await(`events.includes("ball_served")`)
	p.swipe(image.Pt(30, 30)) // the pause button
	p.await(`now.phase == "paused"`)
}

func (s site) verifiesARecording(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("only amd64 rounds as WebAssembly does")
	}
	config, campaign := configs.Default(), levels.Campaign()
	var recording bytes.Buffer
	result, err := headless.Play(headless.Run{
		Options: game.Options{Levels: campaign, Start: len(campaign) - 1, Solo: true, Seed: 1, Physics: config.Physics, Rules: config.Rules},
		Pilot:   pilot.Auto, Seconds: 20, Record: &recording,
	})
	require.NoError(t, err)
	require.Positive(t, result.Score)

	p := s.open(t)
	s.load(p, "verify")
	p.drop("native.carom", recording.Bytes())
	p.await(`!cover.hidden`)
	assert.Regexp(t, `^native.carom: all \d{3,} moments were simulated again, and match`, p.message())

	p.drop("cut.carom", recording.Bytes()[:20])
	p.await(`!cover.hidden && cover.innerText.includes("cut.carom: the recording is cut off")`)
	p.drop("again.carom", recording.Bytes())
	p.await(`!cover.hidden && cover.innerText.includes("again.carom: all")`)
	evaluate[struct{}](p, `cover.querySelector("button").click()`)
	p.await(`cover.hidden`)
}

func (s site) playsWithoutStorage(t *testing.T) {
	p := s.open(t, `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("no", "SecurityError") } })`)
	s.load(p, "trace&level=1")
	p.await(`now.t > 0.1 && complaints.some((line) => line.includes("full or blocked"))`)
}

func (s site) explainsNoWebGL(t *testing.T) {
	p := s.open(t, `HTMLCanvasElement.prototype.getContext = () => null`)
	s.load(p, "")
	assert.Contains(t, p.message(), "needs WebGL2")
}
