package levels

import (
	"math"

	"carom/levels/ron"
)

// maxPar, in seconds, is an hour.
const maxPar = 3600

// Medals are the scores, made on one level alone, that win each medal. The zero value is a level without any.
type Medals struct{ Bronze, Silver, Gold int }

var (
	parForm = Form{
		Name: "par", Kind: NumberForm, Unit: "s", Least: 1, Most: maxPar,
		Help: "The time to beat, from the first serve.", Default: "by its bricks",
	}
	medalScore = Form{Kind: WholeForm, Unit: "points", Most: math.MaxInt32}
	medalsForm = Form{
		Name: "medals", Kind: TupleForm, Example: "(4000, 8000, 12000)",
		Parts: []Form{medalScore.named("bronze"), medalScore.named("silver"), medalScore.named("gold")},
		Help:  "The scores, on this level alone, that win each medal. They must rise.", Default: "none",
	}
)

func readPar(d *decoder, n *ron.Node, l *Level) { l.Par = d.float(n, "par", 1, maxPar) }

func writePar(l *Level) *ron.Node {
	if l.Par == 0 {
		return nil
	}
	return &ron.Node{Kind: ron.Number, Text: plain(l.Par)}
}

func readMedals(d *decoder, n *ron.Node, l *Level) {
	scores := [...]*int{&l.Medals.Bronze, &l.Medals.Silver, &l.Medals.Gold}
	before := d.errors
	for i, item := range d.tuple(n, len(scores), "medals", "the scores for (bronze, silver, gold), such as (4000, 8000, 12000)") {
		*scores[i] = d.whole(item, "a medal's score", math.MaxInt32)
	}
	if m := l.Medals; d.errors == before && (m.Bronze > m.Silver || m.Silver > m.Gold) {
		d.fail(n, "medals must rise from bronze to silver to gold")
	}
}

func writeMedals(l *Level) *ron.Node {
	m := l.Medals
	if m == (Medals{}) {
		return nil
	}
	return ron.NewGroup(ron.Tuple, ron.NewInt(m.Bronze), ron.NewInt(m.Silver), ron.NewInt(m.Gold))
}
