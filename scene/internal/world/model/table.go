package model

import (
	"math"

	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/glyph"
	"carom/scene/internal/world/theme"
)

// The parts of a rail, by their distance from the field's edge.
const (
	cushionWidth = 0.55
	woodWidth    = railWidth - cushionWidth
	woodMiddle   = cushionWidth + woodWidth/2
)

const (
	// Lip is the y at which the cloth ends.
	Lip = -levels.FieldHeight / 2
	// PitFront is the y of the wall across the pit from it.
	PitFront = TableBottom + woodWidth
	// PitDepth is how far below the cloth the pit's floor lies.
	PitDepth = 2.6
	// ApronDepth is how far below the cloth the table's sides reach.
	ApronDepth = 3.0
	floorDepth = 17
)

// The rails run round the field and its pit.
var (
	railCentre = At(V3(0, -gutter/2, 0))
	railHalf   = geom.V(levels.FieldWidth/2, (levels.FieldHeight+gutter)/2)
)

// Table adds the bare table, and the room that it stands in.
func (l *List) Table(look *theme.Look) {
	l.Ground = look.Ground
	l.rails(look)
	l.legs(look)
	l.cloth(look)
	l.pit(look)
	l.room(look)
}

// railOutline runs round the field at a distance, with points along each side, since light is worked out at points alone.
func railOutline(distance float64, cornerPoints int) (outline []outlinePoint) {
	const steps = 4
	half := railHalf.Add(geom.V(distance, distance))
	corners := polygon(mirrored(half), 0)
	if cornerPoints > 0 {
		corners = rounded(half, 0.001, cornerPoints)
	}
	for i, r := range corners {
		outline = append(outline, r)
		if next := corners[(i+1)%len(corners)]; r.at.Dist(next.at) > 1 {
			for step := 1; step < steps; step++ {
				outline = append(outline, outlinePoint{r.at.Lerp(next.at, float64(step)/steps), r.normal, r.normal})
			}
		}
	}
	return outline
}

// rails shades each part into the next over about a pixel, so that their long edges show no steps.
func (l *List) rails(look *theme.Look) {
	const h = RailHeight
	l.Shape(loft(railOutline(cushionWidth, 5), []section{
		{out: woodWidth - 0.9, z: -ApronDepth, lean: 120, tint: grey(0.2)},
		{out: woodWidth - 0.3, z: -0.3, lean: 95, tint: grey(0.55)},
		{out: woodWidth, z: h - 0.9, lean: 100, tint: grey(0.75)},
		{out: woodWidth, z: h - 0.2, lean: 82, tint: grey(1)},
		{out: woodWidth - 0.1, z: h - 0.06, lean: 42, tint: grey(1.25)},
		{out: woodWidth - 0.28, z: h, lean: 10, tint: grey(1)},
		{out: 0.26, z: h, lean: -7, tint: grey(1)},
		{out: 0.2, z: h - 0.01, lean: -7, tint: grey(0.3)},
	}, alongRail), railCentre, Paint{Material: Material{Shading: Wood, Surface: look.Rail.Surface}, Colour: look.Rail.Colour, Gloss: 1})

	shadow := art.Brass.Shade(0.16)
	l.Shape(loft(railOutline(cushionWidth, 0), []section{
		{out: 0.22, z: h - 0.01, tint: shadow}, {out: 0.11, z: h, tint: art.Brass.Shade(1.12)},
		{z: h - 0.02, tint: shadow}, {z: h - 0.3, lean: -90, tint: grey(0.03)}, {lean: -90, tint: colour.Black},
	}, nil).without(behindCushion), railCentre, Paint{Material: enamel, Colour: colour.White, Gloss: 0.5, Glow: 0.25})

	cushions := loft(railOutline(0, 0), []section{
		{out: cushionWidth, z: h - 0.04, lean: -10, tint: grey(0.3)}, {out: cushionWidth - 0.1, z: h - 0.07, lean: -10, tint: grey(1)},
		{out: 0.12, z: 0.78, lean: -22, tint: grey(1.12)}, {z: 0.58, lean: -80, tint: grey(0.62)}, {out: 0.14, lean: -100, tint: grey(0.3)},
	}, nil).without(func(v vertex) bool { return v.normal.X == 0 && v.at.Y < 0 }) // the near end has none
	l.Shape(cushions, railCentre, Paint{Material: enamel, Colour: look.Cushion})
	l.railShadows()

	for _, sign := range cornerSigns {
		at := times(sign, railHalf.Add(geom.V(woodMiddle-0.12, woodMiddle-0.12)))
		l.Shape(Bead, railCentre.Moved(at.X, at.Y, h-0.1).Scaled(0.4), Paint{Material: Material{Shading: Polished}, Colour: art.Brass, Metal: 1, Gloss: 1})
	}
	l.diamonds()
}

