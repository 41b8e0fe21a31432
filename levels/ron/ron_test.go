package ron_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/levels/ron"
)

const everything = `// header
#![enable(implicit_some, unwrap_newtypes)]
/* outer /* nested */ still */
Scene /* between */ ( // opening
  title : r#"a "raw" one"#, // after
  escaped: "tab\t\u{e9}\x41\u0042\"", letter: 'x',
  option: Some ( ( 1 , -2.5e1 , ) ) /* before the comma */ , none: None,
  r#type: Circle(radius: 0xff), table: { "a": [1_000], (1, 2): () },
  rows: [[1,20,3], // first
         [100,2,3]
         // below
  ]
) // same line
// end
`

const tidied = `// header
#![enable(implicit_some, unwrap_newtypes)]
/* outer /* nested */ still */
/* between */
Scene(
    // opening
    title: r#"a "raw" one"#, // after
    escaped: "tab\t\u{e9}\x41\u0042\"",
    letter: 'x',
    option: Some((1, -2.5e1)), /* before the comma */
    none: None,
    r#type: Circle(
        radius: 0xff,
    ),
    table: {
        "a": [1_000],
        (1, 2): (),
    },
    rows: [
        [  1,  20,   3], // first
        [100,   2,   3],
        // below
    ],
) // same line
// end
`

func parse(t *testing.T, text string) *ron.Document {
	t.Helper()
	doc, err := ron.Parse([]byte(text))
	require.NoError(t, err)
	return doc
}

func TestValuesAreReadWithTheirPlaces(t *testing.T) {
	root := parse(t, everything).Root

	assert.Equal(t, ron.Struct, root.Kind)
	assert.Equal(t, "Scene", root.Text)
	assert.Equal(t, `a "raw" one`, root.Field("title").Text)
	assert.Equal(t, ron.Position{Line: 5, Column: 11}, root.Field("title").Position)
	assert.Equal(t, "tab\téAB\"", root.Field("escaped").Text)
	assert.Len(t, root.Field("option").Option().Items, 2)
	assert.Nil(t, root.Field("none").Option())
	assert.Nil(t, root.Field("absent").Option())
	assert.Equal(t, "x", root.Field("letter").Option().Text)
	assert.Equal(t, ron.Map, root.Field("table").Kind)
}

func TestFormatIsTidyAndKeepsSpellingsAndComments(t *testing.T) {
	assert.Equal(t, tidied, string(parse(t, everything).Format()))
}

func TestNumbers(t *testing.T) {
	for text, want := range map[string]float64{
		"20": 20, "020": 20, "+3": 3, "-1.5": -1.5, "2.": 2, ".5": 0.5, "1e2": 100, "1_000": 1000,
		"0xff": 255, "-0b11": -3, "0o17": 15, "20u8": 20, "1.5f32": 1.5,
	} {
		got, ok := parse(t, text).Root.Float()
		assert.True(t, ok, text)
		assert.Equal(t, want, got, text)
	}
	for _, text := range []string{"inf", "-inf", "NaN", "inff64", "-inff32", "+NaNf64", "1e999", `"1"`} {
		_, ok := parse(t, text).Root.Float()
		assert.False(t, ok, text)
	}
}

func TestRareSpellingsReadAsTheUsualOnes(t *testing.T) {
	for rare, usual := range map[string]string{
		`"caf\xc3\xa9 \xf0\x9f\x8e\xb1"`:         `"café 🎱"`,
		`"caf\xe9 \\x41"`:                        `r"café \x41"`,
		"(a: 1,\u200eb:\u200f2\u2028)\u0085\v":   "(a: 1, b: 2)",
		"# ! [enable(implicit_some)]\n1":         "#![enable(implicit_some)] 1",
		"#/* a */!// b\n[ enable ( x ) ] #![y]1": "1",
		"(r#number: 1)":                          "(number: 1)",
	} {
		doc := parse(t, rare)
		assert.Equal(t, values(parse(t, usual).Root), values(doc.Root), rare)
		assert.Equal(t, values(doc.Root), values(parse(t, string(doc.Format())).Root), rare)
	}
	assert.NotNil(t, parse(t, "(cafe\u0301: 1, हिंदी: 2)").Root.Field("हिंदी"), "names may hold combining marks")
}

