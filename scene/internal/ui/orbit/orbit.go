// Package orbit lets a player take the camera, in a pause or a replay: by dragging and the wheel, by keys, by a
// gamepad's sticks, or with a few buttons on the screen.
package orbit

import (
	"math"
	"time"

	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/camera"
)

// Table is the picture that is being looked at.
type Table interface {
	// Home returns the camera's pose in play.
	Home() camera.Pose
	ToField(pixel canvas.Point) geom.Vec
}

// What one step of each control does.
const (
	degreesPerUnit   = 0.3 // of layout, dragged
	degreesPerKey    = 7.5
	degreesPerSecond = 100 // with a stick right over
	zoomPerNotch     = 0.87
	notchesPerSecond = 7
	// dragUnits is how far the pointer must go for a click to become a drag.
	dragUnits = 5
)

// Orbit is the camera in a player's hands.
type Orbit struct {
	table Table
	// The camera glides from shown to wanted. Both are zero while the game has the camera, and wanted is zero on the way back.
	shown, wanted camera.Pose

	pressed, dragged bool
	pointer          canvas.Point
	// unit and buttons are from when it was last drawn.
	unit    float64
	buttons [buttonCount]canvas.Rect
}

// New returns an orbit that has not been moved.
func New(table Table) *Orbit { return &Orbit{table: table, unit: 1} }

// Pose returns where the camera is, or zero if the game has it.
func (o *Orbit) Pose() camera.Pose { return o.shown }

// Taken reports whether the player has moved the camera, and not sent it back.
func (o *Orbit) Taken() bool { return o.wanted != camera.Pose{} }

// Return sends the camera gliding back to the game.
func (o *Orbit) Return() { o.wanted, o.pressed = camera.Pose{}, false }

// Drop gives the camera back at once.
func (o *Orbit) Drop() {
	o.Return()
	o.shown = camera.Pose{}
}

// Advance lets time pass, with the sticks held, and reports whether the camera moved. It jumps unless it may glide.
func (o *Orbit) Advance(elapsed time.Duration, sticks platform.Sticks, glide bool) bool {
	const rate, longest, arrived = 14, 1.0 / 30, 0.02 // the first frame after a rest must not take all of a glide
	seconds := min(elapsed.Seconds(), longest)
	if sticks != (platform.Sticks{}) {
		o.turn(sticks.Right.Scale(degreesPerSecond * seconds))
		o.zoom(sticks.Left.Y*notchesPerSecond*seconds, o.wanted.Target)
	}
	if o.shown == o.wanted {
		return false
	}
	goal := o.wanted
	if !o.Taken() {
		goal = o.table.Home()
	}
	o.shown = o.shown.Towards(goal, 1-math.Exp(-rate*seconds))
	if !glide || o.shown.Eye().Sub(goal.Eye()).Len() < arrived {
		o.shown = o.wanted
	}
	return true
}

// Result is what an event came to.
type Result uint8

// The results.
const (
	Unused Result = iota
	Used
	// Clicked is a press and release on the table with no drag between.
	Clicked
	// Done is a press of that button.
	Done
)

// Handle acts on an event. The arrow keys are left to the caller, who may pass them to [Orbit.Step].
func (o *Orbit) Handle(event platform.Event) Result {
	switch {
	case event.Kind == platform.Scroll:
		o.zoom(event.By.Y, o.table.ToField(event.At))
	case event.Kind == platform.Press && event.Key == platform.MouseLeft:
		return o.press(event.At)
	case event.Kind == platform.Point && o.pressed:
		o.dragTo(event.At)
	case event.Kind == platform.Release && event.Key == platform.MouseLeft && o.pressed:
		if o.pressed = false; !o.dragged {
			return Clicked
		}
	case event.Kind == platform.FocusLost:
		o.pressed = false
		return Unused
	case event.Pressed():
		return o.key(event.Key)
	default:
		return Unused
	}
	return Used
}

// Dragging reports whether the pointer is held down on the table.
func (o *Orbit) Dragging() bool { return o.pressed }

var keySteps = map[platform.Key]geom.Vec{platform.KeyA: {X: -1}, platform.KeyD: {X: 1}, platform.KeyW: {Y: 1}, platform.KeyS: {Y: -1}}

func (o *Orbit) key(key platform.Key) Result {
	switch step, turns := keySteps[key]; {
	case turns:
		o.Step(step)
	case key == platform.KeyPageUp:
		o.zoom(1, o.wanted.Target)
	case key == platform.KeyPageDown:
		o.zoom(-1, o.wanted.Target)
	case key == platform.KeyR, key == platform.PadY:
		o.Return()
	default:
		return Unused
	}
	return Used
}

// Step moves the camera round the table as a key does: x to the right, and y up.
func (o *Orbit) Step(direction geom.Vec) { o.turn(direction.Scale(degreesPerKey)) }

func (o *Orbit) press(at canvas.Point) Result {
	switch {
	case o.buttons[farther].Contains(at):
		o.zoom(-2, o.wanted.Target)
	case o.buttons[nearer].Contains(at):
		o.zoom(2, o.wanted.Target)
	case o.buttons[reset].Contains(at):
		o.Return()
	case o.buttons[done].Contains(at):
		return Done
	default:
		o.pressed, o.dragged, o.pointer = true, false, at
	}
	return Used
}

// dragTo pulls the table round, so the camera goes the other way.
func (o *Orbit) dragTo(at canvas.Point) {
	by := at.Sub(o.pointer).Scale(1 / o.unit)
	if o.dragged = o.dragged || by.Len() >= dragUnits; o.dragged {
		o.turn(geom.V(-by.X, by.Y).Scale(degreesPerUnit))
		o.pointer = at
	}
}

func (o *Orbit) take() {
	if o.shown == (camera.Pose{}) {
		o.shown = o.table.Home()
	}
	if !o.Taken() {
		o.wanted = o.shown
	}
}

func (o *Orbit) turn(degrees geom.Vec) {
	o.take()
	o.wanted.Yaw += degrees.X
	o.wanted.Pitch = geom.Clamp(o.wanted.Pitch+degrees.Y, camera.LowestPitch, camera.HighestPitch)
}

// zoom goes in towards a place, or comes out towards the view of the whole table.
func (o *Orbit) zoom(notches float64, towards geom.Vec) {
	o.take()
	pose, home := &o.wanted, o.table.Home()
	was := pose.Distance
	pose.Distance = geom.Clamp(was*math.Pow(zoomPerNotch, notches), camera.Nearest, camera.Farthest)
	if notches > 0 {
		const right, top = levels.FieldWidth / 2, levels.FieldHeight / 2
		pose.Target = geom.V(geom.Clamp(towards.X, -right, right), geom.Clamp(towards.Y, -top, top)).Lerp(pose.Target, pose.Distance/was)
	} else if notches < 0 {
		pose.Target = pose.Target.Lerp(home.Target, (pose.Distance-was)/max(home.Distance-was, pose.Distance-was, 1e-9))
	}
}
