package game_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/internal/masks"
	"carom/levels"
	"carom/physics/geom"
)

// trial is a game that has been played once, so that it can be again with a key changed.
type trial struct {
	level  levels.Level
	config configs.Config
	ball   *game.Launch
	inputs []frame.Input
	frames []frame.Frame
}

func (tr *trial) begin(t *testing.T, change ...configs.Override) *game.Game {
	config := tr.config.Overridden(change, "")
	g, err := game.New(game.Options{
		Levels: []levels.Level{tr.level}, Solo: true, Seed: 1, Ball: tr.ball,
		Physics: config.Physics, Rules: config.Rules, Pinned: configs.Pinned("").With(change),
	})
	require.NoError(t, err)
	return g
}

// seen returns a game's frame, less the copies of the config that it holds.
func seen(g *game.Game) (f frame.Frame) {
	g.Frame(&f)
	f.Physics = configs.Physics{}
	for i := range f.BodyBricks {
		f.BodyBricks[i].Surface = configs.Surface{}
	}
	return f
}

func newTrial(t *testing.T, level levels.Level, kind pilot.Kind, ball *game.Launch, preset string, set ...string) *trial {
	config, err := configs.Load(configs.Sources{Preset: preset, Set: set})
	require.NoError(t, err)
	player, err := pilot.New(kind, 1, config.Physics)
	require.NoError(t, err)
	tr := &trial{level: level, config: config, ball: ball}
	for g := tr.begin(t); len(tr.frames) < 40*frame.TicksPerSecond; g.Step(tr.inputs[len(tr.inputs)-1]) {
		now := seen(g)
		tr.frames, tr.inputs = append(tr.frames, now), append(tr.inputs, player.Steer(&now))
	}
	return tr
}

func (tr *trial) differs(t *testing.T, change configs.Override) bool {
	const every = 10 // ticks
	g := tr.begin(t, change)
	for tick, input := range tr.inputs {
		if tick%every == 0 {
			now, was := seen(g), tr.frames[tick]
			if now.Events, was.Events = nil, nil; !reflect.DeepEqual(now, was) {
				return true
			}
		}
		g.Step(input)
	}
	return false
}

func (tr *trial) masked(change configs.Override) bool {
	config := tr.config.Overridden(tr.level.Config, "").Overridden([]configs.Override{change}, "")
	return slices.ContainsFunc(masks.On(&tr.level, config), func(mask masks.Mask) bool { return mask.Key == change.Key })
}

// ends returns the values at the ends of a key's range, less the one that it has.
func ends(key configs.Key, config configs.Config) (changes []configs.Override) {
	has, values := key.Value(&config), [2]float64{0, 1}
	if key.Numeric() {
		values = [2]float64{key.Min, key.Max}
	}
	if key.Name == "rules.ending.adrift_seconds" { // its end is longer than a trial
		values[1] = 5
	}
	for _, value := range values {
		if config.SetNumber(key.Name, value) == nil && key.Value(&config) != has {
			changes = append(changes, configs.Override{Key: key.Name, Value: key.Value(&config)})
		}
	}
	return changes
}

func TestEveryKeyChangesTheGameOrIsSaidToBeMasked(t *testing.T) {
	plain := levels.Campaign()[0]
	busy, err := levels.Parse("busy", []byte(`(number: 1, matrix: [[], [], [0, 0, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20]],
		gravity: (3, 0, 0), bodies: [(at: (0, 6), loose: true, pull: (0, 30), bricks: [(kind: 13)]), (at: (0, -2), loose: true, pull: (9, 9), bricks: [(kind: 13)])])`))
	require.NoError(t, err)
	// One level, played well and wildly, with a ball that runs level, with one that stays so, and with lives to spare.
	level := &game.Launch{Position: geom.V(0, -5), Velocity: geom.V(16, 0)}
	usual := []*trial{
		newTrial(t, plain, pilot.Skilled, nil, "arcade"), newTrial(t, plain, pilot.Wild, nil, "arcade"),
		newTrial(t, plain, pilot.Idle, level, "arcade"), newTrial(t, plain, pilot.Idle, level, "arcade", "physics.assist.min_angle=0"),
		newTrial(t, plain, pilot.Skilled, nil, "arcade", "rules.score.milestone=25"),
	}
	others := []*trial{newTrial(t, busy.Level, pilot.Skilled, nil, "tour"), newTrial(t, plain, pilot.Skilled, nil, "tour")}

	for _, key := range configs.Keys() {
		if key.File == configs.SettingsFile {
			continue
		}
		t.Run(key.Name, func(t *testing.T) {
			t.Parallel()
			shows := func(among []*trial, change configs.Override) bool {
				return slices.ContainsFunc(among, func(tr *trial) bool { return tr.differs(t, change) })
			}
			shown := false
			for _, change := range ends(key, configs.Default()) {
				if !usual[0].masked(change) {
					shown = assert.True(t, shows(usual, change), "%s silently does nothing", change.Value)
				}
			}
			// A message is no excuse for a key that nothing reads.
			assert.True(t, shown || slices.ContainsFunc(ends(key, configs.Default()), func(change configs.Override) bool { return shows(others, change) }))
		})
	}
}
