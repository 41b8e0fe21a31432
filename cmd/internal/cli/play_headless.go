//go:build !cgo || js

package cli

import "errors"

var errNoWindow = errors.New(`this build has no window, as it was made with CGO_ENABLED=0: "make play" builds one that has, and "carom --help" lists what works here`)

func (*playCmd) Run(*console) error { return errNoWindow }

func (*editCmd) Run(*console) error { return errNoWindow }
