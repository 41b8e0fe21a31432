package levels

import (
	"embed"
	"io/fs"

	"carom/configs"
)

//go:embed campaign/*.ron tour/*.ron tour/*.toml
var builtInFiles embed.FS

// Campaign returns the built-in levels in the order of play. The caller may change them.
func Campaign() []Level { return builtIn("campaign") }

// Tour returns the built-in tables whose bricks move, in the order of play, each with its own config. The caller may
// change them.
func Tour() []Level {
	texts := map[configs.File][]byte{}
	for _, file := range packFiles {
		texts[file] = must(builtInFiles.ReadFile("tour/" + file.Name()))
	}
	shared, all := must(configs.Sources{Texts: texts}.Overrides()), builtIn("tour")
	for i := range all {
		all[i] = all[i].Over(shared)
	}
	return all
}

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
