package model

import (
	"math"

	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/glyph"
	"carom/scene/internal/world/theme"
)

// The parts of a rail, by their distance from the field's edge.
const (
	cushionWidth = 0.5
	inlayWidth   = 0.07
	woodWidth    = camera.RailWidth - cushionWidth - inlayWidth
	woodMiddle   = cushionWidth + inlayWidth + woodWidth/2
)

// clothTile is the side of the square after which the grain of cloth repeats.
const clothTile = 10.0

// The rails run round the field and its gutter.
var (
	railCentre = geom.V(0, -camera.Gutter/2)
	railHalf   = geom.V(levels.FieldWidth/2, (levels.FieldHeight+camera.Gutter)/2)
	brass      = paint{colour: art.Brass, metal: 1, gloss: 1, grain: Smooth}
)

// Ground adds the cloth, the drain and the room. All their edges lie under the rails, so they need no smoothing.
// They do not overlap but for that, and are to be drawn in order with no depth test.
func (m *Mesh) Ground(look *theme.Look) {
	const (
		far           = 300
		x, top, front = levels.FieldWidth/2 + cushionWidth, levels.FieldHeight/2 + cushionWidth, camera.TableBottom + woodWidth
		lip           = -levels.FieldHeight / 2
	)
	room := func(left, right, bottom, top float64) {
		m.strips(look.Room, 80, left, right, edge{bottom, look.Room.Colour}, edge{top, look.Room.Colour})
	}
	room(-far, far, -far, front)
	room(-far, far, top, far)
	room(-far, -x, front, top)
	room(x, far, front, top)

	// The cloth rolls over into a pit with a glow in it, so that the near end does not pass for a rail.
	cloth, glow := look.Ground.Colour, art.Danger(look.Access)
	m.strips(look.Ground, 2*x, -x, x,
		edge{lip - 0.12, colour.Black}, edge{lip, cloth.Shade(0.5)}, edge{lip + 0.45, cloth.Shade(0.9)}, edge{lip + 1.2, cloth}, edge{top, cloth})
	m.strips(theme.Finish{}, 2*x, -x, x, edge{front, glow.Shade(1.1)}, edge{lip - 0.7, glow.Shade(0.28)}, edge{lip - 0.12, colour.Black})
}

// edge is a line across the ground, and the colour there.
type edge struct {
	y      float64
	colour colour.Colour
}

// strips adds the ground between edges. A theme's picture is span units wide, and three quarters of that tall.
func (m *Mesh) strips(finish theme.Finish, span, left, right float64, edges ...edge) {
	m.use(Material{Floor: true, Surface: finish.Surface})
	for i, e := range edges {
		for _, x := range [...]float64{left, right} {
			uv := geom.V(x, e.y).Scale(1 / clothTile)
			if finish.Surface != nil {
				uv = geom.V(0.5+x/span, 0.5-e.y/span*4/3)
			}
			m.surfaceVertex(geom.V(x, e.y), 0, geom.Vec{}, 1, uv, &paint{colour: e.colour}, 1)
		}
		if n := m.next(); i > 0 {
			m.quad(n-4, n-3, n-1, n-2)
		}
	}
}

// Rails adds the wood, the brass and the cushions.
func (m *Mesh) Rails(look *theme.Look) {
	const h = camera.RailHeight
	grown := func(by float64) geom.Vec { return railHalf.Add(geom.V(by, by)) }
	rail := solid{centre: railCentre, uv: alongRail}

	m.use(Material{Surface: look.Rail.Surface})
	rail.outline = rounded(grown(cushionWidth+inlayWidth), 0.01, 9)
	rail.paint = paint{colour: look.Rail.Colour, gloss: 1, grain: Wood}
	rail.profile = []section{
		slope(woodWidth-0.15, -1.4, 100, 0.1), slope(woodWidth, h-0.3, 85, 0.8), slope(woodWidth-0.06, h-0.1, 50, 1),
		slope(woodWidth-0.26, h, 10, 1), slope(0.16, h, -8, 1), slope(0, h-0.06, -55, 0.9),
	}
	m.loft(&rail)

	m.use(Material{})
	rail.outline, rail.paint = faceted(grown(cushionWidth)), brass
	rail.profile = []section{slope(inlayWidth+0.02, h-0.08, 40, 1), slope(inlayWidth/2, h-0.04, 0, 1), slope(0, h-0.08, -40, 1), slope(0, h-0.2, -90, 0), slope(0, 0, -90, 0)}
	m.loft(&rail)

	rail.outline, rail.openFront = faceted(grown(0)), true
	rail.paint = paint{colour: look.Cushion.Shade(0.92), grain: Cloth}
	rail.uv = func(_ rim, _ section, offset geom.Vec) geom.Vec { return offset.Scale(1 / clothTile) }
	rail.profile = []section{
		slope(cushionWidth, h-0.1, 0, 0.75), slope(0.14, 0.68, -16, 1.15), slope(0, 0.52, -80, 0.8), slope(0.12, 0, -100, 0.25),
	}
	m.loft(&rail)

	boss := solid{outline: rounded(geom.V(0.36, 0.36), 0.36, 6), paint: brass, lift: h - 0.02, uv: alongRail, dome: 1.6}
	boss.profile = []section{slope(0, 0, 70, 0.5), slope(-0.07, 0.07, 35, 1), slope(-0.2, 0.12, 0, 1)}
	for _, sign := range cornerSigns {
		boss.centre = railCentre.Add(times(sign, grown(woodMiddle-0.16)))
		m.loft(&boss)
	}
}

// alongRail lays the grain along each rail.
func alongRail(r rim, s section, offset geom.Vec) geom.Vec {
	along := offset.X
	if math.Abs(r.normal.X) > math.Abs(r.normal.Y) {
		along = offset.Y + 13
	}
	return geom.V(along/20, (s.out-s.z)/4)
}

// Sights adds the diamonds that mark off a billiard table's rails.
func (in *Inlays) Sights() {
	sight := func(at geom.Vec, turn float64) {
		in.add(inlay{glyph: glyph.Diamond, at: at, z: camera.RailHeight, size: 0.86, turn: turn, ink: art.Brass.Shade(0.85)})
		in.add(inlay{glyph: glyph.Diamond, at: at, z: camera.RailHeight, size: 0.58, turn: turn, ink: art.Ivory.Mix(colour.White, 0.3), glow: 0.4})
	}
	for _, side := range [...]float64{-1, 1} {
		for x := -15.0; x <= 15; x += 5 {
			sight(geom.V(x, railCentre.Y+side*(railHalf.Y+woodMiddle-0.04)), 0)
		}
		for y := -10.0; y <= 10; y += 5 {
			sight(geom.V(side*(railHalf.X+woodMiddle-0.04), y), math.Pi/2)
		}
	}
}
