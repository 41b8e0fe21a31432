package controls

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
)

func newHand(t *testing.T, pressed ...platform.Key) *Hand {
	t.Helper()
	settings := configs.Default().Settings
	hand := &Hand{Bindings: Bind(settings.Keys), Tuning: settings.Controls}
	for _, key := range pressed {
		hand.Handle(platform.Event{Kind: platform.Press, Key: key})
	}
	return hand
}

// total adds up the inputs of ticks that run in one frame.
func total(hand *Hand, ticks int, sticks platform.Sticks) (sum frame.Input) {
	for due := ticks; due > 0; due-- {
		in := hand.Next(due, sticks)
		sum = frame.Input{Move: sum.Move.Add(in.Move), Tilt: sum.Tilt + in.Tilt, Actions: sum.Actions | in.Actions}
	}
	return sum
}

func TestMouseTravelIsTheSameAtAnyFrameRate(t *testing.T) {
	for _, fps := range []int{20, 60, 144, 360} {
		hand := newHand(t)
		hand.Tuning.MouseSensitivity = 0.7
		var travel geom.Vec
		for i := range fps {
			hand.Handle(platform.Event{Kind: platform.Motion, By: geom.V(720/float64(fps), 360/float64(fps))})
			ticks := (i+1)*frame.TicksPerSecond/fps - i*frame.TicksPerSecond/fps
			travel = travel.Add(total(hand, ticks, platform.Sticks{}).Move)
		}
		assert.InDelta(t, 0, travel.Dist(geom.V(22.5, -11.25).Scale(0.7)), 0.001, "%d frames a second", fps)
	}
}

func TestMouseTravelIsSharedBetweenTheTicksOfAFrameButAClickIsNot(t *testing.T) {
	hand := newHand(t, platform.MouseLeft)
	hand.Handle(platform.Event{Kind: platform.Motion, By: geom.V(64, 0)})
	assert.Equal(t, frame.Input{Move: geom.V(1, 0), Actions: frame.Serve}, hand.Next(2, platform.Sticks{}))
	assert.Equal(t, frame.Input{Move: geom.V(1, 0)}, hand.Next(1, platform.Sticks{}))
	assert.Zero(t, hand.Next(1, platform.Sticks{}))
}

func TestEveryDeviceMovesAndTilts(t *testing.T) {
	wheel := newHand(t)
	wheel.Handle(platform.Event{Kind: platform.Scroll, By: geom.V(0, 6)})
	assert.InDelta(t, frame.MaxTilt, total(wheel, 2, platform.Sticks{}).Tilt, 0.001)

	for name, in := range map[string]frame.Input{
		"keys":   total(newHand(t, platform.KeyRight, platform.KeyUp, platform.KeyD), 60, platform.Sticks{}),
		"d-pad":  total(newHand(t, platform.PadRight, platform.PadUp, platform.PadRB), 60, platform.Sticks{}),
		"sticks": total(newHand(t), 60, platform.Sticks{Left: geom.V(0.8, 0.8), Right: geom.V(1, 0)}),
	} {
		assert.InDelta(t, 15.5, in.Move.X, 0.5, name)
		assert.InDelta(t, 15.5, in.Move.Y, 0.5, name)
		assert.Less(t, in.Tilt, -frame.MaxTilt, name)
	}
}

func TestAStickInItsDeadZoneDoesNothing(t *testing.T) {
	resting := platform.Sticks{Left: geom.V(0.1, -0.15), Right: geom.V(-0.19, 0)}
	assert.Zero(t, total(newHand(t), 60, resting))

	hand := newHand(t)
	hand.Tuning.DeadZone = 0
	assert.Positive(t, total(hand, 60, resting).Move.X)
}

func TestDroppingLetsGoOfKeysAndMovement(t *testing.T) {
	hand := newHand(t, platform.KeyLeft, platform.KeySpace)
	hand.Handle(platform.Event{Kind: platform.Motion, By: geom.V(500, 0)})
	hand.Drop()
	assert.Zero(t, total(hand, 10, platform.Sticks{}))
}

func TestDigitsThenEnterJumpOnlyInCheatMode(t *testing.T) {
	hand := newHand(t, platform.KeyG, platform.Key1, platform.Key9, platform.KeyBackspace, platform.Key2, platform.KeyEnter)
	assert.Equal(t, frame.Input{Actions: frame.ToggleCheat | frame.JumpToLevel, Level: 12}, hand.Next(1, platform.Sticks{}))

	honest := newHand(t, platform.Key7)
	_, typing := honest.Typed()
	assert.False(t, typing)
	assert.Equal(t, frame.JumpToLevel, honest.Next(1, platform.Sticks{}).Actions, "which the game answers with a beep")
}

func TestRebindingATakenKeySwapsTheTwo(t *testing.T) {
	bindings := newHand(t).Bindings
	assert.Equal(t, configs.Default().Settings.Keys, bindings.Settings())

	bindings.Rebind(Left, platform.KeyA)
	assert.EqualValues(t, "A, Pad Left", bindings.Settings().Left)
	assert.EqualValues(t, "Left, Pad LB", bindings.Settings().TiltLeft)
}

