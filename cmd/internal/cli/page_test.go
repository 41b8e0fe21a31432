package cli

import (
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheCommandsPageHasEveryCommandAndFlag(t *testing.T) {
	page := fileText(t, "../../../docs/commands.md")

	require.NoError(t, kong.Visit(newParser(&console{}).Model.Node, func(node kong.Visitable, next kong.Next) error {
		switch node := node.(type) {
		case *kong.Node:
			assert.True(t, strings.Contains(strings.ReplaceAll(page, "[", ""), node.FullPath()), "%s is missing", node.FullPath())
		case *kong.Flag:
			assert.True(t, strings.Contains(page, "--"+node.Name), "--%s is missing", node.Name)
		}
		return next(nil)
	}))
}
