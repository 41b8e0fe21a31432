package levels_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"carom/levels"
)

const fixture = "testdata/every_field.ron"

func mustRead(t testing.TB, path string) *levels.File {
	t.Helper()
	file, err := levels.Read(path)
	require.NoError(t, err)
	return file
}

func mustParse(t *testing.T, text string) *levels.File {
	t.Helper()
	file, err := levels.Parse("a.ron", []byte(text))
	require.NoError(t, err, text)
	return file
}

func TestEveryFieldIsRead(t *testing.T) {
	assert.Equal(t, levels.Level{
		Number: 7, Name: `Café "Carom"`, Description: "Two lines,\nin a raw string.", Author: "The Carom project",
		Hint: "Mind the spikes.", Gravity: levels.Gravity{Down: 2.5, Left: -1}, Life: true,
		RewardChance: new(0.25), BurnChance: new(0.0),
		Grid:    levels.Grid{{20, 13, 0, 91}, {3, 99, 165}, {0, 1}, {0, 2}},
		Rewards: []levels.Reward{{Pickup: levels.Laser}},
		Burns:   []levels.Cell{{Column: 1}},
		Presentation: levels.Presentation{
			Ground: "ground/claret", Background: "background/night", Tint: [4]float64{1.2, 0.5, 0.25, 1},
		},
	}, mustRead(t, fixture).Level)
}

func TestWarningsPointIntoTheFile(t *testing.T) {
	var lines []string
	for _, warning := range mustRead(t, fixture).Warnings() {
		lines = append(lines, warning.In("a.ron"))
	}
	assert.Equal(t, []string{
		`a.ron:15:5: unknown field "difficulty" is ignored; the nearest known one is "gravity"`,
		"a.ron:16:13: the matrix has 4 rows, and is padded to 20",
		"a.ron:18:9: row 0 has 4 cells, and is padded to 20; 4 rows in all have another length",
		"a.ron:19:14: 99 is no known brick, and plays as a plain one at row 1, column 1",
		"a.ron:19:18: 165 is left over from an old score display, and plays as an empty cell at row 1, column 2",
	}, lines)
}

func TestAnUnknownFieldSuggestsTheNearest(t *testing.T) {
	for typed, meant := range map[string]string{"gravty": "gravity", "default_gravity": "gravity", "auther": "author", "burn": "burns"} {
		warnings := mustParse(t, "("+typed+": 1, number: 1, matrix: [[20]])").Warnings()
		assert.Contains(t, warnings[0].Message, `nearest known one is "`+meant+`"`)
	}
}

func TestAFileAsPeopleSaveItReadsTheSame(t *testing.T) {
	clean := mustRead(t, fixture)
	text := string(clean.Source)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	for name, variant := range map[string]string{
		"CRLF":            strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(text, "\n", "\r"),
		"byte-order mark": "\ufeff" + text,
		"UTF-16":          utf16,
		"blank lines":     strings.ReplaceAll(text, "),\n    ", "),\n\n\t"),
		"unnamed":         strings.Replace(text, "LevelDefinition", "#![enable(implicit_some)]\n", 1),
		"letter case":     strings.NewReplacer("Some", "some", "None", "NONE", "matrix", "Matrix", "true", "True", "Laser", "laser").Replace(text),
		"bare values":     strings.NewReplacer("Some((2.5, 0.0, -1.0))", "[2.5, 0, -1]", `Some("Mind the spikes.")`, `"Mind the spikes."`, `"Laser"`, "Laser").Replace(text),
		"wrapped values":  strings.NewReplacer("0.25,\n", "Some(0.25),\n", "[20,", "[20.0,", "(red", "Srgba((red", "alpha: 1.0)", "alpha: 1.0))").Replace(text),
	} {
		assert.Equal(t, clean.Level, mustParse(t, variant).Level, name)
	}
}

func TestALargerMatrixIsCut(t *testing.T) {
	row := "[" + strings.Repeat("20,", 21) + "],"
	file := mustParse(t, "(number: 1, matrix: ["+strings.Repeat(row, 22)+"])")

	assert.Equal(t, 400, file.Level.Bricks())
	assert.Equal(t, "the matrix has 22 rows, and is cut to 20", file.Warnings()[0].Message)
}

