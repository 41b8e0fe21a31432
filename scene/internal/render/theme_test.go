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
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/theme"
)

// pngOf returns a square picture whose halves have two colours.
func pngOf(t *testing.T, left, right color.RGBA) *fstest.MapFile {
	t.Helper()
	picture := image.NewRGBA(image.Rect(0, 0, 16, 16))
	draw.Draw(picture, picture.Rect, image.NewUniform(left), image.Point{}, draw.Src)
	draw.Draw(picture, image.Rect(8, 0, 16, 16), image.NewUniform(right), image.Point{}, draw.Src)
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, picture))
	return &fstest.MapFile{Data: file.Bytes()}
}

func loadTheme(t *testing.T, manifest string) *theme.Pack {
	t.Helper()
	solid := func(r, g, b uint8) *fstest.MapFile {
		return pngOf(t, color.RGBA{r, g, b, 255}, color.RGBA{r, g, b, 255})
	}
	pack, err := theme.Load(fstest.MapFS{
		"manifest.ron": {Data: []byte(manifest)},
		"red.png":      solid(200, 0, 0),
		"blue.png":     solid(0, 0, 200),
		"averted.png":  solid(230, 40, 160), // as a normal map, it faces away from the lamp
		"split.png":    pngOf(t, color.RGBA{A: 255}, color.RGBA{255, 255, 255, 255}),
	}, "manifest.ron", func(err error) { t.Error(err) })
	require.NoError(t, err)
	return pack
}

func TestEachPartOfAManifestColoursWhatItNames(t *testing.T) {
	w := openWindow(t, image.Pt(400, 320))
	plain, heart := levels.Cell{Row: 5, Column: 9}, levels.Cell{Row: 7, Column: 9}
	f := with(func(f *frame.Frame) {
		f.Bricks[plain.Row][plain.Column].Kind, f.Bricks[heart.Row][heart.Column].Kind = levels.Plain, 41
		f.Balls = []frame.Ball{{Position: geom.V(8, -4), Radius: 1}}
		f.Paddle = frame.Paddle{Position: geom.V(0, -10), Length: 3.6, Scale: 1}
	})
	var (
		cloth, left, right = model.V3(0, -3, 0), model.V3(-3.5, -3, 0), model.V3(3.5, -3, 0)
		rail, floor        = model.V3(2.5, 16.2, model.RailHeight), model.V3(0, 33, -17)
		ball, paddle       = model.V3(8.3, -4.4, 1.8), model.V3(1, -10, 0.4)
		brick, heartBrick  = model.Over(plain.Centre(), model.BrickHeight), model.Over(heart.Centre(), model.BrickHeight)
	)
	seen := func(manifest string, at model.Vec3) colour.Colour {
		w.SetTheme(loadTheme(t, "("+manifest+")"))
		return w.colourAt(w.photo(View{HideHUD: true}, f), at.Flat(), float64(at.Z))
	}
	profile := func(id, picture, more string) string {
		return fmt.Sprintf(`profiles: [(id: %q, albedo_path: "%s.png", %s)]`, id, picture, more)
	}
	const variant = `, type_variants: [(object_class: Brick, type_id: 41, profile_id: "x", %s)]`
	red, blue := colour.Hex(0xff0000), colour.Hex(0x0000ff)

	for _, test := range []struct {
		manifest string
		at       model.Vec3
		hue      colour.Colour
	}{
		{profile("ground/default", "red", ""), cloth, red},
		{profile("ground/default", "red", `emissive_path: Some("blue.png")`), cloth, colour.Hex(0xff00ff)},
		{profile("x", "split", "") + `, level_overrides: [(level_number: 1, ground_profile: Some("x"), tint: Some((0, 0, 1, 1)))]`, right, blue},
		{profile("sidewall/default", "blue", ""), rail, blue},
		{profile("background/default", "blue", ""), floor, blue},
		{profile("ball/default", "blue", ""), ball, blue},
		{profile("paddle/default", "blue", ""), paddle, blue},
		{profile("brick/default", "red", ""), brick, red},
		{profile("x", "blue", "") + fmt.Sprintf(variant, ""), heartBrick, blue},
		{profile("x", "red", "") + fmt.Sprintf(variant, `emissive_color: Some((red: 0, green: 0, blue: 0.8, alpha: 1))`), heartBrick, colour.Hex(0xff00ff)},
	} {
		assert.True(t, sameHue(seen(test.manifest, test.at), test.hue), test.manifest)
		assert.False(t, sameHue(seen(`profiles: []`, test.at), test.hue), "without %s", test.manifest)
	}

	light := func(id, picture, more string, at model.Vec3) float64 {
		return seen(profile(id, picture, more), at).Luma()
	}
	for more, whiteOnTheRight := range map[string]bool{"": true, "uv_offset: (0.5, 0)": false, "uv_scale: (2, 1)": false} {
		onLeft, onRight := light("ground/default", "split", more, left), light("ground/default", "split", more, right)
		assert.Equal(t, []bool{!whiteOnTheRight, whiteOnTheRight}, []bool{onLeft > 0.5, onRight > 0.5}, more)
	}
	assert.Less(t, light("ground/default", "red", `normal_path: Some("averted.png")`, cloth), 0.8*light("ground/default", "red", "", cloth))
	matt := light("brick/default", "red", "roughness: 1", brick)
	assert.Greater(t, light("brick/default", "red", "roughness: 0", brick), 1.3*matt, "gloss adds the lamp's reflection")
	assert.Less(t, light("brick/default", "red", "roughness: 1, metallic: 1", brick), 0.9*matt, "rough metal is dark")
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
