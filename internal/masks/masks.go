// Package masks finds the config keys that another key, or the level, keeps from having their effect.
package masks

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"carom/configs"
	"carom/levels"
	"carom/physics/geom"
)

// Mask is a reason why a config key has less effect than its value says, or none.
type Mask struct {
	// Key is the full name of the key that is masked. By is that of the key that masks it, or the name of a level's field.
	Key, By string
	// Message is a sentence that names both, and says how to let Key through.
	Message string
}

// On lists the keys that are masked as a level begins, under the config in force there: see
// [configs.Config.Overridden]. It lists keys at their defaults too, so a caller keeps those that someone has set.
func On(l *levels.Level, config configs.Config) []Mask {
	m := masker{Config: config, level: l}
	if config.Physics.Assist.Off {
		for _, key := range configs.Keys() {
			if strings.HasPrefix(key.Name, "physics.assist.") && key.Name != assistOffKey {
				m.zeroed(key.Name, assistOffKey, "to false")
			}
		}
		m.Physics.Assist = configs.Assist{}
	}
	m.survey()
	m.speedFloor()
	m.speedLimits()
	m.products()
	m.absences()
	m.chances()
	return m.found
}

const (
	assistOffKey = "physics.assist.off"
	minSpeedKey  = "physics.assist.min_speed"
	reachTopKey  = "physics.assist.reach_top"
	maxSpeedKey  = "physics.ball.max_speed"
	serveKey     = "physics.ball.serve_speed"
	bounceKey    = "physics.ball.restitution"
	gripKey      = "physics.ball.friction"
	englishKey   = "physics.paddle.english"
	rewardKey    = "rules.pickups.reward_chance"
)

type masker struct {
	configs.Config
	level *levels.Level
	found []Mask
	// pulled is whether gravity acts from the start, and mayPull whether the level or one of its bricks asks for any.
	pulled, mayPull bool
	// The others say what the level has, or may come to have by a pickup or a phase.
	bodies, moving, loose, hazards bool
}

func (m *masker) survey() {
	l, layout := m.level, m.level.Layout()
	m.mayPull = l.Gravity.Pull() != geom.Vec{}
	m.pulled = m.Physics.World.Gravity(l.Gravity.Pull()) != geom.Vec{}
	m.loose = m.Rules.Pickups.PhysicalShare > 0 || slices.ContainsFunc(l.Rewards, func(r levels.Reward) bool { return loosens(r.Pickup) })
	for _, phase := range l.Phases {
		for _, change := range phase.Changes {
			m.loose, m.hazards = m.loose || change.Does == levels.Drop, m.hazards || change.Throws != nil
		}
	}
	see := func(brick levels.Brick) {
		kind := brick.Kind()
		m.mayPull = m.mayPull || kind.Effect == levels.SetGravity && kind.Amount != 0 || kind.Effect == levels.WanderGravity || kind.Effect == levels.Transform
		m.hazards = m.hazards || kind.Family == levels.HazardFamily || kind.Effect == levels.Transform
	}
	for cell := range levels.Cells() {
		see(layout.Grid.At(cell))
	}
	for _, body := range layout.Bodies {
		m.bodies, m.moving, m.loose = true, m.moving || body.Motion != levels.Fixed, m.loose || body.Motion == levels.Loose
		m.hazards = m.hazards || body.Throws != levels.Throw{}
		for _, brick := range body.Bricks {
			see(brick.Kind)
			m.loose = m.loose || loosens(brick.Reward)
		}
	}
	m.moving = m.moving || m.loose
}

// loosens reports whether a pickup turns fixed bricks into loose bodies.
func loosens(p levels.Pickup) bool { return p == levels.Blast || p == levels.Cut }

// is returns a key with its value, as --set takes them.
func (m *masker) is(name string) string {
	key, _ := configs.Lookup(name)
	return name + "=" + key.Value(&m.Config)
}

// add keeps only the first mask of a key.
func (m *masker) add(key, by, format string, args ...any) {
	if !slices.ContainsFunc(m.found, func(mask Mask) bool { return mask.Key == key }) {
		m.found = append(m.found, Mask{key, by, m.is(key) + " " + fmt.Sprintf(format, args...)})
	}
}

// zeroed is for a key that does nothing at all while another has its present value.
func (m *masker) zeroed(key, by, wanted string) {
	m.add(key, by, "does nothing while %s; set that %s", m.is(by), wanted)
}

// surfaces calls visit with each table whose values multiply the ball's.
func (m *masker) surfaces(visit func(table string, surface configs.Surface)) {
	visit("physics.paddle.", m.Physics.Paddle.Surface)
	visit("physics.brick.", m.Physics.Brick)
	visit("physics.wall.", m.Physics.Wall)
}