var enamel = Material{Shading: Enamel}

// behindCushion finds the corners of the rails' inner walls that are hidden, which are all but the near one's.
func behindCushion(v vertex) bool { return v.normal.Z < 0.01 && v.normal.Y < 0.99 }

// railShadows come in short lengths, since light is worked out at corners alone.
func (l *List) railShadows() {
	const lengths, height = 8, RailHeight
	shadow := func(at, half geom.Vec) { l.StandingShadow(mirrored(half), At(Over(at, 0)), height, false) }
	for i := range lengths + 1 {
		share := 2*float64(i)/lengths - 1
		shadow(geom.V(-railHalf.X-1.12, -Lip*share), geom.V(1, -Lip/lengths+0.5))
		shadow(geom.V(railHalf.X*share, -Lip+1.12), geom.V(railHalf.X/lengths+0.5, 1))
	}
}

// alongRail lays the grain along each rail.
func alongRail(r outlinePoint, at Vec3) geom.Vec {
	along, across := float64(at.X), at.Flat().Dist(r.at)-float64(at.Z)
	if math.Abs(r.normal.X) > math.Abs(r.normal.Y) {
		along = float64(at.Y) + 13
	}
	return geom.V(along/20, across/7)
}

// diamonds adds those that mark off a billiard table's rails.
func (l *List) diamonds() {
	diamond := func(x, y, turn float64) {
		place := railCentre.Moved(x, y, RailHeight).Turned(turn)
		l.Inlay(glyph.Diamond, place.Scaled(0.8), art.Brass.Shade(0.85), 0)
		l.Inlay(glyph.Diamond, place.Scaled(0.54), art.Ivory.Mix(colour.White, 0.3), 0.4)
	}
	for _, side := range [...]float64{-1, 1} {
		for x := -15.0; x <= 15; x += 5 {
			diamond(x, side*(railHalf.Y+woodMiddle), 0)
		}
		for y := -10.0; y <= 10; y += 5 {
			diamond(side*(railHalf.X+woodMiddle), y+gutter/2, math.Pi/2)
		}
	}
}

func (l *List) legs(look *theme.Look) {
	const length = floorDepth - ApronDepth
	ring := func(radius, share, lean, light float64) section {
		return section{out: radius, z: share * length, lean: lean, tint: grey(light)}
	}
	leg := lathe(10, ring(1.5, 0, 80, 0.3), ring(1.4, 0.06, 50, 0.5), ring(0.9, 0.1, 90, 0.4), ring(1.5, 0.45, 100, 0.6),
		ring(2.1, 0.68, 92, 0.6), ring(1.2, 0.82, 60, 0.4), ring(1.8, 0.88, 100, 0.3), ring(1.8, 1, 90, 0.1))
	for _, sign := range cornerSigns {
		at := times(sign, railHalf.Sub(geom.V(1.2, 1.2)))
		l.Shape(leg, railCentre.Moved(at.X, at.Y, -floorDepth), Paint{Material: enamel, Colour: look.Rail.Colour, Gloss: 0.6})
	}
}

// pictureAt returns the texture coordinates of a place, where a theme's picture is span wide and three quarters of that tall.
func pictureAt(at Vec3, span float32) (u, v float32) { return 0.5 + at.X/span, 0.5 - at.Y/span*4/3 }

// The cloth runs on under the cushions, as far as these.
const halfBed, farBed = levels.FieldWidth/2 + cushionWidth, levels.FieldHeight/2 + cushionWidth

// ClothSpread returns how a theme's picture lies on the cloth: the change in its coordinates for each unit.
func ClothSpread() geom.Vec {
	u, v := pictureAt(Vec3{X: 1, Y: 1}, 2*halfBed)
	return geom.V(float64(u)-0.5, float64(v)-0.5)
}

