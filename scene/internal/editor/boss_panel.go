package editor

import (
	"fmt"
	"slices"

	"carom/internal/bodyedit"
	"carom/levels"
	"carom/scene/internal/ui/canvas"
)

func (e *Editor) drawBoss(body *canvas.Rect) {
	p, l, level := &e.c.Palette, e.resolved(), e.derive().properties
	e.caption(body, "BOSS")
	cores := slices.DeleteFunc(bodyedit.Everything(l).Bricks(l), func(t bodyedit.Thing) bool { return t.BrickIn(l).Hits == 0 })
	if len(cores) == 0 {
		e.note(body, "A boss is bodies round a core. Select a plain brick of a body, and give it Core hits, under Selected. "+
			"A body can also follow the ball, throw hazards, grow back, or lie dormant until a phase wakes it.", p.Muted)
	}
	name := level.Field("boss")
	name.Help, name.Default = "Names the health bar, and has every body collapse with the last core.", "none"
	e.drawValue(e.row(body, "Name", name.Help), name, name.Help)
	for _, t := range cores {
		r := e.row(body, "Core", "")
		label := fmt.Sprintf("%s: %s", nameOf(l, t), counted(t.BrickIn(l).Hits, "hit", "hits"))
		if e.smallButton(r, label, false, "Selects it.", func() { e.reveal(bodyedit.Things{t}) }); e.hovers(r) {
			e.pointOut(bodyedit.Things{t})
		}
	}
	e.caption(body, "PHASES")
	phases := level.Field("phases")
	if phases.Help = "A phase changes bodies, once, when a core is down to so many hits or something has gone."; phases.Len() == 0 {
		e.note(body, phases.Help, p.Muted)
	}
	e.drawList(body, phases, func(l *levels.Level) { beginPhase(l, cores) })
}

// beginPhase sets a new phase to halfway from the one before it to the end.
func beginPhase(l *levels.Level, cores bodyedit.Things) {
	last, hits := len(l.Phases)-1, 0
	for _, t := range cores {
		hits += t.BrickIn(bodyedit.Resolved(l)).Hits
	}
	if last > 0 && l.Phases[last-1].When == "" {
		hits = l.Phases[last-1].Hits
	}
	l.Phases[last] = levels.Phase{Hits: hits / 2}
	if len(cores) == 0 && len(l.Bodies) > 0 {
		l.Phases[last].When = bodyedit.Name(l, bodyedit.Thing{Kind: bodyedit.BodyThing})
	}
}

// drawEntry draws a phase, or one of its changes. A change shows only what it sets, and offers the rest in a list.
func (e *Editor) drawEntry(body *canvas.Rect, entry bodyedit.Property) {
	head := e.Pad(e.CutTop(body, rowHeight), 0, 2)
	e.remover(&head, entry, "Remove it.")
	e.Write(head, labelOf(entry.Name), e.bold(13, e.c.Palette.Text))
	e.indented(body, func(inner *canvas.Rect) {
		var unset []option
		for _, p := range entry.Fields() {
			switch key := p.ID(); {
			case p.Kind == levels.ListForm:
				e.drawList(inner, p, nameNewChange)
			case p.Default == "as it is" && !p.Given() && !e.unfolded[key]:
				unset = append(unset, option{label: labelFor(p), tip: p.Help, do: func() { e.unfolded[key] = true }})
			default:
				e.unfolded[key] = true
				e.drawProperty(inner, p)
			}
		}
		if len(unset) > 0 {
			e.dropdown(e.row(inner, "Also set", ""), "choose", false, "What else it changes.", func() popup { return popup{options: unset} })
		}
	})
}

// nameNewChange has the change that was just added, which names no body of this level, begin with the first.
func nameNewChange(l *levels.Level) {
	for _, phase := range l.Phases {
		for i, change := range phase.Changes {
			if len(l.Bodies) > 0 && !slices.ContainsFunc(l.Bodies, func(b levels.Body) bool { return b.Name == change.Body }) {
				phase.Changes[i] = levels.Change{Body: bodyedit.Name(l, bodyedit.Thing{Kind: bodyedit.BodyThing})}
			}
		}
	}
}
