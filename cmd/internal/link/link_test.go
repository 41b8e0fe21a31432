package link

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/career"
	"carom/configs"
	"carom/ecs/pilot"
)

func TestALinkAsPeopleTypeAndSitesExtendIt(t *testing.T) {
	want := Link{Pack: career.Classic(), Index: 6, Seed: new(uint64(10)), Trace: true, Sources: configs.Sources{Preset: "moon", Set: []string{"a=1", "b=2"}}}
	for _, query := range []string{
		"?level=7&seed=10&trace&preset=moon&set=a=1&set=b=2",
		"?utm=50%&Level=07&&SEED=010;trace=On&preset=Moon+&set=a%3D1&set=b=2&cheat=0&verify=false&%zz",
	} {
		got, err := Parse(query)
		require.NoError(t, err)
		assert.Equal(t, want, got, query)
	}
}

func TestAMistakeIsNamedAndLeftOut(t *testing.T) {
	for _, mistake := range []string{"level=99", "level=tour:99", "level=", "level=7%", "seed=x", "seed=-1", "pilot=me", "cheat=maybe", "levels=mine"} {
		got, err := Parse("trace&" + mistake)
		require.ErrorContains(t, err, mistake+" in the address is left out")
		assert.Equal(t, Link{Trace: true}, got, mistake)
	}
	got, err := Parse("level=99&pilot=auto")
	require.Error(t, err)
	assert.Equal(t, Link{Pack: career.Classic(), Pilot: pilot.Auto}, got)
	got, err = Parse("level=99&levels=classic")
	require.Error(t, err)
	assert.Equal(t, Link{Pack: career.Classic()}, got)
}

func TestALevelNamesItsPack(t *testing.T) {
	for query, want := range map[string]Link{
		"level=tour:3": {Pack: career.Tour(), Index: 2}, "level=Tour%3A03&levels=classic": {Pack: career.Tour(), Index: 2},
		"level=classic:2": {Pack: career.Classic(), Index: 1}, "levels=campaign": {Pack: career.Classic()}, "level=1&levels=Tour": {Pack: career.Tour()},
	} {
		got, err := Parse(query)
		require.NoError(t, err)
		assert.Equal(t, want, got, query)
	}
	_, err := Parse("level=tour:31")
	assert.ErrorContains(t, err, `The Tour has no level "31"`)
}
