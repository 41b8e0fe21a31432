package synth

// What a struck thing sounds like lies in which overtones it has and how fast each fades.
// Every instrument here peaks at about 1.

// Ivory is one billiard ball striking another. Size 1 is a ball; larger things sound lower.
func Ivory(size float64) Patch {
	return Patch{
		{Hz: 1850 / size, Level: 0.4, Ring: 0.035, Fixed: true},
		{Hz: 2930 / size, Level: 0.6, Ring: 0.028, Fixed: true},
		{Hz: 4410 / size, Level: 0.35, Ring: 0.018, Fixed: true},
		{Hz: 3500 / size, Width: 5000, Level: 0.6, Ring: 0.01, Fixed: true},
	}
}

// Cushion is the thud of cloth over rubber.
func Cushion(hz float64) Patch {
	return Patch{
		{Hz: hz, Glide: -5, Level: 0.9, Attack: 0.002, Ring: 0.14},
		{Hz: 2.3 * hz, Glide: -4, Level: 0.45, Attack: 0.001, Ring: 0.07},
		{Hz: 4.5 * hz, Width: 900, Level: 0.4, Ring: 0.035},
	}
}

// Wood is a knock on the rail, or a cue's tip.
func Wood(hz float64) Patch {
	return Patch{
		{Hz: hz, Level: 0.7, Ring: 0.11},
		{Hz: 1.58 * hz, Level: 0.35, Ring: 0.06},
		{Hz: 2.71 * hz, Level: 0.25, Ring: 0.035},
		{Hz: 1600, Width: 2500, Level: 0.3, Ring: 0.015, Fixed: true},
	}
}

// Brass is a dull knock on solid metal, whose overtones are in no key.
func Brass(hz float64) Patch {
	return Patch{
		{Hz: hz, Level: 0.45, Ring: 0.22},
		{Hz: 1.47 * hz, Level: 0.3, Ring: 0.3},
		{Hz: 2.09 * hz, Level: 0.25, Ring: 0.16},
		{Hz: 3.56 * hz, Level: 0.18, Ring: 0.1},
		{Hz: 5.4 * hz, Width: 3000, Level: 0.2, Ring: 0.02},
	}
}

// Air is a breath of noise that glides by some octaves a second.
func Air(hz, glide, seconds float64) Patch {
	return Patch{{Hz: hz, Glide: glide, Width: hz, Level: 2, Attack: seconds / 3, Ring: seconds}}
}

// Marimba is a rosewood bar, cut so that its overtones lie at 4 and 10 times its pitch.
func Marimba(n Note) Patch {
	hz := n.Hz()
	return Patch{
		{Hz: hz, Level: 0.8, Attack: 0.002, Ring: 0.6},
		{Hz: 4 * hz, Level: 0.22, Ring: 0.16},
		{Hz: 10 * hz, Level: 0.06, Ring: 0.05},
		{Hz: 700, Width: 900, Level: 0.15, Ring: 0.02, Fixed: true},
	}
}

// Vibes is a vibraphone. Its second tone beats against the first, as the fans in the real one make it do.
func Vibes(n Note) Patch {
	hz := n.Hz()
	return Patch{
		{Hz: hz, Level: 0.7, Attack: 0.004, Ring: 2.6},
		{Hz: hz + 4.5, Level: 0.15, Attack: 0.08, Ring: 2.6},
		{Hz: 4 * hz, Level: 0.13, Attack: 0.001, Ring: 0.5},
		{Hz: 10 * hz, Level: 0.02, Ring: 0.1},
	}
}

// Glass is a tapped tumbler.
func Glass(n Note) Patch {
	hz := n.Hz()
	return Patch{
		{Hz: hz, Level: 0.65, Attack: 0.001, Ring: 0.9},
		{Hz: 2.76 * hz, Level: 0.25, Ring: 0.35},
		{Hz: 5.4 * hz, Level: 0.1, Ring: 0.12},
	}
}

// Keys is an electric piano, played softly.
func Keys(n Note) Patch {
	hz := n.Hz()
	return Patch{
		{Hz: hz, Level: 0.75, Attack: 0.01, Ring: 3.2},
		{Hz: 2 * hz, Level: 0.24, Attack: 0.006, Ring: 1.6},
		{Hz: 3 * hz, Level: 0.08, Attack: 0.004, Ring: 0.7},
	}
}

// Pluck is a gut string. Two octaves below middle C, it is a double bass.
func Pluck(n Note) Patch {
	hz := n.Hz()
	return Patch{
		{Hz: hz, Level: 0.65, Attack: 0.008, Ring: 2.2},
		{Hz: 2 * hz, Level: 0.4, Attack: 0.005, Ring: 1.2},
		{Hz: 3 * hz, Level: 0.2, Attack: 0.003, Ring: 0.6},
		{Hz: 4 * hz, Level: 0.1, Attack: 0.002, Ring: 0.3},
	}
}
