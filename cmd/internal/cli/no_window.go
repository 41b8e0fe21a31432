//go:build !cgo || js

package cli

import (
	"errors"
	"fmt"

	"carom/ecs/frame"
	"carom/ecs/replay"
)

var errNoWindow = errors.New(`this build has no window, as it was made with CGO_ENABLED=0: "make play" builds one that has, and "carom --help" lists what works here`)

func (*playCmd) Run(*console) error { return errNoWindow }

func (*editCmd) Run(*console) error { return errNoWindow }

func (*shotCmd) Run(*console) error { return errNoWindow }

func (*replayCmd) watch(*console, *replay.Recording, int, *outputs, func(*frame.Frame) error) error {
	return fmt.Errorf("%w\n--verify, --json and --plot need no window", errNoWindow)
}
