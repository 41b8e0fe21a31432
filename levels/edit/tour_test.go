package edit_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/levels"
)

func TestEveryTourTableSavesBackUnchangedAndAnEditTouchesOneLine(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("../tour")))
	paths, err := levels.List(dir)
	require.NoError(t, err)
	for _, path := range paths {
		original, doc := content(t, path), open(t, path)
		require.NoError(t, doc.Save())
		require.Equal(t, original, content(t, path))
		rewritten, err := levels.Rewrite([]byte(original), doc.Level()) // which Save skips while nothing has changed
		require.NoError(t, err)
		require.Equal(t, original, string(rewritten), path)
		if len(doc.Level().Bodies) == 0 {
			continue
		}

		doc.Do(func(l *levels.Level) { l.Bodies[len(l.Bodies)/2].Angle += 0.125 })
		require.NoError(t, doc.Save())
		was, now := strings.Split(original, "\n"), strings.Split(content(t, path), "\n")
		for len(was) > 0 && was[0] == now[0] {
			was, now = was[1:], now[1:]
		}
		for len(was) > 0 && was[len(was)-1] == now[len(now)-1] {
			was, now = was[:len(was)-1], now[:len(now)-1]
		}
		assert.LessOrEqual(t, len(was), 1, path)
		assert.Len(t, now, 1, path)
		assert.Equal(t, doc.Level(), open(t, path).Level(), path)
	}
}
