package levels

import (
	"slices"
	"strings"

	"carom/configs"
	"carom/levels/ron"
)

// configField is a level's own keys of one config file: { "ball.restitution": 0.9 }, or nested tables of them.
func configField(file configs.File) field {
	prefix := string(file) + "."
	return field{property: property[Level]{
		form: Form{Name: string(file)},
		read: func(d *decoder, n *ron.Node, l *Level) {
			if n.Kind != ron.Map && !isStruct(n) {
				d.expected(n, string(file), `keys and values in curly brackets, such as { "ball.restitution": 0.9 }`)
				return
			}
			r := configReader{decoder: d, prefix: prefix, level: l, lines: map[string]int{}}
			r.table("", n)
			r.checkTogether(n)
		},
		write: func(l *Level) *ron.Node {
			n := ron.NewGroup(ron.Map)
			for _, override := range l.Config {
				name, ours := strings.CutPrefix(override.Key, prefix)
				if !ours {
					continue
				}
				value := &ron.Node{Kind: ron.Number, Text: override.Value, Key: ron.NewString(name)}
				if _, numeric := value.Float(); !numeric {
					value.Kind = ron.Word
				}
				n.Items = append(n.Items, value)
			}
			if len(n.Items) == 0 {
				return nil
			}
			return n
		},
	}}
}

type configReader struct {
	*decoder
	prefix string
	level  *Level
	// lines has the line on which each key was set.
	lines map[string]int
}

func (r *configReader) table(path string, n *ron.Node) {
	for _, item := range n.Items {
		name := path + folded(strings.TrimSpace(item.Key.Text))
		switch value := item.Option(); {
		case value == nil || r.errors > maxFindings:
		case value.Kind == ron.Map || value.Kind == ron.Struct:
			r.table(name+".", value)
		default:
			r.set(r.prefix+strings.TrimPrefix(name, r.prefix), item.Key, value)
		}
	}
}

func (r *configReader) set(name string, at, value *ron.Node) {
	key, err := configs.Lookup(name)
	if err != nil {
		r.fail(at, "%s", Printable(err.Error()))
		return
	}
	if line, set := r.lines[name]; set {
		r.fail(at, "%s is given twice, first on line %d: keep one", name, line)
		return
	}
	r.lines[name] = at.Line
	text := value.Text
	if x, numeric := value.Float(); numeric {
		text = plain(x)
	}
	if config := configs.Default(); value.Kind != ron.String && config.Set(name, text) == nil {
		r.level.Config = append(r.level.Config, configs.Override{Key: name, Value: key.Value(&config)})
	} else {
		r.expected(value, name, key.Valid())
	}
}

// checkTogether refuses values that are at odds with each other.
func (r *configReader) checkTogether(n *ron.Node) {
	var pairs []string
	for _, override := range r.level.Config {
		pairs = append(pairs, override.Key+"="+override.Value)
	}
	if _, err := configs.Load(configs.Sources{Set: pairs}); err != nil {
		r.fail(n, "%s", strings.TrimPrefix(err.Error(), "--set: "))
	}
}

// InPack returns the level as it plays in a pack's folder: with the keys of the physics.toml and rules.toml there
// under its own. Its error is the [configs.Faults] of those files.
func (l Level) InPack(dir string) (Level, error) {
	shared, err := configs.ReadOverrides(dir)
	return l.Over(shared), err
}

// Over returns the level with a pack's keys under its own. It gives each key once, with those of physics.toml first,
// so that the level reads back equal from [Marshal].
func (l Level) Over(shared []configs.Override) Level {
	if len(shared) == 0 {
		return l
	}
	all := slices.DeleteFunc(slices.Clone(shared), func(o configs.Override) bool {
		return slices.ContainsFunc(l.Config, func(own configs.Override) bool { return own.Key == o.Key })
	})
	l.Config = append(all, l.Config...)
	slices.SortStableFunc(l.Config, func(a, b configs.Override) int {
		first, _, _ := strings.Cut(a.Key, ".")
		second, _, _ := strings.Cut(b.Key, ".")
		return strings.Compare(first, second)
	})
	return l
}
