//go:build !cgo || js

package cli

func (*shotCmd) Run(*console) error { return errNoWindow }
