package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"text/tabwriter"

	"carom/cmd/internal/headless"
	"carom/cmd/internal/plot"
	"carom/configs"
	"carom/levels"
)

// sweepRow is one setting's figures, in the shape that --json prints.
type sweepRow struct {
	// Values are numbers, or true or false.
	Values    map[string]json.RawMessage `json:"values"`
	Games     int                        `json:"games"`
	Cleared   int                        `json:"cleared"`
	Seconds   float64                    `json:"median_seconds"`
	LivesLost float64                    `json:"lives_lost"`
	Score     float64                    `json:"score"`
}

func sweepRows(settings []headless.Setting, figures []headless.Figures) (rows []sweepRow) {
	for i, f := range figures {
		values := map[string]json.RawMessage{}
		for _, varied := range settings[i] {
			values[varied.Key] = json.RawMessage(varied.Value)
		}
		rows = append(rows, sweepRow{values, f.Games, f.Cleared, f.Seconds, f.LivesLost, f.Score})
	}
	return rows
}

// cells returns a setting's keys and its values, each with a separator between.
func cells(setting headless.Setting, separator string) (keys, values string) {
	for _, varied := range setting {
		_, short, _ := strings.Cut(varied.Key, ".")
		keys, values = keys+separator+short, values+separator+varied.Value
	}
	return keys[len(separator):], values[len(separator):]
}

func (c *sweepCmd) chart(level levels.Level, config configs.Config, settings []headless.Setting, figures []headless.Figures) plot.Chart {
	cleared, times := plot.Column{Heading: "cleared", MinScale: float64(c.Seeds)}, plot.Column{Heading: "median time"}
	lives, scores := plot.Column{Heading: "lives lost"}, plot.Column{Heading: "score"}
	chart := plot.Chart{Title: level.Title(), Caption: fmt.Sprintf("A dot is one game. %s from %d, pilot %s, %s",
		counted(int(c.Seeds), "seed", "seeds"), c.Seed, c.Pilot, c.describe(config))}
	for i, f := range figures {
		keys, values := cells(settings[i], ", ")
		chart.Heading, chart.Rows = keys, append(chart.Rows, values)
		time, lost := plot.Cell{Value: f.Seconds, Label: fmt.Sprintf("%.1f s", f.Seconds)}, plot.Cell{Value: f.LivesLost, Label: fmt.Sprintf("%.2f", f.LivesLost)}
		score := plot.Cell{Value: f.Score, Label: fmt.Sprintf("%.0f", f.Score)}
		for _, g := range f.Each {
			if lost.Each, score.Each = append(lost.Each, float64(g.LivesLost)), append(score.Each, float64(g.Score)); g.Cleared() {
				time.Each = append(time.Each, g.Seconds)
			}
		}
		if 2*f.Cleared <= f.Games { // the median is only the time allowed
			time.Value, time.Label = 0, "-"
		}
		cleared.Cells = append(cleared.Cells, plot.Cell{Value: float64(f.Cleared), Label: fmt.Sprintf("%d of %d", f.Cleared, f.Games)})
		times.Cells, lives.Cells, scores.Cells = append(times.Cells, time), append(lives.Cells, lost), append(scores.Cells, score)
	}
	chart.Columns = []plot.Column{cleared, times, lives, scores}
	return chart
}

func printSweep(con *console, settings []headless.Setting, columns []plot.Column) error {
	table := tabwriter.NewWriter(con.out, 0, 0, 2, ' ', tabwriter.AlignRight)
	line, _ := cells(settings[0], "\t")
	for _, column := range columns {
		line += "\t" + column.Heading
	}
	fmt.Fprintln(table, line+"\t")
	for i, setting := range settings {
		_, line = cells(setting, "\t")
		for _, column := range columns {
			line += "\t" + column.Cells[i].Label
		}
		fmt.Fprintln(table, line+"\t")
	}
	return table.Flush()
}
