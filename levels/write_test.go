package levels_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/levels"
)

func rewrite(t *testing.T, file *levels.File, change func(*levels.Level)) string {
	t.Helper()
	level := file.Level
	change(&level)
	text, err := levels.Rewrite(file.Source, &level)
	require.NoError(t, err)
	require.Equal(t, level, mustParse(t, string(text)).Level)
	return string(text)
}

func TestMarshalWritesAlignedRONInBrkrsSchema(t *testing.T) {
	level := levels.Level{Number: 3, Author: "A", Gravity: levels.Gravity{Down: 2}, Grid: levels.Grid{{20, 1}}}
	level.Presentation.Ground = "ground/slate"

	assert.Equal(t, `LevelDefinition(
    number: 3,
    author: Some("A"),
    gravity: Some((2.0, 0.0, 0.0)),
    matrix: [
        [20,  1`+strings.Repeat(",  0", 18)+"],\n"+
		strings.Repeat("        [ 0"+strings.Repeat(",  0", 19)+"],\n", 19)+`    ],
    presentation: Some((
        level_number: 3,
        ground_profile: Some("ground/slate"),
    )),
)
`, string(levels.Marshal(&level)))
}

func TestRewriteKeepsWhatALevelDoesNotHold(t *testing.T) {
	text := rewrite(t, mustRead(t, fixture), func(l *levels.Level) {
		l.Number, l.Grid[0][0], l.Gravity.Down, l.Presentation.Ground, l.Hint = 8, 10, 9, "ground/slate", ""
	})

	for _, kept := range []string{
		"// Every later version", "difficulty: Hard(", "), // not ours", "// top row\n        [ 10,  13,", "[  3,  99, 165,",
		"gravity: Some((9.0, 0.0, -1.0)), // down and to the right", "(https://example.org)", "r#\"\n        Two lines,",
		`notes: Some("Kept, though never shown.")`, "level_number: 8",
	} {
		assert.Contains(t, text, kept)
	}
	assert.NotContains(t, text, "hint")
}

func TestRewriteKeepsCellsBeyondTheGridAndTheCommentsOfRemovedValues(t *testing.T) {
	file := mustParse(t, "(number: 1, burns: [/* fuse */ (0, 0)], matrix: ["+strings.Repeat("[],", 20)+"[77]])")
	text := rewrite(t, file, func(l *levels.Level) { l.Burns = nil })

	assert.Contains(t, text, "[77]")
	assert.Contains(t, text, "/* fuse */")
}

func TestRewriteMendsSpellingsThatBrkrsRefuses(t *testing.T) {
	file := mustParse(t, `(Number: 1.0, author: 'Me', description: none, GRAVITY: [1, 0, 0], matrix: ((20.0)), presentation: (ground_profile: "a"))`)
	text := rewrite(t, file, func(*levels.Level) {})

	for _, mended := range []string{
		"LevelDefinition(number: 1,", `author: Some("Me")`, "description: None", "gravity: Some((1, 0, 0))", "[20,  0,",
		"presentation: Some((level_number: 1,", `ground_profile: Some("a")`,
	} {
		assert.Contains(t, text, mended)
	}
}

// FuzzALevelThatLoadsIsSavedWhole also turns each level into two others, which must cost it no comment.
func FuzzALevelThatLoadsIsSavedWhole(f *testing.F) {
	full := mustRead(f, fixture)
	f.Add(full.Source)
	f.Add(mustRead(f, bodiesFixture).Source)
	f.Add([]byte(with(bossFields)))
	f.Add([]byte(workshop))
	f.Add([]byte(with(`chapter: (title: "One" /*c*/), par: 30, medals: (1, 2, 3)`)))
	f.Add(mustRead(f, "tour/level_006.ron").Source)
	f.Add([]byte(`(number:1,matrix:[[20]],gravity:/*g*/None,presentation:(tint:(1,1,1)/*t*/))`))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := levels.Parse("a.ron", data)
		if err != nil {
			require.IsType(t, &levels.Error{}, err)
			return
		}
		for _, warning := range file.Warnings() {
			require.Equal(t, levels.Printable(warning.Message), warning.Message)
		}
		require.Equal(t, file.Level, mustParse(t, string(levels.Marshal(&file.Level))).Level)
		fromTree, err := levels.FromTree(file.Level.Tree())
		require.NoError(t, err)
		require.Equal(t, file.Level, fromTree)
		for _, level := range []levels.Level{file.Level, full.Level, {}} {
			text := rewrite(t, file, func(l *levels.Level) { *l = level })
			require.Equal(t, sortedComments(t, data), sortedComments(t, []byte(text)))
		}
	})
}

func sortedComments(t *testing.T, text []byte) []string {
	doc := mustParseRON(t, text)
	return slices.Sorted(slices.Values(append(doc.Root.Comments(), doc.End...)))
}

func TestATintIsSavedAsBrkrsSpellsIt(t *testing.T) {
	const want = `tint: Some\(Srgba\(\(\s*red: 1.0,\s+green: 0.5,\s+blue: 0.25,\s+alpha: 1.0,?\s*\)\)\)`
	for _, tint := range []string{
		"Some(Srgba((red: 1.0, green: 0.5, blue: 0.25, alpha: 1.0)))", "Some((red: 1.0, green: 0.5, blue: 0.25, alpha: 1.0))",
		"srgba((Red: 1, green: 0.5, blue: 0.25))", "Srgba(green: 0.5, blue: 0.25)", "[1, 0.5, 0.25]",
	} {
		source := []byte("(number: 1, matrix: [[20]], presentation: (tint: " + tint + " /* warm */))")
		file, err := levels.Parse("a.ron", source)
		require.NoError(t, err, tint)
		rewritten, err := levels.Rewrite(source, &file.Level)
		require.NoError(t, err, tint)

		assert.Regexp(t, want, string(rewritten), tint)
		assert.Contains(t, string(rewritten), "warm")
		assert.Regexp(t, want, string(levels.Marshal(&file.Level)), tint)
	}
}
