package sliders

import (
	"math"
	"strconv"

	"carom/configs"
	"carom/physics/geom"
)

// scale lays a key's range along a slider, from 0 to 1.
type scale struct {
	configs.Key
	usual float64
	// power stretches the low end, where the useful values of a wide range lie.
	power float64
}

func scaleOf(key configs.Key) scale {
	config := configs.Default()
	s := scale{Key: key, usual: number(key.Value(&config)), power: 1}
	switch share := (s.usual - key.Min) / (key.Max - key.Min); {
	case share > 0 && share < 0.02:
		s.power = 3
	case share < 0.15 && key.Max > 1:
		s.power = 2
	}
	return s
}

func number(value string) float64 {
	x, _ := strconv.ParseFloat(value, 64) // it is a numeric key's
	return x
}

func (s scale) place(value float64) float64 { return math.Pow((value-s.Min)/(s.Max-s.Min), 1/s.power) }

// value returns a round value near a place. The default draws the slider in, so that it can be found again.
func (s scale) value(place float64) string {
	const pull = 0.01
	x := s.usual
	if place = geom.Clamp(place, 0, 1); math.Abs(place-s.place(s.usual)) > pull {
		x = s.Min + (s.Max-s.Min)*math.Pow(place, s.power)
		if x = math.Round(100*number(strconv.FormatFloat(x, 'g', 2, 64))) / 100; s.Whole() {
			x = math.Round(x)
		}
	}
	return strconv.FormatFloat(geom.Clamp(x, s.Min, s.Max), 'f', -1, 64)
}

// next returns the value a step to one side of another, and stops at the default and at the ends.
func (s scale) next(value string, side float64) string {
	const step = 0.02
	now := number(value)
	for place := s.place(now) + side*step; ; place += side * step / 4 {
		switch next := s.value(place); {
		case (now-s.usual)*(number(next)-s.usual) < 0:
			return s.value(s.place(s.usual))
		case (number(next)-now)*side > 0 || place < 0 || place > 1:
			return next
		}
	}
}