func (l *List) cloth(look *theme.Look) {
	const columns, rows = 7, 6
	// The cloth rolls over into the pit.
	roll := [...]section{{out: -0.25, z: -0.5, lean: 90, tint: grey(0.05)}, {out: -0.12, z: -0.1, lean: 50, tint: grey(0.55)}, {out: 0.2, tint: grey(1)}}
	l.Shape(grid(columns, len(roll)+rows, func(column, row int) vertex {
		cut := section{out: (farBed - Lip) * float64(row-len(roll)+1) / rows, tint: colour.White}
		if row < len(roll) {
			cut = roll[row]
		}
		normal := geom.Heading(geom.Radians(cut.lean))
		v := vertex{at: V3(halfBed*(2*float64(column)/(columns-1)-1), Lip+cut.out, cut.z), normal: V3(0, -normal.Y, normal.X), tint: cut.tint}
		v.u, v.v = pictureAt(v.at, 2*halfBed)
		return v
	}), At(Vec3{}), Paint{Material: Material{Shading: Cloth, Surface: look.Ground.Surface}, Colour: look.Ground.Colour})

	if !look.Access.HighContrast && look.Ground.Surface == nil {
		l.chalkMarks(look.Ground.Colour.Mix(colour.White, 0.5).Alpha(0.2))
	}
}

// chalkMarks adds a billiard table's baulk line, its D and its spots.
func (l *List) chalkMarks(chalk colour.Colour) {
	const y, radius, width, steps = -7.5, 4.5, 0.07, 24
	l.LineOnCloth(geom.V(-levels.FieldWidth/2, y), geom.V(levels.FieldWidth/2, y), width, 0, chalk, chalk)
	for step := range steps {
		point := func(at float64) geom.Vec { return geom.Heading(-math.Pi * at / steps).Scale(radius).Add(geom.V(0, y)) }
		l.LineOnCloth(point(float64(step)+0.05), point(float64(step)+0.95), width, 0, chalk, chalk)
	}
	l.OnCloth(Soft{Radius: 0.11}, geom.Vec{}, chalk)
	l.OnCloth(Soft{Radius: 0.11}, geom.V(0, -y), chalk)
}

// pit glows in the colour of danger, so that the near end does not pass for a rail.
func (l *List) pit(look *theme.Look) {
	across := [...]section{
		{out: PitFront + 0.01, z: 0.2}, {out: PitFront + 0.01, z: -PitDepth, tint: grey(0.8)},
		{out: Lip - 0.25, z: -PitDepth, tint: grey(0.2)}, {out: Lip - 0.25, z: -0.5, tint: grey(0.03)},
	}
	ends := [...]struct{ x, light float64 }{{-halfBed, 0}, {3 - halfBed, 1}, {halfBed - 3, 1}, {halfBed, 0}}
	pit := grid(len(ends), len(across), func(column, row int) vertex {
		return vertex{at: V3(ends[column].x, across[row].out, across[row].z), normal: Up, tint: across[row].tint.Shade(ends[column].light)}
	})
	for _, side := range [...]float64{-1, 1} {
		corner := func(along, z float64) Vec3 { return V3(side*halfBed, Lip-0.7+side*along, z) }
		pit.facet(colour.Black, corner(-1, -PitDepth), corner(-1, RailHeight-0.3), corner(1, RailHeight-0.3), corner(1, -PitDepth))
	}
	l.Shape(pit, At(Vec3{}), Paint{Material: Material{Shading: Floor}, Colour: art.Danger(look.Access)})
}

// room adds a floor of tiles, which lies in the table's shadow and fades into the dark all round.
func (l *List) room(look *theme.Look) {
	const tiles, side, span = 14, 11.0, 80
	paint := Paint{Material: Material{Shading: Floor, Surface: look.Room.Surface}}
	for i := range tiles * tiles {
		x, y := i%tiles-tiles/2, i/tiles-tiles/2
		if x >= -2 && x < 2 && y >= -2 && y < 2 {
			continue // the table's shadow is black
		}
		if paint.Colour = look.Room.Colour; (x+y)%2 == 0 && paint.Surface == nil {
			paint.Colour = paint.Colour.Shade(0.8)
		}
		l.Shape(grid(2, 2, func(column, row int) vertex {
			at := geom.V(float64(x+column), float64(y+row)).Scale(side)
			outside := max(math.Abs(at.X), math.Abs(at.Y)) - 2*side
			near := max(0, 1-at.Len()/(side*tiles/2))
			v := vertex{at: Over(at, -floorDepth), normal: Up, tint: grey(1.9 * near * geom.Clamp(outside/side, 0, 1))}
			v.u, v.v = pictureAt(v.at, span)
			return v
		}), At(Vec3{}), paint)
	}
}
