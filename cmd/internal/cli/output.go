package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"carom/cmd/internal/trace"
	"carom/ecs/frame"
)

// outputs are the files that a command writes as it runs.
type outputs struct {
	// taken are the paths that it reads or already writes, which a slip of the keyboard must not overwrite.
	taken []string
	files []*os.File
}

// claim reserves the path that a flag names.
func (o *outputs) claim(flag, path string) error {
	if slices.ContainsFunc(o.taken, func(other string) bool { return other == path || sameFile(other, path) }) {
		return wrongCall{fmt.Errorf("%s: this command already uses %s; name another file", flag, path)}
	}
	o.taken = append(o.taken, path)
	return nil
}

// create opens the file that a flag names. It returns nil if the flag was not given.
func (o *outputs) create(flag, path string) (io.Writer, error) {
	if path == "" {
		return nil, nil
	}
	if err := o.claim(flag, path); err != nil {
		return nil, err
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	o.files = append(o.files, file)
	return file, nil
}

// close closes the files, and adds any failure to a command's error.
func (o *outputs) close(err *error) {
	for _, file := range o.files {
		*err = errors.Join(*err, file.Close())
	}
}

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
