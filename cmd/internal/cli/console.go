package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"carom/ecs/plugin"
	"carom/levels"
)

// console is where a command writes: results to out; warnings, errors and progress to err.
// Its methods make control characters harmless, as names and messages may come from anyone's files.
type console struct {
	out, err io.Writer
	// plugins are those of the program, which every game gets.
	plugins []plugin.Plugin
}

// printf writes a line of results.
func (c *console) printf(format string, args ...any) { writeLine(c.out, format, args...) }

// notef writes a line that is not a result.
func (c *console) notef(format string, args ...any) { writeLine(c.err, format, args...) }

// warnf writes a warning.
func (c *console) warnf(format string, args ...any) { c.notef("carom: warning: "+format, args...) }

// fail writes an error, one line for each of its lines.
func (c *console) fail(err error) {
	for line := range strings.SplitSeq(err.Error(), "\n") {
		c.notef("carom: %s", line)
	}
}

// json writes a result as one line of JSON.
func (c *console) json(result any) error {
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(result)
}

func writeLine(w io.Writer, format string, args ...any) {
	_, _ = fmt.Fprintln(w, levels.Printable(fmt.Sprintf(format, args...))) // see checkedWriter
}

// checkedWriter keeps the first failure, so that a command whose results were lost does not exit 0.
type checkedWriter struct {
	io.Writer
	err error
}

func (w *checkedWriter) Write(data []byte) (int, error) {
	n, err := w.Writer.Write(data)
	w.err = cmp.Or(w.err, err)
	return n, err
}

// counted returns "1 file" or "2 files".
func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
