package theme

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // a format that a manifest may name
	_ "image/png"  // likewise
	"io/fs"

	"golang.org/x/image/draw"

	"carom/physics/geom"
	"carom/scene/internal/world/colour"
)

// Limits on one picture.
const (
	maxPictureBytes = 32 << 20
	maxPictureSide  = 4096
)

// Map is one of the pictures of a [Surface].
type Map uint8

// The maps.
const (
	Albedo Map = iota
	Normal
	ORM // occlusion, roughness and metalness, in red, green and blue
	Emissive
	Maps // their number
)

// Surface is a manifest's profile.
type Surface struct {
	Roughness, Metallic float64
	Scale, Offset       geom.Vec

	pack      *Pack
	paths     [Maps]string
	fallbacks []string
	// swatch is a small copy of the albedo, once that has been read, and broken is set if it could not be.
	swatch *image.RGBA
	broken bool
}

// Picture reads one of the maps. It returns nil if the profile has none, or, after one warning, if it cannot be used.
func (s *Surface) Picture(m Map) image.Image {
	if s.paths[m] == "" {
		return nil
	}
	picture, err := readPicture(s.pack.files, s.paths[m])
	if err != nil {
		s.pack.warnOnce("the theme's picture %q is left out: %v", s.paths[m], err)
		return nil
	}
	return picture
}

// Swatch returns the albedo at a size fit for a ball or the paddle.
func (s *Surface) Swatch() image.Image { return s.swatch }

// Mean returns the albedo's average colour.
func (s *Surface) Mean() (mean colour.Colour) {
	share := 1 / float32(255*len(s.swatch.Pix)/4)
	for pixel := s.swatch.Pix; len(pixel) > 0; pixel = pixel[4:] {
		mean.R, mean.G, mean.B = mean.R+share*float32(pixel[0]), mean.G+share*float32(pixel[1]), mean.B+share*float32(pixel[2])
	}
	mean.A = 1
	return mean
}

func (s *Surface) usable() bool {
	const swatchSide = 64
	if s.swatch == nil && !s.broken {
		albedo := s.Picture(Albedo)
		if s.broken = albedo == nil; !s.broken {
			s.swatch = image.NewRGBA(image.Rect(0, 0, swatchSide, swatchSide))
			draw.BiLinear.Scale(s.swatch, s.swatch.Rect, albedo, albedo.Bounds(), draw.Src, nil)
		}
	}
	return !s.broken
}

func readPicture(files fs.FS, name string) (image.Image, error) {
	data, err := readFile(files, name, maxPictureBytes)
	if err != nil {
		return nil, err
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case errors.Is(err, image.ErrFormat):
		return nil, errors.New("it is neither PNG nor JPEG")
	case err != nil:
		return nil, err
	case max(size.Width, size.Height) > maxPictureSide || min(size.Width, size.Height) < 1:
		return nil, fmt.Errorf("it is %d x %d pixels, and a side must be from 1 to %d", size.Width, size.Height, maxPictureSide)
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	return picture, err
}

// readFile reads an ordinary file of the theme's folder.
func readFile(files fs.FS, name string, limit int64) ([]byte, error) {
	if !fs.ValidPath(name) {
		return nil, errors.New("its path leads out of the theme's folder")
	}
	info, err := fs.Stat(files, name)
	if failure := (*fs.PathError)(nil); errors.As(err, &failure) {
		err = failure.Err // the caller names the file
	}
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not an ordinary file")
	case info.Size() > limit:
		return nil, fmt.Errorf("it is larger than %d MiB", limit>>20)
	}
	return fs.ReadFile(files, name)
}