func TestAnyStringIsWrittenSoThatItReadsBack(t *testing.T) {
	const text = "\"quotes\" \\ \n\r\t\x00\x1b é 🎱"
	doc := ron.Document{Root: ron.NewString(text)}
	assert.Equal(t, text, parse(t, string(doc.Format())).Root.Text)
}

func TestErrorsNameThePlaceAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                    "0:0: the file is empty",
		"// nothing\n":        "0:0: the file is empty",
		"(a: 1\n b: 2)":       "2:2: expected ',' or the ')' that closes the '(' on line 1, but found 'b'",
		"(a: [1, 2)":          "1:10: expected ',' or the ']'",
		"(a: [1, 2":           "1:5: this '[' is never closed",
		"(a: 1, b = 2)":       `1:10: expected ':' after "b", but found '='`,
		`("a": 1)`:            "1:2: expected the name of a field",
		"[1,,2]":              "1:4: expected a value",
		"[1.2.3]":             `1:2: "1.2.3" is not a number`,
		`["é", "open]`:        "1:7: this string never ends",
		`r##"open"#`:          `1:1: this string never ends: close it with "##`,
		`"C:\games"`:          "1:4: a backslash followed by 'g' means nothing",
		"1 /* /* */":          "1:3: this comment never ends",
		"(a: 1))":             "1:7: found ')' after the value had ended",
		"#!enable 1":          "1:1: an attribute looks like",
		"(\n a: \"Ren\xe9\")": "2:9: this is not UTF-8 text",
		"\x1b[2J":             `1:1: expected a value, such as 20, "text" or [1, 2], but found '\x1b'`,
	} {
		_, err := ron.Parse([]byte(text))
		assert.ErrorContains(t, err, want, "%q", text)
	}
}

func TestLimits(t *testing.T) {
	nested := func(depth int) []byte { return []byte(strings.Repeat("[", depth) + strings.Repeat("]", depth)) }
	padded := func(size int) []byte { return []byte("1" + strings.Repeat(" ", size-1)) }

	_, err := ron.Parse(nested(64))
	assert.NoError(t, err)
	_, err = ron.Parse(nested(65))
	assert.ErrorContains(t, err, "1:65: brackets are nested over the limit of 64")
	_, err = ron.Parse(nested(ron.MaxSize / 2))
	assert.ErrorContains(t, err, "limit of 64")
	_, err = ron.Parse(padded(ron.MaxSize))
	assert.NoError(t, err)
	_, err = ron.Parse(padded(ron.MaxSize + 1))
	assert.ErrorContains(t, err, "limit of 1 MiB")
}

// FuzzFormatLosesNothing checks that whatever parses is written as text with the same values and comments.
func FuzzFormatLosesNothing(f *testing.F) {
	for _, seed := range []string{everything, `(bodies: [(bricks: [(shape: Arc(9, 0, 90, 1), hits: 3)])], joints: [Rod(a: "a")])`, "[a // one\n, // two\n b]", "{1 /*k*/ : /*v*/ 2}", "b\"\\\n x\""} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		doc, err := ron.Parse(data)
		if err != nil {
			require.IsType(t, &ron.Error{}, err)
			return
		}
		again := parse(t, string(doc.Format()))
		require.Equal(t, values(doc.Root), values(again.Root))
		require.Equal(t, comments(doc), comments(again))
	})
}

type value struct {
	kind  ron.Kind
	text  string
	parts []value
}

func values(n *ron.Node) value {
	v := value{kind: n.Kind, text: n.Text}
	if n.Key != nil {
		v.parts = append(v.parts, values(n.Key))
	}
	for _, item := range n.Items {
		v.parts = append(v.parts, values(item))
	}
	return v
}

func comments(doc *ron.Document) []string {
	all := append(doc.Root.Comments(), doc.End...)
	for _, attribute := range doc.Attributes {
		all = append(all, attribute.Comments()...)
	}
	slices.Sort(all)
	return all
}
