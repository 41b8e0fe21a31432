package levels

import (
	"slices"

	"carom/levels/ron"
)

// Tree returns the level as a file has it, for an editor to change by the [Schema].
func (l *Level) Tree() *ron.Node {
	root := ron.NewGroup(ron.Struct)
	for _, f := range fields {
		if value := f.write(l); value != nil {
			root.Items = append(root.Items, value.Named(f.name))
		}
	}
	return root
}

// FromTree undoes [Level.Tree], and asks as much as [ParseDraft] does. Its error is always an [*Error].
func FromTree(root *ron.Node) (level Level, err error) {
	var d decoder
	if readFields(&d, root, &level); d.errors > 0 {
		return Level{}, &Error{"level", slices.DeleteFunc(d.findings, func(f Finding) bool { return !f.Fatal })}
	}
	return level, nil
}

// About returns the entry that a finding of [Level.Faults] or [Level.Check] is about: the name of its list, such as
// "bodies" or "joints", and its index. The name is empty if there is none.
func (f Finding) About() (list string, index int) {
	if f.body > 0 {
		return "bodies", f.body - 1
	}
	return f.list, f.index
}

// locate notes in each finding which entry of the root's lists holds its value.
func (d *decoder) locate(root *ron.Node) {
	for i, value := range d.values {
		for _, list := range root.Items {
			if index := slices.IndexFunc(list.Items, func(entry *ron.Node) bool { return holds(entry, value) }); index >= 0 {
				d.findings[i].list, d.findings[i].index = list.Key.Text, index
			}
		}
	}
}

func holds(n, value *ron.Node) bool {
	return n == value || slices.ContainsFunc(n.Items, func(item *ron.Node) bool { return holds(item, value) })
}
