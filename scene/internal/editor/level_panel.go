package editor

import (
	"cmp"
	"strings"

	"carom/levels"
	"carom/scene/internal/ui/canvas"
)

func (e *Editor) drawLevelPanel(body *canvas.Rect) {
	pair := func(secondWidth float64) (first, second canvas.Rect) {
		first = e.CutTop(body, 44)
		second = e.CutRight(&first, secondWidth)
		e.CutRight(&first, 6)
		return first, second
	}
	left, right := pair(56)
	e.drawField(left, "Name", e.levelSetting("name"))
	e.drawField(right, "Number", e.levelSetting("number"))
	e.drawField(e.CutTop(body, 44), "Author", e.levelSetting("author"))
	description := e.levelSetting("description")
	description.lines, description.help = 3, description.help+" Shift+Enter starts a new line."
	e.drawField(e.CutTop(body, 62), "Description", description)
	e.drawField(e.CutTop(body, 44), "Hint", e.levelSetting("hint"))
	left, right = pair(124)
	e.drawField(left, "Gravity down", e.gravitySetting("down", func(g *levels.Gravity) *float64 { return &g.Down }))
	e.drawField(right, "Gravity left", e.gravitySetting("left", func(g *levels.Gravity) *float64 { return &g.Left }))
	left, right = pair(124)
	e.drawField(left, "Rewards %", e.chanceSetting("hold a reward", func(l *levels.Level) **float64 { return &l.RewardChance }))
	e.drawField(right, "Burnable %", e.chanceSetting("be burnable", func(l *levels.Level) **float64 { return &l.BurnChance }))
	e.CutTop(body, 6)
	e.drawSwitches(e.CutTop(body, 25))
	e.CutTop(body, 4)
	e.caption(body, "LOOKS")
	e.drawTheme(body, "Cloth", "ground/", func(p *levels.Presentation) *string { return &p.Ground })
	e.drawTheme(body, "Rails", "sidewall/", func(p *levels.Presentation) *string { return &p.Sidewall })
	e.drawTheme(body, "Room", "background/", func(p *levels.Presentation) *string { return &p.Background })
	for part, r := range e.split(e.row(body, "Tint", "Multiplies the cloth's colour."), 3) {
		e.drawBox(r, e.tintSetting(part))
	}
	e.drawProperty(body, e.derive().properties.Field("chapter"))
}

func (e *Editor) drawSwitches(row canvas.Rect) {
	wanders := e.Level().Gravity.Wanders()
	e.smallButton(e.CutLeft(&row, 124), "Wandering gravity", wanders, "Gravity changes about every second.", e.change(func(l *levels.Level) {
		if l.Gravity = (levels.Gravity{}); !wanders {
			l.Gravity = levels.WanderingGravity()
		}
	}))
	e.CutLeft(&row, 6)
	e.smallButton(row, "Life", e.Level().Life, e.derive().properties.Field("life").Help, e.change(func(l *levels.Level) { l.Life = !l.Life }))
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
