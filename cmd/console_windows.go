package cmd

import (
	"os"
	"strings"
	"unsafe"

	"golang.org/x/sys/windows"

	"carom/cmd/internal/cli"
	"carom/ecs/plugin"
)

var kernel32 = windows.NewLazySystemDLL("kernel32.dll")

// run works as a console program from a terminal. Started from Explorer, it closes the console that Windows opened
// for it, and shows any error in a box, which stays until it is read.
func run(args []string, plugins []plugin.Plugin) (exitCode int) {
	var processes [2]uint32
	sharing, _, _ := kernel32.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&processes)), uintptr(len(processes)))
	if sharing != 1 || len(args) > 0 {
		return cli.Main(args, os.Stdout, os.Stderr, plugins...)
	}

	_, _, _ = kernel32.NewProc("FreeConsole").Call()
	var said strings.Builder
	if exitCode = cli.Main(args, &said, &said, plugins...); exitCode != 0 {
		text, _ := windows.UTF16PtrFromString(said.String())
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Carom"), windows.MB_ICONERROR)
	}
	return exitCode
}
