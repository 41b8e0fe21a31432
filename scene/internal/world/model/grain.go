package model

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"carom/physics/geom"
)

const grainSide = 256

// Grains returns a picture that repeats without a seam, with one [Grain] in each channel. Mid-grey changes nothing.
func Grains() *image.RGBA {
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // a pattern, the same on every run
	nap, fibres := newNoise(random, 256, 256), newNoise(random, 96, 96)
	figure, pores := newNoise(random, 5, 10), newNoise(random, 12, 128)
	scratches := newNoise(random, 3, 64)

	picture := image.NewRGBA(image.Rect(0, 0, grainSide, grainSide))
	level := func(change float64) uint8 { return uint8(255 * geom.Clamp(0.5+change/2, 0, 1)) }
	for y := range grainSide {
		for x := range grainSide {
			u, v := float64(x)/grainSide, float64(y)/grainSide
			rings := math.Sin(2*math.Pi*17*v + 5*figure.at(u, v))
			picture.SetRGBA(x, y, color.RGBA{
				R: level(0.15*nap.at(u, v) + 0.05*fibres.at(u, v)),
				G: level(0.17*rings + 0.24*pores.at(u, v) + 0.16*figure.at(u, v)),
				B: level(0.13 * scratches.at(u, v)),
				A: 0xff,
			})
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
