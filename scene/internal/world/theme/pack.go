package theme

import (
	"errors"
	"fmt"
	"io/fs"

	"carom/levels"
	"carom/scene/internal/world/colour"
)

// Class is a kind of object that a manifest can give a picture, as the manifest's profile names spell it.
type Class string

// The classes.
const (
	Ball    Class = "ball"
	Paddle  Class = "paddle"
	Brick   Class = "brick"
	Merkaba Class = "merkaba"
)

// Pack is a texture manifest and the folder it describes. Pictures are read when first needed.
// The methods that look things up accept a nil Pack, which has nothing.
type Pack struct {
	files     fs.FS
	profiles  map[string]*Surface
	pictures  map[string]*Picture // by path
	variants  map[variantKey]Variant
	overrides map[int]levels.Presentation
	// uprightBricks is set if the pictures of bricks are stored as they are to be seen.
	uprightBricks bool

	warn   func(error)
	warned map[string]bool
	// chosen caches the results of Variant, which is called in every frame.
	chosen map[variantKey]Variant
}

type variantKey struct {
	class Class
	id    int
}

// drawn reports whether the game has such a thing.
func (k variantKey) drawn() bool {
	return k.id == 0 || k.class == Brick && int(levels.Brick(k.id).Kind().Brick) == k.id
}

// Variant is what one type of object is made of. Without a Surface it keeps its built-in look.
type Variant struct {
	Surface *Surface
	// Emissive, unless it is zero, tints the surface's emissive map, or makes a surface without one glow.
	Emissive colour.Colour
	// Own is set if the surface was chosen for this very type, and so needs no glyph to tell it from others.
	Own bool
	// Turned is set if the pictures are stored a quarter turn anticlockwise, as brkrs stores those of bricks.
	Turned bool

	profile string
}

// Variant returns the look of one type of a class: for a brick, its index.
func (p *Pack) Variant(class Class, id int) Variant {
	if p == nil {
		return Variant{}
	}
	key := variantKey{class, id}
	variant, known := p.chosen[key]
	if !known {
		variant = p.variants[key]
		own := p.first(variant.profile)
		variant.Surface, variant.Own = p.first(variant.profile, string(class)+"/default"), own != nil
		variant.Turned = class == Brick && variant.Surface != nil && !p.uprightBricks
		p.chosen[key] = variant
	}
	return variant
}

// first returns the first of the profiles, or of their fallback chains, whose picture can be read.
func (p *Pack) first(profiles ...string) *Surface {
	if p == nil {
		return nil
	}
	tried := map[string]bool{}
	var try func(names []string) *Surface
	try = func(names []string) *Surface {
		for _, name := range names {
			surface := p.profiles[name]
			if surface == nil || tried[name] {
				continue
			}
			if tried[name] = true; surface.Mean().A > 0 {
				return surface
			}
			if fallback := try(surface.fallbacks); fallback != nil {
				return fallback
			}
		}
		return nil
	}
	return try(profiles)
}

// paths returns the paths that the manifest names inside the theme's folder.
func (p *Pack) paths() (paths []string) {
	if p == nil {
		return nil
	}
	for name := range p.pictures {
		if fs.ValidPath(name) {
			paths = append(paths, name)
		}
	}
	return paths
}

// mostWarnings keeps a manifest that is wrong throughout from flooding the screen.
const mostWarnings = 20

func (p *Pack) warnOnce(format string, args ...any) {
	if message := levels.Printable(fmt.Sprintf(format, args...)); !p.warned[message] && len(p.warned) < mostWarnings {
		p.warned[message] = true
		p.warn(errors.New(message))
	}
}
