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
	optional("name", label, func(b *Body) *string { return &b.Name }).
		about("For joints and messages. No two bodies have the same.", "none"),
	optional("at", given(offset), func(b *Body) **geom.Vec { return &b.At }).
		about("Where it starts. Motors turn it about this point, and joints hold it there.", "middle"),
	optional("angle", number(angles), func(b *Body) *float64 { return &b.Angle }).
		about("How far it starts turned, anticlockwise.", "0"),
	optional("cells", given(cellRange), func(b *Body) **CellRange { return &b.Cells }).
		about("It takes the bricks of these cells out of the grid.", "none"),
	optional("separate", flag, func(b *Body) *bool { return &b.Separate }).
		about("Each of its bricks becomes a body of its own. No joint can hold them.", ""),
	optional("loose", flag, func(b *Body) *bool { return &b.Loose }).
		about("Balls, the paddle and other bodies push it about.", ""),
	optional("mass", number(masses), func(b *Body) *float64 { return &b.Mass }).
		about("Of the whole loose body, shared among its bricks by area.", "3 a brick"),
	optional("drag", given(number(drags)), func(b *Body) **float64 { return &b.Drag }).
		about("The cloth's grip on a loose body. Keep it below 1 for what hangs or falls.", "8"),
	optional("pull", vector(pulls, pulls), func(b *Body) *geom.Vec { return &b.Pull }).
		about("A steady acceleration of a loose body. With y at -12 it hangs or falls.", "0"),
	optional("spin", number(spins), func(b *Body) *float64 { return &b.Spin }).
		about("A motor turns it, anticlockwise.", "0"),
	optional("path", listOf(offset, maxWaypoints), func(b *Body) *[]geom.Vec { return &b.Path }).
		about("A motor carries it through these offsets from its start, and back.", ""),
	optional("speed", number(speeds), func(b *Body) *float64 { return &b.Speed }).
		about("Along the path.", "4"),
	optional("loop", flag, func(b *Body) *bool { return &b.Loop }).
		about("From the path's end it goes straight on to its start.", ""),
	optional("follows", target, func(b *Body) *Target { return &b.Follows }).
		about("It slides on its straight path, and turns its underside at up to its spin, after this.", "Nothing"),
	optional("throws", throw, func(b *Body) **Throw { return &b.Throws }).
		about("It throws hazards at the paddle from its first brick, while that lasts.", "never"),
	optional("regrow", number(regrowths), func(b *Body) *float64 { return &b.Regrow }).
		about("A brick that has gone grows back after this long. A loose body does so whole.", "never"),
	optional("dormant", flag, func(b *Body) *bool { return &b.Dormant }).
		about("It is not there until a phase wakes it.", ""),
	optional("bricks", listOf(record("a brick", "(kind: 20, at: (2, 0))", brickProperties), MaxBodyBricks),
		func(b *Body) *[]BodyBrick { return &b.Bricks }).
		about("Its parts.", ""),
}

var brickProperties = []property[BodyBrick]{
	required("kind", brickKind, func(b *BodyBrick) *Brick { return &b.Kind }).
		about("What it does when it is hit.", ""),
	optional("shape", shape, func(b *BodyBrick) *Shape { return &b.Shape }).
		about("Its outline.", "Box(2, 1.5)"),
	optional("at", offset, func(b *BodyBrick) *geom.Vec { return &b.At }).
		about("Relative to the body.", "0"),
	optional("angle", number(angles), func(b *BodyBrick) *float64 { return &b.Angle }).
		about("Relative to the body, anticlockwise.", "0"),
	optional("restitution", given(number(surfaces)), func(b *BodyBrick) **float64 { return &b.Restitution }).
		about("How well things bounce off it. Above 1 it is a bumper.", "config"),
	optional("friction", given(number(surfaces)), func(b *BodyBrick) **float64 { return &b.Friction }).
		about("How well it grips. At 0 a ball follows a curve without slowing.", "config"),
	optional("reward", pickup, func(b *BodyBrick) *Pickup { return &b.Reward }).
		about("The pickup in a plain or multi-hit brick.", "by the dice"),
	optional("burns", flag, func(b *BodyBrick) *bool { return &b.Burns }).
		about("When a plain or multi-hit brick goes, fire takes those round it.", ""),
	optional("colour", colour, func(b *BodyBrick) *color.RGBA { return &b.Colour }).
		about("Of a plain, multi-hit or solid brick.", "theme"),
	optional("name", label, func(b *BodyBrick) *string { return &b.Name }).
		about("For a phase to wait for.", "none"),
	optional("hits", whole(coreHits), func(b *BodyBrick) *int { return &b.Hits }).
		about("Makes a plain brick a core, whose loss breaks all that is joined to it.", "no core"),
	optional("weakness", weakness, func(b *BodyBrick) *Weakness { return &b.Weakness }).
		about("The kind of blow that takes three hits off a core.", "none"),
	optional("proof", flag, func(b *BodyBrick) *bool { return &b.Proof }).
		about("Only its weakness hurts the core, unless it has long gone unhurt.", ""),
}

