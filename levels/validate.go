package levels

import (
	"fmt"
	"slices"
	"strings"

	"carom/levels/ron"
)

const (
	// maxPieces bounds the convex pieces of a level's bodies. An arc has up to 60, and any other brick one.
	maxPieces = 4096
	// overlapSlack is how far bricks may start inside each other or a wall, in u, so that rounded numbers will do.
	overlapSlack = 0.05
)

// Validate returns an [*Error] if the level's chapter, par, medals, config, bodies, joints, pockets or phases are such
// as no level file could have. It is for levels made in code.
func (l *Level) Validate() error {
	if found := l.Faults(); slices.ContainsFunc(found, func(f Finding) bool { return f.Fatal }) {
		return &Error{fmt.Sprintf("level %d", l.Number), found}
	}
	return nil
}

// Faults returns the errors that [Level.Validate] would, and the warnings that loading gives about the same fields.
func (l *Level) Faults() []Finding {
	var d decoder
	var read Level
	root := ron.NewGroup(ron.Struct)
	for _, f := range append([]field{chapterField, parField, medalsField}, bodyFields...) {
		if value := f.write(l); value != nil {
			root.Items = append(root.Items, value.Named(f.form.Name))
			f.read(&d, value, &read)
		}
	}
	if d.errors == 0 && len(read.Config) != len(l.Config) {
		d.fail(root, "a level may set only the keys of physics.toml and rules.toml, by their full names")
	}
	if d.errors == 0 {
		checkBodies(&d, root, l)
	}
	d.locate(root)
	return d.findings
}

// bodyCheck finds the faults that no one field shows. It has the text of each body and joint, to say where they are.
type bodyCheck struct {
	*decoder
	level          *Level
	layout         Layout
	bodies, joints []*ron.Node
	brickNames     map[string]bool
}

// checkBodies takes a level whose fields are each valid, and the text that it was read from.
func checkBodies(d *decoder, root *ron.Node, l *Level) {
	c := bodyCheck{d, l, l.Layout(), itemsOf(root, "bodies"), itemsOf(root, "joints"), map[string]bool{}}
	for i := range l.Bodies {
		c.body(i)
	}
	for i := range l.Joints {
		c.joint(&l.Joints[i], c.joints[i])
	}
	c.phases(root)
	if d.errors == 0 && c.withinLimits() {
		c.places()
		c.jointLengths()
	}
}

func itemsOf(parent *ron.Node, name string) []*ron.Node {
	if list := parent.Field(name).Option(); list != nil {
		return list.Items
	}
	return nil
}

// describeBody names an entry of Bodies for a message.
func (l *Level) describeBody(index int) string {
	if name := l.Bodies[index].Name; name != "" {
		return fmt.Sprintf("the body %.30q", name)
	}
	return fmt.Sprintf("body %d", index+1)
}

func (c *bodyCheck) named(name string) int {
	return slices.IndexFunc(c.level.Bodies, func(b Body) bool { return name != "" && b.Name == name })
}

func (c *bodyCheck) body(index int) {
	b, n := &c.level.Bodies[index], c.bodies[index]
	if first := c.named(b.Name); first >= 0 && first < index {
		c.fail(n.Field("name"), "the name %.30q is taken, by body %d", b.Name, first+1)
	}
	if b.Loose && b.driven() {
		c.fail(n.Field("loose"), "a loose body cannot have a motor: remove loose, or spin and path")
	}
	if len(b.Bricks) == 0 && b.Cells == nil {
		c.fail(n, "a body needs bricks or cells")
	}
	c.idle(n, !b.Loose, "unless the body has loose: true", "mass", "drag", "pull")
	c.idle(n, len(b.Path) == 0, "without a path", "speed", "loop")
	for i, brick := range itemsOf(n, "bricks") {
		c.idle(brick, !b.Bricks[i].Kind.Kind().Has(Ordinary), "except on a plain or multi-hit brick", "reward", "burns")
		c.idle(brick, !b.Bricks[i].Kind.Kind().TakesColour(), "except on a plain, multi-hit or solid brick", "colour")
	}
	c.boss(index, n)
}

// idle warns of those of the named fields that are given, if they are unused.
func (c *bodyCheck) idle(n *ron.Node, unused bool, why string, names ...string) {
	for _, name := range names {
		if value := n.Field(name).Option(); unused && value != nil {
			c.warn(value, "%s does nothing %s", name, why)
		}
	}
}

func (c *bodyCheck) joint(j *Joint, n *ron.Node) {
	kind := strings.ToLower(j.Kind.String())
	a, b := c.jointEnd(j.A, n.Field("a")), &Body{}
	if j.B != "" {
		b = c.jointEnd(j.B, n.Field("b"))
	}
	spans := j.Kind == Rod || j.Kind == Rope || j.Kind == Spring
	switch {
	case a == nil || b == nil:
	case a == b:
		c.fail(n, "a joint cannot hold a body to itself")
	case spans && j.B == "" && j.At == nil:
		c.fail(n, "a %s needs b, or at to hold it to the table", kind)
	case j.Limits != nil && j.Limits[0] > j.Limits[1]:
		c.fail(n.Field("limits"), "the first limit must not be above the second")
	case j.Kind == Slide && j.From == j.To:
		c.fail(n, "a slide's from and to must differ")
	case !a.Loose && !b.Loose:
		c.warn(n, "this %s holds no loose body", kind)
	}
	c.idle(n, spans && j.B != "", "when b is given: a "+kind+" holds the centres of both", "at")
}

