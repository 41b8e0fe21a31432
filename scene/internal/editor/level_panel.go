package editor

import (
	"cmp"
	"strings"

	"carom/levels"
	"carom/scene/internal/ui/canvas"
)

func (e *Editor) drawLevelPanel(body *canvas.Rect) {
	pair := func(first, second int, secondWidth float64) {
		row := e.CutTop(body, 44)
		r := e.CutRight(&row, secondWidth)
		e.CutRight(&row, 6)
		e.drawField(row, first)
		e.drawField(r, second)
	}
	pair(nameSetting, numberingSetting, 56)
	e.drawField(e.CutTop(body, 44), authorSetting)
	e.drawField(e.CutTop(body, 62), descriptionSetting)
	e.drawField(e.CutTop(body, 44), hintSetting)
	pair(downSetting, leftSetting, 124)
	pair(rewardSetting, burnSetting, 124)
	e.CutTop(body, 6)
	e.drawSwitches(e.CutTop(body, 25))
	e.CutTop(body, 4)
	e.caption(body, "LOOKS")
	e.drawTheme(body, "Cloth", "ground/", func(p *levels.Presentation) *string { return &p.Ground })
	e.drawTheme(body, "Rails", "sidewall/", func(p *levels.Presentation) *string { return &p.Sidewall })
	e.drawTheme(body, "Room", "background/", func(p *levels.Presentation) *string { return &p.Background })
	for part, r := range e.split(e.row(body, "Tint", "Multiplies the cloth's colour."), 3) {
		e.drawBox(r, tintSetting(part))
	}
	e.drawProperty(body, e.derive().properties.Field("chapter"))
}

// change returns what a click does to make one change to the level.
func (e *Editor) change(change func(*levels.Level)) func() {
	return func() {
		e.commitPending()
		e.doc.Do(change)
	}
}

func (e *Editor) drawSwitches(row canvas.Rect) {
	wanders := e.Level().Gravity.Wanders()
	e.smallButton(e.CutLeft(&row, 124), "Wandering gravity", wanders, "Gravity changes about every second.", e.change(func(l *levels.Level) {
		if l.Gravity = (levels.Gravity{}); !wanders {
			l.Gravity = levels.WanderingGravity()
		}
	}))
	e.CutLeft(&row, 6)
	e.smallButton(row, "Life", e.Level().Life, "The bricks step Conway's Game of Life while a ball is in play.", e.change(func(l *levels.Level) { l.Life = !l.Life }))
}

func (e *Editor) drawTheme(body *canvas.Rect, label, prefix string, in func(*levels.Presentation) *string) {
	const tip, unset = "A theme. The rails and the room follow the cloth unless they have their own.", "automatic"
	now := *in(&e.Level().Presentation)
	e.dropdown(e.row(body, label, tip), cmp.Or(strings.TrimPrefix(now, prefix), unset), now != "", tip, func() (pop popup) {
		add := func(name, profile string) {
			pop.options = append(pop.options, option{label: name, on: profile == now, do: e.change(func(l *levels.Level) { *in(&l.Presentation) = profile })})
		}
		add(unset, "")
		for _, theme := range e.themes {
			add(theme, prefix+theme)
		}
		return pop
	})
}
