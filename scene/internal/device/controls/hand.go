package controls

import (
	"math"
	"slices"

	"carom/configs"
	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
)

const (
	// unitsPerCount sends the paddle across the field in 1280 counts of the mouse.
	unitsPerCount = 1.0 / 32
	// A key starts the paddle slowly enough to place it with a tap, and soon has it at full speed. In u/s and seconds.
	keySlowest, keyFastest, keyRamp = 10.0, 36.0, 0.2
	stickFastest                    = 44.0 // u/s
	tiltPerNotch                    = frame.MaxTilt / 6
	tiltPerSecond                   = frame.MaxTilt * 3
)

// Hand gathers what the player does between ticks, and turns it into one Input a tick.
type Hand struct {
	Bindings Bindings
	Tuning   configs.Controls
	// Cheating is whether the game is in cheat mode, where digits are kept for a jump.
	Cheating bool

	held    [platform.KeyCount]Action
	heldFor geom.Vec // seconds that keys have pushed along each axis, signed as the push
	pending frame.Input
	jump    levelJump
	// aim is where an absolute pointer last was on the field, and aimTicks how much longer that counts.
	aim      geom.Vec
	aimTicks int
}

var gameActions = [ActionCount]frame.Action{
	LevelPaddle: frame.LevelPaddle, Serve: frame.Serve, Pause: frame.Pause, Cheat: frame.ToggleCheat,
	Hurry: frame.Hurry, CallBack: frame.CallBack,
}

// Handle takes in one event of play.
func (h *Hand) Handle(event platform.Event) {
	switch event.Kind {
	case platform.Motion:
		travel := event.By.Scale(unitsPerCount * h.Tuning.MouseSensitivity)
		h.pending.Move = h.pending.Move.Add(geom.V(travel.X, -travel.Y))
	case platform.Scroll:
		h.pending.Tilt += event.By.Y * tiltPerNotch
	case platform.Press:
		if action := h.Bindings.ActionOf(event); action != NoAction {
			h.held[event.Key] = action
			h.pending.Actions |= gameActions[action]
			if action == Cheat { // the next keys may come before the game has answered
				h.Cheating, h.jump = !h.Cheating, levelJump{}
			}
		} else {
			h.cheat(event.Key)
		}
	case platform.Repeat: // for a key held since before a pause, there is no Press
		h.held[event.Key] = h.Bindings.ActionOf(event)
	case platform.Release:
		h.held[event.Key] = NoAction
	default:
	}
}

// Drop forgets every held key and all movement not yet passed on, as when a menu opens or focus is lost.
func (h *Hand) Drop() { *h = Hand{Bindings: h.Bindings, Tuning: h.Tuning, Cheating: h.Cheating} }

// Next returns the Input for the next of ticksDue ticks that run now. The mouse's travel is shared evenly between
// them, so that the paddle's speed, and with it the english, is the hand's at any frame rate.
func (h *Hand) Next(ticksDue int, sticks platform.Sticks) frame.Input {
	h.aimTicks = max(h.aimTicks-1, 0)
	share := 1 / float64(max(ticksDue, 1))
	in := h.pending
	in.Move, in.Tilt = in.Move.Scale(share), in.Tilt*share
	in = in.Rounded()
	h.pending = frame.Input{Move: h.pending.Move.Sub(in.Move), Tilt: h.pending.Tilt - in.Tilt}
	if ticksDue <= 1 {
		h.pending.Move = h.pending.Move.Limit(frame.InputStep) // movement beyond an Input's range is discarded
	}

	velocity := geom.V(keySpeed(&h.heldFor.X, h.axis(Left, Right)), keySpeed(&h.heldFor.Y, h.axis(Down, Up))).
		Add(stickPush(sticks.Left, h.Tuning.DeadZone).Scale(stickFastest))
	turn := h.axis(TiltRight, TiltLeft) - stickPush(sticks.Right, h.Tuning.DeadZone).X
	in.Move = in.Move.Add(velocity.Scale(frame.TickSeconds))
	in.Tilt += turn * tiltPerSecond * frame.TickSeconds
	return in.Rounded()
}

// axis returns -1, 0 or 1 for the keys held.
func (h *Hand) axis(less, more Action) float64 {
	var down, up float64
	if slices.Contains(h.held[:], less) {
		down = 1
	}
	if slices.Contains(h.held[:], more) {
		up = 1
	}
	return up - down
}

// keySpeed advances the time that a key has been held by a tick, and returns the speed for that time.
func keySpeed(heldFor *float64, push float64) float64 {
	if *heldFor*push <= 0 {
		*heldFor = 0
	}
	*heldFor += push * frame.TickSeconds
	return push * (keySlowest + (keyFastest-keySlowest)*min(math.Abs(*heldFor)/keyRamp, 1))
}

// stickPush returns a stick's push, from 0 at the edge of the dead zone to 1, curved to leave room for fine work.
func stickPush(stick geom.Vec, deadZone float64) geom.Vec {
	push := geom.Clamp((stick.Len()-deadZone)/(1-deadZone), 0, 1)
	return stick.WithLen(push * math.Sqrt(push))
}
