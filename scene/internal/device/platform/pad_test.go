package platform

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/physics/geom"
)

func TestUnpluggingAPadLetsGoOfItsButtons(t *testing.T) {
	var tracked, reading pads
	reading.add(Sticks{Left: geom.V(1, 0)})
	reading.press(PadA, true)

	assert.Equal(t, []Event{{Kind: PadPlugged}, {Kind: Press, Key: PadA}}, tracked.update(reading, nil))
	assert.Empty(t, tracked.update(reading, nil))
	assert.Equal(t, []Event{{Kind: Release, Key: PadA}, {Kind: PadRemoved}}, tracked.update(pads{}, nil))
	assert.Zero(t, tracked.sticks)
}

func TestAnIdlePadDoesNotMaskTheOneInUse(t *testing.T) {
	var both pads
	both.add(Sticks{Left: geom.V(0, 1)})
	both.press(PadB, true)
	both.add(Sticks{Left: geom.V(0.05, 0)})
	both.press(PadB, false)

	assert.Equal(t, geom.V(0, 1), both.sticks.Left)
	assert.True(t, both.down[PadB-PadA])
}

func TestEveryKeyIsFoundByItsName(t *testing.T) {
	for key := NoKey + 1; key < KeyCount; key++ {
		found, _ := KeyNamed(key.String())
		assert.Equal(t, key, found)
	}
	found, _ := KeyNamed(" rightCLICK")
	assert.Equal(t, MouseRight, found)
}

func TestShiftInAFileIsBothShifts(t *testing.T) {
	assert.Equal(t, []Key{KeyLeftShift, KeyRightShift}, KeysNamed(" SHIFT"))
	assert.Equal(t, []Key{KeyRightAlt}, KeysNamed("right alt"))
	assert.Empty(t, KeysNamed(""))
}
