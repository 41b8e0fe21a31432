//go:build cgo || js

package scene

import (
	"fmt"
	"runtime"
	"time"

	"carom/configs"
	"carom/ecs/frame"
	"carom/scene/internal/device/controls"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/menu"
)

// Signals are what a [Window.Poll] found that the program must answer.
type Signals struct {
	// Close is the window's close button.
	Close bool
	// Away is set when the player has gone: the window lost the focus, or the gamepad in use was unplugged.
	Away bool
	// Minimised is set for as long as nothing can be seen.
	Minimised bool
}

// Poll reads the devices and works the open page, whose items are carried out before it returns.
func (w *Window) Poll(elapsed time.Duration) (signals Signals) {
	w.pointer.Advance(elapsed)
	for _, event := range w.surface.Poll() {
		w.handleAlways(event, &signals)
		if !w.serveGuard.Swallows(event, &w.hand.Bindings) {
			w.route(event)
		}
		w.applyChanges()
	}
	w.serveGuard.Advance(elapsed)
	w.menu.Advance(elapsed, w.moveCamera(elapsed, w.surface.Sticks()))
	w.applyChanges()
	w.toasts.Advance(elapsed)
	signals.Minimised = w.surface.Minimised()
	w.sound.SetHidden(signals.Minimised)
	return signals
}

// Input returns what the player does in the next tick, of the ticksDue that are about to run.
// While a page is open, or the player only watches, it holds nothing that works the paddle.
func (w *Window) Input(ticksDue int) frame.Input {
	in := w.hand.Next(ticksDue, w.surface.Sticks())
	if w.role != Steering || w.page != nil {
		return frame.Input{Actions: in.Actions &^ (frame.Serve | frame.LevelPaddle | frame.Hurry | frame.CallBack), Level: in.Level}
	}
	return in
}

// handleAlways deals with the events that mean the same whatever is showing.
func (w *Window) handleAlways(event platform.Event, signals *Signals) {
	was := w.menu.Device
	switch event.Kind {
	case platform.Press:
		w.menu.Device = controls.DeviceOf(event.Key)
	case platform.Point, platform.Motion:
		w.menu.Device = controls.Mouse
		if w.settings.Controls.Pointer == configs.PointerAuto && w.pointer.Observe(event) {
			w.Toast("This pointer reports places, as a tablet does, so the paddle now goes where it points")
		}
	case platform.Redraw:
		w.settings.Video.Fullscreen = w.surface.Fullscreen() // a browser leaves it by itself, on Esc
	case platform.CloseAsked:
		signals.Close = true
	case platform.FocusLost:
		w.hand.Drop()
		signals.Away = true
	case platform.PadPlugged:
		w.gamepads++
		w.Toast("Gamepad connected")
	case platform.PadRemoved:
		w.gamepads--
		w.Toast("Gamepad disconnected")
		signals.Away = signals.Away || was == controls.Gamepad
	case platform.PadUnmapped:
		w.warn(fmt.Errorf("the buttons of the gamepad %q are not known, so it does nothing%s", event.Name, mappingAdvice()))
	case platform.BadPadMapping:
		w.warn(fmt.Errorf("SDL_GAMECONTROLLERCONFIG: %.40q is left out; a line is 32 hex digits, a name and the buttons, with commas between", event.Name))
	default:
	}
	if event.Touch {
		w.menu.Device = controls.Touch
	}
	w.stale = w.stale || event.Kind == platform.Redraw || w.menu.Device != was
}

func mappingAdvice() string {
	if runtime.GOOS == "js" {
		return " in this browser"
	}
	return "; put its line from SDL's GameControllerDB in SDL_GAMECONTROLLERCONFIG"
}

func (w *Window) pointerMode() platform.PointerMode {
	switch pointer := w.settings.Controls.Pointer; {
	case w.role != Steering || w.page != nil:
		return platform.Free
	case pointer == configs.PointerAbsolute, pointer == configs.PointerAuto && w.pointer.Absolute():
		return platform.Hidden
	}
	return platform.Captured
}

// route offers an event to the page or the tool, then to the shortcuts, and then to the hand.
func (w *Window) route(event platform.Event) {
	_, jumping := w.hand.Typed()
	_, overGame := w.page.(*menu.Dialog)
	switch {
	case event.Key == platform.KeyEnter && event.Mods == platform.Alt: // which every page and tool would take for Enter
		w.shortcut(event)
		return
	case jumping && event.Key == platform.KeyEnter:
	case w.routeToOrbit(event), w.routeToDebug(event):
		return
	case w.page != nil:
		// Cheat keys reach the game from under an overlay, so that G can revive a finished one.
		if w.menu.Handle(event) || w.shortcut(event) || !overGame || event.Kind != platform.Press {
			return
		}
	case w.tool != nil:
		if w.stale = true; !w.tool.handle(event) {
			w.shortcut(event)
		}
		return
	case w.shortcut(event):
		return
	}
	w.steer(event)
}

// steer passes an event to the paddle's controls.
func (w *Window) steer(event platform.Event) {
	typed, jumping := w.hand.Typed()
	if event.Kind == platform.Point && w.pointerMode() == platform.Hidden {
		w.hand.Aim(w.renderer.ToField(event.At), w.paddle)
	}
	w.hand.Handle(event)
	number, still := w.hand.Typed()
	w.stale = w.stale || number != typed || still != jumping
}

// shortcut works the keys that change the window and not the game, and reports whether the event was one.
func (w *Window) shortcut(event platform.Event) bool {
	if event.Kind != platform.Press {
		return false
	}
	switch video, sound := &w.settings.Video, &w.settings.Sound; w.hand.Bindings.ActionOf(event) {
	case controls.Camera:
		video.TiltedCamera = !video.TiltedCamera
	case controls.Fullscreen:
		video.Fullscreen = !w.surface.Fullscreen()
	case controls.Mute:
		if sound.Muted = !sound.Muted; sound.Muted {
			w.Toast("Sound off")
		} else {
			w.Toast("Sound on")
		}
	case controls.Screenshot:
		w.screenshotDue = w.options.Screenshot != nil
	default:
		return false
	}
	return true
}
