package levels

import (
	"bytes"
	"math"
	"slices"

	"carom/levels/ron"
	"carom/physics/geom"
)

// maxCorners is the most that a polygon may have.
const maxCorners = 16

var shapeNames = [...]string{BoxShape: "Box", CircleShape: "Circle", PolygonShape: "Polygon", ArcShape: "Arc"}

// shapeRecords has the fields of each kind of shape, which a file gives by name or in this order.
var shapeRecords = [...]struct {
	example    string
	properties []property[Shape]
}{
	BoxShape: {"Box(2, 1.5)", []property[Shape]{
		required("width", number(sizes), func(s *Shape) *float64 { return &s.Width }),
		required("height", number(sizes), func(s *Shape) *float64 { return &s.Height }),
	}},
	CircleShape: {"Circle(1)", []property[Shape]{
		required("radius", number(quantity{"u", 0.2, 20}), func(s *Shape) *float64 { return &s.Radius }),
	}},
	PolygonShape: {"Polygon([(0, 0), (2, 0), (0, 2)])", []property[Shape]{{
		form:  Form{Name: "corners", Kind: ListForm, Required: true, Most: maxCorners, Parts: []Form{offset.form}},
		read:  readCorners,
		write: func(s *Shape) *ron.Node { return cornerList.write(s.Outline()) },
	}}},
	ArcShape: {"Arc(radius: 9, from: 0, to: 90, thickness: 1)", []property[Shape]{
		required("radius", number(radii), func(s *Shape) *float64 { return &s.Radius }),
		required("from", number(angles), func(s *Shape) *float64 { return &s.From }),
		required("to", number(angles), func(s *Shape) *float64 { return &s.To }),
		required("thickness", number(sizes), func(s *Shape) *float64 { return &s.Thickness }),
	}},
}

var (
	shape      = codec[Shape]{form: variantsOf(shapeNames[:], shapeForm), read: readShape, write: writeShape}
	cornerList = listOf(offset, maxCorners)
)

func shapeForm(kind int) Form {
	return record("", shapeRecords[kind].example, shapeRecords[kind].properties).form
}

func readShape(d *decoder, n *ron.Node, what string) (s Shape) {
	kind := ShapeKind(d.variant(n, "shape", shapeNames[BoxShape:], "Circle(1)") + 1)
	if kind < BoxShape {
		return s
	}
	form, noun, faults := shapeRecords[kind], "the "+shapeNames[kind], d.errors
	switch {
	case n.Kind == ron.Struct:
		s = record(noun, form.example, form.properties).read(d, n, what)
	case kind == PolygonShape && len(n.Items) != 1: // the corners, without their square brackets
		readCorners(d, n, &s)
	default:
		for i, item := range d.tuple(n, len(form.properties), noun, "like "+form.example) {
			form.properties[i].read(d, item, &s)
		}
	}
	s.Kind = kind
	if kind == ArcShape && d.errors == faults {
		checkArc(d, n, s)
	}
	return s
}

func checkArc(d *decoder, n *ron.Node, s Shape) {
	switch sweep := s.To - s.From; {
	case sweep <= 0 || sweep > 360:
		d.fail(n, "an arc runs anticlockwise, so to must be above from, by at most 360; here they are %s and %s", plain(s.To), plain(s.From))
	case s.Thickness >= 2*s.Radius:
		d.fail(n, "an arc's thickness must be less than twice its radius")
	case geom.Radians(sweep)*s.Radius < sizes.least:
		d.fail(n, "this arc is less than %s u long", plain(sizes.least))
	}
}

func readCorners(d *decoder, n *ron.Node, s *Shape) {
	faults := d.errors
	corners := slices.Compact(cornerList.read(d, n, "a polygon"))
	if last := len(corners) - 1; last > 0 && corners[0] == corners[last] { // closed by hand
		corners = corners[:last]
	}
	if d.errors > faults {
		return
	}
	if len(corners) < 3 {
		d.fail(n, "a polygon needs at least 3 corners, and this one has %d", len(corners))
		return
	}
	*s = Polygon(corners...)
	corners = s.Outline()
	// Each side of a convex polygon has every corner on its left, and one of them well away.
	const rounding = 1e-9
	narrowest := math.Inf(1)
	for i, from := range corners {
		to, width := corners[(i+1)%len(corners)], 0.0
		for _, corner := range corners {
			inside := to.Sub(from).Unit().Cross(corner.Sub(from))
			if inside < -rounding || slices.Index(corners, from) != i {
				d.fail(n, "a polygon must be convex, and this one is concave or crosses itself by the side from (%s, %s) to (%s, %s); make it of several bricks",
					plain(from.X), plain(from.Y), plain(to.X), plain(to.Y))
				return
			}
			width = max(width, inside)
		}
		narrowest = min(narrowest, width)
	}
	if narrowest < sizes.least-rounding {
		d.fail(n, "this polygon is empty or too thin: it must be at least %s u across", plain(sizes.least))
	}
}

func writeShape(s Shape) *ron.Node {
	if int(s.Kind) >= len(shapeNames) {
		s.Kind = 0
	}
	n := ron.NewGroup(ron.Tuple)
	for _, p := range shapeRecords[s.Kind].properties {
		item := p.write(&s)
		if s.Kind == ArcShape {
			n.Kind, item = ron.Struct, item.Named(p.form.Name)
		}
		n.Items = append(n.Items, item)
	}
	n.Text = shapeNames[s.Kind]
	return n
}

// MarshalText returns the shape as a level file spells it. The zero Shape is empty.
func (s Shape) MarshalText() ([]byte, error) {
	if s == (Shape{}) {
		return nil, nil
	}
	return bytes.Join(bytes.Fields((&ron.Document{Root: writeShape(s)}).Format()), []byte(" ")), nil
}

// UnmarshalText reads what [Shape.MarshalText] wrote, and refuses a shape that a level file could not have.
func (s *Shape) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*s = Shape{}
		return nil
	}
	doc, err := ron.Parse(text)
	if err != nil {
		return err
	}
	var d decoder
	read := readShape(&d, doc.Root, "shape")
	if d.errors > 0 {
		return &Error{"shape", d.findings}
	}
	*s = read
	return nil
}
