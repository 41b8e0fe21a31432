package editor

import (
	"slices"
	"strings"

	"carom/levels"
	"carom/scene/internal/ui/canvas"
)

func (e *Editor) drawLevelPanel(body canvas.Rect) {
	pair := func(first, second int, secondWidth float64) {
		row := e.CutTop(&body, 46)
		r := e.CutRight(&row, secondWidth)
		e.CutRight(&row, 6)
		e.drawField(row, first)
		e.drawField(r, second)
	}
	e.caption(&body, "LEVEL")
	pair(nameSetting, numberSetting, 52)
	e.drawField(e.CutTop(&body, 46), authorSetting)
	e.drawField(e.CutTop(&body, 80), descriptionSetting)
	e.drawField(e.CutTop(&body, 46), hintSetting)
	e.CutTop(&body, 6)
	e.drawTheme(e.CutTop(&body, 28))
	e.CutTop(&body, 6)
	e.caption(&body, "RULES")
	pair(downSetting, leftSetting, 103)
	pair(rewardSetting, burnSetting, 103)
	e.CutTop(&body, 6)
	e.drawSwitches(e.CutTop(&body, 28))
	e.CutTop(&body, 6)
	e.drawFindings(body)
}

// change returns what a click does to make one change to the level.
func (e *Editor) change(change func(*levels.Level)) func() {
	return func() {
		e.settle()
		e.doc.Do(change)
	}
}

func (e *Editor) drawSwitches(row canvas.Rect) {
	wanders := e.Level().Gravity.Wanders()
	e.button(e.CutLeft(&row, 142), "Wandering gravity", wanders, "Gravity changes about every second.", e.change(func(l *levels.Level) {
		if l.Gravity = (levels.Gravity{}); !wanders {
			l.Gravity = levels.WanderingGravity()
		}
	}))
	e.CutLeft(&row, 6)
	e.button(row, "Life", e.Level().Life, "The bricks step Conway's Game of Life while a ball is in play.", e.change(func(l *levels.Level) { l.Life = !l.Life }))
}

func (e *Editor) drawTheme(row canvas.Rect) {
	const tip, prefix = "The cloth and the rails. Without a theme the game picks one.", "ground/"
	profiles := []string{""}
	for _, theme := range e.themes {
		profiles = append(profiles, prefix+theme)
	}
	now := e.Level().Presentation.Ground
	step := func(by int) func() {
		to := profiles[(slices.Index(profiles, now)+by+2*len(profiles))%len(profiles)]
		return e.change(func(l *levels.Level) { l.Presentation.Ground = to })
	}
	name := "automatic"
	if now != "" {
		name = strings.TrimPrefix(now, prefix)
	}
	e.Write(e.Pad(row, 28, 0), "Theme: "+name, centred(e.bold(14, e.plate(row, false, tip, step(1)))))
	back := e.CutLeft(&row, 30)
	e.spot(back, tip, step(-1))
	e.icon(back.Centre(), previous, e.c.Palette.Accent)
	e.icon(e.CutRight(&row, 30).Centre(), next, e.c.Palette.Accent)
}
