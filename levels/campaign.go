package levels

import (
	"embed"
	"io/fs"
)

//go:embed campaign/*.ron tour/*.ron
var builtInFiles embed.FS

// Campaign returns the built-in levels in the order of play. The caller may change them.
func Campaign() []Level { return builtIn("campaign") }

// Tour returns the built-in tables whose bricks move, in the order of play, each with its own config. The caller may
// change them.
func Tour() []Level { return builtIn("tour") }

func builtIn(folder string) []Level {
	paths := must(fs.Glob(builtInFiles, folder+"/*.ron"))
	all := make([]Level, len(paths))
	for i, path := range paths {
		all[i] = must(Parse(path, must(builtInFiles.ReadFile(path)))).Level
	}
	return all
}

// must is for the embedded files, which a test loads.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
