package bodyedit

import (
	"embed"
	"io/fs"

	"carom/levels"
)

//go:embed machines/*.ron
var machineFiles embed.FS

// Machine is a ready-made set of bodies and joints.
type Machine struct {
	Name, Help string
	Parts
}

// Machines returns them all, each about the middle of the field.
func Machines() (all []Machine) {
	paths, _ := fs.Glob(machineFiles, "machines/*.ron") // the pattern is sound
	for _, path := range paths {
		text, _ := machineFiles.ReadFile(path)
		file, err := levels.Parse(path, text)
		if err != nil {
			panic(err) // a test loads each
		}
		l := &file.Level
		all = append(all, Machine{l.Name, l.Description, CopyThings(l, Everything(l))})
	}
	return all
}
