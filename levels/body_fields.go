package levels

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"carom/levels/ron"
	"carom/physics/geom"
)

// The units and ranges of the numbers in bodies, joints and pockets.
var (
	acrossField = quantity{"u", -FieldWidth / 2, FieldWidth / 2}
	upField     = quantity{"u", -FieldHeight / 2, FieldHeight / 2}
	// A fixed curve may have its centre far beyond a wall.
	offsets = quantity{"u", -100, 100}
	angles  = quantity{"degrees", -720, 720}
	// Anything thinner lets a fast body through.
	sizes     = quantity{"u", 0.2, 50}
	radii     = quantity{"u", 0.2, 100}
	lengths   = quantity{"u", 0, 50}
	masses    = quantity{"balls", 0.1, 1000}
	drags     = quantity{"u/s²", 0, 100}
	pulls     = quantity{"u/s²", -100, 100}
	spins     = quantity{"degrees/s", -720, 720}
	speeds    = quantity{"u/s", 0.1, 40}
	surfaces  = quantity{"", 0, 2}
	springs   = quantity{"force/u", 0.1, 10000}
	dampings  = quantity{"force/(u/s)", 0, 1000}
	strengths = quantity{"force", 1, 1000000}

	place  = vector(acrossField, upField)
	offset = vector(offsets, offsets)
)

// maxWaypoints is the most offsets in a path.
const maxWaypoints = 64

var bodyProperties = []property[Body]{
	optional("name", label, func(b *Body) *string { return &b.Name }),
	optional("at", given(offset), func(b *Body) **geom.Vec { return &b.At }),
	optional("angle", number(angles), func(b *Body) *float64 { return &b.Angle }),
	optional("cells", given(cellRange), func(b *Body) **CellRange { return &b.Cells }),
	optional("separate", flag, func(b *Body) *bool { return &b.Separate }),
	optional("loose", flag, func(b *Body) *bool { return &b.Loose }),
	optional("mass", number(masses), func(b *Body) *float64 { return &b.Mass }),
	optional("drag", given(number(drags)), func(b *Body) **float64 { return &b.Drag }),
	optional("pull", vector(pulls, pulls), func(b *Body) *geom.Vec { return &b.Pull }),
	optional("spin", number(spins), func(b *Body) *float64 { return &b.Spin }),
	optional("path", listOf(offset, maxWaypoints), func(b *Body) *[]geom.Vec { return &b.Path }),
	optional("speed", number(speeds), func(b *Body) *float64 { return &b.Speed }),
	optional("loop", flag, func(b *Body) *bool { return &b.Loop }),
	optional("bricks", listOf(record("a brick", "(kind: 20, at: (2, 0))", brickProperties), MaxBodyBricks),
		func(b *Body) *[]BodyBrick { return &b.Bricks }),
}

var brickProperties = []property[BodyBrick]{
	required("kind", brickKind, func(b *BodyBrick) *Brick { return &b.Kind }),
	optional("shape", shape, func(b *BodyBrick) *Shape { return &b.Shape }),
	optional("at", offset, func(b *BodyBrick) *geom.Vec { return &b.At }),
	optional("angle", number(angles), func(b *BodyBrick) *float64 { return &b.Angle }),
	optional("restitution", given(number(surfaces)), func(b *BodyBrick) **float64 { return &b.Restitution }),
	optional("friction", given(number(surfaces)), func(b *BodyBrick) **float64 { return &b.Friction }),
	optional("reward", pickup, func(b *BodyBrick) *Pickup { return &b.Reward }),
	optional("burns", flag, func(b *BodyBrick) *bool { return &b.Burns }),
	optional("colour", colour, func(b *BodyBrick) *color.RGBA { return &b.Colour }),
}

var pocketProperties = []property[Pocket]{
	required("at", place, func(p *Pocket) *geom.Vec { return &p.At }),
	required("radius", number(quantity{"u", 0.2, 10}), func(p *Pocket) *float64 { return &p.Radius }),
}

// jointProperties has the fields of each kind of joint.
var jointProperties = func() map[JointKind][]property[Joint] {
	var (
		a         = required("a", label, func(j *Joint) *string { return &j.A })
		b         = optional("b", label, func(j *Joint) *string { return &j.B })
		at        = optional("at", given(offset), func(j *Joint) **geom.Vec { return &j.At })
		limits    = optional("limits", given(pair([2]string{"min", "max"}, angles, angles)), func(j *Joint) **[2]float64 { return &j.Limits })
		length    = optional("length", given(number(lengths)), func(j *Joint) **float64 { return &j.Length })
		stiffness = optional("stiffness", number(springs), func(j *Joint) *float64 { return &j.Stiffness })
		damping   = optional("damping", number(dampings), func(j *Joint) *float64 { return &j.Damping })
		from      = required("from", place, func(j *Joint) *geom.Vec { return &j.From })
		to        = required("to", place, func(j *Joint) *geom.Vec { return &j.To })
		breaks    = optional("breaks", number(strengths), func(j *Joint) *float64 { return &j.Breaks })
	)
	return map[JointKind][]property[Joint]{
		Hinge:  {a, b, at, limits, breaks},
		Rod:    {a, b, at, breaks},
		Rope:   {a, b, at, length, breaks},
		Spring: {a, b, at, length, stiffness, damping, breaks},
		Slide:  {a, from, to, breaks},
	}
}()

