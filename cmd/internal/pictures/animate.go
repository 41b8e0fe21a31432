//go:build cgo && !js

package main

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"maps"
	"math"
	"slices"
)

// animate makes a GIF whose pictures each hold only the pixels that changed. The delay is in hundredths of a second.
func animate(pictures []*image.RGBA, delay int) *gif.GIF {
	const unchanged = 0
	palette := append(color.Palette{unchanged: color.Transparent}, paletteFor(pictures, 255)...)
	nearest := map[color.RGBA]uint8{}
	animation := &gif.GIF{}
	for i, picture := range pictures {
		shown := image.NewPaletted(picture.Rect, palette)
		if i == 0 {
			draw.FloydSteinberg.Draw(shown, shown.Rect, picture, image.Point{}) // or the pool of light would show bands
		}
		for p := 0; i > 0 && p < len(shown.Pix); p++ {
			c := pixel(picture, p)
			switch c {
			case pixel(pictures[i-1], p):
			case pixel(pictures[0], p):
				shown.Pix[p] = animation.Image[0].Pix[p]
			default:
				if nearest[c] == unchanged {
					nearest[c] = uint8(palette.Index(c))
				}
				shown.Pix[p] = nearest[c]
			}
		}
		animation.Image, animation.Delay = append(animation.Image, shown), append(animation.Delay, delay)
	}
	return animation
}

func pixel(picture *image.RGBA, p int) color.RGBA {
	return color.RGBA{picture.Pix[4*p], picture.Pix[4*p+1], picture.Pix[4*p+2], 0xff}
}

// paletteFor picks colours one by one, each time that which is both commonest and farthest from those picked so far.
func paletteFor(pictures []*image.RGBA, size int) (palette color.Palette) {
	counts := map[color.RGBA]float64{}
	for i := 0; i < len(pictures); i += 8 {
		for p := range len(pictures[i].Pix) / 4 {
			c := pixel(pictures[i], p)
			counts[color.RGBA{c.R&^3 | 1, c.G&^3 | 1, c.B&^3 | 1, 0xff}]++
		}
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	need := slices.Repeat([]float64{math.Inf(1)}, len(colours))
	for range size {
		picked := colours[slices.Index(need, slices.Max(need))]
		palette = append(palette, picked)
		for i, c := range colours {
			r, g, b := float64(c.R)-float64(picked.R), float64(c.G)-float64(picked.G), float64(c.B)-float64(picked.B)
			need[i] = min(need[i], (r*r+g*g+b*b)*math.Sqrt(counts[c]))
		}
	}
	return palette
}