func TestEveryFaultIsReportedWithWhatWouldBeRight(t *testing.T) {
	_, err := levels.Parse("a.ron", []byte(`(
number: -1,
name: 3,
gravity: Some((1.0, NaN, 0.0)),
life: yes,
burn_chance: 50,
matrix: [[256, 1.5, "x"], 20],
rewards: [(20, 0, "Lazer"), (1, 2)],
presentation: Some("red"),
number: 2,
)`))
	assert.EqualError(t, err, `a.ron:2:9: number must be a whole number from 0 to 2147483647, not -1
a.ron:3:7: name must be "text in quotes", not 3
a.ron:4:21: gravity must be a number from -1000 to 1000, not NaN
a.ron:5:7: life must be true or false, not yes
a.ron:6:14: burn_chance must be a number from 0 to 1, not 50
a.ron:7:9: the matrix has 2 rows, and is padded to 20
a.ron:7:11: a cell must be a whole number from 0 to 255, not 256
a.ron:7:16: a cell must be a whole number from 0 to 255, not 1.5
a.ron:7:21: a cell must be a whole number from 0 to 255, not the text "x"
a.ron:7:27: row 1 must be a list of cells, such as [0, 20, 0], not 20
a.ron:7:10: row 0 has 3 cells, and is padded to 20
a.ron:8:12: a row must be a whole number from 0 to 19, not 20
a.ron:8:19: a pickup must be one of MultiBall, WidePaddle, Shield, SlowMo, Laser, StickyPaddle, HeavyBall, Blast, Tractor, Cut, Overdrive, Landslide, not the text "Lazer"
a.ron:8:29: a reward must be (row, column, pickup), such as (3, 10, "Laser"), not a list of 2
a.ron:9:20: presentation must be named fields, such as Some((ground_profile: Some("ground/claret"))), not the text "red"
a.ron:10:1: number is given twice, first on line 2: keep one`)
}

func TestWhatIsNotALevelFileGetsAClearError(t *testing.T) {
	dir := folder(t, map[string]string{
		"empty.ron": "", "list.ron": "[1]", "other.ron": "(volume: 1)", "huge.ron": strings.Repeat(" ", 2*levels.MaxFileSize),
	})
	for name, want := range map[string]string{
		".": "this is a folder", "missing.ron": "missing.ron: ", "empty.ron": "the file is empty", "list.ron": "this is not a level",
		"other.ron": "has no matrix field", "huge.ron": "over the limit of 1 MiB",
	} {
		_, err := levels.Read(filepath.Join(dir, name))
		assert.ErrorContains(t, err, want)
	}
	_, err := levels.Read(os.DevNull)
	assert.ErrorContains(t, err, "this is a device")
}

func TestTextCannotSteerATerminal(t *testing.T) {
	level := mustParse(t, `(number: 1, matrix: [], name: "a\u{1b}[2J\u{9b}\u{202e}b\n c", author: " ", description: "\u{7}x")`).Level

	assert.Equal(t, "a[2Jb c", level.Name)
	assert.Empty(t, level.Author)
	assert.Equal(t, "x", level.Description)
}

func TestAFloodOfFaultsIsCutShort(t *testing.T) {
	_, err := levels.Parse("a.ron", []byte("(number: 1, matrix: [], burns: ["+strings.Repeat("1,", 100_000)+"])"))
	assert.Less(t, len(err.Error()), 4000)
}

// The first release warned of these fields as unknown, whatever they held.
func TestALevelThatUsedLaterFieldsForNotesStillLoads(t *testing.T) {
	const grid = "(number: 1, matrix: [[20]]"
	plain, everything := mustParse(t, grid+")"), mustParse(t, with(bossFields+`, boss: "B", par: 30, physics: {"wall.friction": 1}`))
	for _, name := range []string{"chapter", "par", "medals", "boss", "physics", "rules", "bodies", "joints", "pockets", "phases"} {
		for _, value := range []string{`"1:30"`, `-2`, `true`, `Some(Hard)`, `["one", "two"]`} {
			note := name + ": " + value
			noted := mustParse(t, grid+", "+note+")")
			if note == `boss: "1:30"` { // which is a name like any other
				continue
			}
			assert.Equal(t, plain.Level, noted.Level, note)
			assert.Len(t, noted.Warnings(), len(plain.Warnings())+1, note)
			assert.Contains(t, fmt.Sprint(noted.Warnings()), name+" is ignored: ")
			assert.Contains(t, rewrite(t, noted, func(l *levels.Level) { l.Number = 2 }), note)
			rewrite(t, noted, func(l *levels.Level) { *l = everything.Level })
		}
	}
}

func TestAMistakeInARealListOrMapIsNoNote(t *testing.T) {
	for _, field := range []string{
		`physics: {"gravity": "low"}`, `rules: (lives: 3)`, `bodies: (bricks: [(kind: 20)])`, `bodies: ["a", (bricks: [(kind: 20)])]`,
		`joints: [Rope()]`, `pockets: [(1, 2)]`, `phases: [(hits: "many")]`,
	} {
		_, err := levels.Parse("a.ron", []byte(with(field)))
		assert.Error(t, err, field)
	}
}
