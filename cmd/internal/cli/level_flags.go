package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"carom/cmd/internal/career"
	"carom/cmd/internal/tuning"
	"carom/levels"
	"carom/levels/lbreakout"
)

// levelFlags are embedded by every command that takes a LEVEL.
type levelFlags struct {
	LevelsDir string `name:"levels" placeholder:"DIR" help:"Take the levels in DIR, in a zip, in an LBreakout2 set, or in a built-in pack: tour or classic."`
	lifeFlag
}

type lifeFlag struct {
	Life bool `help:"Treat levels with neither marker as Life levels."`
}

// builtIn returns the built-in pack that --levels names, or nil. A file or folder of that name wins.
func (f *levelFlags) builtIn() *career.Pack {
	if _, err := os.Stat(f.LevelsDir); err == nil {
		return nil
	}
	return career.BuiltInNamed(cmp.Or(f.LevelsDir, string(career.ClassicID)))
}

// all returns the levels that --levels names, and their files unless they are built in.
func (f *levelFlags) all() (choice, levels.Pack, error) {
	if pack := f.builtIn(); pack != nil {
		return choice{Levels: pack.Levels, BuiltIn: pack}, nil, nil
	}
	files, err := lbreakout.ReadPack(f.LevelsDir)
	return f.fromFiles(files), files, err
}

// choice is a level, among those that are played with it.
type choice struct {
	Levels []levels.Level
	// Paths has the file of each level, unless they are those of a BuiltIn pack.
	Paths   []string
	BuiltIn *career.Pack
	Index   int
}

// pack returns the levels as a pack with no name.
func (c choice) pack() *career.Pack { return &career.Pack{Levels: c.Levels, Paths: c.Paths} }

func (c choice) level() levels.Level { return c.Levels[c.Index] }

// find looks up a LEVEL: the path of a level file, a number in Classic or in --levels, or one such as tour:7.
// Empty means the first.
func (f *levelFlags) find(con *console, level string) (choice, error) {
	if _, err := os.Stat(level); err != nil {
		if pack, number := career.CutBuiltIn(level); pack != nil {
			index, err := pack.IndexOf(number)
			return choice{Levels: pack.Levels, BuiltIn: pack, Index: index}, err
		}
	}
	number, err := strconv.Atoi(level)
	isPath := level != "" && err != nil

	found, pack, err := f.all()
	if err != nil {
		return choice{}, err
	}
	if isPath {
		found.Index = slices.IndexFunc(pack, func(file *levels.File) bool { return sameFile(file.Path, level) })
		if found.Index < 0 {
			file, err := readLevel(level)
			if err != nil {
				return choice{}, err
			}
			own := len(file.Level.Config)
			if file.Level, err = file.Level.InPack(filepath.Dir(level)); err != nil {
				return choice{}, err
			} else if len(file.Level.Config) > own {
				con.notef("carom: %s plays with the physics.toml or rules.toml beside it, as its pack's", level)
			}
			pack = levels.Pack{file}
			found = f.fromFiles(pack)
		}
	}
	if level == "" {
		found.Index = found.pack().First()
	} else if !isPath {
		if found.Index, err = indexOfNumber(found.Levels, number); err != nil {
			return choice{}, err
		}
	}
	if pack != nil {
		for _, stray := range tuning.PackStrays(filepath.Dir(found.Paths[found.Index])) {
			con.warnf("%s", stray)
		}
		for _, warning := range con.warningsOf(*pack[found.Index]) {
			con.warnf("%s", warning.In(found.Paths[found.Index]))
		}
	}
	return found, nil
}

// readLevel is [levels.Read], but says so if the file is a whole set of levels.
func readLevel(path string) (*levels.File, error) {
	file, err := levels.Read(path)
	if err == nil {
		return file, nil
	}
	message := `this is an LBreakout2 set, not a level: give it to --levels or to "carom import"`
	if levels.IsZip(path, nil) && levels.IsFolder(path) {
		message = "this is a pack, not a level: give it to --levels"
	} else if _, notASet := lbreakout.Read(path); notASet != nil {
		return nil, err
	}
	return nil, &levels.Error{Path: path, Findings: []levels.Finding{{Fatal: true, Message: message}}}
}

func (f *levelFlags) fromFiles(files levels.Pack) (c choice) {
	for _, file := range files {
		if f.Life {
			file.Level.AssumeLife()
		}
		c.Paths = append(c.Paths, file.Path)
	}
	c.Levels = files.Levels()
	return c
}

func indexOfNumber(among []levels.Level, number int) (int, error) {
	numbers := make([]int, len(among))
	for i, level := range among {
		numbers[i] = level.Number
	}
	if i := slices.Index(numbers, number); i >= 0 {
		return i, nil
	}
	lowest, highest, gaps := slices.Min(numbers), slices.Max(numbers), ""
	if number > lowest && number < highest {
		gaps = `, with gaps that "carom levels" shows`
	}
	return 0, fmt.Errorf("there is no level %d; give the path of a level file, or a number from %d to %d%s", number, lowest, highest, gaps)
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return false
	}
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}

// warningsOf returns a file's warnings, with each brick of a plugin taken for what it plays as.
func (c *console) warningsOf(file levels.File) []levels.Finding {
	for _, p := range c.plugins {
		for _, kind := range p.Bricks {
			for cell := range levels.Cells() {
				if value := &file.Level.Grid[cell.Row][cell.Column]; *value == kind.Brick {
					*value = cmp.Or(kind.PlaysAs, levels.Plain)
				}
			}
		}
	}
	return file.Warnings()
}
