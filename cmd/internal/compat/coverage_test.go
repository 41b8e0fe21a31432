package compat

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/replay"
	"carom/levels"
)

// coverage is a set of the things that recorded games show, each in words.
type coverage map[string]bool

func (c coverage) add(what string, which any) { c[fmt.Sprint(what, " ", which)] = true }

func (c coverage) sorted() []string { return slices.Sorted(maps.Keys(c)) }

// verify simulates a recorded game again, and returns what happened in it.
func verify(t *testing.T, file []byte) coverage {
	t.Helper()
	recording, err := replay.Parse(file)
	require.NoError(t, err)
	if caveats := recording.Caveats(); len(caveats) > 0 {
		require.Empty(t, os.Getenv("MAKELEVEL"), "make builds the same game on every CPU, but %v", caveats)
		t.Skip(caveats)
	}

	seen := coverage{}
	require.NoError(t, recording.Verify(func(f *frame.Frame) error {
		seen.watch(f)
		return nil
	}))
	for _, mark := range recording.Marks() {
		if mark&replay.Changed != 0 {
			seen.add("live", "change")
		}
	}
	physics := recordedPhysics(t, file)
	for _, preset := range configs.Presets() {
		if config, _ := configs.Load(configs.Sources{Preset: preset}); config.Physics == physics {
			seen.add("preset", preset)
		}
	}
	return seen
}

func (c coverage) watch(f *frame.Frame) {
	c.add("phase", f.Phase)
	for i := range f.Joints {
		c.add("joint", f.Joints[i].Kind)
	}
	for _, event := range f.Events {
		c.add("event", event.Kind)
		switch event.Kind {
		case frame.BrickHit, frame.BrickDestroyed:
			// A bumper has shown what it does only once it has kicked, and a wafer once it is eaten.
			kind := event.Brick.Kind()
			if event.Kind == frame.BrickDestroyed || !kind.Has(levels.PaddleOnly) && kind.Effect != levels.PushBall {
				c.add("brick", event.Brick)
			}
		case frame.BallKicked:
			c.add("brick", event.Brick)
		case frame.HazardReleased:
			c.add("hazard", event.Hazard)
		case frame.PickupCaught:
			c.add("pickup", event.Pickup)
		case frame.EffectStarted:
			c.add("effect", event.Effect)
		case frame.BonusEarned:
			c.add("bonus", event.Bonus)
		case frame.LifeLost:
			c.add("loss", event.Cause)
		default:
		}
	}
}

// recordedPhysics reads the setup chunk, which follows the signature, the version and its own head.
func recordedPhysics(t *testing.T, file []byte) configs.Physics {
	t.Helper()
	const start = 7 + 1 + 32
	var setup struct{ Config []string }
	require.NoError(t, json.NewDecoder(flate.NewReader(bytes.NewReader(file[start:]))).Decode(&setup))
	config, err := configs.Load(configs.Sources{Set: setup.Config})
	require.NoError(t, err)
	return config.Physics
}
