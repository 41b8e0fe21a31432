package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// release and commit are set with -ldflags "-X carom/cmd/internal/cli.commit=...". Without them, the build info serves.
var release, commit string

func version() string {
	var module, revision, modified string
	if info, ok := debug.ReadBuildInfo(); ok {
		module = info.Main.Version
		for _, setting := range info.Settings {
			switch {
			case setting.Key == "vcs.revision":
				revision = setting.Value
			case setting.Key == "vcs.modified" && setting.Value == "true":
				modified = ", modified"
			}
		}
	}
	return fmt.Sprintf("carom %s (commit %s, %s/%s)",
		cmp.Or(release, module), cmp.Or(commit, revision+modified, "unknown"), runtime.GOOS, runtime.GOARCH)
}
