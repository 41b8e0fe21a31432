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
			root.Items = append(root.Items, value.Named(f.form.Name))
		}
	}
	return root
}

// FromTree undoes [Level.Tree], and asks as much as [ParseDraft] does. Its error is always an [*Error].
func FromTree(root *ron.Node) (level Level, err error) {
	var d decoder
	if readFields(&d, root, &level, false); d.errors > 0 {
		return Level{}, &Error{"level", slices.DeleteFunc(d.findings, func(f Finding) bool { return !f.Fatal })}
	}
	return level, nil
}
