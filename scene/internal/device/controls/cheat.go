package controls

import (
	"carom/ecs/frame"
	"carom/scene/internal/device/platform"
)

// cheatKeys work unless the player has bound them to something else. Outside cheat mode the game answers with a beep.
var cheatKeys = [platform.KeyCount]frame.Action{
	platform.KeyN: frame.NextLevel,
	platform.KeyP: frame.PreviousLevel,
	platform.KeyR: frame.RestartLevel,
	platform.KeyK: frame.RemoveBricks,
}

// maxJumpDigits is enough for any level number that people type.
const maxJumpDigits = 6

// levelJump is a level number being typed.
type levelJump struct{ number, digits int }

func (h *Hand) cheat(key platform.Key) {
	h.pending.Actions |= cheatKeys[key]
	digit, isDigit := key.Digit()
	switch jump := &h.jump; {
	case isDigit && !h.Cheating:
		h.pending.Actions |= frame.JumpToLevel
	case isDigit && jump.digits < maxJumpDigits:
		*jump = levelJump{jump.number*10 + digit, jump.digits + 1}
	case key == platform.KeyBackspace && jump.digits > 0:
		*jump = levelJump{jump.number / 10, jump.digits - 1}
	case key == platform.KeyEnter && jump.digits > 0:
		h.pending.Actions |= frame.JumpToLevel
		h.pending.Level, *jump = jump.number, levelJump{}
	}
}

// Typed returns the level number typed so far, if there is one.
func (h *Hand) Typed() (int, bool) { return h.jump.number, h.jump.digits > 0 }
