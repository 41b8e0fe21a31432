package configs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Lookup returns the key of that name, in any letter case. The error names the nearest known key.
func Lookup(name string) (Key, error) {
	all, folded := keys(), strings.ToLower(excerpt(name))
	if i := slices.IndexFunc(all, func(k Key) bool { return k.Name == folded }); i >= 0 {
		return all[i], nil
	}
	return Key{}, fmt.Errorf("unknown key %q; the nearest is %s", excerpt(name), nearestKey(folded).Name)
}

// isTable reports whether any key lies under name.
func isTable(name string) bool {
	prefix := strings.ToLower(name) + "."
	return slices.ContainsFunc(keys(), func(k Key) bool { return strings.HasPrefix(k.Name, prefix) })
}

// nearestKey counts the last part of a name three times over, so that a key in the wrong table or file is found too.
func nearestKey(name string) Key {
	last := func(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }
	distance := func(k Key) int {
		return levenshtein.ComputeDistance(name, k.Name) + 2*levenshtein.ComputeDistance(last(name), last(k.Name))
	}
	return slices.MinFunc(keys(), func(a, b Key) int { return distance(a) - distance(b) })
}
