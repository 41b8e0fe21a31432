// Package theme decides what the table is made of: one of the built-in themes, or the pictures that a texture
// manifest in brkrs's format names.
package theme

import (
	"hash/fnv"
	"path"
	"strings"

	"carom/levels"
	"carom/scene/internal/world/colour"
)

type builtin struct {
	name              string
	cloth, rail, room uint32
	// plain is the ramp that plain bricks run through, row by row. All are warm, which no other family is.
	plain [3]uint32
}

var builtins = []builtin{
	{"baize", 0x17694a, 0x70301a, 0x2a1c14, [3]uint32{0xd45f34, 0xec9440, 0xf3c57c}},
	{"midnight", 0x182f56, 0x4d2f1e, 0x161b2a, [3]uint32{0xe8625a, 0xf28f57, 0xf5bd83}},
	{"claret", 0x5e1725, 0x56301a, 0x281614, [3]uint32{0xdd8440, 0xe8aa62, 0xeed09a}},
	{"slate", 0x3a4952, 0x8f6034, 0x1e2022, [3]uint32{0xd1513f, 0xe37f4a, 0xebad6e}},
	{"amethyst", 0x3d2962, 0x54291f, 0x1f1726, [3]uint32{0xea6a55, 0xf5964f, 0xf7c377}},
}

// Names returns the names of the built-in themes. The first is the default.
func Names() []string {
	names := make([]string, len(builtins))
	for i, theme := range builtins {
		names[i] = theme.name
	}
	return names
}

// builtinFor returns the theme that a profile such as "ground/claret" names. Any other profile always gives the same one.
func builtinFor(profile string, otherwise builtin) builtin {
	name := strings.ToLower(path.Base(strings.TrimSpace(profile)))
	if profile == "" || name == "default" {
		return otherwise
	}
	for _, theme := range builtins {
		if theme.name == name {
			return theme
		}
	}
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(name))
	return builtins[hash.Sum32()%uint32(len(builtins))]
}

// plainRows runs down the ramp and up again, so that any few rows show all of it.
func (b builtin) plainRows() (rows [levels.Rows]colour.Colour) {
	const period = 10
	for row := range rows {
		step := (row + period - 2) % period
		along := 2 * float64(min(step, period-step)) / (period / 2)
		stop := min(int(along), 1)
		rows[row] = colour.Hex(b.plain[stop]).Mix(colour.Hex(b.plain[stop+1]), along-float64(stop))
	}
	return rows
}
