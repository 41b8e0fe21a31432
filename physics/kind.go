package physics

import (
	"github.com/jakecoffman/cp/v2"

	"carom/configs"
)

// Kind decides what a shape is made of and what it meets. Kinds are bits, so that a query can name several.
type Kind uint

// The kinds. In a [Contact], A is of the kind that comes first here.
const (
	Ball    Kind = 1 << iota // a circle that bounces off everything solid
	Bouncer                  // a circle that bounces like a ball, but only senses the paddle
	Drifter                  // a circle that passes through everything, and senses the paddle
	Shot                     // a circle that senses bricks and walls
	Paddle                   // a capsule that chases a target; see World.Aim
	Brick                    // a fixed box; flush bricks of one size bounce a ball as one surface
	Wall                     // a fixed box
	Shield                   // a fixed box that stops only balls
	Kerb                     // a fixed box that stops only paddles
	Drain                    // a fixed box that senses balls and bouncers
	Part                     // a brick of any shape, on a body of any type

	fixed = Brick | Wall | Shield | Kerb | Drain
	// solids are the kinds that stop loose and driven bodies, and hull is the category by which they do.
	solids      = Brick | Wall | Part
	hull   Kind = 1 << 30
	// hullWanted is the category of a face that stands in for a hull until one is needed.
	hullWanted Kind = 1 << 29
	// sensors are the kinds that push nothing.
	sensors = Drifter | Shot | Drain
)

var kinds = map[Kind]struct {
	name  string
	meets Kind
}{
	Ball:    {"ball", Ball | Bouncer | Paddle | fixed | Part},
	Bouncer: {"bouncer", Ball | Paddle | solids | Drain},
	Drifter: {"drifter", Paddle},
	Shot:    {"shot", solids},
	Paddle:  {"paddle", Ball | Bouncer | Drifter | solids | Kerb},
	Brick:   {"brick", Ball | Bouncer | Shot | Paddle},
	Wall:    {"wall", Ball | Bouncer | Shot | Paddle},
	Shield:  {"shield", Ball},
	Kerb:    {"kerb", Paddle},
	Drain:   {"drain", Ball | Bouncer},
	Part:    {"part", Ball | Bouncer | Shot | Paddle},
}

// String returns the name of a single kind.
func (k Kind) String() string { return kinds[k].name }

// Fixed reports whether bodies of this kind never move.
func (k Kind) Fixed() bool { return k&fixed != 0 }

// Sensor reports whether bodies of this kind push nothing.
func (k Kind) Sensor() bool { return k&sensors != 0 }

// filter lets a shape meet those of the kind's usual partners that are in only.
func (k Kind) filter(only Kind) cp.ShapeFilter {
	return cp.NewShapeFilter(cp.NO_GROUP, uint(k), uint(kinds[k].meets&only))
}

func (w *World) surface(k Kind) configs.Surface {
	switch k {
	case Ball:
		return w.config.Ball.Surface
	case Paddle:
		return w.config.Paddle.Surface
	case Brick, Part:
		return w.config.Brick
	case Wall, Shield:
		return w.config.Wall
	default:
		return configs.Surface{Restitution: 1}
	}
}

// applyMaterial sets up a shape's faces and hulls. The paddle's other two faces stay dead and slick.
func (w *World) applyMaterial(s *shape) {
	apply := func(pieces []*cp.Shape, surface configs.Surface) {
		if s.Restitution != nil {
			surface.Restitution = *s.Restitution
		}
		if s.Friction != nil {
			surface.Friction = *s.Friction
		}
		for _, piece := range pieces {
			piece.SetElasticity(surface.Restitution)
			piece.SetFriction(surface.Friction)
		}
	}
	faces := s.faces
	if s.Kind == Paddle {
		faces = faces[:bumperShape]
	}
	apply(faces, w.surface(s.Kind))
	apply(s.hulls, w.config.Body)
}
