package configs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Lookup returns the key of that name, in any letter case. The error names the key that was likely meant, or else
// those of the table.
func Lookup(name string) (Key, error) {
	all, folded := keys(), strings.ToLower(excerpt(name))
	if i := slices.IndexFunc(all, func(k Key) bool { return k.Name == folded }); i >= 0 {
		return all[i], nil
	}
	return Key{}, fmt.Errorf("unknown key %q; %s", excerpt(name), suggestion(folded))
}

// isTable reports whether any key lies under name.
func isTable(name string) bool {
	prefix := strings.ToLower(name) + "."
	return slices.ContainsFunc(keys(), func(k Key) bool { return strings.HasPrefix(k.Name, prefix) })
}

// splitKey returns a name's table, and its last part.
func splitKey(name string) (table, last string) {
	dot := strings.LastIndexByte(name, '.')
	return name[:max(dot, 0)], name[dot+1:]
}

// suggestion finds a key that was misspelt, or put in the wrong table or file, or a word of one in the table named.
func suggestion(name string) string {
	table, last := splitKey(name)
	var beside []string
	var like []Key
	for _, key := range keys() {
		itsTable, itsLast := splitKey(key.Name)
		if strings.HasSuffix("."+itsTable, "."+table) {
			if beside = append(beside, itsLast); slices.Contains(strings.Split(itsLast, "_"), last) {
				return "the nearest is " + key.Name
			}
		}
		if levenshtein.ComputeDistance(last, itsLast) <= len(itsLast)/3 || levenshtein.ComputeDistance(name, key.Name) <= 1 {
			like = append(like, key)
		}
	}
	distance := func(k Key) int {
		_, itsLast := splitKey(k.Name)
		return levenshtein.ComputeDistance(name, k.Name) + 10*levenshtein.ComputeDistance(last, itsLast)
	}
	switch {
	case len(like) > 0:
		return "the nearest is " + slices.MinFunc(like, func(a, b Key) int { return distance(a) - distance(b) }).Name
	case len(beside) > 0:
		return table + " has " + strings.Join(beside, ", ")
	}
	return `"carom config show" lists the keys`
}
