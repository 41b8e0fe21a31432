package glyph

// Figures that several glyphs share. Arrows point right.
var (
	arrow   = union(box(-0.14, 0, 0.27, 0.085, 0.03), polygon(0.06, 0.27, 0.42, 0, 0.06, -0.27).grown(0.02))
	dart    = polygon(-0.1, 0.2, 0.14, 0, -0.1, -0.2).grown(0.02)
	chevron = stroke(pen, -0.09, 0.26, 0.11, 0, -0.09, -0.26)
	cross   = union(stroke(0.06, -0.13, -0.13, 0.13, 0.13), stroke(0.06, -0.13, 0.13, 0.13, -0.13))
	weight  = union(polygon(-0.2, 0.14, 0.2, 0.14, 0.31, -0.33, -0.31, -0.33).grown(0.03), ring(0, 0.26, 0.1, 0.04))
	stairs  = polygon(-0.5, -0.33, -0.5, -0.11, -0.27, -0.11, -0.27, 0.11, -0.04, 0.11, -0.04, 0.33, 0.19, 0.33, 0.19, -0.33)
	magnet  = union(arc(0, -0.06, 0.25, 180, 360, 0.1), box(0.25, 0.15, 0.1, 0.23, 0.01).mirrored()).
		without(box(0, 0.17, 0.5, 0.03, 0))
	cracks = [...]shape{
		union(stroke(0.026, -0.5, 0.6, -0.42, 0.4, -0.56, 0.26, -0.5, 0.06), stroke(0.02, -0.56, 0.26, -0.72, 0.2)),
		union(stroke(0.028, 0.4, -0.6, 0.52, -0.36, 0.44, -0.18, 0.62, 0.02, 0.56, 0.22), stroke(0.022, 0.52, -0.36, 0.82, -0.3)),
		union(
			stroke(0.032, 0.16, 0.6, 0.04, 0.36, 0.12, 0.18, -0.06, -0.1, 0.04, -0.3, -0.1, -0.6),
			stroke(0.024, -0.5, 0.06, -0.62, -0.16, -0.5, -0.34, -0.6, -0.58), stroke(0.022, 0.56, 0.22, 0.68, 0.36, 0.6, 0.58),
		),
	}
)

func pip(x, y float64) shape { return disc(x, y, 0.115) }

func times(digit ...shape) *Glyph { return of(cross.at(-0.3, -0.06), union(digit...).at(0.22, 0)) }

// Pips count the hits that a brick has left, as on a domino. They start at two.
var Pips = [...]*Glyph{
	2: of(pip(0.24, 0).mirrored()),
	3: of(pip(0, 0), pip(-0.3, 0.22), pip(0.3, -0.22)),
	4: of(pip(0.24, 0.2).quartered()),
	5: of(pip(0, 0), pip(0.32, 0.22).quartered()),
}

// Cracks show more and more damage.
var Cracks = [...]*Glyph{of(cracks[:1]...), of(cracks[:2]...), of(cracks[:]...)}

// Times are the score multipliers, from one.
var Times = [...]*Glyph{
	1: times(stroke(pen, -0.14, 0.17, 0.04, 0.31, 0.04, -0.31)),
	2: times(arc(0, 0.14, 0.18, -35, 165, pen), stroke(pen, 0.147, 0.037, -0.18, -0.31, 0.19, -0.31)),
	3: times(arc(0, 0.165, 0.15, -90, 150, pen), arc(0, -0.15, 0.17, -155, 90, pen)),
	4: times(stroke(pen, 0.1, -0.31, 0.1, 0.31, -0.2, -0.13, 0.22, -0.13)),
}