func TestAKeyNamedInTheFileIsTakenFromItsDefaultAction(t *testing.T) {
	keys := configs.Default().Settings.Keys
	keys.Left, keys.Up, keys.Pause = " a ,pad  left", "N", ""
	bindings := Bind(keys)

	assert.Equal(t, Left, bindings[platform.KeyA])
	assert.Equal(t, Left, bindings[platform.PadLeft])
	assert.Equal(t, Pause, bindings[platform.KeyEscape])

	hand := Hand{Bindings: bindings}
	hand.Handle(platform.Event{Kind: platform.Press, Key: platform.KeyN})
	assert.Zero(t, hand.Next(1, platform.Sticks{}).Actions, "a bound key is no longer a cheat key")
}

func TestTheConfigTakesTheNameOfEveryKeyAndNoOther(t *testing.T) {
	for key := platform.NoKey + 1; key < platform.KeyCount; key++ {
		require.NoError(t, configs.KeyList(key.String()).Validate())
	}
	_, err := configs.Load(configs.Sources{Set: []string{"settings.keys.up=W, Hyper"}})
	assert.ErrorContains(t, err, `settings.keys.up: "Hyper" is not a key`)
}

func TestTheServePromptNamesWhatIsBound(t *testing.T) {
	for list, want := range map[configs.KeyList][DeviceCount]string{
		"Space, Click, Pad A": {"Click or press Space to serve", "Click or press Space to serve", "Press A to serve", "Drag to move, tap to serve"},
		"W":                   {"Press W to serve", "Press W to serve", "Press W to serve", "Drag to move, tap to serve"},
		"Mouse 4, Pad X":      {"Mouse 4 to serve", "Mouse 4 to serve", "Press X to serve", "Drag to move, tap to serve"},
		"Mouse 4":             {"Mouse 4 to serve", "Mouse 4 to serve", "Mouse 4 to serve", "Drag to move, tap to serve"},
	} {
		bindings := Bind(configs.Bindings{Serve: list})
		for device := range DeviceCount {
			assert.Equal(t, want[device], bindings.ServePrompt(device))
		}
	}
}

func TestEachShiftCanHaveItsOwnActionAndPlainShiftIsBoth(t *testing.T) {
	apart, both := Bind(configs.Bindings{TiltLeft: "Left Shift", TiltRight: "right shift"}), Bind(configs.Bindings{Serve: "Shift"})
	assert.Equal(t, []Action{TiltLeft, TiltRight}, apart[platform.KeyLeftShift:platform.KeyRightShift+1])
	assert.Equal(t, []Action{Serve, Serve}, both[platform.KeyLeftShift:platform.KeyRightShift+1])
	assert.NoError(t, configs.KeyList("Shift, Ctrl, Alt").Validate())
}

func TestFingersServeTiltAndLevelWhateverIsBound(t *testing.T) {
	hand := Hand{Bindings: Bind(configs.Bindings{Mute: "A, S, D, Click"})}
	for _, key := range []platform.Key{platform.MouseLeft, platform.TouchLevel, platform.TouchTiltLeft} {
		hand.Handle(platform.Event{Kind: platform.Press, Key: key, Touch: true})
	}
	in := hand.Next(1, platform.Sticks{})
	assert.Equal(t, frame.Serve|frame.LevelPaddle, in.Actions)
	assert.Positive(t, in.Tilt)
}

func TestTheGuardLastsAsLongAsTheServesKeepComing(t *testing.T) {
	var guard ServeGuard
	bindings, click := newHand(t).Bindings, platform.Event{Kind: platform.Press, Key: platform.MouseLeft}
	assert.False(t, guard.Swallows(click, &bindings))
	guard.Raise()
	for range 20 {
		guard.Advance(300 * time.Millisecond)
		require.True(t, guard.Swallows(click, &bindings))
	}
	guard.Advance(serveGap)
	assert.False(t, guard.Swallows(click, &bindings))
}

func TestAnOldFileKeepsAKeyThatANewActionHasByDefault(t *testing.T) {
	keys := configs.Default().Settings.Keys
	usual := Bind(keys)
	assert.Equal(t, "F hurries the ball  ·  B calls the ball back", usual.AdriftPrompt(Mouse))
	assert.Equal(t, "RT hurries the ball  ·  X calls the ball back", usual.AdriftPrompt(Gamepad))

	keys.Serve, keys.Fullscreen = "B", "F"
	old := Bind(keys)
	assert.Equal(t, []Action{Serve, Fullscreen}, []Action{old[platform.KeyB], old[platform.KeyF]})
	assert.Equal(t, "Mouse 5 hurries the ball  ·  Mouse 4 calls the ball back", old.AdriftPrompt(Keyboard))
}

func TestEveryDeviceHurriesAndCallsBack(t *testing.T) {
	for action, events := range map[frame.Action][]platform.Event{
		frame.Hurry:    {{Key: platform.KeyF}, {Key: platform.MouseForward}, {Key: platform.PadRT}, {Key: platform.TouchHurry, Touch: true}},
		frame.CallBack: {{Key: platform.KeyB}, {Key: platform.MouseBack}, {Key: platform.PadX}, {Key: platform.TouchCallBack, Touch: true}},
	} {
		for _, event := range events {
			hand := Hand{Bindings: Bind(configs.Default().Settings.Keys)}
			event.Kind = platform.Press
			hand.Handle(event)
			assert.Equal(t, action, hand.Next(1, platform.Sticks{}).Actions, event.Key.String())
		}
	}
}
