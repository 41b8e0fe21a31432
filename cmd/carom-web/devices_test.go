//go:build unix

package main

import (
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// plainHost stands for any host but localhost, which a browser does not trust over plain http.
// The test's browser takes it for 127.0.0.1.
const plainHost = "carom.test"

func (s site) soundsOverPlainHTTP(t *testing.T) {
	p := s.open(t, `var processors = [];
		const create = AudioContext.prototype.createScriptProcessor;
		AudioContext.prototype.createScriptProcessor = function (...args) {
			const made = create.apply(this, args);
			processors.push(made);
			return made;
		};`)
	s.url = strings.Replace(s.url, "127.0.0.1", plainHost, 1)
	s.load(p, "trace&level=1")
	assert.False(t, evaluate[bool](p, "isSecureContext"))
	p.click(200, 150)
	p.await(`processors.length == 1 && events.includes("ball_served")`)
	evaluate[struct{}](p, `processors[0].addEventListener("audioprocess", (event) => loudest = Math.max(loudest, ...event.outputBuffer.getChannelData(0)))`)
	p.await(`loudest > 0.001`)
	assert.Empty(t, evaluate[[]string](p, "complaints"))
}

// touch reports the fingers that are down after a change, or at an end those that lift.
func (p *tab) touch(kind string, fingers map[int]image.Point) {
	points := []object{}
	for id, at := range fingers {
		points = append(points, object{"id": id, "x": at.X, "y": at.Y})
	}
	p.do("Input.dispatchTouchEvent", object{"type": kind, "touchPoints": points})
}

// button returns the middle of one of the page's buttons, which must be large enough for a finger.
func (p *tab) button(id string) image.Point {
	box := evaluate[struct{ X, Y, Width, Height float64 }](p, `document.getElementById("`+id+`").getBoundingClientRect().toJSON()`)
	assert.GreaterOrEqual(p.t, min(box.Width, box.Height), 44.0, id)
	return image.Pt(int(box.X+box.Width/2), int(box.Y+box.Height/2))
}

func (s site) hurriesAndGoesOn(t *testing.T) {
	p := s.open(t)
	p.do("Emulation.setTouchEmulationEnabled", object{"enabled": true})
	p.resize(320, 568)
	s.load(p, "trace&cheat&set=rules.ending.adrift_seconds=0.1&set=physics.ball.serve_speed=4&set=physics.assist.min_speed=0")
	p.drop("far.ron", []byte(`(number: 77, matrix: [[20]])`))
	p.await(`now.level == 77`)
	p.swipe(image.Pt(160, 300))
	p.await(`document.getElementById("hurry").checkVisibility()`)
	p.swipe(p.button("hurry"))
	p.await(`events.includes("ball_hurried")`)
	p.swipe(p.button("call-back"))
	p.await(`now.phase == "serving" && !document.getElementById("hurry").checkVisibility()`)

	p.press("KeyK", "k")
	p.await(`document.title == "Carom: Table cleared"`)
	p.swipe(image.Pt(160, 200))
	p.await(`document.title == "Carom: Victory"`)
}

func (s site) playsOnAPhone(t *testing.T) {
	p := s.open(t)
	p.do("Emulation.setTouchEmulationEnabled", object{"enabled": true, "maxTouchPoints": 5})
	p.resize(320, 568)
	s.load(p, "trace&level=1")
	p.await(`now.phase == "serving"`)

	p.touch("touchStart", map[int]image.Point{1: p.button("tilt-left")})
	p.await(`now.paddle.angle > 0.1`)
	p.touch("touchEnd", nil)
	p.swipe(p.button("level"))
	p.await(`Math.abs(now.paddle.angle) < 0.01`)

	first, second := image.Pt(100, 450), image.Pt(250, 450)
	p.touch("touchStart", map[int]image.Point{1: first})
	p.touch("touchMove", map[int]image.Point{1: first.Add(image.Pt(20, 0))})
	p.touch("touchStart", map[int]image.Point{1: first.Add(image.Pt(20, 0)), 2: second})
	p.touch("touchEnd", map[int]image.Point{1: first.Add(image.Pt(20, 0))})
	p.touch("touchMove", map[int]image.Point{2: second.Sub(image.Pt(100, 0))})
	p.await(`now.paddle.x < -5`)
	p.touch("touchEnd", nil)

	p.swipe(p.button("pause"))
	p.await(`now.phase == "paused"`)
	assert.Empty(t, evaluate[[]string](p, "complaints"))
}

func (s site) followsTheKeyboardLayout(t *testing.T) {
	p := s.open(t, `var drawn = [];
		const fill = CanvasRenderingContext2D.prototype.fillText;
		CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) { drawn.push(text); fill.call(this, text, ...rest); };`)
	s.load(p, "trace")
	assert.Empty(t, evaluate[[]string](p, "drawn"))
	p.drop("names.ron", []byte(`(number: 77, name: "hầm", matrix: [[20]])`))
	p.await(`now.level == 77 && drawn.includes("ầ")`) // which the game's own fonts lack

	p.press("KeyM", ",") // AZERTY
	p.press("KeyC", "с") // Russian
	p.await(`/^tilted_camera = true/m.test(localStorage["carom/settings.toml"])`)
	assert.NotContains(t, evaluate[string](p, `localStorage["carom/settings.toml"]`), "\nmuted = true")
	p.press("CapsLock", "Escape")
	p.await(`now.phase == "paused"`)
}
