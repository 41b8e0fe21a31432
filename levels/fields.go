package levels

import (
	"math"

	"carom/levels/ron"
)

// MaxGravity bounds each part of a level's gravity, in u/s².
const MaxGravity = 1000

// field is one entry of a level file. If its form has a kind, it is in the [Schema].
type field struct {
	property[Level]
	// option has it written as Some(...), which brkrs insists on.
	option bool
	// update, if set, changes a value in place, for one that holds more than a Level keeps.
	update func(n *ron.Node, l *Level)
}

// fields is the file format, in the order of writing.
var fields = append([]field{
	{property: required("number", whole(upTo(math.MaxInt32)), func(l *Level) *int { return &l.Number }).
		about("A whole number, which --level and the cheat keys go by.", "")},
	textField("name", label, "Shown as the level starts.", func(l *Level) *string { return &l.Name }),
	textField("description", text(tidyLines), "For lists of levels.", func(l *Level) *string { return &l.Description }),
	textField("author", text(tidyAuthor), "Who made it.", func(l *Level) *string { return &l.Author }),
	textField("hint", label, "One line of advice, shown before the serve.", func(l *Level) *string { return &l.Hint }),
	chapterField, parField, medalsField,
	{property: property[Level]{Form{Name: "gravity"}, readGravity, writeGravity}, option: true},
	{property: optional("life", flag, func(l *Level) *bool { return &l.Life }).
		about("The bricks step Conway's Game of Life while a ball is in play.", "")},
	{property: optional("reward_chance", chance, func(l *Level) **float64 { return &l.RewardChance }).
		about("That the dice put a reward in a plain or multi-hit brick.", "config")},
	{property: optional("burn_chance", chance, func(l *Level) **float64 { return &l.BurnChance }).
		about("That the dice make a plain or multi-hit brick burnable.", "config")},
	{property: property[Level]{Form{Name: "matrix", Required: true}, readMatrix, writeMatrix}, update: updateMatrix},
	{property: property[Level]{Form{Name: "rewards"}, readRewards, writeRewards}},
	{property: property[Level]{Form{Name: "burns"}, readBurns, writeBurns}},
	{property: property[Level]{Form{Name: "presentation"}, readPresentation, writePresentation}, option: true, update: updatePresentation},
}, bodyFields...)

func textField(name string, c codec[string], help string, in func(*Level) *string) field {
	return field{property: optional(name, c, in).about(help, ""), option: true}
}

// chance is written with a decimal point, as the first release wrote it.
var chance = given(codec[float64]{number(upTo(1)).form, number(upTo(1)).read, ron.NewFloat})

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