var pocketProperties = []property[Pocket]{
	required("at", place, func(p *Pocket) *geom.Vec { return &p.At }).
		about("Its centre.", ""),
	required("radius", number(quantity{"u", 0.2, 10}), func(p *Pocket) *float64 { return &p.Radius }).
		about("It takes a loose body whose centre comes this near.", ""),
}

// jointProperties has the fields of each kind of joint.
var jointProperties = func() map[JointKind][]property[Joint] {
	var (
		a = required("a", bodyName, func(j *Joint) *string { return &j.A }).
			about("The body that it holds.", "")
		b = optional("b", bodyName, func(j *Joint) *string { return &j.B }).
			about("The body that it holds the first one to.", "the table")
		at = optional("at", given(offset), func(j *Joint) **geom.Vec { return &j.At }).
			about("A hinge's pin, or where a rod, rope or spring meets the table.", "centre of a")
		limits = optional("limits", given(pair([2]string{"min", "max"}, angles, angles)), func(j *Joint) **[2]float64 { return &j.Limits }).
			about("How far the body may turn from its start.", "none")
		length = optional("length", given(number(lengths)), func(j *Joint) **float64 { return &j.Length }).
			about("Of the taut rope, or the resting spring.", "as it starts")
		stiffness = optional("stiffness", number(springs), func(j *Joint) *float64 { return &j.Stiffness }).
				about("The force for each u of stretch.", "30")
		damping = optional("damping", number(dampings), func(j *Joint) *float64 { return &j.Damping }).
			about("Resists the spring's motion.", "0")
		from = required("from", place, func(j *Joint) *geom.Vec { return &j.From }).
			about("One end of the line.", "")
		to = required("to", place, func(j *Joint) *geom.Vec { return &j.To }).
			about("The other end of the line.", "")
		breaks = optional("breaks", number(strengths), func(j *Joint) *float64 { return &j.Breaks }).
			about("The force above which it snaps. A ball's hit is about 3000.", "never")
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
	{property: optional("pockets", listOf(record("a pocket", "(at: (-18.5, 13.5), radius: 1.6)", pocketProperties), maxPockets),
		func(l *Level) *[]Pocket { return &l.Pockets })},
	{property: optional("bodies", listOf(record("a body", "(at: (0, 8), bricks: [(kind: 20)])", bodyProperties), maxBodies),
		func(l *Level) *[]Body { return &l.Bodies })},
	{property: optional("joints", listOf(joint, maxJoints), func(l *Level) *[]Joint { return &l.Joints })},
	{property: optional("boss", label, func(l *Level) *string { return &l.Boss })},
	{property: optional("phases", listOf(record("a phase", `(hits: 1, title: "Enraged")`, phaseProperties), maxPhases),
		func(l *Level) *[]Phase { return &l.Phases })},
}

func jointRecord(kind JointKind) codec[Joint] {
	example := kind.String() + `(a: "bob", at: (0, 12))`
	if kind == Slide {
		example = `Slide(a: "cart", from: (-8, 0), to: (8, 0))`
	}
	return record("a "+strings.ToLower(kind.String()), example, jointProperties[kind])
}

var joint = codec[Joint]{
	form: variantsOf(jointNames[:], func(i int) Form { return jointRecord(JointKind(i)).form }),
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
	form: Form{Kind: TupleForm, Parts: []Form{
		{Name: "top", Kind: WholeForm, Most: Rows - 1}, {Name: "left", Kind: WholeForm, Most: Columns - 1},
		{Name: "bottom", Kind: WholeForm, Most: Rows - 1}, {Name: "right", Kind: WholeForm, Most: Columns - 1},
	}},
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
	form: Form{Kind: BrickKindForm},
	read: func(d *decoder, n *ron.Node, what string) Brick {
		x, _ := n.Float()
		if b := Brick(geom.Clamp(x, 0, math.MaxUint8)); float64(b) == x && b != Empty && (b.Kind().Brick == b || b >= FirstCustom) {
			return b
		}
		d.expected(n, what, "the index of a brick, such as 20 for a plain one or 90 for a solid one")
		return Plain
	},
	write: func(b Brick) *ron.Node { return ron.NewInt(int(b)) },
}

var pickup = func() codec[Pickup] {
	names := make([]string, len(pickups))
	for _, p := range Pickups() {
		names[p] = p.String()
	}
	return choice[Pickup](names)
}()

var colour = codec[color.RGBA]{
	form:  Form{Kind: ColourForm},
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
