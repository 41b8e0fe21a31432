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

// all returns the pack that --levels names, and its files unless it is built in. A file or folder wins over a built-in name.
func (f *levelFlags) all() (career.Pack, levels.Pack, error) {
	if _, err := os.Stat(f.LevelsDir); err != nil {
		if pack := career.BuiltInNamed(cmp.Or(f.LevelsDir, string(career.ClassicID))); pack != nil {
			return *pack, nil, nil
		}
	}
	files, err := lbreakout.ReadPack(f.LevelsDir)
	return f.packOf(files), files, err
}

func (f *levelFlags) packOf(files levels.Pack) career.Pack {
	for _, file := range files {
		if f.Life {
			file.Level.AssumeLife()
		}
	}
	return career.PackOf(files)
}

// choice is a level, in the pack that is played with it.
type choice struct {
	career.Pack
	Index int
}

func (c choice) level() levels.Level { return c.Levels[c.Index] }

// find looks up a LEVEL: the path of a level file, a number in Classic or in --levels, or one such as tour:7.
// Empty means the first.
func (f *levelFlags) find(con *console, level string) (choice, error) {
	if _, err := os.Stat(level); err != nil {
		if pack, number := career.CutBuiltIn(level); pack != nil {
			index, err := pack.IndexOf(number)
			return choice{*pack, index}, err
		}
	}
	pack, files, err := f.all()
	if err != nil {
		return choice{}, err
	}
	var index int
	if _, notANumber := strconv.Atoi(level); notANumber == nil {
		if index, err = pack.IndexOf(level); err != nil {
			err = fmt.Errorf(`%w; give one that "carom levels" lists, or the path of a level file`, err)
		}
	} else if level == "" {
		index = pack.First()
	} else if index = slices.IndexFunc(pack.Paths, func(path string) bool { return sameFile(path, level) }); index < 0 {
		files, err = readAlone(con, level)
		pack, index = f.packOf(files), 0
	}
	if err != nil {
		return choice{}, err
	}
	if files != nil {
		for _, stray := range tuning.PackStrays(filepath.Dir(pack.Paths[index])) {
			con.warnf("%s", stray)
		}
		for _, warning := range con.warningsOf(*files[index]) {
			con.warnf("%s", warning.In(pack.Paths[index]))
		}
	}
	return choice{pack, index}, nil
}

// readAlone reads a level file as a pack of one, with the config that lies beside it.
func readAlone(con *console, path string) (levels.Pack, error) {
	file, err := readLevel(path)
	if err != nil {
		return nil, err
	}
	own := len(file.Level.Config)
	if file.Level, err = file.Level.InPack(filepath.Dir(path)); err != nil {
		return nil, err
	}
	if len(file.Level.Config) > own {
		con.notef("carom: %s plays with the physics.toml or rules.toml beside it, as its pack's", path)
	}
	return levels.Pack{file}, nil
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