func (m *masker) speedFloor() {
	const (
		orAllOff = ", or set " + assistOffKey + "=true"
		// crossing is about the seconds from one touch of the paddle to the next.
		crossing = 3
	)
	ball, floor := m.Physics.Ball, m.Physics.Assist.MinSpeed
	if m.pulled {
		if floor > 0 && m.Physics.World.Downhill > 0 {
			m.add(minSpeedKey, "physics.world.downhill", "is no floor under gravity, which %s gives; set that to 0", m.is("physics.world.downhill"))
		} else if floor > 0 {
			m.add(minSpeedKey, "gravity", "is no floor under the level's gravity; set physics.world.gravity_scale=0")
		}
		if m.Physics.Assist.ReachTop > 0 && m.Physics.Paddle.Restitution < 1 && m.Physics.World.Gravity(m.level.Gravity.Pull()).Y < 0 {
			m.add("physics.paddle.restitution", reachTopKey, "is overridden by %s, which lifts a weak bounce; set that to 0"+orAllOff, m.is(reachTopKey))
		}
		return
	}
	held := func(key string, when bool) {
		if when && floor > 0 {
			m.add(key, minSpeedKey, "is overridden by %s, which keeps the ball that fast; lower that"+orAllOff, m.is(minSpeedKey))
		}
	}
	held(serveKey, ball.ServeSpeed < floor)
	held("physics.ball.linear_damping", ball.LinearDamping > 0 && ball.ServeSpeed*math.Exp(-crossing*ball.LinearDamping) < floor)
	m.surfaces(func(table string, surface configs.Surface) {
		tooSlow := ball.ServeSpeed*ball.Restitution*surface.Restitution <= floor
		held(bounceKey, tooSlow && ball.Restitution < 1)
		held(table+"restitution", tooSlow && surface.Restitution < 1 && ball.Restitution > 0)
	})
}

func (m *masker) speedLimits() {
	ball := m.Physics.Ball
	capped := func(key string, when bool) {
		if when {
			m.add(key, maxSpeedKey, "is overridden by %s; raise that", m.is(maxSpeedKey))
		}
	}
	const (
		maxEnglishKey = "physics.paddle.max_english"
		briskSwipe    = 32 // u/s
	)
	if paddle := m.Physics.Paddle; paddle.English == 0 {
		m.zeroed(maxEnglishKey, englishKey, "above 0")
	} else if swipe := paddle.MaxEnglish / paddle.English; swipe < briskSwipe {
		m.add(englishKey, maxEnglishKey, "is overridden by %s in any swipe above %.3g u/s; raise that", m.is(maxEnglishKey), swipe)
	}
	flatOut := ball.ServeSpeed >= ball.MaxSpeed
	capped(serveKey, ball.ServeSpeed > ball.MaxSpeed)
	capped(minSpeedKey, m.Physics.Assist.MinSpeed > ball.MaxSpeed)
	capped("physics.assist.speed_up", flatOut && m.Physics.Assist.SpeedUp > 0)
	capped(bounceKey, flatOut && ball.Restitution > 1)
	m.surfaces(func(table string, surface configs.Surface) {
		capped(table+"restitution", flatOut && surface.Restitution > 1 && ball.Restitution >= 1)
	})
}

// products finds the keys that another's 0 cancels.
func (m *masker) products() {
	ball, paddle := m.Physics.Ball, m.Physics.Paddle
	grips := false
	m.surfaces(func(table string, surface configs.Surface) {
		if ball.Restitution == 0 {
			m.zeroed(table+"restitution", bounceKey, "above 0")
		}
		if ball.Friction == 0 {
			m.zeroed(table+"friction", gripKey, "above 0")
		}
		grips = grips || surface.Friction > 0
	})
	if !grips {
		m.zeroed(gripKey, "physics.wall.friction", "above 0")
	}
	if paddle.English == 0 && (ball.Friction == 0 || !grips) { // nothing spins the ball
		for _, key := range []string{"physics.ball.curve", "physics.ball.bite", "physics.ball.angular_damping"} {
			m.zeroed(key, englishKey, "above 0")
		}
	}
	if m.Rules.Ending.HelpShare == 0 {
		m.zeroed("rules.ending.help_seconds", "rules.ending.help_share", "above 0")
	}
}

// absences finds the keys that have nothing to act on.
func (m *masker) absences() {
	const (
		mergeKey   = "physics.world.merge_substeps"
		tryTheTour = "; the Tour's tables have them"
	)
	if !m.mayPull {
		m.add("physics.world.gravity_scale", "gravity", "does nothing, as the level has no gravity; physics.world.downhill adds some")
		if m.Physics.World.Downhill == 0 {
			m.add(reachTopKey, "gravity", "does nothing, as the level has no gravity; physics.world.downhill adds some")
		}
	}
	if !m.moving {
		m.add("physics.body.restitution", "bodies", "does nothing, as the level has no bodies that move"+tryTheTour)
		m.add("physics.body.friction", "bodies", "does nothing, as the level has no bodies that move"+tryTheTour)
	}
	if !m.loose {
		m.add("rules.bodies.knock_speed", "bodies", "does nothing, as the level has no loose bodies"+tryTheTour)
	}
	if !m.moving && !m.hazards {
		m.add("physics.ball.mass", "bodies", "does nothing, as the level has no hazards and no bodies that move"+tryTheTour)
	}
	if m.bodies {
		m.add(mergeKey, "bodies", "does nothing, as a level with bodies always allows 8; play one without")
	} else if m.Physics.World.MergeSubsteps == 1 {
		m.add(mergeKey, mergeKey, "merges nothing; set it to 2, 4 or 8")
	}
}

func (m *masker) chances() {
	const (
		shareKey  = "rules.pickups.physical_share"
		ignoreKey = "rules.pickups.ignore_level"
		own       = "is overridden by the level's own %s of %g; set " + ignoreKey + "=true"
	)
	l, rules := m.level, m.Rules.Pickups
	if l.BurnChance != nil && !rules.IgnoreLevel {
		m.add("rules.pickups.burn_chance", "burn_chance", own, "burn_chance", *l.BurnChance)
	}
	if l.RewardChance != nil && !rules.IgnoreLevel {
		if m.add(rewardKey, "reward_chance", own, "reward_chance", *l.RewardChance); *l.RewardChance == 0 {
			m.add(shareKey, "reward_chance", own, "reward_chance", 0.0)
		}
	} else if rules.RewardChance == 0 {
		m.zeroed(shareKey, rewardKey, "above 0")
	}
}
