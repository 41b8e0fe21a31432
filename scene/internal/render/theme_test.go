//go:build cgo && unix

package render

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/device/gpu"
	"carom/scene/internal/world/theme"
)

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

func TestATextureThatTheDriverRefusesIsNoticedOnce(t *testing.T) {
	w := openWindow(t, image.Pt(16, 16))
	w.surface.GL().SetCheckErrors(false) // as in the game
	require.False(t, w.device.Failed())
	texture := w.device.NewTexture(gpu.Repeat)
	defer texture.Dispose()
	texture.SetPicture(image.NewRGBA(image.Rect(0, 0, 1<<20, 1)))
	assert.True(t, w.device.Failed())
	assert.False(t, w.device.Failed())
}

func TestTheLeftOfABricksPictureLiesAlongItsTopUnlessItIsUpright(t *testing.T) {
	w := openWindow(t, image.Pt(800, 640))
	cell := levels.Cell{Row: 10, Column: 10}
	f := with(func(f *frame.Frame) { f.Bricks[cell.Row][cell.Column].Kind = 41 })
	for upright, dark := range map[bool]geom.Vec{false: geom.V(0, 0.55), true: geom.V(-0.55, 0)} {
		w.SetTheme(loadTheme(t, fmt.Sprintf(`(profiles: [(id: "x", albedo_path: "split.png")], upright_bricks: %t,
			type_variants: [(object_class: Brick, type_id: 41, profile_id: "x")])`, upright)))
		picture := w.photo(View{HideHUD: true}, f)
		light := func(offset geom.Vec) float32 { return mean(picture, w.around(cell.Centre().Add(offset), 0.1, 0.1)).R }
		assert.Less(t, 3*light(dark), light(dark.Scale(-0.5)), "upright: %t", upright)
	}
}
