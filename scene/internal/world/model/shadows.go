package model

import (
	"math"

	"carom/physics/geom"
)

// ToLamp leads to the lamp, which hangs beyond the far left corner so that shadows fall towards the player.
var ToLamp = V3(-0.42, 0.5, 1)

// penumbra is how far either side of its outline a soft shadow fades.
const penumbra = 0.13

// shadowOf returns where the shadow of a point falls.
func shadowOf(point Vec3) geom.Vec { return point.Sub(ToLamp.Scale(float64(point.Z))).Flat() }

// shadows returns the mesh of shadows, which the shader draws as the cloth with the lamp off.
func (l *List) shadows() *Mesh { return l.mesh(Material{Shading: Shadow, Surface: l.Ground.Surface}) }

// shadowCorner keeps a shadow on the cloth: under the cushions, and out of the pit.
func (l *List) shadowCorner(mesh *Mesh, at, local geom.Vec, shape Soft) {
	at = geom.V(geom.Clamp(at.X, -halfBed, halfBed), geom.Clamp(at.Y, Lip, farBed))
	mesh.softCorner(Over(at, clothClearance), local, shape, l.Ground.Colour)
}

// Shadow adds the outline of a model as the lamp sees it. What has sunk below the cloth has none.
func (l *List) Shadow(model *Model, place Placement) {
	if place.At.Z < 0 {
		return
	}
	model = l.atDetail(model)
	mesh, sized := l.shadows(), place.axes().times(place.Size)
	mesh.join(model.indices, mesh.next())
	for i := range model.vertices {
		l.shadowCorner(mesh, shadowOf(sized.apply(model.vertices[i].at).Add(place.At)), geom.Vec{}, Soft{Radius: 1})
	}
}

// RoundShadow adds the soft shadow of a rod with round ends, or of a ball if the ends are one.
func (l *List) RoundShadow(from, to Vec3, radius float64) {
	a, b := shadowOf(from), shadowOf(to)
	if min(from.Z, to.Z) < 0 || max(a.Y, b.Y) < Lip {
		return
	}
	if from == to { // the lamp is aslant, and draws it out
		out := ToLamp.Flat().WithLen((ToLamp.Len() - 1) * radius)
		a, b = a.Add(out), b.Sub(out)
	}
	shape := Soft{Half: geom.V(a.Dist(b)/2, 0), Radius: radius, Blur: min(penumbra, radius)}
	mesh, along, grown := l.shadows(), geom.Heading(b.Sub(a).Angle()), radius+shape.Blur
	mesh.join(quadIndices, mesh.next())
	for _, sign := range cornerSigns {
		local := times(sign, shape.Half.Add(geom.V(grown, grown)))
		l.shadowCorner(mesh, a.Lerp(b, 0.5).Add(along.Scale(local.X)).Add(along.Perp().Scale(local.Y)), local, shape)
	}
}

// StandingShadow adds the soft shadow of something upright that stands on an outline, anticlockwise about a placement.
// It is only the strip beside each side that faces away from the lamp, since pixels that are hidden cost as much as any.
// For the same reason, if it has a neighbour on its right, the strip there is left out, and the one in front runs on into the neighbour's.
func (l *List) StandingShadow(outline []geom.Vec, place Placement, height float64, neighbour bool) {
	const tuck = 0.16 // how far it starts under the solid, whose corners may be rounded off
	mesh, sized, cast := l.shadows(), place.axes().times(place.Size), ToLamp.Flat().Scale(-height)
	along := cast.Unit()
	corner := func(i int) geom.Vec {
		const overlap = 0.7
		at := outline[i%len(outline)]
		if neighbour && at.X > 0 {
			at.X += overlap
		}
		return sized.apply(Over(at, 0)).Add(place.At).Flat()
	}
	left, right := math.Inf(1), math.Inf(-1)
	for i := range outline {
		across := corner(i).Dot(along.Perp())
		left, right = min(left, across), max(right, across)
	}
	length := cast.Len()
	shape := Soft{Half: geom.V((right-left)/2-2*penumbra, length-penumbra), Radius: 1.5 * penumbra, Blur: penumbra}
	for i, from := 0, corner(0); i < len(outline); i++ {
		to := corner(i + 1)
		if side := to.Sub(from); side.Cross(along) < 0 && (!neighbour || side.X != 0) {
			mesh.join(quadIndices, mesh.next())
			for _, sign := range cornerSigns {
				foot, out := to, -tuck
				if sign.X > 0 {
					out = length + 1.5*penumbra
				}
				if sign.Y < 0 {
					foot = from
				}
				l.shadowCorner(mesh, foot.Add(along.Scale(out)), geom.V(foot.Dot(along.Perp())-(left+right)/2, max(out, 0)), shape)
			}
		}
		from = to
	}
}
