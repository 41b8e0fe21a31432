package cli

import (
	"fmt"
	"os"
	"strings"
	"sync"

	"golang.org/x/term"
)

// progress counts up to so many steps on a terminal, and returns the function that takes one, from any goroutine.
// The libraries that draw a bar link in net/http, which costs the game 2 MiB of memory.
func progress(con *console, steps int) func() {
	if file, ok := con.err.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) || steps == 0 {
		return func() {}
	}
	var turn sync.Mutex
	done := -1
	step := func() {
		turn.Lock()
		defer turn.Unlock()
		done++
		line := fmt.Sprintf("playing: %d of %d", done, steps)
		if done == steps {
			line = strings.Repeat(" ", len(line))
		}
		fmt.Fprint(con.err, line, "\r")
	}
	step()
	return step
}
