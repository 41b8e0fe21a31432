package editor

import (
	"slices"
	"strconv"
	"strings"

	"carom/internal/bodyedit"
	"carom/levels"
	"carom/scene/internal/ui/canvas"
)

// drawSelection draws what can be done to the selection, and then its properties.
func (e *Editor) drawSelection(body *canvas.Rect) {
	things, l := e.selected(), e.resolved()
	switch {
	case e.cells != nil:
		e.caption(body, "CELLS")
		e.note(body, "A body can be turned, set spinning, hung from a rope or pushed about.", e.c.Palette.Muted)
		e.button(e.Pad(e.CutTop(body, 34), 0, 3), "Make a body of them", true, joinCommand.tip(), e.runner(joinCommand, true))
		return
	case len(things) == 0:
		e.caption(body, "NOTHING SELECTED")
		e.note(body, "Under Bodies, on the left, are shapes, joints and ready-made machines. Put one on the table, and its properties show here.", e.c.Palette.Muted)
		e.note(body, "With the Move tool, click a body to select it, and again for one of its bricks. Shift adds to the selection.", e.c.Palette.Muted)
		return
	}
	e.drawActions(body, things)
	bricks := things.Bricks(l)
	if len(things.Of(bodyedit.BrickThing)) > 0 {
		e.drawBricks(body, bricks)
		e.drawBossFields(body, things.Bodies(), bricks)
		e.drawBodies(body, things.Bodies())
	} else if len(bricks) > 0 {
		e.drawBodies(body, things.Bodies())
		e.drawBricks(body, bricks)
		e.drawBossFields(body, things.Bodies(), bricks)
	}
	if joints := things.Of(bodyedit.JointThing); len(joints) > 0 {
		e.drawJoints(body, joints)
	}
	if pockets := things.Of(bodyedit.PocketThing); len(pockets) > 0 {
		e.caption(body, headingFor(len(pockets), "POCKET", "POCKETS"))
		e.drawFields(body, e.derive().properties.Of(pockets), func(bodyedit.Property) bool { return true })
	}
}

func headingFor(count int, one, many string) string {
	if count == 1 {
		return one
	}
	return counted(count, one, many)
}

func (e *Editor) drawActions(body *canvas.Rect, things bodyedit.Things) {
	l := e.resolved()
	bodies, bricks := things.Bodies(), things.Bricks(l)
	solid := len(bricks)+len(things.Of(bodyedit.PocketThing)) > 0
	type action struct {
		label   string
		command *command
		enabled bool
	}
	e.CutTop(body, 3)
	for row := range slices.Chunk([]action{
		{"Duplicate", duplicateCommand, solid}, {"Mirror copy", mirrorCommand, solid}, {"Delete", deleteCommand, true},
		{"Join", joinCommand, len(bodies) > 1}, {"Take apart", apartCommand, len(bodies.Bricks(l)) > len(bodies)}, {"To the grid", gridCommand, len(bricks) > 0},
	}, 3) {
		for i, r := range e.split(e.Pad(e.CutTop(body, rowHeight), 0, 1.5), len(row)) {
			e.smallButton(r, row[i].label, false, row[i].command.tip(), e.runner(row[i].command, row[i].enabled))
		}
	}
	if len(bodies) != 1 || len(bodies.Bricks(l)) < 2 {
		return
	}
	const tip = "Copies the selected bricks round the body's centre, for sails, spokes and teeth."
	counts := []int{2, 3, 4, 5, 6, 8, 12}
	for i, r := range e.split(e.row(body, "Repeat round", tip), len(counts)) {
		e.smallButton(r, strconv.Itoa(counts[i]), false, tip, func() {
			e.changeThings(func(l *levels.Level, things bodyedit.Things) bodyedit.Things {
				bodyedit.RepeatRound(l, things, counts[i])
				return bodies
			})
		})
	}
}

