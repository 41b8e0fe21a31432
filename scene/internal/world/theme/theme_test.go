package theme

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/colour"
)

const manifest = `TextureManifest(
    profiles: [
        (id: "ground/default", albedo_path: "a.png", roughness: 0.25, uv_scale: (2.0, 3.0)), // the floor
        (id: "ground/ice", albedo_path: "gone.png", fallback_chain: ["ground/loop", "nowhere", "ground/snow"]),
        (id: "ground/loop", albedo_path: "gone.png", fallback_chain: ["ground/ice"]),
        (id: "ground/snow", albedo_path: "sub/b.png", normal_path: None),
        (id: "brick/default", albedo_path: "a.png"),
    ],
    type_variants: [
        (object_class: Brick, type_id: 20, profile_id: "ground/snow", animation: None,
         emissive_color: Some(Srgba((red: 1.0, green: 0.5, blue: 0.0, alpha: 1.0)))),
    ],
    level_overrides: [(level_number: 2, ground_profile: Some("ground/ice"), tint: Some((red: 2.0, green: 0.5, blue: 1.0, alpha: 1.0)))],
)
`

func pngOf(t *testing.T, width, height int) string {
	t.Helper()
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))))
	return file.String()
}

// folder is a theme on disk, and the warnings that it has given.
type folder struct {
	*Folder
	t        *testing.T
	dir      string
	warnings []string
}

func open(t *testing.T, files map[string]string) *folder {
	t.Helper()
	f := &folder{t: t, dir: filepath.Join(t.TempDir(), "theme")}
	for name, text := range files {
		f.save(name, text)
	}
	var err error
	f.Folder, err = Open(f.dir, func(err error) { f.warnings = append(f.warnings, err.Error()) })
	require.NoError(t, err)
	t.Cleanup(f.Close)
	return f
}

func (f *folder) save(name, text string) {
	require.NoError(f.t, os.MkdirAll(filepath.Dir(filepath.Join(f.dir, name)), 0o750))
	require.NoError(f.t, os.WriteFile(filepath.Join(f.dir, name), []byte(text), 0o600))
}

func (f *folder) ground(number int, profile string) Finish {
	return f.Pack().Look(number, levels.Presentation{Ground: profile}, configs.Accessibility{}).Ground
}

func TestAManifestAsPeopleSaveItGivesVariantsOverridesAndFallbacks(t *testing.T) {
	typed := strings.NewReplacer("\n", "\r\n", "2.0", "2", "Brick,", "brick,", "sub/b", `sub\\b`, "roughness", "Roughness", `Some("ground/ice")`, `"ground/ice"`)
	for _, text := range []string{manifest, "\ufeff" + typed.Replace(manifest)} {
		f := open(t, map[string]string{"textures/manifest.ron": text, "textures/a.png": pngOf(t, 2, 2), "textures/sub/b.png": pngOf(t, 2, 2)})
		usual, snow := f.Pack().profiles["ground/default"], f.Pack().profiles["ground/snow"]

		assert.Same(t, usual, f.ground(1, "").Surface)
		assert.Equal(t, []any{0.25, geom.V(2, 3), 0.5}, []any{usual.Roughness, usual.Scale, snow.Roughness})
		assert.Equal(t, Finish{colour.Colour{R: 2, G: 0.5, B: 1, A: 1}, snow}, f.ground(2, ""), "the override, through the chain")
		assert.Equal(t, Finish{colour.White, usual}, f.ground(2, "ground/other"), "a level's own choice replaces the override whole")

		own, other := f.Pack().Variant(Brick, 20), f.Pack().Variant(Brick, 21)
		assert.True(t, own.Own && own.Surface == snow && !other.Own && other.Surface == f.Pack().profiles["brick/default"])
		assert.Equal(t, colour.Colour{R: 1, G: 0.5, A: 1}, own.Emissive)
		assert.Len(t, f.warnings, 1, "gone.png, once")
	}
}

func TestABadPictureWarnsOnceAndFallsBack(t *testing.T) {
	good := pngOf(t, 64, 64)
	for path, cause := range map[string]string{
		"gone.png": "no such file", "text.png": "neither PNG nor JPEG", "cut.png": "png:", "huge.png": "4097 x 1 pixels",
		"sub": "not an ordinary file", "../outside.png": "leads out", "/outside.png": "leads out", "link.png": "escapes",
	} {
		f := open(t, map[string]string{
			"manifest.ron": `(profiles: [(id: "ground/default", albedo_path: "` + path + `")])`,
			"text.png":     "hello", "cut.png": good[:len(good)-20], "huge.png": pngOf(t, 4097, 1), "sub/a.png": good, "../outside.png": good,
		})
		require.NoError(t, os.Symlink("../outside.png", filepath.Join(f.dir, "link.png")))
		f.reload()
		for number := range 2 {
			assert.Equal(t, Finish{Colour: colour.Hex(builtins[0].cloth)}, f.ground(number, ""), path)
		}
		require.Len(t, f.warnings, 1, path)
		assert.Contains(t, f.warnings[0], cause)
	}
}

