package levels

import (
	"embed"
	"path/filepath"
)

//go:embed campaign/*.ron tour/*.ron tour/*.toml
var builtInFiles embed.FS

// Campaign returns the built-in levels in the order of play. The caller may change them.
func Campaign() []Level { return builtIn("campaign") }

// Tour returns the built-in tables whose bricks move, in the order of play, each with its own config. The caller may
// change them.
func Tour() []Level { return builtIn("tour") }

func builtIn(dir string) []Level {
	folder := Folder{path: dir, unpacked: map[string][]byte{}}
	for _, entry := range must(builtInFiles.ReadDir(dir)) {
		path := filepath.Join(dir, entry.Name())
		folder.unpacked[path] = must(builtInFiles.ReadFile(dir + "/" + entry.Name()))
		if isLevelName(entry.Name()) {
			folder.Paths = append(folder.Paths, path)
		}
	}
	return must(folder.Pack()).Levels()
}

// must is for the embedded files, which a test loads.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
