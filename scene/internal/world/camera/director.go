package camera

import (
	"carom/ecs/frame"
	"carom/physics/geom"
)

// How long each move takes, in seconds.
const (
	swingSeconds = 0.45
	sweepSeconds = 1.2
	zoomSeconds  = 0.8
	tipSeconds   = 0.4
	// sweepSpeedUp is how many times faster a sweep ends once the ball is served.
	sweepSpeedUp = 3
)

// tipDegrees is how far the far end of the table seems to rise in a landslide.
const tipDegrees = 6

// Director moves the camera as a game goes on: it sweeps in as a level starts, zooms in where the last brick broke,
// and swings between the two views. While a ball is in play it moves unasked only to tip the table for a landslide.
type Director struct {
	// before and now are the moves at the last two frames.
	before, now moves
	lastBrick   geom.Vec
}

// moves is how much of each move the pose has, from 0 to 1.
type moves struct{ tilt, sweep, zoom, tip float64 }

// Cut starts anew, at a frame that does not carry on from the last.
func (d *Director) Cut(f *frame.Frame, tilted bool) {
	d.now = moves{tilt: oneIf(tilted)}
	if f.Phase == frame.Serving {
		d.now.sweep = max(0, 1-float64(f.Level.Ticks)*frame.TickSeconds/sweepSeconds)
	}
	d.before = d.now
}

// Observe takes in a frame that comes some seconds after the last.
func (d *Director) Observe(f *frame.Frame, seconds float64, tilted bool) {
	d.before = d.now
	m := &d.now
	m.tilt += geom.Clamp(oneIf(tilted)-m.tilt, -seconds/swingSeconds, seconds/swingSeconds)
	m.tip += geom.Clamp(oneIf(f.Active(frame.Landslide))-m.tip, -seconds/tipSeconds, seconds/tipSeconds)
	if m.sweep -= seconds / sweepSeconds; f.Phase == frame.Playing {
		m.sweep -= (sweepSpeedUp - 1) * seconds / sweepSeconds
	}
	m.sweep = max(m.sweep, 0)
	if f.Outcome == frame.Cleared && f.BricksLeft == 0 {
		m.zoom = min(1, m.zoom+seconds/zoomSeconds)
	}
	for _, event := range f.Events {
		switch {
		case event.Kind == frame.LevelStarted:
			d.lastBrick = geom.Vec{}
			d.Cut(f, tilted)
		case event.Kind == frame.BrickDestroyed && d.before.zoom == 0:
			d.lastBrick = event.At
		}
	}
}

// Settle ends the swing and the sweep at once, for a picture that will stand still.
func (d *Director) Settle(tilted bool) {
	d.now.tilt, d.now.sweep = oneIf(tilted), 0
	d.before = d.now
}

// Poses returns, a fraction of the way between the last two frames, the pose of play and the one that the moves make of it.
func (d *Director) Poses(blend float64) (home, moved Pose) {
	mix := func(before, now float64) float64 { return before + (now-before)*blend }
	home = Overhead.Towards(Tilted, ease(mix(d.before.tilt, d.now.tilt)))
	sweep := mix(d.before.sweep, d.now.sweep)
	afar := Pose{Target: geom.V(0, 4), Yaw: -42, Pitch: 26, Distance: 1.15 * home.Distance}
	near := Pose{Target: d.lastBrick, Yaw: 0.9 * d.lastBrick.X, Pitch: home.Pitch - 20, Distance: 0.45 * home.Distance}
	tipped := home
	tipped.Pitch += tipDegrees * ease(mix(d.before.tip, d.now.tip))
	return home, tipped.Towards(afar, sweep*sweep*sweep).Towards(near, ease(mix(d.before.zoom, d.now.zoom)))
}

func oneIf(on bool) float64 {
	if on {
		return 1
	}
	return 0
}
