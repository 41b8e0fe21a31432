package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"carom/levels"
)

type levelsCmd struct {
	JSON bool `help:"Print the list as JSON."`
	levelFlags
}

func (*levelsCmd) Help() string {
	return `The list is in the order of play.

Examples:

  carom levels
  carom levels --levels tour
  carom levels --levels my-pack --json`
}

// listedLevel is an entry of levels --json.
type listedLevel struct {
	Number      int    `json:"number"`
	Name        string `json:"name"`
	Author      string `json:"author"`
	Description string `json:"description"`
	Bricks      int    `json:"bricks"`
	Life        bool   `json:"life"`
	Path        string `json:"path,omitempty"`
}

func (c *levelsCmd) Run(con *console) error {
	pack, _, err := c.all()
	if err != nil {
		return err
	}
	for _, repeat := range pack.Repeats() {
		con.warnf("%s", repeat.Finding.In(repeat.Path))
	}
	if !c.JSON {
		return printLevels(con, pack.Levels, pack.Extras())
	}
	list := make([]listedLevel, len(pack.Levels))
	for i, l := range pack.Levels {
		list[i] = listedLevel{Number: l.Number, Name: l.Title(), Author: l.Author, Description: l.Description, Bricks: l.Bricks(), Life: l.Life}
		if pack.Paths != nil {
			list[i].Path = pack.Paths[i]
		}
	}
	return con.json(list)
}

func printLevels(con *console, all []levels.Level, extras []bool) error {
	table := tabwriter.NewWriter(con.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "LEVEL\tNAME\tBRICKS\tAUTHOR\tNOTES")
	for i, l := range all {
		fmt.Fprintf(table, "%d\t%.40s\t%d\t%.30s\t%s\n", l.Number, l.Title(), l.Bricks(), l.Author, notes(&l, extras[i]))
	}
	return table.Flush()
}

func notes(l *levels.Level, extra bool) string {
	var parts []string
	if extra {
		parts = append(parts, "played only when chosen")
	}
	if l.Life {
		parts = append(parts, "Life")
	}
	if bodies := len(l.Layout().Bodies); bodies > 0 {
		parts = append(parts, counted(bodies, "body", "bodies"))
	}
	if len(l.Config) > 0 {
		parts = append(parts, "own config")
	}
	switch pull := l.Gravity.Pull().Len(); {
	case l.Gravity.Wanders():
		parts = append(parts, "wandering gravity")
	case pull > 0:
		parts = append(parts, fmt.Sprintf("gravity %.4g", pull))
	}
	if l.Description != "" {
		parts = append(parts, fmt.Sprintf("%.60s", levels.Printable(l.Description)))
	}
	return strings.Join(parts, "; ")
}
