package levels

import (
	"embed"
	"io/fs"
)

//go:embed campaign/*.ron
var campaignFiles embed.FS

// Campaign returns the built-in levels in the order of play. The caller may change them.
func Campaign() []Level {
	paths := must(fs.Glob(campaignFiles, "campaign/*.ron"))
	all := make([]Level, len(paths))
	for i, path := range paths {
		all[i] = must(Parse(path, must(campaignFiles.ReadFile(path)))).Level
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
