//go:build !cgo || js

package cli

import (
	"fmt"

	"carom/ecs/frame"
	"carom/ecs/replay"
)

func (*replayCmd) watch(*console, *replay.Recording, int, *outputs, func(*frame.Frame) error) error {
	return fmt.Errorf("%w\n--verify, --json and --plot need no window", errNoWindow)
}
