// Package sliders is the tuning panel: a slider for each key of physics.toml and rules.toml, beside the table, and on
// the table the paths that the balls would take.
package sliders

import (
	"slices"
	"strconv"

	"carom/configs"
	"carom/ecs/frame"
	"carom/internal/workshop"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
)

// Panel is the state of the controls.
type Panel struct {
	host workshop.Tunable
	keys []configs.Key
	// focus is an index of keys, and scroll the pixels by which their list is moved up.
	focus  int
	scroll float64
	// reveal asks for the focus to be scrolled into view.
	reveal bool
	// trial is the value under a slider that is being dragged, which the game gets when it is let go.
	trial []configs.Override

	preview workshop.Preview
	// paths are foreseen with the values shown, and before with those that the game had when it stopped at that tick.
	paths, before [][]geom.Vec
	tick          int
	// The preview and the paths are worked out when they are next drawn.
	stalePreview, stalePaths, staleBefore bool

	// The places of the controls when they were last drawn. There is a row for each key.
	area, list, saveButton canvas.Rect
	rows, tracks           []canvas.Rect
}

// New returns a panel that tunes a host.
func New(host workshop.Tunable) *Panel {
	keys := slices.DeleteFunc(configs.Keys(), func(key configs.Key) bool { return key.File == configs.SettingsFile })
	return &Panel{
		host: host, keys: keys, rows: make([]canvas.Rect, len(keys)), tracks: make([]canvas.Rect, len(keys)),
		stalePreview: true, stalePaths: true, staleBefore: true,
	}
}

// Observe takes in the latest frame.
func (p *Panel) Observe(f *frame.Frame) {
	// A frame with no new tick comes of a change. A new level may have keys of its own.
	p.stalePreview = p.stalePreview || f.Tick == p.tick || f.Level.Ticks <= 1
	p.staleBefore = p.staleBefore || f.Tick != p.tick || f.Level.Ticks == 0 && len(f.Events) > 0
	p.tick, p.stalePaths = f.Tick, true
}

// Handle reports whether the panel used the event. It takes keys only while the game is paused, as they steer otherwise.
func (p *Panel) Handle(event platform.Event, paused bool) bool {
	switch left := event.Key == platform.MouseLeft; {
	case p.trial != nil && event.Kind == platform.Point:
		p.dragTo(event.At)
	case p.trial != nil && (event.Kind == platform.Release && left || event.Kind == platform.FocusLost):
		dragged := p.trial[0]
		p.trial = nil
		p.set(dragged.Value)
	case p.trial != nil && event.Pressed(): // nothing may move the focus, or close the panel, in the middle of a drag
	case event.Kind == platform.Point && p.area.Contains(event.At):
		p.pointAt(event.At)
	case event.Kind == platform.Scroll && p.area.Contains(event.At):
		p.scroll -= 3 * event.By.Y * p.rows[0].H
	case event.Kind == platform.Press && (left || event.Key == platform.MouseRight) && p.area.Contains(event.At):
		p.click(event.At, left)
	case event.Pressed():
		return paused && p.press(event)
	default:
		return false
	}
	return true
}

// pointAt moves the focus to the row at a place, and reports whether there is one.
func (p *Panel) pointAt(at canvas.Point) bool {
	i := slices.IndexFunc(p.rows, func(row canvas.Rect) bool { return row.Contains(at) })
	if i < 0 || !p.list.Contains(at) {
		return false
	}
	p.focus = i
	return true
}

func (p *Panel) click(at canvas.Point, left bool) {
	switch {
	case left && p.saveButton.Contains(at):
		p.save()
	case !p.pointAt(at):
	case !left:
		p.reset()
	case !p.keys[p.focus].Numeric():
		p.nudge(1)
	case p.tracks[p.focus].Inset(-p.rows[p.focus].H / 2).Contains(at):
		p.dragTo(at)
	}
}

func (p *Panel) press(event platform.Event) bool {
	const page = 10
	move := func(by int) { p.focus, p.reveal = max(0, min(p.focus+by, len(p.keys)-1)), true }
	switch key := event.Key; {
	case key == platform.KeyUp:
		move(-1)
	case key == platform.KeyDown:
		move(1)
	case key == platform.KeyPageUp:
		move(-page)
	case key == platform.KeyPageDown:
		move(page)
	case key == platform.KeyLeft:
		p.nudge(-1)
	case key == platform.KeyRight:
		p.nudge(1)
	case key == platform.KeyBackspace || key == platform.KeyDelete:
		p.reset()
	case key == platform.KeyS && event.Mods.Has(platform.Ctrl):
		p.save()
	default:
		return false
	}
	return true
}

func (p *Panel) dragTo(at canvas.Point) {
	key, track := p.keys[p.focus], p.tracks[p.focus]
	trial := []configs.Override{{Key: key.Name, Value: scaleOf(key).value((at.X - track.X) / track.W)}}
	if !slices.Equal(trial, p.trial) {
		p.trial, p.stalePreview, p.stalePaths = trial, true, true
	}
}

// nudge moves the slider in focus a step to one side, or flips a switch.
func (p *Panel) nudge(side float64) {
	p.refreshPreview()
	key := p.keys[p.focus]
	if now := key.Value(&p.preview.Config); key.Numeric() {
		p.set(scaleOf(key).next(now, side))
	} else {
		p.set(strconv.FormatBool(now != "true"))
	}
	p.reveal = true
}

func (p *Panel) set(value string) {
	p.host.Set(configs.Override{Key: p.keys[p.focus].Name, Value: value})
	p.stalePreview, p.stalePaths = true, true
}

func (p *Panel) reset() {
	p.host.Reset(p.keys[p.focus].Name)
	p.stalePreview, p.stalePaths = true, true
}

func (p *Panel) save() {
	p.host.Save()
	p.stalePreview = true
}

func (p *Panel) refreshPreview() {
	if p.stalePreview {
		p.preview, p.stalePreview = p.host.Preview(p.trial...), false
	}
}

func (p *Panel) refreshPaths() {
	if p.stalePaths {
		p.paths, p.stalePaths = p.host.Foresee(p.trial...), false
	}
	if p.staleBefore {
		if p.before, p.staleBefore = p.paths, false; p.trial != nil {
			p.before = p.host.Foresee()
		}
	}
}
