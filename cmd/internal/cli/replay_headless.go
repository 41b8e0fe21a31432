//go:build !cgo || js

package cli

import (
	"fmt"

	"carom/ecs/frame"
	"carom/ecs/replay"
)

func (*replayCmd) watch(*console, *replay.Recording, func(*frame.Frame) error) error {
	return fmt.Errorf("%w\n--verify and --json need no window", errNoWindow)
}
