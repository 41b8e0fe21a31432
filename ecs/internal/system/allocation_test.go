// Chipmunk's assertions allocate, so this cannot hold under the debug tag.
//go:build !debug

package system_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/ecs/frame"
)

func TestWaitingToServeAllocatesNothing(t *testing.T) {
	g := start(t)
	g.RunFor(second)

	assert.Zero(t, testing.AllocsPerRun(frame.TicksPerSecond, func() { g.Game().Step(frame.Input{}) }))
}
