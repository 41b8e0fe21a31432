package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"carom/cmd/internal/career"
	"carom/cmd/internal/headless"
	"carom/cmd/internal/tuning"
	"carom/configs"
	"carom/levels"
)

type checkCmd struct {
	Paths []string `arg:"" name:"path" help:"Level files, or folders or zips of them."`
	JSON  bool     `help:"Print the results as JSON."`
	lifeFlag
	trialFlags
}

func (*checkCmd) Help() string {
	return `It exits 1 if any file has an error, and 0 if there are only warnings. Bricks that nothing can reach, and levels that the autopilot does not clear or that are too heavy for real time, are warnings.

Examples:

  carom check my-pack/level_001.ron
  carom check my-pack --play --json
  carom check my-pack --play --pilot novice`
}

// report is what check found in one file, in the shape that --json prints.
type report struct {
	Path     string   `json:"path"`
	OK       bool     `json:"ok"`
	Bricks   int      `json:"bricks"`
	Errors   []string `json:"errors"`
	Warnings []string `json:"warnings"`
	*trial
	Proposal *headless.Proposal `json:"proposal,omitempty"`

	// level is nil if the file did not load.
	level *levels.Level
}

func (c *checkCmd) Run(con *console) error {
	var reports []*report
	for _, path := range c.Paths {
		reports = append(reports, c.checkPath(con, path)...)
	}
	if c.Play {
		if err := c.playAll(con, reports); err != nil {
			return err
		}
	}
	if !c.JSON {
		printReports(con, reports)
	} else if err := con.json(reports); err != nil {
		return err
	}
	for _, r := range reports {
		if !r.OK {
			return errReported
		}
	}
	return nil
}

func (c *checkCmd) checkPath(con *console, path string) (reports []*report) {
	paths, dir, read := []string{path}, filepath.Dir(path), readLevel
	config := func() ([]configs.Override, error) { return configs.ReadOverrides(dir) }
	if levels.IsFolder(path) {
		folder, err := levels.OpenFolder(path)
		if err != nil {
			return []*report{c.report(con, path, nil, err)}
		}
		if paths, dir, config = folder.Paths, path, folder.Config; levels.IsZip(path, nil) {
			read = folder.Read
		}
	}
	for _, path := range paths {
		file, err := read(path)
		reports = append(reports, c.report(con, path, file, err))
	}
	checkNumbers(reports)
	checkPackConfig(dir, config, reports)
	return reports
}

// checkNumbers warns of each level whose number comes earlier in the folder too.
func checkNumbers(reports []*report) {
	var pack career.Pack
	byPath := map[string]*report{}
	for _, r := range reports {
		if r.level != nil {
			pack.Levels, pack.Paths, byPath[r.Path] = append(pack.Levels, *r.level), append(pack.Paths, r.Path), r
		}
	}
	for _, repeat := range pack.Repeats() {
		r := byPath[repeat.Path]
		r.Warnings = append(r.Warnings, repeat.Finding.In(r.Path))
	}
}

// checkPackConfig gives levels the config of their folder. What is wrong with it goes in the first one's report.
func checkPackConfig(dir string, config func() ([]configs.Override, error), reports []*report) {
	first := reports[0]
	for _, stray := range tuning.PackStrays(dir) {
		first.Warnings = append(first.Warnings, stray.Error())
	}
	shared, err := config()
	if err != nil {
		first.OK, first.level, first.Errors = false, nil, append(first.Errors, strings.Split(err.Error(), "\n")...)
	}
	for _, r := range reports {
		if r.level != nil {
			*r.level = r.level.Over(shared)
		}
	}
}

func (c *checkCmd) report(con *console, path string, file *levels.File, err error) *report {
	r := &report{Path: path, OK: err == nil, Errors: []string{}, Warnings: []string{}}
	var findings []levels.Finding
	if refusal, refused := errors.AsType[*levels.Error](err); refused {
		findings = refusal.Findings
	} else {
		if c.Life {
			file.Level.AssumeLife()
		}
		findings, r.level, r.Bricks = con.warningsOf(*file), new(file.Level), file.Level.Bricks()
		findings = append(findings, missingLetters(r.level)...)
	}
	for _, finding := range findings {
		if finding.Fatal {
			r.Errors = append(r.Errors, finding.In(path))
		} else {
			r.Warnings = append(r.Warnings, finding.In(path))
		}
	}
	return r
}

func printReports(con *console, reports []*report) {
	var errs, warnings int
	var trials []*trial
	for _, r := range reports {
		for _, line := range r.Errors {
			con.notef("carom: %s", line)
		}
		for _, line := range r.Warnings {
			con.warnf("%s", line)
		}
		errs, warnings = errs+len(r.Errors), warnings+len(r.Warnings)
		if !r.OK {
			con.printf("%s: failed", r.Path)
			continue
		}
		line := fmt.Sprintf("%s: ok, %s", r.Path, counted(r.Bricks, "brick", "bricks"))
		if r.trial != nil {
			line, trials = line+", "+r.describe(), append(trials, r.trial)
		}
		if r.Proposal != nil {
			line += "; " + r.Proposal.String()
		}
		con.printf("%s", line)
	}
	summary := counted(len(reports), "file", "files") + ", " + counted(errs, "error", "errors") + ", " + counted(warnings, "warning", "warnings")
	if len(trials) > 0 {
		summary += "; " + describeAll(trials)
	}
	con.printf("%s", summary)
}
