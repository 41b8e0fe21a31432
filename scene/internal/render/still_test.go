//go:build cgo && unix

package render

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/theme"
)

func TestAMendedPictureIsTheSameAsAFreshOne(t *testing.T) {
	w := openWindow(t, image.Pt(640, 360))
	random, kinds := rand.New(rand.NewPCG(1, 1)), levels.Kinds() //nolint:gosec // seeded on purpose
	for _, options := range []Options{optionsAt(configs.QualityLow), {Quality: configs.QualityHigh, Tilted: true}} {
		options.Accessibility.TextSize = 1
		w.Configure(options)
		f := with(func(f *frame.Frame) { f.Level.Ticks = 0 })
		w.Observe(f)
		var mended *image.RGBA
		for step := range 30 { // the bricks drop in, then change, and then any rough parts are finished
			for range max(0, 24-step) {
				brick := frame.Brick{Kind: kinds[random.IntN(len(kinds))].Brick * levels.Brick(random.IntN(2))}
				f.Bricks[random.IntN(levels.Rows)][random.IntN(levels.Columns)] = brick
			}
			f.Tick, f.Level.Ticks = f.Tick+10, f.Level.Ticks+10
			w.Observe(f)
			mended = w.draw(View{})
		}
		w.draw(View{HideHUD: true}) // which moves the table, so that all of it is drawn again
		fresh := w.Photograph(w.size.X, w.size.Y, func(*canvas.Canvas) { w.DrawGame(1, View{Photo: true}) })
		assert.Less(t, differing(mended, fresh, fresh.Rect), 40, "%s", options.Quality)
	}
}

func TestBricksDropInUnlessMotionIsReduced(t *testing.T) {
	w := openWindow(t, image.Pt(320, 180))
	starting := with(func(f *frame.Frame) { f.Level.Ticks, f.Bricks[middle.Row][middle.Column].Kind = 1, levels.Plain })
	for _, reduced := range []bool{false, true} {
		w.Configure(Options{Accessibility: configs.Accessibility{TextSize: 1, ReducedMotion: reduced}})
		landed := w.photo(View{}, starting)
		assert.Equal(t, reduced, differing(landed, w.draw(View{}), w.around(middle.Centre(), 1, 1)) == 0)
	}
}

func solidPNG(t *testing.T, c color.RGBA) *fstest.MapFile {
	t.Helper()
	picture := image.NewRGBA(image.Rect(0, 0, 4, 4))
	draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, picture))
	return &fstest.MapFile{Data: file.Bytes()}
}

func loadTheme(t *testing.T, manifest string) *theme.Pack {
	t.Helper()
	pack, err := theme.Load(fstest.MapFS{
		"manifest.ron": {Data: []byte(manifest)},
		"red.png":      solidPNG(t, color.RGBA{200, 0, 0, 255}),
		"blue.png":     solidPNG(t, color.RGBA{0, 0, 200, 255}),
		"leaning.png":  solidPNG(t, color.RGBA{230, 40, 160, 255}),
		"split.png":    splitPNG(t),
	}, "manifest.ron", func(err error) { t.Error(err) })
	require.NoError(t, err)
	return pack
}

// splitPNG is black on the left and white on the right.
func splitPNG(t *testing.T) *fstest.MapFile {
	t.Helper()
	picture := image.NewGray(image.Rect(0, 0, 16, 16))
	draw.Draw(picture, image.Rect(8, 0, 16, 16), image.White, image.Point{}, draw.Src)
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, picture))
	return &fstest.MapFile{Data: file.Bytes()}
}

