//go:build cgo && linux

package main

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"carom/internal/costtest"
)

// pacer runs as many of the game's frames as it is asked for and returns the milliseconds of each. It tells the game
// that they come 60 to the second, and takes out the drawing.
const pacer = `
	const ask = requestAnimationFrame;
	let next, played = 0;
	requestAnimationFrame = (frame) => next = frame;
	async function playFrames(count) {
		const times = [];
		while (count--) {
			await new Promise(ask);
			const start = performance.now();
			next(++played * 1000 / 60);
			times.push(performance.now() - start);
		}
		return times;
	}
	WebGL2RenderingContext.prototype.drawElements = WebGL2RenderingContext.prototype.clear = () => {};`

// BenchmarkBrowser times the Go side of every frame in Chromium, for the first half minute of the dearest tables:
// two ticks, the pilot, the scene and the calls into WebGL. It does not rasterise, which is the GPU's work.
func BenchmarkBrowser(b *testing.B) {
	s := buildSite(b)
	for _, table := range slices.Compact([]int{costtest.TourDearestToSimulate, costtest.TourDearestToDraw}) {
		b.Run(fmt.Sprint("tour-", table), func(b *testing.B) {
			var times costtest.Times
			for b.Loop() {
				p := s.open(b, pacer)
				p.resize(1280, 720)
				s.load(p, fmt.Sprintf("level=tour:%d&pilot=skilled&seed=1&set=settings.video.quality=normal&set=settings.sound.muted=true", table))
				for range 30 {
					for _, millis := range evaluate[[]float64](p, "playFrames(60)") {
						times = append(times, time.Duration(millis*float64(time.Millisecond)))
					}
				}
			}
			times.Report(b, time.Millisecond)
		})
	}
}
