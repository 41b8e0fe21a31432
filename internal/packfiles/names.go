package packfiles

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"carom/levels"
)

var numberInName = regexp.MustCompile(`[0-9]{1,9}`)

// NumberOf returns the number in a file's name, or else 1.
func NumberOf(path string) int {
	if number, err := strconv.Atoi(numberInName.FindString(filepath.Base(path))); err == nil {
		return number
	}
	return 1
}

// NextNew returns a path for a new level after all that are in the folder of one.
func NextNew(beside string) string {
	dir, highest := filepath.Dir(beside), NumberOf(beside)
	paths, _ := levels.List(dir) // a folder that cannot be listed has none
	for _, path := range paths {
		highest = max(highest, NumberOf(path))
	}
	for {
		highest++
		path := filepath.Join(dir, levels.FileName(highest))
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}

// unusedPath returns a level's path, with a number added if it is taken.
func unusedPath(path string) string {
	stem := path[:len(path)-len(filepath.Ext(path))]
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = stem + "-" + strconv.Itoa(n) + levels.Extension
	}
}

// RecoveryPaths returns the hidden files beside a level in which editors keep unsaved work, one for each editor.
func RecoveryPaths(level string) []string {
	const mostEditors = 9
	paths := []string{filepath.Join(filepath.Dir(level), "."+filepath.Base(level)+".recovery")}
	for n := 2; n <= mostEditors; n++ {
		paths = append(paths, paths[0]+strconv.Itoa(n))
	}
	return paths
}
