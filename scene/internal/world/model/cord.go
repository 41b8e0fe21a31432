package model

import "carom/physics/geom"

// Cord adds a thin, round line through two or more points, and its shadow. Twist, from 0 to 1, darkens every second point.
// It is a ridge that faces the eye, which takes a third of the triangles of a tube. Its paint must be [Polished].
func (l *List) Cord(points []Vec3, radius float64, paint Paint, twist float64) {
	width := 1.15 * radius // a ridge fades out sooner than a tube
	if l.Detail != Near {  // it is a few pixels wide, so a bright crest between dark edges will do
		paint.Shading, paint.Colour, paint.Glow, width = Enamel, paint.Colour.Shade(1.12), 1, 0.9*radius
	}
	mesh, shadows := l.mesh(paint.Material), l.shadows()
	shadow := Soft{Radius: radius, Blur: min(penumbra, radius)}
	for i, at := range points {
		if i > 0 {
			mesh.join(ridgeIndices, mesh.next()-3)
			shadows.join(stripIndices, shadows.next()-2)
		}
		before, after := points[max(i-1, 0)], points[min(i+1, len(points)-1)]
		along := after.Sub(before)
		left := l.Eye.Sub(at).Cross(along).Unit()
		crest, tint := along.Cross(left).Unit(), paint.Colour.Shade(1-twist*float64(i%2))
		mitre := geom.Clamp((at.Sub(before).Len()+after.Sub(at).Len())/max(along.Len(), 1e-6), 1, 2) // keeps the width round a sharp bend
		for _, normal := range [...]Vec3{left, crest, left.Scale(-1)} {
			at := at.Add(normal.Scale(mitre * width))
			mesh.Vertices = append(mesh.Vertices, // as vertex.glsl has them
				at.X, at.Y, at.Z, float32(paint.Glow),
				normal.X, normal.Y, normal.Z, float32(paint.Metal),
				tint.R, tint.G, tint.B, float32(paint.Gloss),
				0, 0, 0, float32(radius))
		}
		aside := shadowOf(after).Sub(shadowOf(before)).Unit().Perp()
		for _, out := range [...]float64{radius + shadow.Blur, -radius - shadow.Blur} {
			l.shadowCorner(shadows, shadowOf(at).Add(aside.Scale(mitre*out)), geom.V(0, out), shadow)
		}
	}
}

// The triangles between one row of points and the next, where a row goes from left to right.
var (
	ridgeIndices = []uint32{0, 1, 4, 0, 4, 3, 1, 2, 5, 1, 5, 4}
	stripIndices = []uint32{0, 1, 3, 0, 3, 2}
)
