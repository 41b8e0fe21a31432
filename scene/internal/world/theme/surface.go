package theme

import (
	"carom/physics/geom"
	"carom/scene/internal/world/colour"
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

// Surface is a manifest's profile. One that a [Pack] hands out has an albedo that can be read.
type Surface struct {
	Roughness, Metallic float64
	Scale, Offset       geom.Vec
	// Pictures has nil for a map that the profile lacks.
	Pictures [Maps]*Picture

	fallbacks []string
}

// Mean returns the albedo's average colour.
func (s *Surface) Mean() (mean colour.Colour) {
	pixels := s.Pictures[Albedo].small().Pix
	share := 1 / float32(255*len(pixels)/4)
	for pixel := pixels; len(pixel) > 0; pixel = pixel[4:] {
		mean.R, mean.G, mean.B = mean.R+share*float32(pixel[0]), mean.G+share*float32(pixel[1]), mean.B+share*float32(pixel[2])
	}
	mean.A = 1
	return mean
}

func (s *Surface) usable() bool { return s.Pictures[Albedo].small() != nil }