// drawFields draws those of a record's fields that are given or of use, but for what several things cannot share.
func (e *Editor) drawFields(body *canvas.Rect, record bodyedit.Property, ofUse func(bodyedit.Property) bool) {
	for _, p := range record.Fields() {
		own := slices.Contains([]string{"name", "at", "a", "b", "from", "to"}, p.Name) && p.Help != "" || p.Kind == levels.ListForm
		if (!p.Several() || !own) && ofUse(p) {
			e.drawProperty(body, p)
		}
	}
}

func among(name, names string) bool { return slices.Contains(strings.Fields(names), name) }

func (e *Editor) drawBodies(body *canvas.Rect, bodies bodyedit.Things) {
	all := func(holds func(*levels.Body) bool) bool {
		return !slices.ContainsFunc(bodies, func(t bodyedit.Thing) bool { return !holds(&e.resolved().Bodies[t.Index]) })
	}
	each := func(change func(*levels.Body)) func() {
		return e.change(func(l *levels.Level) {
			for _, t := range bodies {
				change(&l.Bodies[t.Index])
			}
		})
	}
	moved := func(motion levels.Motion) bool {
		return all(func(b *levels.Body) bool { return bodyedit.MotionOf(b) == motion })
	}
	e.caption(body, headingFor(len(bodies), "BODY", "BODIES"))
	motions := [...][2]string{
		levels.Fixed:  {"Fixed", "It stays where it is."},
		levels.Loose:  {"Loose", "Balls, the paddle and other bodies push it about."},
		levels.Driven: {"Driven", "A motor spins it, or carries it along a path."},
	}
	for i, r := range e.split(e.Pad(e.CutTop(body, 30), 0, 2), len(motions)) {
		motion := levels.Motion(i)
		e.smallButton(r, motions[i][0], moved(motion), motions[i][1], each(func(b *levels.Body) { bodyedit.SetMotion(b, motion) }))
	}
	loose, travels := moved(levels.Loose), all(func(b *levels.Body) bool { return len(b.Path) > 0 })
	e.drawFields(body, e.derive().properties.Of(bodies), func(p bodyedit.Property) bool {
		switch {
		case p.Name == "mass" && loose:
			const tip = "Gives it a pull down the table, and little drag, so that it hangs or falls."
			falls := all(func(b *levels.Body) bool { return b.Pull.Y < 0 })
			e.toggle(e.row(body, "Falls", tip), falls, false, tip, each(func(b *levels.Body) { bodyedit.SetFalling(b, !falls) }))
		case p.Name == "path" && !loose:
			tool := pathTool.command()
			e.smallButton(e.row(body, "Path", p.Help), "Add stops", e.tool == pathTool, tool.tip(), e.runner(tool, true))
		}
		switch {
		case among(p.Name, "cells loose bricks "+bossFields):
			return false
		case p.Given():
			return true
		case among(p.Name, "mass drag pull"):
			return loose
		case among(p.Name, "speed loop"):
			return travels
		case p.Name == "separate":
			return len(bodies.Bricks(e.resolved())) > len(bodies)
		}
		return p.Name != "spin" || !loose
	})
}

func (e *Editor) drawBricks(body *canvas.Rect, bricks bodyedit.Things) {
	l := e.resolved()
	all := func(holds func(levels.BodyBrick) bool) bool {
		return !slices.ContainsFunc(bricks, func(t bodyedit.Thing) bool { return !holds(*t.BrickIn(l)) })
	}
	ordinary := all(func(b levels.BodyBrick) bool { return b.Kind.Kind().Has(levels.Ordinary) })
	alone := len(bricks) == 1 && len(l.Bodies[bricks[0].Index].Bricks) == 1
	e.caption(body, headingFor(len(bricks), "BRICK", "BRICKS"))
	record := e.derive().properties.Of(bricks)
	e.drawProperty(body, record.Field("kind"))
	if p := record.Field("colour"); p.Given() || all(func(b levels.BodyBrick) bool { return b.Kind.Kind().TakesColour() }) {
		e.drawProperty(body, p)
	}
	e.drawShape(body, record.Field("shape"), bricks)
	e.drawFields(body, record, func(p bodyedit.Property) bool {
		switch {
		case among(p.Name, "kind colour shape name "+bossFields), p.Name == "angle" && p.Several():
			return false
		case p.Given():
			return true
		case among(p.Name, "at angle"):
			return !alone
		case among(p.Name, "reward burns"):
			return ordinary
		}
		return true
	})
}

