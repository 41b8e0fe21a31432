package menu

import (
	"math"
	"slices"
	"sync"

	"carom/configs"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
	"carom/scene/internal/world/colour"
)

// form lays out settings down a page.
type form struct {
	m    *Menu
	room canvas.Rect
}

// row draws a setting's words, and returns the room for its control and what the player asks of it.
func (f *form) row(label, help string) (control canvas.Rect, asked act) {
	m, p := f.m, &f.m.c.Palette
	r := m.Pad(m.CutTop(&f.room, 84), 0, 4)
	focused, asked := m.widget(r, true)
	if focused {
		m.highlight(r)
	} else {
		m.c.Fill(r, 7*m.u, p.Raised.Alpha(0.45))
	}
	r = m.Pad(r, 20, 10)
	control = m.Pad(m.CutRight(&r, 280), 0, 8)
	m.CutRight(&r, 16)
	m.Write(m.CutTop(&r, 32), label, m.bold(labelSize, p.Text, canvas.Left))
	m.Write(r, help, m.text(smallSize, p.Muted, canvas.Left))
	return control, asked
}

func (f *form) toggle(label, help string, on *bool) {
	m, p := f.m, &f.m.c.Palette
	r, asked := f.row(label, help)
	if asked.choose || asked.adjust != 0 {
		*on = !*on
		m.host.Play(Chosen)
	}
	track := m.Pad(m.CutRight(&r, 64), 0, 5)
	m.CutRight(&r, 14)
	word, fill, knob := "Off", p.Sunken, track.X+track.H/2
	if *on {
		word, fill, knob = "On", p.Accent, track.Right()-track.H/2
	}
	m.c.Fill(track, track.H/2, fill)
	m.c.Stroke(track, track.H/2, m.Hairline(), p.Rule)
	m.cueBall(canvas.Pt(knob, track.Centre().Y), 12*m.u, colour.White)
	m.Write(r, word, m.bold(bodySize, p.Text, canvas.Right))
}

// ranges holds the config's keys by name, for their limits.
var ranges = sync.OnceValue(func() map[string]configs.Key {
	keys := map[string]configs.Key{}
	for _, key := range configs.Keys() {
		keys[key.Name] = key
	}
	return keys
})

// slider shows a value as a percentage, and sets it in steps of 5 within the range of its key.
func (f *form) slider(label, help string, value *float64, keyName string) {
	const stepsInOne = 20
	m, p, key := f.m, &f.m.c.Palette, ranges()[keyName]
	r, asked := f.row(label, help)
	figure := m.CutRight(&r, 76)
	track := canvas.Around(r.Centre(), r.W-24*m.u, 6*m.u)

	wanted := *value + float64(asked.adjust)/stepsInOne
	if asked.choose && asked.pointing { // a click on the words only takes the focus
		m.dragging = m.pointer.X >= r.X && m.pointer.X < r.Right()
	}
	if asked.pointing && m.dragging {
		wanted = key.Min + (key.Max-key.Min)*(m.pointer.X-track.X)/track.W
	}
	if wanted != *value {
		if wanted = geom.Clamp(math.Round(wanted*stepsInOne)/stepsInOne, key.Min, key.Max); wanted != *value {
			m.host.Play(Moved)
		}
		*value = wanted
	}

	m.c.Fill(track, track.H/2, p.Rule)
	track.W *= (*value - key.Min) / (key.Max - key.Min)
	m.c.Fill(track, track.H/2, p.Accent)
	m.cueBall(canvas.Pt(track.Right(), track.Centre().Y), 12*m.u, colour.White)
	m.c.Number(layout.Anchor(figure, canvas.Right), "", int(math.Round(*value*100)), "%", m.bold(bodySize, p.Text, canvas.Right))
}

// option is a value and its name.
type option[T comparable] struct {
	value T
	name  string
}

func choice[T comparable](f *form, label, help string, value *T, options []option[T]) {
	m, p := f.m, &f.m.c.Palette
	r, asked := f.row(label, help)
	m.c.Fill(r, 7*m.u, p.Sunken)
	current := slices.IndexFunc(options, func(o option[T]) bool { return o.value == *value })
	if step := m.stepper(r, p.Accent, asked); step != 0 {
		current = (max(current, 0) + step + len(options)) % len(options)
		*value = options[current].value
		m.host.Play(Moved)
	}
	name := "As in the file"
	if current >= 0 {
		name = options[current].name
	}
	m.Write(m.Pad(r, 34, 0), name, m.bold(bodySize, p.Text, canvas.Centre))
}
