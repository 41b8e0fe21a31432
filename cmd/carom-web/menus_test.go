//go:build unix

package main

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// choose presses a key to move the focus, as often as it takes, and then Enter, and waits for a page.
func (p *tab) choose(key string, times int, title string) {
	p.t.Helper()
	for range times {
		p.press(key, key)
	}
	p.press("Enter", "Enter")
	p.await(`document.title == "` + title + `"`)
}

func (s site) survivesMistakes(t *testing.T) {
	p := s.open(t, `localStorage["carom/progress.json"] = "{"`)
	s.load(p, "trace&level=99&seed=x&cheat=0&utm=50%")
	assert.True(t, evaluate[bool](p, "cover.hidden"))
	p.await(`["level=99", "seed=x", "progress.json"].every((part) => complaints.some((line) => line.includes(part)))`)

	p.choose("ArrowDown", 6, "Carom: Set progress.json aside?")
	p.choose("ArrowDown", 1, "Carom")
	assert.Equal(t, "{", evaluate[string](p, `localStorage["carom/progress.json.damaged"]`))

	p.drop("photo.png", []byte("\x89PNG\r\n"))
	p.await(`complaints.some((line) => line.startsWith("photo.png: this is neither"))`)
	p.drop("mine.ron.txt", wall())
	p.await(`now.level == 77 && !now.cheat && localStorage["carom/progress.json"].includes("mine.ron.txt")`)
}

func (s site) leadsBack(t *testing.T) {
	p := s.open(t)
	p.do("Emulation.setTouchEmulationEnabled", object{"enabled": true})
	s.load(p, "trace&pilot=auto&level=07")
	p.swipe(image.Pt(200, 150))
	p.await(`now.level == 7 && document.getElementById("pause").checkVisibility()`)
	p.swipe(image.Pt(30, 30))
	p.await(`document.title == "Carom: Paused"`)
	p.choose("ArrowUp", 1, "Carom") // Play it yourself
	p.await(`now.phase == "serving" && now.t < 5 && document.body.matches(".captured:not(.piloted)")`)

	p.press("Space", " ")
	p.await(`now.phase == "playing"`)
	p.drop("wall.ron", wall())
	p.await(`document.title == "Carom: End this game?"`)
	p.choose("ArrowDown", 1, "Carom")
	p.await(`now.level == 77`)

	p.press("Escape", "Escape")
	p.await(`document.title == "Carom: Paused"`)
	p.press("ArrowUp", "ArrowUp")
	p.choose("ArrowRight", 1, "Carom") // Quit to title
	p.choose("ArrowDown", 3, "Carom: Level packs")
	p.choose("ArrowUp", 1, "Carom") // Classic
	p.press("Enter", "Enter")       // Continue
	p.await(`now.level == 7`)
}

func (s site) capsFramesAndShoots(t *testing.T) {
	// The test hands out the frames, 60 to the second.
	p := s.open(t, `var next, drew, saved;
		requestAnimationFrame = (frame) => next = frame;
		const draw = WebGL2RenderingContext.prototype.drawElements;
		WebGL2RenderingContext.prototype.drawElements = function (...args) { drew = true; draw.apply(this, args); };
		var played = 0, countDrawn = (frames) => Array.from({ length: frames }).filter(() => (drew = false, next(++played * 1000 / 60), drew)).length;
		HTMLAnchorElement.prototype.click = async function () { saved = new Uint8Array(await (await fetch(this.href)).arrayBuffer()); };`)
	s.load(p, "level=1&set=settings.video.frame_cap=20")
	assert.Equal(t, 4, evaluate[int](p, "countDrawn(3), countDrawn(12)"))

	p.press("F12", "F12")
	p.await(`(countDrawn(3), saved)`)
	data, err := base64.StdEncoding.DecodeString(evaluate[string](p, `btoa(Array.from(saved, (byte) => String.fromCharCode(byte)).join(""))`))
	require.NoError(t, err)
	picture, err := png.Decode(bytes.NewReader(data))
	require.NoError(t, err)
	assert.Equal(t, image.Pt(pageWidth, pageHeight), picture.Bounds().Size())
	assert.Greater(t, countColours(picture), 1000)
}
