package theme

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"carom/levels"
	"carom/levels/ron"
	"carom/physics/geom"
	"carom/scene/internal/world/colour"
)

// Load reads the texture manifest at a path in a theme's folder. A manifest that is not RON is an error.
// Any lesser fault is passed to warn, once, and leaves that one value or entry out.
func Load(files fs.FS, manifest string, warn func(error)) (*Pack, error) {
	text, err := ReadFile(files, manifest, ron.MaxSize)
	if err != nil {
		return nil, fmt.Errorf("the theme's %s cannot be read: %w", manifest, err)
	}
	document, err := ron.Parse(text)
	if fault, ok := errors.AsType[*ron.Error](err); ok && fault.Line == 0 { // the whole text is at fault
		return nil, fmt.Errorf("the theme's %s: %s", manifest, fault.Message)
	} else if err != nil {
		return nil, fmt.Errorf("the theme's %s:%w", manifest, err)
	}
	r := reader{manifest: manifest, Pack: &Pack{
		files: files, warn: warn, warned: map[string]bool{}, profiles: map[string]*Surface{}, pictures: map[string]*Picture{},
		variants: map[variantKey]Variant{}, chosen: map[variantKey]Variant{}, overrides: map[int]levels.Presentation{},
	}}
	root := document.Root
	if root.Kind != ron.Struct || root.Field("profiles") == nil {
		return nil, fmt.Errorf("the theme's %s:%d:%d: a texture manifest is ( profiles: [...] )", manifest, root.Line, root.Column)
	}
	r.onlyFields(root, "profiles type_variants level_overrides level_switch upright_bricks")
	r.uprightBricks = r.flag(root, "upright_bricks")
	r.each(root, "profiles", r.profile)
	r.each(root, "type_variants", r.variant)
	r.each(root, "level_overrides", r.override)
	r.fitBudget()
	return r.Pack, nil
}

type reader struct {
	*Pack
	manifest string
}

func (r *reader) fault(at *ron.Node, format string, args ...any) {
	r.warnOnce("the theme's %s:%d:%d: %s", r.manifest, at.Line, at.Column, fmt.Sprintf(format, args...))
}

func (r *reader) profile(entry *ron.Node) {
	const widest = 1e4
	r.onlyFields(entry, "id albedo_path normal_path orm_path emissive_path depth_path depth_scale "+
		"roughness metallic uv_scale uv_offset fallback_chain")
	id := r.text(entry, "id")
	surface := &Surface{
		Roughness: r.number(entry.Field("roughness"), 0.5, 0, 1), Metallic: r.number(entry.Field("metallic"), 0, 0, 1),
	}
	for m, field := range [Maps]string{"albedo_path", "normal_path", "orm_path", "emissive_path"} {
		if name := strings.ReplaceAll(r.text(entry, field), `\`, "/"); path.IsAbs(name) {
			surface.Pictures[m] = r.picture(name) // which reading refuses
		} else if name != "" {
			surface.Pictures[m] = r.picture(path.Join(path.Dir(r.manifest), name))
		}
	}
	pair := func(field string, otherwise float64) geom.Vec {
		n := entry.Field(field).Option()
		if n != nil && len(n.Items) == 2 {
			return geom.V(r.number(n.Items[0], otherwise, -widest, widest), r.number(n.Items[1], otherwise, -widest, widest))
		}
		if n != nil {
			r.fault(n, "%s must be two numbers, such as (2.0, 2.0)", field)
		}
		return geom.V(otherwise, otherwise)
	}
	surface.Scale, surface.Offset = pair("uv_scale", 1), pair("uv_offset", 0)
	for _, name := range r.list(entry, "fallback_chain") {
		surface.fallbacks = append(surface.fallbacks, name.Text)
	}
	switch {
	case id == "" || surface.Pictures[Albedo] == nil:
		r.fault(entry, "a profile needs an id and an albedo_path")
	case r.profiles[id] != nil:
		r.fault(entry, "the profile %q is defined twice; the first is used", id)
	default:
		r.profiles[id] = surface
	}
}

func (r *reader) variant(entry *ron.Node) {
	r.onlyFields(entry, "object_class type_id profile_id emissive_color animation")
	class, id := entry.Field("object_class"), r.number(entry.Field("type_id"), -1, 0, 255)
	if class == nil || id < 0 || !slices.Contains([]Class{Ball, Brick, Merkaba, Paddle}, Class(strings.ToLower(class.Text))) {
		r.fault(entry, "a type variant needs a type_id, and an object_class of Ball, Brick or Merkaba")
		return
	}
	key := variantKey{Class(strings.ToLower(class.Text)), int(id)}
	if !key.drawn() { // brkrs's own manifest has such entries, and they name profiles that it lacks
		return
	}
	variant := Variant{profile: r.reference(entry, "profile_id")}
	if rgba := r.colour(entry.Field("emissive_color")); rgba[3] > 0 {
		variant.Emissive = colour.Colour{R: float32(rgba[0]), G: float32(rgba[1]), B: float32(rgba[2]), A: 1}
	}
	r.variants[key] = variant
}

func (r *reader) override(entry *ron.Node) {
	r.onlyFields(entry, "level_number ground_profile background_profile sidewall_profile tint notes")
	number := r.number(entry.Field("level_number"), -1, 0, 1e9)
	if number < 0 {
		r.fault(entry, "a level override needs a level_number")
		return
	}
	r.overrides[int(number)] = levels.Presentation{
		Ground: r.reference(entry, "ground_profile"), Background: r.reference(entry, "background_profile"),
		Sidewall: r.reference(entry, "sidewall_profile"), Tint: r.colour(entry.Field("tint")),
	}
}

// reference reads the name of a profile, which should be one of the manifest's or of a built-in theme.
func (r *reader) reference(entry *ron.Node, field string) string {
	name := r.text(entry, field)
	if name != "" && r.profiles[name] == nil && !slices.Contains(Names(), path.Base(name)) {
		r.fault(entry.Field(field), "there is no profile %q", name)
	}
	return name
}
