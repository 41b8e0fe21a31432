package levels

import (
	"math"

	"carom/levels/ron"
)

// MaxGravity bounds each part of a level's gravity, in u/s².
const MaxGravity = 1000

// field is one entry of a level file.
type field struct {
	name string
	// form, if it has a kind, puts the field in the [Schema].
	form Form
	// required fields must be given. An option is written as Some(...), which brkrs insists on.
	required, option bool
	read             func(d *decoder, n *ron.Node, l *Level)
	// write returns nil for a value that need not be written.
	write func(l *Level) *ron.Node
	// update, if set, changes a value in place, for one that holds more than a Level keeps.
	update func(n *ron.Node, l *Level)
}

// fields is the file format, in the order of writing.
var fields = append([]field{
	{
		name: "number", required: true,
		read:  func(d *decoder, n *ron.Node, l *Level) { l.Number = d.whole(n, "number", upTo(math.MaxInt32)) },
		write: func(l *Level) *ron.Node { return ron.NewInt(l.Number) },
	},
	textField("name", tidyLine, func(l *Level) *string { return &l.Name }),
	textField("description", tidyLines, func(l *Level) *string { return &l.Description }),
	textField("author", tidyAuthor, func(l *Level) *string { return &l.Author }),
	textField("hint", tidyLine, func(l *Level) *string { return &l.Hint }),
	chapterField, parField, medalsField,
	{name: "gravity", option: true, read: readGravity, write: writeGravity},
	{name: "life", read: func(d *decoder, n *ron.Node, l *Level) { l.Life = d.flag(n, "life") }, write: writeLife},
	chanceField("reward_chance", func(l *Level) **float64 { return &l.RewardChance }),
	chanceField("burn_chance", func(l *Level) **float64 { return &l.BurnChance }),
	{name: "matrix", required: true, read: readMatrix, write: writeMatrix, update: updateMatrix},
	{name: "rewards", read: readRewards, write: writeRewards},
	{name: "burns", read: readBurns, write: writeBurns},
	{name: "presentation", option: true, read: readPresentation, write: writePresentation, update: updatePresentation},
}, bodyFields...)

func levelField(p property[Level]) field {
	return field{name: p.form.Name, form: p.form, read: p.read, write: p.write}
}

func textField(name string, tidy func(string) string, in func(*Level) *string) field {
	return field{
		name: name, option: true,
		read:  func(d *decoder, n *ron.Node, l *Level) { *in(l) = tidy(d.text(n, name)) },
		write: func(l *Level) *ron.Node { return writeText(*in(l)) },
	}
}

func writeText(text string) *ron.Node {
	if text == "" {
		return nil
	}
	return ron.NewString(text)
}

func chanceField(name string, in func(*Level) **float64) field {
	return field{
		name: name,
		read: func(d *decoder, n *ron.Node, l *Level) { *in(l) = new(d.number(n, name, upTo(1))) },
		write: func(l *Level) *ron.Node {
			if *in(l) == nil {
				return nil
			}
			return ron.NewFloat(**in(l))
		},
	}
}

func readGravity(d *decoder, n *ron.Node, l *Level) {
	parts := [...]*float64{&l.Gravity.Down, &l.Gravity.Height, &l.Gravity.Left}
	for i, item := range d.tuple(n, len(parts), "gravity", "three numbers, such as Some((2.0, 0.0, 0.0))") {
		*parts[i] = d.number(item, "gravity", quantity{"", -MaxGravity, MaxGravity})
	}
}

func writeGravity(l *Level) *ron.Node {
	g := l.Gravity
	if g == (Gravity{}) {
		return nil
	}
	return ron.NewGroup(ron.Tuple, ron.NewFloat(g.Down), ron.NewFloat(g.Height), ron.NewFloat(g.Left))
}

func writeLife(l *Level) *ron.Node {
	if !l.Life {
		return nil
	}
	return ron.NewWord("true")
}

func readRewards(d *decoder, n *ron.Node, l *Level) {
	for _, item := range d.list(n, "rewards", `a list, such as [(3, 10, "Laser")]`) {
		if parts := d.tuple(item, 3, "a reward", `(row, column, pickup), such as (3, 10, "Laser")`); parts != nil {
			l.Rewards = append(l.Rewards, Reward{readCell(d, parts), pickup.read(d, parts[2], "a pickup")})
		}
	}
}

func writeRewards(l *Level) *ron.Node {
	return writeList(l.Rewards, func(r Reward) *ron.Node {
		n := writeCell(r.Cell)
		n.Items = append(n.Items, ron.NewString(r.Pickup.String()))
		return n
	})
}

func readBurns(d *decoder, n *ron.Node, l *Level) {
	for _, item := range d.list(n, "burns", "a list, such as [(3, 10)]") {
		if parts := d.tuple(item, 2, "a burnable brick", "(row, column), such as (3, 10)"); parts != nil {
			l.Burns = append(l.Burns, readCell(d, parts))
		}
	}
}

func writeBurns(l *Level) *ron.Node { return writeList(l.Burns, writeCell) }

func readCell(d *decoder, parts []*ron.Node) Cell {
	return Cell{d.whole(parts[0], "a row", upTo(Rows-1)), d.whole(parts[1], "a column", upTo(Columns-1))}
}

func writeCell(c Cell) *ron.Node {
	return ron.NewGroup(ron.Tuple, ron.NewInt(c.Row), ron.NewInt(c.Column))
}

func writeList[T any](values []T, write func(T) *ron.Node) *ron.Node {
	if len(values) == 0 {
		return nil
	}
	list := ron.NewGroup(ron.List)
	for _, value := range values {
		list.Items = append(list.Items, write(value))
	}
	return list
}
