package cli

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	sampleSet = "../../../levels/lbreakout/testdata/Sampler"
	walledIn  = "(number: 2, matrix: [[20, 90], [90, 90]])"
)

// oneRow is a level of the right shape with a row of bricks along its top.
var oneRow = `(number: 1, name: "Top\u{1b}[2J", matrix: [[` + strings.Repeat("20,", 20) + "]," + strings.Repeat("["+strings.Repeat("0,", 20)+"],", 19) + "])"

// packOf writes levels into a new folder as 1.ron, 2.ron and so on.
func packOf(t *testing.T, texts ...string) string {
	t.Helper()
	dir := t.TempDir()
	for i, text := range texts {
		writeIn(t, dir, string(rune('1'+i))+".ron", text)
	}
	return dir
}

func entries(t *testing.T, got result) (list []map[string]any) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(got.stdout), &list), got.stderr)
	return list
}

func TestCheckPassesWithWarningsAndFailsOnAnError(t *testing.T) {
	warned := carom(t, "check", packOf(t, oneRow, walledIn))
	assert.Equal(t, exitOK, warned.code)
	assert.Contains(t, warned.stdout, "1.ron: ok, 20 bricks")
	assert.Contains(t, warned.stderr, "2.ron:1:23: nothing can reach the brick at row 0, column 0")

	failed := carom(t, "check", packOf(t, "(number: 1,\nmatrix: [[300]])", oneRow))
	assert.Equal(t, exitFault, failed.code)
	assert.Contains(t, failed.stderr, "1.ron:2:11: a cell must be a whole number from 0 to 255, not 300")
	assert.Contains(t, failed.stdout, "2 files, 1 error")
}

func TestCheckJSONHasAnEntryForEachFile(t *testing.T) {
	dir, empty := packOf(t, oneRow, ""), t.TempDir()
	got := carom(t, "check", "--json", dir, empty)

	assert.Equal(t, exitFault, got.code)
	list := entries(t, got)
	require.Len(t, list, 3)
	assert.Equal(t, map[string]any{"path": filepath.Join(dir, "1.ron"), "ok": true, "bricks": 20.0, "errors": []any{}, "warnings": []any{}}, list[0])
	assert.Equal(t, []any{filepath.Join(dir, "2.ron") + ": the file is empty"}, list[1]["errors"])
	assert.Equal(t, false, list[2]["ok"])
}

func TestCheckPlayReportsTheRunThatSimRepeats(t *testing.T) {
	dir := packOf(t, strings.Replace(oneRow, "20,", "50,", 20), walledIn, "")
	got := carom(t, "check", dir, "--play", "--json", "--seconds", "20", "--tries", "2", "--seed", "7")

	list := entries(t, got)
	assert.Equal(t, []any{true, false, false}, []any{list[0]["cleared"], list[1]["cleared"], list[2]["cleared"]})
	assert.Contains(t, list[1]["warnings"], filepath.Join(dir, "2.ron")+": the autopilot did not clear it in 2 tries")
	assert.Empty(t, got.stderr, "no bar without a terminal")

	var simulated map[string]any
	require.NoError(t, json.Unmarshal([]byte(carom(t, "sim", filepath.Join(dir, "1.ron"), "--seed", "7", "--json").stdout), &simulated))
	assert.Equal(t, simulated["seconds"], list[0]["seconds"])
}

func TestLevelsListsTheCampaignOrAFolder(t *testing.T) {
	assert.Equal(t, 1.0, entries(t, carom(t, "levels", "--json"))[0]["number"])

	got := carom(t, "levels", "--levels", packOf(t, oneRow, walledIn), "--life")
	assert.Regexp(t, `\n1 +Top\[2J +20 +Life\n2 +Level 2 +1 +Life\n$`, got.stdout)
}

func TestImportMakesThePackThatLevelsTakesDirectly(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "pack")
	got := carom(t, "import", sampleSet, "-o", dir)
	assert.Equal(t, exitOK, got.code)
	assert.Contains(t, got.stdout, "Imported 2 levels")
	assert.Contains(t, got.stdout, "1  bonus left out: energy ball")

	assert.Contains(t, carom(t, "check", dir).stdout, "2 files, 0 errors, 0 warnings")
	assert.Equal(t, carom(t, "levels", "--levels", dir), carom(t, "levels", "--levels", sampleSet))

	again := carom(t, "import", sampleSet, "-o", dir)
	assert.Equal(t, exitFault, again.code)
	assert.Contains(t, again.stderr, "is there already")
}

func TestCheckNamesLettersThatNoFontHas(t *testing.T) {
	got := carom(t, "check", packOf(t, strings.Replace(oneRow, "Top", `Zoë Ж \u{10FFFF}`, 1)))
	assert.Equal(t, exitOK, got.code)
	assert.Contains(t, got.stderr, "no font on this computer has [U+10FFFF] in the name")
}

func TestCheckProposesParAndMedals(t *testing.T) {
	dir := packOf(t, "(number: 1, matrix: [[], [], [], [], [], [], [], [], [], [], [0, 0, 0, 0, 0, 0, 0, 0, 0, 20, 20]])", walledIn)
	got := carom(t, "check", dir, "--play", "--propose", "--tries", "1", "--seconds", "60")
	assert.Regexp(t, `1.ron: ok.* par: \d*[05], medals: \(\d+, \d+, \d+\)\n.*2.ron: ok.* no par or medals`, got.stdout)
	assert.Contains(t, got.stderr, "2.ron: pilot skilled did not clear it in 1 try")
}
