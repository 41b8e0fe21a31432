package edit_test

import (
	"flag"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"carom/levels"
	"carom/levels/edit"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// anyChange draws one of the things that the editor can do to a level.
func anyChange(t *rapid.T) func(*levels.Level) {
	cell := rapid.Custom(func(t *rapid.T) levels.Cell {
		return at(rapid.IntRange(0, levels.Rows-1).Draw(t, "row"), rapid.IntRange(0, levels.Columns-1).Draw(t, "column"))
	})
	from, to := cell.Draw(t, "from"), cell.Draw(t, "to")
	box, mirror := edit.BoxOf(from, to), edit.Mirror(rapid.IntRange(0, 3).Draw(t, "mirror"))
	brush := rapid.SampledFrom([]edit.Brush{
		{}, {Brick: 1}, {Brick: 2}, {Brick: 20}, {Brick: 47}, {Brick: 90}, {Burns: true}, {Reward: levels.Laser}, {Brick: 11, Reward: levels.Shield},
	}).Draw(t, "brush")
	return rapid.SampledFrom([]func(*levels.Level){
		func(l *levels.Level) { brush.Paint(l, edit.Line(from, to), mirror) },
		func(l *levels.Level) { brush.Paint(l, box.Oval(), mirror) },
		func(l *levels.Level) { brush.Paint(l, edit.Region(&l.Grid, from), 0) },
		func(l *levels.Level) { brush.Erase(l, box.Cells(), mirror) },
		func(l *levels.Level) { edit.Cut(l, box).Flipped(mirror).Paste(l, to) },
		func(l *levels.Level) { edit.Copy(l, box).Paste(l, to) },
		func(l *levels.Level) { l.Number, l.RewardChance = from.Row, new(float64(to.Row)/20) },
	}).Draw(t, "change")
}

// The model is a list of saved texts, which can share no memory with the levels.
func TestUndoAndRedoRetraceEveryState(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := edit.NewHistory(levels.Level{})
		text := func() string { return string(levels.Marshal(h.Level())) }
		states, current := []string{text()}, 0
		changed := func() {
			if now := text(); now != states[current] {
				states, current = append(states[:current+1], now), current+1
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"do":     func(t *rapid.T) { h.Do(anyChange(t)); changed() },
			"drag":   func(t *rapid.T) { h.Draft(anyChange(t)); h.Draft(anyChange(t)); h.Commit(); changed() },
			"cancel": func(t *rapid.T) { h.Draft(anyChange(t)); h.Cancel() },
			"undo":   func(*rapid.T) { h.Undo(); current = max(current-1, 0) },
			"redo":   func(*rapid.T) { h.Redo(); current = min(current+1, len(states)-1) },
			"": func(t *rapid.T) {
				require.Equal(t, states[current], text())
				require.Equal(t, current > 0, h.CanUndo())
				require.Equal(t, current < len(states)-1, h.CanRedo())
				for _, finding := range h.Level().Check() {
					require.Regexp(t, "reach|no brick to break", finding.Message, "editing leaves no spare marker or stray reward")
				}
			},
		})
	})
}

func TestUndoHasNoLimit(t *testing.T) {
	const steps = 5000
	h := edit.NewHistory(levels.Level{})
	for range steps {
		h.Do(func(l *levels.Level) { l.Number++ })
	}
	for left := steps; left > 0; left-- {
		require.Equal(t, left, h.Level().Number)
		h.Undo()
	}
	assert.False(t, h.CanUndo())
}
