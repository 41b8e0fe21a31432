package levels

import (
	"math"

	"carom/levels/ron"
)

// Medals are the scores, made on one level alone, that win each medal. The zero value is a level without any.
type Medals struct{ Bronze, Silver, Gold int }

var (
	parField = field{property: optional("par", number(quantity{"s", 1, 3600}), func(l *Level) *float64 { return &l.Par }).
			about("The time to beat, from the first serve.", "by its bricks")}
	medalsField = field{property: optional("medals", medals, func(l *Level) *Medals { return &l.Medals }).
			about("The scores, on this level alone, that win each medal. They must rise.", "none")}
)

var medalScore = whole(quantity{"points", 0, math.MaxInt32})

var medals = codec[Medals]{
	form: Form{
		Kind: TupleForm, Example: "(4000, 8000, 12000)",
		Parts: []Form{medalScore.form.named("bronze"), medalScore.form.named("silver"), medalScore.form.named("gold")},
	},
	read: func(d *decoder, n *ron.Node, what string) (m Medals) {
		scores, before := [...]*int{&m.Bronze, &m.Silver, &m.Gold}, d.errors
		for i, item := range d.tuple(n, len(scores), what, "the scores for (bronze, silver, gold), such as (4000, 8000, 12000)") {
			*scores[i] = medalScore.read(d, item, "a medal's score")
		}
		if d.errors == before && (m.Bronze > m.Silver || m.Silver > m.Gold) {
			d.fail(n, "medals must rise from bronze to silver to gold")
		}
		return m
	},
	write: func(m Medals) *ron.Node {
		return ron.NewGroup(ron.Tuple, ron.NewInt(m.Bronze), ron.NewInt(m.Silver), ron.NewInt(m.Gold))
	},
}
