// Package controls turns the mouse, keys and gamepads into the game's Input.
package controls

import (
	"strings"

	"carom/configs"
	"carom/scene/internal/device/platform"
)

// Action is something that a player can put on a key.
type Action uint8

// The actions, in the order that menus list them.
const (
	NoAction Action = iota
	Left
	Right
	Up
	Down
	TiltLeft
	TiltRight
	LevelPaddle
	Serve
	Hurry
	CallBack
	Pause
	Camera
	Mute
	Fullscreen
	Screenshot
	Cheat

	// ActionCount is one more than the last action.
	ActionCount
)

var labels = [ActionCount]string{
	Left: "Move left", Right: "Move right", Up: "Move up", Down: "Move down",
	TiltLeft: "Tilt left", TiltRight: "Tilt right", LevelPaddle: "Level the paddle", Serve: "Serve, fire", Pause: "Pause",
	Hurry: "Hurry the ball", CallBack: "Call it back",
	Camera: "Camera", Mute: "Mute", Fullscreen: "Fullscreen", Screenshot: "Screenshot", Cheat: "Cheat mode",
}

// String returns the action's label in menus.
func (a Action) String() string { return labels[a] }

// settingsOf returns each action's entry in the [keys] table.
func settingsOf(k *configs.Bindings) [ActionCount]*configs.KeyList {
	return [ActionCount]*configs.KeyList{
		Left: &k.Left, Right: &k.Right, Up: &k.Up, Down: &k.Down,
		TiltLeft: &k.TiltLeft, TiltRight: &k.TiltRight, LevelPaddle: &k.LevelPaddle, Serve: &k.Serve, Pause: &k.Pause,
		Hurry: &k.Hurry, CallBack: &k.CallBack,
		Camera: &k.Camera, Mute: &k.Mute, Fullscreen: &k.Fullscreen, Screenshot: &k.Screenshot, Cheat: &k.Cheat,
	}
}

// Device is a kind of thing with buttons.
type Device uint8

// The devices.
const (
	Keyboard Device = iota
	Mouse
	Gamepad
	Touch
	DeviceCount

	// Bindable is the number of devices whose buttons a player can assign, which are those before Touch.
	Bindable = Touch
)

// DeviceOf returns the device that a key is on.
func DeviceOf(key platform.Key) Device {
	switch {
	case key.OnMouse():
		return Mouse
	case key.OnPad():
		return Gamepad
	}
	return Keyboard
}

// Bindings says which action each key does. An action may have many keys, but a key has one action.
type Bindings [platform.KeyCount]Action

var touchBindings = Bindings{
	platform.MouseLeft: Serve, platform.TouchPause: Pause,
	platform.TouchTiltLeft: TiltLeft, platform.TouchLevel: LevelPaddle, platform.TouchTiltRight: TiltRight,
	platform.TouchHurry: Hurry, platform.TouchCallBack: CallBack,
}

// ActionOf returns what the key of an event does.
func (b *Bindings) ActionOf(event platform.Event) Action {
	switch {
	case event.Touch:
		return touchBindings[event.Key]
	case event.Key == platform.KeyEnter && event.Mods == platform.Alt:
		return Fullscreen
	}
	return b[event.Key]
}

// Bind reads the [keys] table. A key listed twice goes to the action that does not have it by default,
// so that a file need only name what it changes.
func Bind(keys configs.Bindings) (bindings Bindings) {
	defaults := configs.Default().Settings.Keys
	lists, usual := settingsOf(&keys), settingsOf(&defaults)
	for action := NoAction + 1; action < ActionCount; action++ {
		for name := range strings.SplitSeq(string(*lists[action]), ",") {
			for _, key := range platform.KeysNamed(name) {
				if bindings[key] == NoAction || *lists[action] != *usual[action] {
					bindings[key] = action
				}
			}
		}
	}
	bindings[platform.KeyEscape] = Pause // whatever else is changed, there is a way out
	return bindings
}

// Key returns the action's first key on a device, or NoKey. Esc, which cannot be taken from Pause, comes last.
func (b *Bindings) Key(action Action, device Device) platform.Key {
	first := platform.NoKey
	for key := platform.KeyCount - 1; key > platform.NoKey; key-- {
		if b[key] == action && DeviceOf(key) == device && (key != platform.KeyEscape || first == platform.NoKey) {
			first = key
		}
	}
	return first
}

// Rebind makes key the action's one key on its device. It returns the other action that had the key, if one did.
// That gets the old key in exchange, and so is left without one if there was none to give.
func (b *Bindings) Rebind(action Action, key platform.Key) (displaced Action) {
	device, other := DeviceOf(key), b[key]
	old := b.Key(action, device)
	b.Unbind(action, device)
	b[key] = action
	if other == action {
		return NoAction
	}
	if old != platform.NoKey && old != platform.KeyEscape {
		b[old] = other
	}
	return other
}

// Unbind takes away the action's keys on a device.
func (b *Bindings) Unbind(action Action, device Device) {
	for key := b.Key(action, device); key != platform.NoKey; key = b.Key(action, device) {
		b[key] = NoAction
	}
}

// Settings returns the bindings as the [keys] table.
func (b *Bindings) Settings() configs.Bindings {
	var keys configs.Bindings
	var names [ActionCount][]string
	for key, action := range b {
		names[action] = append(names[action], platform.Key(key).String())
	}
	for action, list := range settingsOf(&keys) {
		if list != nil {
			*list = configs.KeyList(strings.Join(names[action], ", "))
		}
	}
	return keys
}