// bossFields are those of bodies and of bricks that few but bosses have, and so come last.
const bossFields = "follows throws regrow dormant hits weakness proof"

func (e *Editor) drawBossFields(body *canvas.Rect, bodies, bricks bodyedit.Things) {
	l, level := e.resolved(), e.derive().properties
	e.caption(body, "FOR A BOSS")
	first := bricks[0].BrickIn(l)
	if len(bricks) > 1 && len(e.selected().Of(bodyedit.BrickThing)) == 0 {
		e.note(body, "Click one brick to make it a core.", e.c.Palette.Muted)
	} else {
		ofUse := map[string]bool{
			"name": true, "hits": first.Kind.Kind().Has(levels.Ordinary), "weakness": first.Hits > 0, "proof": first.Weakness != levels.NoWeakness,
		}
		e.drawFields(body, level.Of(bricks), func(p bodyedit.Property) bool { return ofUse[p.Name] || p.Given() && among(p.Name, bossFields) })
	}
	driven := bodyedit.MotionOf(&l.Bodies[bodies[0].Index]) == levels.Driven
	e.drawFields(body, level.Of(bodies), func(p bodyedit.Property) bool {
		return among(p.Name, bossFields) && (p.Name != "follows" || driven || p.Given())
	})
}

// drawVariants draws the choice of a shape or of a kind of joint. They are numbered from 1, in the order of the form.
func (e *Editor) drawVariants(body *canvas.Rect, label string, p bodyedit.Property, choose func(l *levels.Level, kind int)) {
	now, mixed := p.Text()
	if mixed {
		now = "mixed"
	}
	e.dropdown(e.row(body, label, p.Help), now, !mixed, p.Help, func() (pop popup) {
		for i, variant := range p.Parts {
			pop.options = append(pop.options, option{label: variant.Name, on: variant.Name == now, do: e.change(func(l *levels.Level) { choose(l, i+1) })})
		}
		return pop
	})
}

func (e *Editor) drawShape(body *canvas.Rect, p bodyedit.Property, bricks bodyedit.Things) {
	e.drawVariants(body, "Shape", p, func(l *levels.Level, kind int) {
		for _, t := range bricks {
			seen := bodyedit.Resolved(l)
			if was := t.Shape(seen); was.Kind != levels.ShapeKind(kind) {
				low, high := bodyedit.LoneBrick(levels.BodyBrick{Shape: was}, t.Pose(seen).At).Bounds()
				bodyedit.Reshape(l, t, shapeOfSize(levels.ShapeKind(kind), high.Sub(low)), t.Pose(seen).At)
			}
		}
	})
	e.indented(body, func(inner *canvas.Rect) { e.drawFields(inner, p, func(bodyedit.Property) bool { return true }) })
}

func (e *Editor) drawJoints(body *canvas.Rect, joints bodyedit.Things) {
	p := e.derive().properties.Of(joints)
	e.caption(body, headingFor(len(joints), "JOINT", "JOINTS"))
	e.drawVariants(body, "Kind", p, func(l *levels.Level, kind int) {
		for _, t := range joints {
			bodyedit.SetJointKind(l, t.Index, levels.JointKind(kind))
		}
	})
	first := e.resolved().Joints[joints[0].Index]
	e.drawFields(body, p, func(p bodyedit.Property) bool {
		return p.Name != "at" || p.Given() || first.B == "" && first.Kind != levels.Hinge
	})
}
