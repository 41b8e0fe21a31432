package tuning

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"carom/configs"
	"carom/levels"
)

// nearMiss matches the names that editors and people give a config file by mistake.
var nearMiss = regexp.MustCompile(`(?i)^\s*(physics|rules|settings)(\.toml|\.tml)?(\.txt|\.rtf|\.toml)?\s*$`)

// Strays returns a warning for each file in the player's config folder that looks meant as a config file, but is not
// read. It would otherwise just do nothing.
func Strays(dir string) []error {
	return strays(dir, filesIn(dir), configs.Files(), func(name string) bool {
		return nearMiss.MatchString(name) || strings.EqualFold(filepath.Ext(name), ".toml")
	})
}

// PackStrays is [Strays] for a folder or zip of levels, which may well hold other programs' TOML.
func PackStrays(dir string) []error {
	files := filesIn(dir)
	if folder, err := levels.OpenFolder(dir); err == nil {
		files = append(files, folder.Ignored...)
	}
	return strays(dir, files, []configs.File{configs.PhysicsFile, configs.RulesFile}, nearMiss.MatchString)
}

func filesIn(dir string) (names []string) {
	entries, _ := os.ReadDir(dir) // loading reports a folder that cannot be read
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}

func strays(dir string, files []string, read []configs.File, meant func(name string) bool) (warnings []error) {
	names := make([]string, len(read))
	for i, file := range read {
		names[i] = file.Name()
	}
	for _, name := range files {
		path := filepath.Join(dir, name)
		// Where the disk ignores letter case, Physics.toml is read.
		if meant(name) && !slices.ContainsFunc(read, func(file configs.File) bool { return same(file.Path(dir), path) }) {
			warnings = append(warnings, fmt.Errorf("%s is not read; the config files are %s", path, strings.Join(names, ", ")))
		}
	}
	return warnings
}

func same(a, b string) bool {
	first, errA := os.Lstat(a)
	second, errB := os.Lstat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
