//go:build cgo && !js

package cli

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/scene/scenetest"
)

func shot(t *testing.T, args ...string) image.Image {
	t.Helper()
	path := filepath.Join(t.TempDir(), "shot.png")
	result := carom(t, append([]string{"shot", "-o", path, "--size", "320x180"}, args...)...)
	require.Equal(t, exitOK, result.code, result.stderr)
	file, err := os.Open(path)
	require.NoError(t, err)
	defer func() { assert.NoError(t, file.Close()) }()
	picture, err := png.Decode(file)
	require.NoError(t, err)
	return picture
}

func TestShotDrawsALevelAtAMomentAndAFolderAsOneSheet(t *testing.T) {
	scenetest.NewDisplay(t)
	later := shot(t, "1", "--at", "2")
	assert.Equal(t, image.Pt(320, 180), later.Bounds().Size())
	assert.True(t, assert.ObjectsAreEqual(later, shot(t, "1", "--at", "2")), "the same seed gives the same picture")
	assert.False(t, assert.ObjectsAreEqual(later, shot(t, "1")))

	sheet := shot(t, packOf(t, `(number: 1, matrix: [[20]])`, `(number: 2, matrix: [[20]], presentation: Some((ground_profile: Some("ground/claret"))))`))
	firstRed, firstGreen, _, _ := sheet.At(80, 50).RGBA()
	secondRed, secondGreen, _, _ := sheet.At(240, 50).RGBA()
	assert.Greater(t, firstGreen, 2*firstRed)
	assert.Greater(t, secondRed, 2*secondGreen)
}

func TestShotLooksFromWhereTheCameraFlagSays(t *testing.T) {
	scenetest.NewDisplay(t)
	path := tempFile(t, "level.ron", `(number: 1, matrix: [], bodies: [(at: (0, 9), bricks: [(kind: 20, shape: Circle(4))])])`)
	// brickSides says whether the orange brick, at the far end, shows in the left or right of the table's part of the picture.
	brickSides := func(camera string) (sides [2]bool) {
		picture := shot(t, path, "--camera", camera)
		for i, x := range []int{85, 170} {
			red, green, _, _ := picture.At(x, 85).RGBA()
			sides[i] = red > green
		}
		return sides
	}
	assert.Equal(t, [2]bool{true, false}, brickSides("-90,90,60"))
	assert.Equal(t, [2]bool{false, true}, brickSides("90, 60, 60"))
}

func TestShotRefusesWhatItCannotDraw(t *testing.T) {
	t.Setenv("DISPLAY", "")
	path := filepath.Join(t.TempDir(), "shot.png")
	for cause, args := range map[string][]string{
		"must end in .png": {"1", "-o", path + ".ron"}, "are for one level": {"campaign", "--at", "1", "-o", path},
		"not three numbers": {"1", "--camera", "30,45", "-o", path}, "has a pitch": {"1", "--camera", "0,91,50", "-o", path},
		"has a distance":          {"1", "--camera", "0,45,0", "-o", path},
		"folder cannot be opened": {"1", "--theme", path, "-o", path}, "no display": {"1", "-o", path},
	} {
		result := carom(t, append([]string{"shot"}, args...)...)
		assert.NotEqual(t, exitOK, result.code)
		assert.Contains(t, result.stderr, cause)
	}
	assert.NoFileExists(t, path)
}
