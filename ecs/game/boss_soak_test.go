package game_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/pilot"
	"carom/levels"
)

// randomBoss gives the bodies of a random table cores, throws, regrowth and phases.
func randomBoss(dice *rand.Rand) levels.Level {
	m := tableMaker{Rand: dice, level: randomTable(dice)}
	m.level.Boss = []string{"", "Whole"}[m.IntN(2)]
	throw := func() *levels.Throw {
		return &levels.Throw{Every: m.oneOf(1, 6), Hazard: levels.Hazard(m.IntN(2)), Count: 1 + m.IntN(7), Speed: m.oneOf(4, 24)}
	}
	for i := range m.level.Bodies {
		switch body := &m.level.Bodies[i]; {
		case i == 0 || m.IntN(8) == 0:
			core := &body.Bricks[0]
			core.Kind, core.Hits, core.Weakness, core.Proof = levels.Plain, 2+m.IntN(4), levels.Weakness(m.IntN(6)), m.IntN(4) == 0
		case m.IntN(6) == 0:
			body.Throws = throw()
		default:
			body.Dormant, body.Regrow = m.IntN(4) == 0, m.oneOf(0, 0.1, 2)
		}
	}
	for range 12 { // the most that a level may have
		phase := levels.Phase{When: m.level.Bodies[m.IntN(len(m.level.Bodies))].Name}
		if m.IntN(2) == 0 {
			phase.When, phase.Hits = "", 1+m.IntN(m.level.Bodies[0].Bricks[0].Hits-1)
		}
		for range 3 {
			body := &m.level.Bodies[m.IntN(len(m.level.Bodies))]
			change := levels.Change{Body: body.Name, Does: levels.Action(m.IntN(5)), Spin: new(m.oneOf(0, -720, 90)), Speed: m.oneOf(0, 0.1, 40)}
			if len(body.Path) == 1 || len(body.Path) == 0 && body.Spin != 0 {
				change.Follows = new(levels.Target(m.IntN(3)))
			}
			phase.Changes = append(phase.Changes, change)
		}
		m.level.Phases = append(m.level.Phases, phase)
	}
	return m.level
}

func TestSoakRandomBosses(t *testing.T) {
	for seed := range uint64(sized(5, 300)) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			level, config := randomBoss(rand.New(rand.NewPCG(seed, 5))), configs.Default()
			require.NoError(t, level.Validate())
			config.Rules.Lives = configs.Lives{Start: 99, Max: 99}
			config.Rules.Pickups.RewardChance, config.Rules.Pickups.PhysicalShare = 0.5, 0.5
			soak(t, level, config, []pilot.Kind{pilot.Wild, pilot.Auto}[seed%2], seed, sized(15, 30))
		})
	}
}