// bodyFields are the entries of a level file that hold its config and its bodies.
var bodyFields = []field{
	configField("physics"),
	configField("rules"),
	levelField("pockets", listOf(record("a pocket", "(at: (-18.5, 13.5), radius: 1.6)", pocketProperties), maxPockets),
		func(l *Level) *[]Pocket { return &l.Pockets }),
	levelField("bodies", listOf(record("a body", "(at: (0, 8), bricks: [(kind: 20)])", bodyProperties), MaxBodies),
		func(l *Level) *[]Body { return &l.Bodies }),
	levelField("joints", listOf(joint, MaxJoints), func(l *Level) *[]Joint { return &l.Joints }),
}

func levelField[V any](name string, c codec[V], in func(*Level) *V) field {
	p := optional(name, c, in)
	return field{name: name, read: p.read, write: p.write}
}

func jointRecord(kind JointKind) codec[Joint] {
	example := kind.String() + `(a: "bob", at: (0, 12))`
	if kind == Slide {
		example = `Slide(a: "cart", from: (-8, 0), to: (8, 0))`
	}
	return record("a "+strings.ToLower(kind.String()), example, jointProperties[kind])
}

var joint = codec[Joint]{
	read: func(d *decoder, n *ron.Node, what string) Joint {
		kind := JointKind(d.variant(n, "joint", jointNames[Hinge:], `Rope(a: "bob", at: (0, 12))`) + 1)
		if kind < Hinge {
			return Joint{}
		}
		j := jointRecord(kind).read(d, n, what)
		j.Kind = kind
		return j
	},
	write: func(j Joint) *ron.Node {
		n := jointRecord(j.Kind).write(j)
		n.Text = j.Kind.String()
		return n
	},
}

var cellRange = codec[CellRange]{
	read: func(d *decoder, n *ron.Node, what string) CellRange {
		parts := d.tuple(n, 4, what, "(top row, left column, bottom row, right column)")
		if parts == nil {
			return CellRange{}
		}
		a, b := readCell(d, parts), readCell(d, parts[2:])
		return CellRange{Cell{min(a.Row, b.Row), min(a.Column, b.Column)}, Cell{max(a.Row, b.Row), max(a.Column, b.Column)}}
	},
	write: func(r CellRange) *ron.Node {
		return ron.NewGroup(ron.Tuple, slices.Concat(writeCell(r.TopLeft).Items, writeCell(r.BottomRight).Items)...)
	},
}

var brickKind = codec[Brick]{
	read: func(d *decoder, n *ron.Node, what string) Brick {
		x, _ := n.Float()
		if i := slices.IndexFunc(kinds, func(k Kind) bool { return float64(k.Brick) == x }); i >= 0 {
			return kinds[i].Brick
		}
		d.expected(n, what, "the index of a brick, such as 20 for a plain one or 90 for a solid one")
		return Plain
	},
	write: func(b Brick) *ron.Node { return ron.NewInt(int(b)) },
}

var pickup = codec[Pickup]{
	read:  func(d *decoder, n *ron.Node, _ string) Pickup { return readPickup(d, n) },
	write: func(p Pickup) *ron.Node { return ron.NewString(p.String()) },
}

var colour = codec[color.RGBA]{
	read:  readColour,
	write: func(c color.RGBA) *ron.Node { return ron.NewString(fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)) },
}

// readColour takes "#rrggbb", "#rgb", or any spelling of a tint whose parts go from 0 to 1.
func readColour(d *decoder, n *ron.Node, what string) color.RGBA {
	digits := strings.TrimPrefix(strings.TrimSpace(n.Text), "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if rgb, err := hex.DecodeString(digits); n.Kind == ron.String && err == nil && len(rgb) == 3 {
		return color.RGBA{rgb[0], rgb[1], rgb[2], math.MaxUint8}
	}
	var trial decoder
	tint := readTint(&trial, n)
	if len(trial.findings) > 0 || slices.Max(tint[:]) > 1 {
		d.expected(n, what, `"#rrggbb", or (red, green, blue) with each from 0 to 1`)
		return color.RGBA{}
	}
	part := func(i int) uint8 { return uint8(math.Round(tint[i] * math.MaxUint8)) }
	return color.RGBA{part(0), part(1), part(2), math.MaxUint8}
}
