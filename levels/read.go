package levels

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"

	"carom/configs"
	"carom/levels/ron"
)

// MaxFileSize is the most bytes that a level file may have.
const MaxFileSize = ron.MaxSize

// File is a level that loaded.
type File struct {
	Path  string
	Level Level
	// Source is the file's content, which [Rewrite] needs.
	Source []byte

	// warnings are those about the text. cells and bodies hold where each stands in it.
	warnings []Finding
	cells    [Rows][Columns]ron.Position
	bodies   []ron.Position
	// shared is the config of the pack that it was read with.
	shared []configs.Override
}

// Read loads a level file. Its error is always an [*Error].
func Read(path string) (*File, error) {
	data, err := ReadBytes(path, MaxFileSize)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// ReadBytes returns the start of an ordinary file: at most limit bytes and one more, by which the caller can tell
// that it is too long. It never opens a folder, a device or a pipe. Its error is always an [*Error].
func ReadBytes(path string, limit int64) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, unreadable(path, err)
	case info.IsDir():
		return nil, refuse(path, ron.Position{}, "this is a folder: name a file in it")
	case !info.Mode().IsRegular():
		return nil, refuse(path, ron.Position{}, "this is a device or a pipe: name an ordinary file")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err != nil {
		return nil, unreadable(path, err)
	}
	return data, nil
}

func unreadable(path string, err error) *Error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err // without the path, which the finding gives
	}
	return refuse(path, ron.Position{}, err.Error())
}

// Parse loads a level from the content of a file; path only names it in messages. Its error is always an [*Error].
func Parse(path string, data []byte) (*File, error) {
	file, _, err := parse(path, data, true)
	return file, err
}

// ParseDraft is [Parse] for an editor. It asks only that each value be sound by itself, so the level may have bodies
// that overlap, or joints to nothing, and is not fit to play until [Level.Validate] passes it.
func ParseDraft(path string, data []byte) (*File, error) {
	file, _, err := parse(path, data, false)
	return file, err
}

// parse checks how the values go together only if asked.
func parse(path string, data []byte, together bool) (*File, *ron.Document, error) {
	doc, err := ron.Parse(data)
	if bad, ok := errors.AsType[*ron.Error](err); ok {
		return nil, nil, refuse(path, bad.Position, bad.Message)
	}
	if !isStruct(doc.Root) {
		return nil, nil, refuse(path, doc.Root.Position, "this is not a level, which looks like LevelDefinition(number: 1, matrix: [[20]])")
	}
	file, d := &File{Path: path, Source: data}, &decoder{}
	readFields(d, doc.Root, &file.Level, true)
	if d.errors == 0 && together {
		checkBodies(d, doc.Root, &file.Level)
	}
	if d.errors > 0 {
		return nil, nil, &Error{path, inFileOrder(d.findings)}
	}
	file.warnings = d.findings
	file.locateCells(doc.Root.Field("matrix").Option())
	for _, body := range itemsOf(doc.Root, "bodies") {
		file.bodies = append(file.bodies, body.Position)
	}
	return file, doc, nil
}

// mayBeNote reports whether a field's value may be a note of the level's author, such as `chapter: 2` or `rules: "none"`.
// The first release passed over these fields as unknown, so such a level must go on loading.
func mayBeNote(name string, value *ron.Node) bool {
	switch name {
	case "chapter", "par", "medals", "boss":
		return true
	case "physics", "rules", "pockets", "bodies", "joints", "phases":
		// These change the play, so a mistake in them must stay an error. Only plain values, alone or in a list, are notes.
		return !slices.ContainsFunc(value.Items, func(item *ron.Node) bool { return item.Key != nil || item.Kind >= ron.Tuple })
	}
	return false
}

// readNote reads such a value, or warns that it cannot.
func readNote(d *decoder, f field, value *ron.Node, l *Level) {
	trial := &decoder{}
	if f.read(trial, value, &Level{}); trial.errors == 0 {
		f.read(d, value, l)
		return
	}
	first := slices.IndexFunc(trial.findings, func(found Finding) bool { return found.Fatal })
	d.warn(value, "%s is ignored: %s", f.form.Name, trial.findings[first].Message)
}

func readFields(d *decoder, root *ron.Node, l *Level, allowNotes bool) {
	d.fieldNames(root, fieldNames())
	for _, f := range fields {
		switch value := root.Field(f.form.Name).Option(); {
		case value != nil && allowNotes && mayBeNote(f.form.Name, value):
			readNote(d, f, value, l)
		case value != nil:
			f.read(d, value, l)
		case f.form.Required:
			d.fail(root, "the level has no %s field, which it needs", f.form.Name)
		}
	}
}

func (f *File) locateCells(matrix *ron.Node) {
	for c := range Cells() {
		if c.Row < len(matrix.Items) && c.Column < len(matrix.Items[c.Row].Items) {
			f.cells[c.Row][c.Column] = matrix.Items[c.Row].Items[c.Column].Position
		}
	}
}

// Warnings returns what is doubtful in the file's text and what [Level.Check] finds, in the order of the file.
func (f *File) Warnings() []Finding {
	all := slices.Clone(f.warnings)
	for _, finding := range f.Level.Check() {
		if finding.list == "bodies" && finding.index < len(f.bodies) {
			finding.Position = f.bodies[finding.index]
		} else if len(finding.Cells) > 0 {
			finding.Position = f.cells[finding.Cells[0].Row][finding.Cells[0].Column]
		}
		all = append(all, finding)
	}
	return inFileOrder(all)
}

func inFileOrder(findings []Finding) []Finding {
	slices.SortStableFunc(findings, func(a, b Finding) int { return a.Line - b.Line })
	return findings
}

func fieldNames() []string {
	names := make([]string, len(fields))
	for i, f := range fields {
		names[i] = f.form.Name
	}
	return names
}
