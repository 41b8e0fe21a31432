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

// row draws a setting's words, and returns the room for a control of some width, and what the player asks of it.
// On an upright screen a wide control stands under the words.
func (f *form) row(label, help string, width float64) (control canvas.Rect, asked act) {
	m, p := f.m, &f.m.c.Palette
	height, stacked := m.size(84, 80), m.c.Upright() && width > toggleWidth
	if stacked {
		height += finger
	}
	r := m.Pad(m.CutTop(&f.room, height), 0, m.size(4, 3))
	focused, asked := m.widget(r, true)
	if focused {
		m.highlight(r)
	} else {
		m.c.Fill(r, 7*m.u, p.Raised.Alpha(0.45))
	}
	r = m.Pad(r, m.size(20, 12), m.size(10, 6))
	if stacked {
		control = m.CutBottom(&r, finger)
	} else {
		control = m.CutRight(&r, m.size(wideControl, min(width, 0.45*r.W/m.u)))
		control = layout.Snap(canvas.Around(control.Centre(), control.W, m.size(40, finger)*m.u))
		m.CutRight(&r, m.size(16, 8))
	}
	m.Write(m.CutTop(&r, m.size(32, 26)), label, m.bold(m.size(labelSize, bodySize), p.Text, canvas.Left))
	if style := m.text(m.size(smallSize, smallSize-1), p.Muted, canvas.Left); m.c.Compact() {
		m.WriteLines(r, help, style)
	} else {
		m.Write(r, help, style)
	}
	return control, asked
}

// The widths of controls, in units.
const toggleWidth, wideControl = 108, 280

func (f *form) toggle(label, help string, on *bool) {
	m, p := f.m, &f.m.c.Palette
	r, asked := f.row(label, help, toggleWidth)
	if asked.choose || asked.adjust != 0 {
		*on = !*on
		m.host.Play(Chosen)
	}
	track := layout.Snap(canvas.Around(m.CutRight(&r, 64).Centre(), 64*m.u, 30*m.u))
	m.CutRight(&r, m.size(14, 8))
	word, fill, knob := "Off", p.Sunken, track.X+track.H/2
	if *on {
		word, fill, knob = "On", p.Accent, track.Right()-track.H/2
	}
	m.c.Fill(track, track.H/2, fill)
	m.c.Stroke(track, track.H/2, m.Hairline(), p.Rule)
	m.ball(canvas.Pt(knob, track.Centre().Y), 12*m.u, colour.White)
	m.Write(r, word, m.bold(bodySize, p.Text, canvas.Right))
}

// ranges holds the config's keys by name, for their limits. configs.Lookup would allocate in every frame.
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
	r, asked := f.row(label, help, wideControl)
	figure := m.CutRight(&r, m.size(76, 56))
	track := canvas.Around(r.Centre(), r.W-24*m.u, 6*m.u)

	wanted := *value + float64(asked.adjust)/stepsInOne
	if asked.choose && asked.pointing { // a click on the words only takes the focus
		m.dragging = m.pointer.X >= r.X && m.pointer.X < r.Right() && (m.pointer.Y >= r.Y || !m.c.Upright())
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
	m.ball(canvas.Pt(track.Right(), track.Centre().Y), 12*m.u, colour.White)
	m.c.Number(layout.Anchor(figure, canvas.Right), "", int(math.Round(*value*100)), "%", m.bold(bodySize, p.Text, canvas.Right))
}

// option is a value and its name.
type option[T comparable] struct {
	value T
	name  string
}

func choice[T comparable](f *form, label, help string, value *T, options []option[T]) {
	m, p := f.m, &f.m.c.Palette
	r, asked := f.row(label, help, wideControl)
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