// jointEnd returns the body of a name, or nil with a fault.
func (c *bodyCheck) jointEnd(name string, at *ron.Node) *Body {
	if at == nil { // a level made in code gave a slide a second body
		c.fail(&ron.Node{}, "a slide holds one body to the table, and has no b")
		return nil
	}
	b := c.bodyNamed(name, at)
	if b != nil && b.Separate {
		c.fail(at, "%.30q is separate, so it is many bodies, and a joint needs one", name)
		return nil
	}
	return b
}

// bodyNamed returns the body of a name, or nil with a fault.
func (c *bodyCheck) bodyNamed(name string, at *ron.Node) *Body {
	if i := c.named(name); i >= 0 {
		return &c.level.Bodies[i]
	}
	c.unknown(at, "body", name, c.bodyNames())
	return nil
}

func (c *bodyCheck) bodyNames() (names []string) {
	for _, b := range c.level.Bodies {
		if b.Name != "" {
			names = append(names, b.Name)
		}
	}
	return names
}

// unknown refuses a name that is not among the known ones.
func (c *bodyCheck) unknown(at *ron.Node, what, name string, known []string) {
	if len(known) == 0 {
		c.fail(at, "unknown %s %.30q; no %[1]s has a name", what, name)
	} else if c.errors < maxFindings { // the search is slow, and later errors are not shown
		c.fail(at, "unknown %s %.30q; the nearest name is %.30q", what, name, nearest(name, known))
	}
}

func (c *bodyCheck) withinLimits() bool {
	bricks, pieces := 0, 0
	for i, body := range c.layout.Bodies {
		for _, brick := range body.Bricks {
			bricks, pieces = bricks+1, pieces+len(brick.Shape.Pieces())
		}
		switch at := c.bodies[body.Source]; {
		case i == maxBodies:
			c.fail(at, "this makes more than %d bodies, which is the most that a level may have", maxBodies)
		case bricks > MaxBodyBricks:
			c.fail(at, "this makes more than %d bricks on bodies, which is the most that a level may have", MaxBodyBricks)
		case pieces > maxPieces:
			c.fail(at, "this makes more than %d pieces, which is the most that a level may have; an arc has one for each %d degrees", maxPieces, curveStep)
		default:
			continue
		}
		return false
	}
	return true
}

// places refuses bodies that start outside the field or inside each other. Fixed ones may reach into a wall and meet
// each other, as the parts of a lane do, and so may two that share a hinge.
func (c *bodyCheck) places() {
	told := map[[2]int]bool{}
	once := func(a, b int) bool {
		was := told[[2]int{a, b}]
		told[[2]int{a, b}] = true
		return !was
	}
	hinged := map[[2]int]bool{}
	for _, j := range c.layout.Joints {
		if j.Kind == Hinge {
			hinged[[2]int{max(j.A, j.B), min(j.A, j.B)}] = true
		}
	}
	solids := c.layout.solids()
	for i := range solids {
		s := &solids[i]
		body := &c.layout.Bodies[s.body]
		at, what := c.bodies[body.Source], c.level.describeBody(body.Source)
		extent := s.bounds
		if body.Motion == Fixed {
			extent = boundsOf(s.middle())
		}
		if !fieldBounds.grown(overlapSlack).holds(extent) && once(body.Source, Table) {
			c.fail(at, "%s starts outside the field, where x goes from %s and y from %s", what, acrossField, upField)
		}
		for j := 0; solids[j].body < s.body && c.errors < maxFindings; j++ {
			o := &solids[j]
			other := &c.layout.Bodies[o.body]
			switch {
			case !s.meets(o.bounds) || hinged[[2]int{s.body, o.body}]:
			case body.Motion == Fixed && other.Motion == Fixed:
				if (s.distance(o.middle()) < 0 || o.distance(s.middle()) < 0) && once(body.Source, other.Source) {
					c.warn(at, "%s starts inside %s", what, c.describeOther(body, other))
				}
			case s.within(-overlapSlack, o) && once(body.Source, other.Source):
				c.fail(at, "%s starts inside %s", what, c.describeOther(body, other))
			}
		}
	}
}

func (c *bodyCheck) describeOther(body, other *PlacedBody) string {
	if body.Source == other.Source {
		return "itself: its separate bricks overlap"
	}
	text := c.level.describeBody(other.Source)
	if line := c.bodies[other.Source].Line; line > 0 {
		text += fmt.Sprintf(", on line %d", line)
	}
	return text
}

// jointLengths finds joints that do not hold at the start, and so would jerk their bodies.
func (c *bodyCheck) jointLengths() {
	for i := range c.level.Joints {
		j, built := c.level.Joints[i].place(c.layout.Bodies)
		switch distance := j.OnA.Dist(j.OnB); {
		case !built:
		case j.Kind == Rod && distance < overlapSlack:
			c.fail(c.joints[i], "this rod has no length: use a Hinge")
		case j.Kind == Rope && j.Length < distance-overlapSlack:
			c.warn(c.joints[i], "this rope is %s u long, but its ends start %.2f u apart", plain(j.Length), distance)
		case j.Kind == Slide && j.OnA.Dist(nearestOnLine(j.OnA, j.From, j.To)) > overlapSlack:
			c.warn(c.joints[i], "the body does not start on this slide")
		}
	}
}
