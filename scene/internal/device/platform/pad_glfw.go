//go:build cgo && !js

package platform

import (
	"os"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"carom/physics/geom"
)

// findJoysticks lists the gamepads now, and again whenever one is plugged in or out.
func (w *Window) findJoysticks() {
	for line := range strings.Lines(os.Getenv("SDL_GAMECONTROLLERCONFIG")) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' && !addMapping(line) {
			w.post(Event{Kind: BadPadMapping, Name: line})
		}
	}
	notice := func(joystick glfw.Joystick, what glfw.PeripheralEvent) {
		// Touchpads and motion sensors are joysticks too, and nobody means to play with those.
		const fewestButtons = 6
		w.joysticks[joystick] = what == glfw.Connected && joystick.IsGamepad()
		if what == glfw.Connected && !w.joysticks[joystick] && len(joystick.GetAxes()) >= 2 && len(joystick.GetButtons()) >= fewestButtons {
			w.post(Event{Kind: PadUnmapped, Name: joystick.GetName()})
		}
	}
	for joystick := glfw.Joystick1; joystick <= glfw.JoystickLast; joystick++ {
		if joystick.Present() {
			notice(joystick, glfw.Connected)
		}
	}
	glfw.SetJoystickCallback(notice)
}

// addMapping hands GLFW one line of SDL's database, and reports whether it was one.
func addMapping(line string) bool {
	const idLength, longestName = 32, 127
	// GLFW would keep an error for the next call to panic with, so it gets no line that it would refuse.
	fields := strings.SplitN(line, ",", 3)
	if len(fields) < 3 || len(fields[0]) != idLength || strings.Trim(fields[0], "0123456789abcdefABCDEF") != "" || len(fields[1]) > longestName {
		return false
	}
	if id := fields[0]; id[12:16] == "0000" && id[20:24] == "0000" { // newer SDLs put a checksum of the name where GLFW has zeros
		line = id[:4] + "0000" + line[8:]
	}
	return glfw.UpdateGamepadMappings(line)
}

var padButtons = [...]Key{
	glfw.ButtonA: PadA, glfw.ButtonB: PadB, glfw.ButtonX: PadX, glfw.ButtonY: PadY,
	glfw.ButtonLeftBumper: PadLB, glfw.ButtonRightBumper: PadRB, glfw.ButtonLeftThumb: PadLS, glfw.ButtonRightThumb: PadRS,
	glfw.ButtonBack: PadBack, glfw.ButtonStart: PadStart, glfw.ButtonGuide: PadStart,
	glfw.ButtonDpadUp: PadUp, glfw.ButtonDpadDown: PadDown, glfw.ButtonDpadLeft: PadLeft, glfw.ButtonDpadRight: PadRight,
}

func (w *Window) readPads() (now pads) {
	for joystick, isPad := range w.joysticks {
		if !isPad {
			continue
		}
		state := glfw.Joystick(joystick).GetGamepadState()
		if state == nil {
			continue
		}
		for i, button := range padButtons {
			now.press(button, state.Buttons[i] == glfw.Press)
		}
		// A trigger rests at -1, so 0 is half pulled.
		now.press(PadLT, state.Axes[glfw.AxisLeftTrigger] > 0)
		now.press(PadRT, state.Axes[glfw.AxisRightTrigger] > 0)
		stick := func(x, y glfw.GamepadAxis) geom.Vec { return geom.V(float64(state.Axes[x]), -float64(state.Axes[y])) }
		now.add(Sticks{Left: stick(glfw.AxisLeftX, glfw.AxisLeftY), Right: stick(glfw.AxisRightX, glfw.AxisRightY)})
	}
	return now
}
