package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"golang.org/x/term"
)

// progress shows a bar of so many steps, and returns the function that takes one, from any goroutine.
// It shows nothing unless standard error is a terminal.
func progress(con *console, steps int) (step func()) {
	if file, ok := con.err.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) || steps == 0 {
		return func() {}
	}
	return progressBar(con.err, steps)
}

// progressBar draws one line over and over, and wipes it at the last step.
// The libraries that do this link in net/http, which costs the game 2 MiB of memory.
func progressBar(terminal io.Writer, steps int) (step func()) {
	const width = 30
	var turn sync.Mutex
	done := -1
	step = func() {
		turn.Lock()
		defer turn.Unlock()
		done++
		line := fmt.Sprintf("playing [%-*s] %d of %d", width, strings.Repeat("#", width*done/steps), done, steps)
		if done == steps {
			line = strings.Repeat(" ", len(line))
		}
		fmt.Fprint(terminal, line, "\r")
	}
	step()
	return step
}
