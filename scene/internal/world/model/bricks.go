package model

import (
	"math"

	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
)

// Form is the solid of a brick, which stands on its origin, and the room on its top.
type Form struct {
	*Model
	Height, Reach float64
	// Side is as in [Paint]. Footprint is a plain outline, for its shadow.
	Side      colour.Colour
	Footprint []geom.Vec
	// Face is the middle of the top, whose marks are turned by FaceTurn to lie along it.
	Face     geom.Vec
	FaceTurn float64
	// GlyphSize scales a symbol to fit there, and WearSize a pattern that is made for the whole top of a cell.
	GlyphSize float64
	WearSize  geom.Vec
	// Oblong is set if the top is near enough a cell's in shape for a line round the edge of one to suit it.
	Oblong bool
}

// Forms makes each form once. The zero value is ready.
type Forms struct{ made map[formKey]*Form }

type formKey struct {
	shape   levels.Shape
	outline art.Outline
	motion  levels.Motion
}

// Cell is the shape of every brick of the grid.
var Cell = levels.Box(levels.CellWidth, levels.CellHeight)

// Of returns the form of a brick. One of a cell's size takes its family's outline.
func (f *Forms) Of(shape levels.Shape, outline art.Outline, motion levels.Motion) *Form {
	if shape != Cell {
		outline = art.Tile
	}
	key := formKey{shape, outline, motion}
	form := f.made[key]
	if form == nil {
		if f.made == nil || len(f.made) > 2*levels.MaxBodyBricks { // those of earlier levels must not pile up
			f.made = map[formKey]*Form{}
		}
		form = key.make()
		f.made[key] = form
	}
	return form
}

// Height returns that of the bricks of a body. With the colour of their sides, it tells a loose one at a glance.
func Height(motion levels.Motion) float64 {
	if motion == levels.Loose {
		return 0.85
	}
	return BrickHeight
}

// seam is how far inside its shape a brick is drawn, so that neighbours stay apart.
const seam = 0.06

// outlines are those of one brick: from near, and with fewer triangles from afar.
type outlines struct {
	near, far []outlinePoint
	// foot is as in [slab], from afar. bevel is the width of the top's edge.
	foot  geom.Vec
	bevel float64
}

func faceted(bevel float64, foot geom.Vec, quarter ...geom.Vec) outlines {
	outline := polygon(mirrored(quarter...), 0)
	return outlines{outline, outline, foot, bevel}
}

func roundedBox(half geom.Vec, radius, bevel float64) outlines {
	return outlines{rounded(half, radius, 4), rounded(half, 0.8*radius, 2), half.Sub(geom.V(radius, radius).Scale(0.25)), bevel}
}

var cellHalf = geom.V(levels.CellWidth/2-seam, levels.CellHeight/2-seam)

var familyOutlines = [...]outlines{
	art.Tile:    roundedBox(cellHalf, 0.22, 0.22),
	art.Block:   faceted(0.15, geom.V(0.98, 0.73), geom.V(0.98, 0.73)),
	art.Pebble:  {rounded(cellHalf, 0.5, 6), polygon(mirrored(geom.V(0.95, 0.3), geom.V(0.55, 0.7)), 90), geom.V(0.8, 0.58), 0.28},
	art.Cut:     faceted(0.17, geom.V(0.82, 0.6), geom.V(0.94, 0.38), geom.V(0.63, 0.69)),
	art.Pointed: faceted(0.17, geom.V(0.78, 0.66), geom.V(0.98, 0), geom.V(0.72, 0.69)),
	art.Toothed: faceted(0.12, geom.V(0.8, 0.54),
		geom.V(1, 0), geom.V(0.76, 0.27), geom.V(0.99, 0.74), geom.V(0.56, 0.52), geom.V(0.3, 0.75), geom.V(0, 0.52)),
}

func (k formKey) make() *Form {
	s := k.shape
	form := &Form{Height: Height(k.motion), Side: art.Side(k.motion), Reach: s.Reach(), Face: s.Middle(), Footprint: s.Outline()}
	depth, _ := s.Distance(form.Face)
	room := max(-depth, 0.01) // from the middle to the nearest edge
	form.GlyphSize = min(room/(levels.CellHeight/2), 1.5)
	form.WearSize = geom.V(0.62, 0.62).Scale(form.GlyphSize)

	solid := slab{inset: min(seam, room/4), height: form.Height, half: geom.V(form.Reach, form.Reach), spine: func(geom.Vec) geom.Vec { return form.Face }}
	outline := polygon(form.Footprint, 25)
	made := outlines{near: outline, far: outline, bevel: min(0.2, room/2.5)}
	switch s.Kind {
	case levels.BoxShape:
		made = k.box(form, &solid, room)
	case levels.CircleShape:
		points := int(geom.Clamp(10+8*s.Radius, 12, 48))
		made, form.Footprint = outlines{near: circle(s.Radius, 2*points), far: circle(s.Radius, points), bevel: min(0.3, room/3)}, nil
		for _, r := range circle(s.Radius-solid.inset, points*2/3) {
			form.Footprint = append(form.Footprint, r.at)
		}
	case levels.ArcShape:
		form.FaceTurn = form.Face.Angle() - math.Pi/2
		reach := max(geom.Radians(s.To-s.From)/2-room/s.Radius, 0) // of the spine, either side of the middle
		solid.spine = func(at geom.Vec) geom.Vec {
			turn := geom.Clamp(math.Remainder(at.Angle()-form.Face.Angle(), 2*math.Pi), -reach, reach)
			return form.Face.Rotate(math.Round(turn*1e6) / 1e6) // the same for a point of the inner curve and the outer
		}
	default:
	}
	solid.outline, solid.bevels = made.near, room/made.bevel
	form.Model = solid.model()
	solid.outline, solid.foot = made.far, made.foot
	form.coarser = solid.model()
	if s == Cell {
		solid.outline, solid.foot = polygon(mirrored(cellHalf), 180), geom.Vec{}
		form.coarser.coarser = solid.model()
	}
	return form
}

func (k formKey) box(form *Form, solid *slab, room float64) outlines {
	half := geom.V(k.shape.Width/2, k.shape.Height/2)
	long, short := 2*max(half.X, half.Y), 2*min(half.X, half.Y)
	if form.Oblong = long < 2.5*short; half.Y > half.X {
		form.FaceTurn = math.Pi / 2
	}
	form.WearSize = geom.V(min(long, 2.5*short)/levels.CellWidth, short/levels.CellHeight).Scale(0.92)
	if end := half.Sub(geom.V(room, room)); long > 1.5*short {
		solid.spine = func(at geom.Vec) geom.Vec { return geom.V(math.Copysign(end.X, at.X), math.Copysign(end.Y, at.Y)) }
	}

	made := roundedBox(half.Sub(geom.V(solid.inset, solid.inset)), min(0.22, room/2.5), min(0.22, room/2.5))
	if solid.half, solid.inset = half, 0; k.shape == Cell {
		made = familyOutlines[k.outline]
	}
	form.Footprint = mirrored(made.foot)
	return made
}