func TestEachPartOfAManifestShows(t *testing.T) {
	w := openWindow(t, image.Pt(400, 320))
	f := with(func(f *frame.Frame) {
		for column := range 10 {
			f.Bricks[5][column].Kind, f.Bricks[7][column].Kind = levels.Plain, 41
		}
		f.Balls = []frame.Ball{{Radius: 0.6}}
		f.Paddle = frame.Paddle{Position: geom.V(0, -10), Length: 3.6, Scale: 1}
	})
	profile := func(id, fields string) string { return fmt.Sprintf(`profiles: [(id: %q, %s)]`, id, fields) }
	const red, variant = `albedo_path: "red.png"`, `, type_variants: [(object_class: Brick, type_id: 41, profile_id: "x"%s)]`
	pictures := map[string]*image.RGBA{}
	for _, manifest := range []string{
		`profiles: []`,
		profile("ground/default", red),
		profile("ground/default", red+`, normal_path: Some("leaning.png")`),
		profile("ground/default", red+`, emissive_path: Some("blue.png")`),
		profile("ground/default", `albedo_path: "split.png"`),
		profile("ground/default", `albedo_path: "split.png", uv_scale: (3, 1)`),
		profile("ground/default", `albedo_path: "split.png", uv_offset: (0.5, 0)`),
		profile("x", red) + `, level_overrides: [(level_number: 1, ground_profile: Some("x"), tint: Some((0.5, 1, 1, 1)))]`,
		profile("sidewall/default", `albedo_path: "blue.png"`),
		profile("background/default", `albedo_path: "blue.png"`),
		profile("ball/default", red),
		profile("paddle/default", red),
		profile("brick/default", red+`, roughness: 0`),
		profile("brick/default", red+`, roughness: 1`),
		profile("brick/default", red+`, roughness: 1, metallic: 1`),
		profile("x", red) + fmt.Sprintf(variant, ""),
		profile("x", red) + fmt.Sprintf(variant, `, emissive_color: Some((red: 0, green: 1, blue: 0, alpha: 1))`),
	} {
		w.SetTheme(loadTheme(t, "("+manifest+")"))
		pictures[manifest] = w.photo(View{HideHUD: true}, f)
	}
	assertAllDiffer(t, pictures, image.Rectangle{Max: w.size}, 40)
}

func TestChangingLevel200TimesLeaksNoGLObject(t *testing.T) {
	w := openWindow(t, image.Pt(96, 64))
	var profiles strings.Builder
	for i := range 200 {
		fmt.Fprintf(&profiles, `(id: "ground/%d", albedo_path: "red.png"),`, i)
	}
	w.SetTheme(loadTheme(t, "(profiles: ["+profiles.String()+"])"))
	var objects []int
	for i := range 200 + keepPictureFrames {
		f := emptyTable()
		f.Level.Number, f.Level.Presentation.Ground = i, fmt.Sprint("ground/", i%200)
		f.Bricks[i%levels.Rows][i%7].Kind = levels.Brick(10 + i%4)
		w.Observe(f)
		c := w.Begin(w.size.X, w.size.Y)
		w.DrawGame(1, View{})
		c.Image(canvas.Rect{W: 4, H: 4}, image.NewRGBA(image.Rect(0, 0, 4, 4)))
		w.End()
		objects = append(objects, w.device.Objects())
	}
	assert.Equal(t, objects[keepPictureFrames], objects[len(objects)-1])
}

// ourAllocations counts the heap objects allocated so far by lines of this module, other than tests.
func ourAllocations() map[string]int64 {
	runtime.GC() // the profile lags by up to two collections
	runtime.GC()
	records := make([]runtime.MemProfileRecord, 1<<15)
	n, _ := runtime.MemProfile(records, true)
	counts := map[string]int64{}
	for _, record := range records[:n] {
		for calls := runtime.CallersFrames(record.Stack()); ; {
			call, more := calls.Next()
			if strings.HasPrefix(call.Function, "carom/") && !strings.HasSuffix(call.File, "_test.go") {
				counts[fmt.Sprint(call.Function, ":", call.Line)] += record.AllocObjects
			}
			if !more || strings.HasPrefix(call.Function, "carom/") || strings.Contains(call.Function, "g3n") {
				break
			}
		}
	}
	return counts
}

func TestOurCodeAllocatesNothingInASteadyFrame(t *testing.T) {
	w := openWindow(t, image.Pt(480, 270))
	play := newRally()
	play.Cheat, play.Beacon, play.Magnetic, play.Gravity = true, true, true, geom.V(1, -2)
	play.Hazards = []frame.Hazard{{ID: 2, Kind: frame.Merkaba, Radius: 1}, {ID: 3, Kind: frame.Skull, Radius: 1}, {ID: 4, Kind: frame.Fragment, Radius: 1}}
	play.Pickups, play.Shots = []frame.Pickup{{ID: 5, Kind: levels.Laser}}, []frame.Shot{{ID: 6}}
	play.Phase, play.Level.Hint = frame.Serving, "A hint."
	start := *play.Frame
	rallyFor := func(frames int) {
		*play.Frame = start
		for range frames {
			w.playFrame(play)
		}
	}
	rallyFor(64) // lists grow to their size, and letters are drawn
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	before := ourAllocations()
	rallyFor(32)
	assert.Equal(t, before, ourAllocations())
}
