package model

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"carom/physics/geom"
)

const grainSide = 256

// WoodGrain returns a picture that repeats without a seam. Mid-grey changes nothing.
func WoodGrain() *image.Alpha {
	random := rand.New(rand.NewPCG(1, 2))
	figure, pores := newNoise(random, 5, 14), newNoise(random, 12, 96)

	picture := image.NewAlpha(image.Rect(0, 0, grainSide, grainSide))
	for y := range grainSide {
		for x := range grainSide {
			u, v := float64(x)/grainSide, float64(y)/grainSide
			rings := math.Sin(2*math.Pi*24*v + 5*figure.at(u, v))
			change := 0.09*rings + 0.13*pores.at(u, v) + 0.1*figure.at(u, v)
			picture.SetAlpha(x, y, color.Alpha{A: uint8(255 * geom.Clamp(0.5+change/2, 0, 1))})
		}
	}
	return picture
}

// noise is a grid of values from -1 to 1 that wraps round the unit square.
type noise struct {
	columns, rows int
	values        []float64
}

func newNoise(random *rand.Rand, columns, rows int) noise {
	n := noise{columns, rows, make([]float64, columns*rows)}
	for i := range n.values {
		n.values[i] = 2*random.Float64() - 1
	}
	return n
}

func (n noise) at(u, v float64) float64 {
	column, across := math.Modf(u * float64(n.columns))
	row, down := math.Modf(v * float64(n.rows))
	value := func(dx, dy int) float64 { return n.values[(int(row)+dy)%n.rows*n.columns+(int(column)+dx)%n.columns] }
	blend := func(a, b, t float64) float64 { return a + (b-a)*t*t*(3-2*t) }
	return blend(blend(value(0, 0), value(1, 0), across), blend(value(0, 1), value(1, 1), across), down)
}
