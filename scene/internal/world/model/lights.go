package model

import (
	"carom/physics/geom"
	"carom/scene/internal/world/colour"
)

// Soft is a flat shape of light, or of chalk: a rectangle of half a size, grown by a radius. All is in field units.
type Soft struct {
	Half   geom.Vec
	Radius float64
	// Blur is how far either side of its outline the edge fades. Stroke, unless 0, leaves only a line of that width.
	Blur, Stroke float64
}

// Pool returns the round light that fades to nothing at a radius.
func Pool(radius float64) Soft { return Soft{Radius: radius / 2, Blur: radius / 2} }

// clothClearance keeps what lies on the cloth in front of it in the depth test.
const clothClearance = 0.03

// OnCloth lays a shape on the cloth, where solids hide it.
func (l *List) OnCloth(shape Soft, at geom.Vec, tint colour.Colour) {
	l.Flat(shape, At(Over(at, clothClearance)), tint)
}

// Flat lays a shape in the plane of a placement, where solids hide it. The placement's size is not used.
func (l *List) Flat(shape Soft, place Placement, tint colour.Colour) {
	axes := place.axes()
	l.soft(FloorLight, shape, place.At, axes[0], axes[1], tint, tint)
}

// LineOnCloth lays a line with round ends on the cloth. Its colour changes from one end to the other.
func (l *List) LineOnCloth(from, to geom.Vec, width, blur float64, start, end colour.Colour) {
	along := Over(geom.Heading(to.Sub(from).Angle()), 0)
	shape := Soft{Half: geom.V(from.Dist(to)/2, 0), Radius: width / 2, Blur: blur}
	l.soft(FloorLight, shape, Over(from.Lerp(to, 0.5), clothClearance), along, Up.Cross(along), start, end)
}

// Glow hangs a round light in the air.
func (l *List) Glow(at Vec3, radius float64, tint colour.Colour) {
	towards := l.Eye.Sub(at).Unit()
	across := Vec3{Y: 1}.Cross(towards).Unit()
	l.soft(AirLight, Pool(radius), at, across, towards.Cross(across), tint.Light(), tint.Light())
}

// Streak hangs a line with round ends in the air. Its colour changes from one end to the other.
func (l *List) Streak(from, to Vec3, width, blur float64, start, end colour.Colour) {
	along := to.Sub(from)
	shape := Soft{Half: geom.V(along.Len()/2, 0), Radius: width / 2, Blur: blur}
	l.soft(AirLight, shape, from.Add(along.Scale(0.5)), along.Unit(), l.Eye.Sub(from).Cross(along).Unit(), start, end)
}

// Ribbon adds one piece of a soft-edged band that solids hide. Its ends are square, so that pieces join without overlapping.
func (l *List) Ribbon(from, to Vec3, fromWidth, toWidth float64, start, end colour.Colour) {
	mesh, across := l.mesh(Material{Shading: FloorLight}), l.Eye.Sub(from).Cross(to.Sub(from)).Unit()
	mesh.join(quadIndices, mesh.next())
	for _, sign := range cornerSigns {
		at, width, tint := from, fromWidth, start
		if sign.X > 0 {
			at, width, tint = to, toWidth, end
		}
		mesh.softCorner(at.Add(across.Scale(sign.Y*width/2)), geom.V(0, sign.Y), Pool(1), tint)
	}
}

func (l *List) soft(shading Shading, shape Soft, centre, x, y Vec3, start, end colour.Colour) {
	const pixel = 0.05 // room for the smoothing of an edge with no blur
	mesh, grown := l.mesh(Material{Shading: shading}), shape.Radius+shape.Stroke/2+max(shape.Blur, pixel)
	mesh.join(quadIndices, mesh.next())
	for _, sign := range cornerSigns {
		local, tint := times(sign, shape.Half.Add(geom.V(grown, grown))), start
		if sign.X > 0 {
			tint = end
		}
		mesh.softCorner(centre.Add(x.Scale(local.X)).Add(y.Scale(local.Y)), local, shape, tint)
	}
}

func (m *Mesh) softCorner(at Vec3, local geom.Vec, shape Soft, tint colour.Colour) {
	const filled = 100 // a stroke wider than any shape
	outer, stroke := shape.Radius+shape.Stroke/2, shape.Stroke
	if stroke == 0 {
		stroke = filled
	}
	m.Vertices = append(m.Vertices, // as light.vert has them
		at.X, at.Y, at.Z, 0,
		float32(local.X), float32(local.Y), float32(shape.Half.X), float32(shape.Half.Y),
		tint.R, tint.G, tint.B, tint.A,
		float32(outer), float32(stroke), float32(shape.Blur), 0)
}
