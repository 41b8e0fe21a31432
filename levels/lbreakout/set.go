package lbreakout

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"carom/levels"
)

// Set is an imported level set.
type Set struct {
	// Levels are numbered from 1, without gaps.
	Levels []levels.Level
	// Losses lists what was approximated or left out, commonest first.
	Losses []Loss
}

// Loss is one way in which the levels differ from their originals.
type Loss struct {
	What string
	// Count is how many bricks, bonuses or levels it concerns.
	Count int
}

// Read imports the set in a file. Its error is always a [*levels.Error].
func Read(path string) (*Set, error) {
	data, err := levels.ReadBytes(path, maxSize)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// ReadPack is [levels.ReadPack] for a path that may also be a set, or one level file. Each level of a set has the
// set's Path and no Source.
func ReadPack(path string) (pack levels.Pack, err error) {
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		return levels.ReadPack(path)
	}
	data, err := levels.ReadBytes(path, max(maxSize, levels.MaxFileSize, levels.MaxZipSize))
	if err != nil {
		return nil, err
	}
	return ParsePack(path, data)
}

// ParsePack takes the content of a set, a zip or one level file. Unless the name ends as a level's or a zip's does, the
// content says which. Unless it is a zip, its error is always a [*levels.Error].
func ParsePack(path string, data []byte) (pack levels.Pack, err error) {
	if levels.IsZip(path, data) {
		folder, err := levels.ParseZip(path, data)
		if err != nil {
			return nil, err
		}
		return folder.Pack()
	}
	if named := strings.EqualFold(filepath.Ext(path), levels.Extension); named || !startsAsSet(data) {
		file, err := levels.Parse(path, data)
		if err == nil {
			return levels.Pack{file}, nil
		}
		if !named && !mentionsMatrix(data) {
			message := "this is neither a level, which starts with LevelDefinition(, nor an LBreakout2 set, which starts with Version: or Level:"
			err = &levels.Error{Path: path, Findings: []levels.Finding{{Fatal: true, Message: message}}}
		}
		return nil, err
	}
	set, err := Parse(path, data)
	if err != nil {
		return nil, err
	}
	for _, level := range set.Levels {
		pack = append(pack, &levels.File{Path: path, Level: level})
	}
	return pack, nil
}

// Parse imports a set from the content of its file, whose name is the set's. Its error is always a [*levels.Error].
func Parse(path string, data []byte) (*Set, error) {
	boards, fault := parse(data)
	if fault != nil {
		return nil, &levels.Error{Path: path, Findings: []levels.Finding{*fault}}
	}
	set, lost := &Set{}, losses{}
	for i := range boards {
		if len(boards[i].usedRows()) == 0 {
			lost.add("empty levels are left out")
			continue
		}
		level := boards[i].convert(lost)
		level.Number = len(set.Levels) + 1
		level.Description = describe(filepath.Base(path), i+1)
		set.Levels = append(set.Levels, level)
	}
	if len(set.Levels) == 0 {
		return nil, &levels.Error{Path: path, Findings: []levels.Finding{{Fatal: true, Message: "no level in this set has a brick"}}}
	}
	for _, what := range slices.Sorted(maps.Keys(lost)) {
		set.Losses = append(set.Losses, Loss{what, lost[what]})
	}
	slices.SortStableFunc(set.Losses, func(a, b Loss) int { return cmp.Compare(b.Count, a.Count) })
	return set, nil
}

type losses map[string]int

func (l losses) add(what string) {
	if what != "" {
		l[what]++
	}
}