// The glyphs of bricks.
var (
	Weightless = of(ring(0, 0, 0.24, 0.065), stroke(0.05, 0.46, 0, 0.62, 0).mirrored(), stroke(0.045, -0.3, -0.32, 0.3, 0.32))
	Light      = of(chevron.turned(-90))
	Heavy      = of(chevron.turned(-90).at(0, 0.14), chevron.turned(-90).at(0, -0.14))
	Weight     = of(weight)
	Wander     = of(arc(-0.17, -0.02, 0.17, 0, 180, pen), arc(0.17, -0.02, 0.17, 180, 360, pen), dart.turned(90).at(0.34, 0.12), dart.turned(-90).at(-0.34, -0.16))

	Shorten = of(box(0, 0, 0.19, 0.1, 0.1), dart.turned(180).at(0.46, 0).mirrored())
	Widen   = of(box(0, 0, 0.33, 0.1, 0.1), dart.at(0.54, 0).mirrored())
	Wafer   = of(box(0, -0.24, 0.42, 0.09, 0.09), stroke(0.05, 0, 0.04, 0, 0.32), stroke(0.05, 0.22, 0.02, 0.38, 0.24).mirrored())

	SmallBall  = of(disc(0, 0, 0.13), dart.scaled(0.8).turned(180).at(0.42, 0).mirrored())
	NormalBall = of(disc(0, 0, 0.23), stroke(0.05, 0.46, -0.17, 0.46, 0.17).mirrored())
	BigBall    = of(disc(0, 0, 0.35), dart.scaled(0.8).at(0.54, 0).mirrored())
	OneBall    = of(disc(0, 0, 0.19), ring(0, 0, 0.34, 0.04))
	TwoBalls   = of(disc(0.27, 0, 0.2).mirrored())
	ThreeBalls = of(disc(0, 0.18, 0.18), disc(0.23, -0.19, 0.18).mirrored())
	Hourglass  = of(union(polygon(-0.2, 0.28, 0.2, 0.28, 0, 0).outline(0.04), polygon(-0.2, -0.28, 0.2, -0.28, 0, 0).grown(0.04)),
		box(0, 0.33, 0.3, 0.045, 0.02).quartered())

	Skull = of(union(disc(0, 0.09, 0.34), box(0, -0.24, 0.2, 0.17, 0.05)).without(
		disc(0.145, 0.04, 0.1).mirrored(), polygon(0, -0.07, 0.055, -0.19, -0.055, -0.19), box(0.07, -0.37, 0.02, 0.1, 0).mirrored()))
	Merkaba = of(star(3, 0.44, 0.22).without(stroke(0.022, 0, 0.5, 0, 0, 0.43, -0.25).mirrored()).at(0, -0.08),
		arc(0, -0.04, 0.5, 8, 48, 0.04).mirrored())
	Bomb = of(disc(-0.08, -0.09, 0.3).without(arc(-0.08, -0.09, 0.19, 110, 175, 0.03)), stroke(0.07, 0.08, 0.08, 0.19, 0.19),
		star(6, 0.17, 0.07).at(0.38, 0.27))
	Thorn  = of(star(8, 0.43, 0.2).without(disc(0, 0, 0.09)))
	Spikes = of(polygon(-0.6, -0.3, -0.4, 0.3, -0.2, -0.22, 0, 0.36, 0.2, -0.22, 0.4, 0.3, 0.6, -0.3))
	Heart  = of(union(disc(0.17, 0.13, 0.21), polygon(-0.05, 0.1, 0.33, -0.005, 0, -0.37, -0.05, -0.3)).mirrored())

	// Arrow points right. Bricks turn it their own way.
	Arrow     = of(arrow)
	Teleport  = of(arc(0, 0, 0.34, 20, 160, 0.055), arc(0, 0, 0.34, 200, 340, 0.055), arc(0, 0, 0.18, -60, 60, 0.05).mirrored(), disc(0, 0, 0.06))
	LevelUp   = of(stairs.at(-0.08, 0), arrow.scaled(0.8).turned(90).at(0.42, 0))
	LevelDown = of(stairs.flipped().at(-0.39, 0), arrow.scaled(0.8).turned(-90).at(0.4, 0))
	Scatter   = of(disc(0, 0, 0.1), union(stroke(0.05, 0.17, 0.11, 0.3, 0.2), dart.scaled(0.7).turned(33).at(0.39, 0.26)).quartered())
	Question  = of(arc(0, 0.17, 0.18, -60, 175, pen), stroke(pen, 0.09, 0.014, 0, -0.05, 0, -0.1), disc(0, -0.33, 0.088))
	Magnet    = of(magnet, arc(0, 0, 0.54, -24, 24, 0.035).mirrored())
	Sleeping  = of(magnet.scaled(0.85).at(-0.2, -0.03), stroke(0.045, 0.26, 0.3, 0.5, 0.3, 0.26, 0.02, 0.5, 0.02))

	Rivets = of(disc(0.7, 0.45, 0.07).quartered())
	Tread  = of(stroke(0.03, -0.42, -0.22, -0.08, 0.22), stroke(0.03, -0.17, -0.22, 0.17, 0.22), stroke(0.03, 0.08, -0.22, 0.42, 0.22))
	// Keyline is the fine border inlaid in a plain tile.
	Keyline = of(box(0, 0, 0.62, 0.37, 0.08).outline(0.018))
	// Frame runs round the edge of a brick whose corners are cut.
	Frame = of(polygon(-1, -1, 0.76, -1, 0.76, 0.3, 0.55, 0.51, -1, 0.51).quartered().outline(0.025))
	Flame = of(union(disc(0, -0.14, 0.27), polygon(-0.265, -0.09, -0.2, 0.2, -0.09, 0.1, 0.04, 0.44, 0.25, -0.04)).
		without(disc(0, -0.24, 0.11), polygon(-0.1, -0.2, 0.01, 0.02, 0.1, -0.2)))
	Disc    = of(disc(0, 0, 0.5))
	Diamond = of(polygon(-0.5, 0, 0, 0.3, 0.5, 0, 0, -0.3))
)

// The glyphs of pickups and effects that have no brick.
var (
	Shield = of(union(box(0, 0.16, 0.31, 0.19, 0.04), polygon(-0.27, 0.02, -0.2, -0.2, 0, -0.36, 0.2, -0.2, 0.27, 0.02).grown(0.04)))
	Clock  = of(ring(0, 0, 0.34, 0.055), stroke(0.05, 0, 0.19, 0, 0, 0.14, -0.1))
	Bolt   = of(polygon(0.14, 0.43, -0.26, -0.06, -0.03, -0.06, -0.14, -0.43, 0.26, 0.09, 0.03, 0.09).grown(0.015))
	Drop   = of(union(disc(0, -0.12, 0.27), polygon(-0.235, 0.01, 0, 0.42, 0.235, 0.01)).without(arc(0, -0.12, 0.16, 195, 265, 0.03)))
	// Stretch is [Widen] for a round token.
	Stretch = of(box(0, 0, 0.2, 0.075, 0.02), dart.scaled(1.1).at(0.29, 0).mirrored())

	Blast     = of(star(7, 0.46, 0.22))
	Horseshoe = of(magnet)
	Scissors  = of(union(ring(0.2, -0.26, 0.12, 0.045), stroke(0.055, 0.13, -0.14, -0.23, 0.38)).mirrored())
	Faster    = of(chevron.at(-0.17, 0), chevron.at(0.17, 0))
	Slope     = of(polygon(-0.38, 0.2, -0.38, -0.3, 0.36, -0.3).grown(0.02), disc(0.14, 0.15, 0.16))
)

// Award is the star on a medal.
var Award = of(star(5, 0.46, 0.2))
