package cli

import (
	"carom/cmd/internal/trace"
	"carom/ecs/frame"
)

// traceFlag is embedded by the commands that can write a trace.
type traceFlag struct {
	Trace string `placeholder:"FILE" help:"Write a line of JSON for each tick to FILE, or to standard output for -."`
}

// tracer returns the function to call with each frame, which is nil without --trace.
func (f *traceFlag) tracer(con *console, files *outputs) (func(*frame.Frame) error, error) {
	if f.Trace == "-" {
		return trace.NewWriter(con.out).Write, nil
	}
	file, err := files.create("--trace", f.Trace)
	if file == nil {
		return nil, err
	}
	return trace.NewWriter(file).Write, nil
}
