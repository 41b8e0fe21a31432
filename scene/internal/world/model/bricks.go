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
	near    bool
}

// Of returns the form of a brick. One of a cell's size takes its family's outline. Near is as in [List].
func (f *Forms) Of(shape levels.Shape, outline art.Outline, motion levels.Motion, near bool) *Form {
	if shape != cell {
		outline = art.Tile
	}
	key := formKey{shape, outline, motion, near}
	form := f.made[key]
	if form == nil {
		if f.made == nil || len(f.made) > 4*levels.MaxBodyBricks { // those of earlier levels must not pile up
			f.made = map[formKey]*Form{}
		}
		form = key.make()
		f.made[key] = form
	}
	return form
}

// seam is how far inside its shape a brick is drawn, so that neighbours stay apart.
const seam = 0.06

var (
	cell     = levels.Box(levels.CellWidth, levels.CellHeight)
	cellHalf = geom.V(levels.CellWidth/2-seam, levels.CellHeight/2-seam)
	cutCell  = mirrored(geom.V(0.94, 0.38), geom.V(0.63, 0.69))
	pointed  = mirrored(geom.V(0.98, 0), geom.V(0.72, 0.69))
)

// cellOutlines gives each family's outline, a finer one if it has curves, and a plainer one for its shadow.
var cellOutlines = [...]struct {
	rims, nearRims []rim
	shadow         []geom.Vec
	bevel          float64
}{
	art.Tile:    {rounded(cellHalf, 0.17, 2), rounded(cellHalf, 0.22, 4), mirrored(cellHalf), 0.22},
	art.Block:   {polygon(mirrored(geom.V(0.98, 0.73)), 0), nil, mirrored(cellHalf), 0.15},
	art.Pebble:  {polygon(mirrored(geom.V(0.95, 0.3), geom.V(0.55, 0.7)), 90), rounded(cellHalf, 0.5, 6), mirrored(geom.V(0.82, 0.6)), 0.28},
	art.Cut:     {polygon(cutCell, 0), nil, mirrored(geom.V(0.84, 0.62)), 0.17},
	art.Pointed: {polygon(pointed, 0), nil, mirrored(geom.V(0.84, 0.69)), 0.17},
	art.Toothed: {
		polygon(mirrored(geom.V(1, 0), geom.V(0.76, 0.27), geom.V(0.99, 0.74), geom.V(0.56, 0.52), geom.V(0.3, 0.75), geom.V(0, 0.52)), 0),
		nil, mirrored(cellHalf), 0.12,
	},
}

// motionStyles tells at a glance what moves a brick: a fixed one is tall and all of one colour, a loose one is low
// with sides of pale wood, and a driven one has sides of brass.
var motionStyles = [...]struct {
	height float64
	side   colour.Colour
}{
	levels.Fixed:  {height: BrickHeight},
	levels.Loose:  {0.85, art.Ivory.Mix(art.Maple, 0.5)},
	levels.Driven: {BrickHeight, colour.Hex(0xf0b43c)},
}

// Height returns that of the bricks of a body.
func Height(motion levels.Motion) float64 { return motionStyles[min(motion, levels.Driven)].height }

func (k formKey) make() *Form {
	style := motionStyles[min(k.motion, levels.Driven)] // a recording may name a motion that this version lacks
	form := &Form{Height: style.height, Side: style.side, Reach: k.shape.Reach(), Face: k.shape.Middle()}
	depth, _ := k.shape.Distance(form.Face)
	room := max(-depth, 0.01) // from the middle to the nearest edge
	form.GlyphSize = min(room/(levels.CellHeight/2), 1.5)
	form.WearSize = geom.V(0.62, 0.62).Scale(form.GlyphSize)
	half := geom.V(form.Reach, form.Reach)

	inset, bevel := min(seam, room/4), min(0.19, room/2.5)
	cornerPoints, circlePoints := 2, int(geom.Clamp(10+8*k.shape.Radius, 12, 48))
	if k.near {
		cornerPoints, circlePoints = 4, 2*circlePoints
	}
	shadow := k.shape.Outline()
	rims, spine := polygon(shadow, 25), func(geom.Vec) geom.Vec { return form.Face }
	switch s := k.shape; s.Kind {
	case levels.BoxShape:
		half = geom.V(s.Width/2, s.Height/2)
		rims, inset = rounded(half.Sub(geom.V(inset, inset)), bevel, cornerPoints), 0
		long, short := max(s.Width, s.Height), min(s.Width, s.Height)
		if form.Oblong = long < 2.5*short; s.Height > s.Width {
			form.FaceTurn = math.Pi / 2
		}
		if end := half.Sub(geom.V(room, room)); long > 1.5*short {
			spine = func(at geom.Vec) geom.Vec { return geom.V(math.Copysign(end.X, at.X), math.Copysign(end.Y, at.Y)) }
		}
		form.WearSize = geom.V(min(long, 2.5*short)/levels.CellWidth, short/levels.CellHeight).Scale(0.92)
	case levels.CircleShape:
		rims, shadow, bevel = circle(s.Radius, circlePoints), nil, min(0.3, room/3)
		for _, r := range circle(s.Radius, circlePoints*2/3) {
			shadow = append(shadow, r.at)
		}
	case levels.ArcShape:
		form.FaceTurn = form.Face.Angle() - math.Pi/2
		reach := max(geom.Radians(s.To-s.From)/2-room/s.Radius, 0) // of the spine, either side of the middle
		spine = func(at geom.Vec) geom.Vec {
			turn := geom.Clamp(math.Remainder(at.Angle()-form.Face.Angle(), 2*math.Pi), -reach, reach)
			return form.Face.Rotate(math.Round(turn*1e6) / 1e6)
		}
	default:
	}
	if k.shape == cell {
		family := cellOutlines[k.outline]
		rims, shadow, bevel = family.rims, family.shadow, family.bevel
		if k.near && family.nearRims != nil {
			rims = family.nearRims
		}
	}

	form.Model, form.Footprint = slab(rims, inset, form.Height, room/bevel, spine, fromAbove(half)), shadow
	return form
}