func TestAFaultInAManifestIsNamedWithItsPlace(t *testing.T) {
	const profile = `(profiles: [(id: "a", albedo_path: "a.png", `
	for text, warning := range map[string]string{
		`(profiles: [`:                      "manifest.ron:1:",
		``:                                  "manifest.ron: ",
		`[1]`:                               "manifest.ron:1:1: a texture manifest is",
		profile + `roughness: 7)])`:         "manifest.ron:1:56: expected a number from 0 to 1",
		profile + `uv_scale: 2)])`:          "uv_scale must be two numbers",
		profile + `rougness: 0.5)])`:        `unknown field "rougness"`,
		`(profiles: [], upright_bricks: 1)`: "must be true or false",
		`(profiles: [(id: "a")])`:           "needs an id and an albedo_path",
		`(profiles: [], type_variants: [(object_class: Ball, type_id: 0, profile_id: "x")])`: `there is no profile "x"`,
	} {
		f := open(t, map[string]string{"manifest.ron": text})
		require.Len(t, f.warnings, 1, text)
		assert.Contains(t, f.warnings[0], warning)
	}
	assert.Len(t, open(t, map[string]string{"notes.txt": ""}).warnings, 1)
	assert.Empty(t, open(t, map[string]string{"audio/manifest.ron": ""}).warnings)
}

func TestAThemeIsReadAgainWhenSavedAndOutlastsABadSave(t *testing.T) {
	f := open(t, map[string]string{"manifest.ron": `(profiles: [(id: "ground/default", albedo_path: "a.png")])`})
	until := func(done func() bool) {
		for deadline := time.Now().Add(10 * time.Second); !done(); time.Sleep(10 * time.Millisecond) {
			require.True(t, time.Now().Before(deadline), "the save went unnoticed")
		}
	}
	assert.Nil(t, f.ground(1, "").Surface)
	f.save("a.png", pngOf(t, 2, 2))
	until(func() bool { return f.ground(1, "").Surface != nil })

	f.warnings = nil
	f.save("manifest.ron", "(profiles: [")
	until(func() bool { return f.Pack() != nil && len(f.warnings) > 0 })
	assert.NotNil(t, f.ground(1, "").Surface)
}

func TestAProfileThatWeLackAlwaysGivesTheSameBuiltInTheme(t *testing.T) {
	for profile, name := range map[string]string{"": "baize", "ground/default": "baize", "Ground/Claret": "claret", "slate": "slate"} {
		assert.Equal(t, name, builtinFor(profile, builtins[0]).name)
	}
	seen := map[string]bool{}
	for _, letter := range "abcdefghijklmnopqrstuvwxyz" {
		profile := "ground/tile_" + string(letter)
		assert.Equal(t, builtinFor(profile, builtins[0]), builtinFor(profile, builtins[1]))
		seen[builtinFor(profile, builtins[0]).name] = true
	}
	assert.Len(t, seen, len(builtins))
}

func TestProfilesThatNameOneFileShareOnePicture(t *testing.T) {
	f := open(t, map[string]string{"a.png": pngOf(t, 8, 4), "manifest.ron": `(profiles: [
		(id: "ground/default", albedo_path: "a.png", normal_path: "./a.png"),
		(id: "brick/default", albedo_path: "sub/../a.png", orm_path: "a.png")])`})
	ground, brick := f.ground(1, "").Surface, f.Pack().Variant(Brick, 20).Surface
	picture := ground.Pictures[Albedo]

	assert.Equal(t, [Maps]*Picture{Albedo: picture, Normal: picture}, ground.Pictures)
	assert.True(t, brick.Pictures == [Maps]*Picture{Albedo: picture, ORM: picture})
	assert.Equal(t, image.Pt(8, 4), picture.Pixels().Rect.Size())
	assert.Nil(t, ground.Pictures[Emissive].Pixels())
	assert.Empty(t, f.warnings)
}

func TestPastTheBudgetTheLargestPicturesAreHalvedWithOneWarning(t *testing.T) {
	large := pngOf(t, 4096, 2048) // 32 MiB
	themeOf := func(count int) *folder {
		files, profiles := map[string]string{"small.png": pngOf(t, 300, 2)}, ""
		for i := range count {
			files[fmt.Sprint(i, ".png")] = large
			profiles += fmt.Sprintf(`(id: "%d", albedo_path: "%[1]d.png", orm_path: "%[1]d.png", normal_path: "small.png"),`, i)
		}
		files["manifest.ron"] = "(profiles: [" + profiles + "])"
		return open(t, files)
	}
	assert.Empty(t, themeOf(7).warnings)

	f := themeOf(9)
	require.Len(t, f.warnings, 1)
	assert.Contains(t, f.warnings[0], "would take 288 MiB of memory, and may take 256, so those over 2048 pixels")
	pictures := f.Pack().profiles["8"].Pictures
	assert.Equal(t, image.Pt(2048, 1024), pictures[Albedo].Pixels().Rect.Size())
	assert.Equal(t, image.Pt(300, 2), pictures[Normal].Pixels().Rect.Size())
}

func TestOnlyBricksAreTurnedAndAManifestCanSayThatTheyAreNot(t *testing.T) {
	for field, turned := range map[string]bool{"": true, "upright_bricks: false": true, "upright_bricks: true": false} {
		f := open(t, map[string]string{"a.png": pngOf(t, 2, 2), "manifest.ron": `(profiles: [
			(id: "ball/default", albedo_path: "a.png"), (id: "brick/default", albedo_path: "a.png")], ` + field + `)`})
		assert.Equal(t, turned, f.Pack().Variant(Brick, 20).Turned, field)
		assert.False(t, f.Pack().Variant(Ball, 0).Turned)
		assert.Empty(t, f.warnings)
	}
}

func TestAnUndefinedProfileIsNamedOnlyIfTheGameHasThatBrick(t *testing.T) {
	f := open(t, map[string]string{"manifest.ron": `(profiles: [], type_variants: [
		(object_class: Brick, type_id: 3, profile_id: "brick/type3"), (object_class: Brick, type_id: 20, profile_id: "brick/typo")])`})
	require.Len(t, f.warnings, 1)
	assert.Contains(t, f.warnings[0], `"brick/typo"`)
}
