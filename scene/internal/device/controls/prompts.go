package controls

import (
	"cmp"
	"strings"

	"carom/scene/internal/device/platform"
)

// ServePrompt returns the line that says how to serve, for the device that the player used last.
func (b *Bindings) ServePrompt(device Device) string {
	switch name := b.promptKey(Serve, device); {
	case device == Touch:
		return "Drag to move, tap to serve"
	case name == "":
		return cmp.Or(b.Key(Serve, Mouse).String(), b.Key(Serve, Gamepad).String(), "Choose a key in Settings") + " to serve"
	case b[platform.MouseLeft] == Serve && device != Gamepad:
		return "Click or press " + name + " to serve"
	default:
		return "Press " + name + " to serve"
	}
}

// AdriftPrompt is [Bindings.ServePrompt] for a ball that is going nowhere. A touch screen has buttons that say it.
func (b *Bindings) AdriftPrompt(device Device) string {
	var offers []string
	offer := func(action Action, does string) {
		if name := cmp.Or(b.promptKey(action, device), b.Key(action, Mouse).String()); name != "" && device != Touch {
			offers = append(offers, name+does)
		}
	}
	offer(Hurry, " hurries the ball")
	offer(CallBack, " calls the ball back")
	return strings.Join(offers, "  ·  ")
}

// promptKey names an action's key or gamepad button. A player with a mouse gets the key, as a mouse may lack side buttons.
func (b *Bindings) promptKey(action Action, device Device) string {
	key := b.Key(action, Keyboard)
	if device == Gamepad {
		key = cmp.Or(b.Key(action, Gamepad), key)
	}
	return strings.TrimPrefix(key.String(), "Pad ")
}
