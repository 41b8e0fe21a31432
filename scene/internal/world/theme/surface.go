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

// Mean returns the albedo's average colour, or zero if it cannot be read.
func (s *Surface) Mean() colour.Colour { return s.Pictures[Albedo].average() }
