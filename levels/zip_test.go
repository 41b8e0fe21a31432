package levels_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/levels"
)

const tiny = "(number: 1, matrix: [[20]])"

// zipOf takes names and contents in turn.
func zipOf(t testing.TB, files ...string) []byte {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for file := range slices.Chunk(files, 2) {
		header := &zip.FileHeader{Name: file[0]}
		if len(file[1]) > len(tiny) {
			header.Method = zip.Deflate
		}
		entry, err := archive.CreateHeader(header)
		require.NoError(t, err)
		_, err = entry.Write([]byte(file[1]))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return packed.Bytes()
}

func unzip(data []byte) (levels.Pack, error) {
	folder, err := levels.ParseZip("p.zip", data)
	if err != nil {
		return nil, err
	}
	return folder.Pack()
}

func TestAZipIsAPackHoweverItsMakerLaidItOut(t *testing.T) {
	for _, dir := range []string{"", "./", "My pack/", `a\My pack\`, "../"} {
		pack, err := unzip(zipOf(t, dir+"level_10.ron", tiny, dir+"Level_2.RON", tiny, dir+"Physics.toml", "wall.friction = 1",
			dir+"old/", "", dir+"old/level_1.ron", "broken", dir+"README.txt", "hello", "__MACOSX/"+dir+"._level_10.ron", "\x00"))
		require.NoError(t, err, dir)
		require.Len(t, pack, 2, dir)
		assert.Equal(t, filepath.Join("p.zip", "Level_2.RON"), pack[0].Path)
		assert.Equal(t, []configs.Override{{Key: "physics.wall.friction", Value: "1"}}, pack.Levels()[1].Config)
	}
}

func TestABadZipIsRefusedWithTheCause(t *testing.T) {
	var many []string
	for i := range 1001 {
		many = append(many, fmt.Sprintf("%d.ron", i), tiny)
	}
	large := []string{"1.ron", strings.Repeat(" ", levels.MaxZipSize/2), "2.ron", strings.Repeat(" ", levels.MaxZipSize/2+1)}
	good := zipOf(t, "1.ron", tiny)
	listed := bytes.LastIndex(good, []byte("PK\x01\x02"))
	changed := func(at int, to byte) []byte { return slices.Replace(slices.Clone(good), at, at+1, to) }
	for cause, data := range map[string][]byte{
		"cut short":                   good[:len(good)/2],
		"no level files":              zipOf(t, "notes.txt", ""),
		`in both "a/" and "b/"`:       zipOf(t, "a/1.ron", tiny, "b/1.ron", tiny),
		`"1.ron" twice`:               zipOf(t, "1.ron", tiny, "1.ron", tiny),
		"at most 1000 levels":         zipOf(t, many...),
		"unpack to at most 16 MiB":    zipOf(t, large...),
		"may have at most 16 MiB":     make([]byte, levels.MaxZipSize+1),
		"needs a password":            changed(listed+8, 1),
		"cannot be unpacked: zip: no": changed(listed+24, 3), // it claims to be smaller than it is
		"checksum":                    bytes.Replace(good, []byte("[20]"), []byte("[21]"), 1),
		"1.ron:1:10: number must be":  zipOf(t, "1.ron", "(number: x, matrix: [])"),

		filepath.Join("p.zip", "rules.toml:1"): zipOf(t, "1.ron", tiny, "rules.toml", "lives.start = -1"),
	} {
		_, err := unzip(data)
		assert.ErrorContains(t, err, cause)
	}
}

func FuzzParseZip(f *testing.F) {
	f.Add(zipOf(f, "a/1.ron", tiny, "a/2.ron", workshop, "a/3.ron", with(bossFields), "a/rules.toml", "lives.start = 2"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if pack, err := unzip(data); err == nil {
			require.NotEmpty(t, pack)
			require.NoError(t, pack[0].Level.Validate())
		}
	})
}
