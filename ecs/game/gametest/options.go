package gametest

import (
	"errors"
	"fmt"
	"strings"

	"carom/configs"
	"carom/ecs/game"
	"carom/ecs/internal/component"
	"carom/ecs/pilot"
	"carom/ecs/plugin"
	"carom/levels"
	"carom/physics/geom"
)

// Option describes part of the game that [New] starts. Those that change a level change the one added last.
type Option func(*setup) error

type setup struct {
	game.Options
	config configs.Config
	// A pilot of pilotKind is made once the seed is known.
	pilot     pilot.Pilot
	pilotKind pilot.Kind
}

func do(change func(*setup)) Option {
	return func(s *setup) error {
		change(s)
		return nil
	}
}

// Edit changes the level in any way.
func Edit(change func(*levels.Level)) Option {
	return do(func(s *setup) { change(&s.Levels[len(s.Levels)-1]) })
}

// Level plays a whole level in place of the empty one.
func Level(level levels.Level) Option { return Edit(func(l *levels.Level) { *l = level }) }

// NextLevel adds another empty level after the last.
func NextLevel() Option {
	return do(func(s *setup) {
		s.Levels = append(s.Levels, levels.Level{Number: s.Levels[len(s.Levels)-1].Number + 1})
	})
}

// StartHere starts the game on the level added last.
func StartHere() Option { return do(func(s *setup) { s.Start = len(s.Levels) - 1 }) }

// Brick puts a cell value in the grid: a brick, or 1 for the ball's marker and 2 for the paddle's.
func Brick(kind levels.Brick, row, column int) Option { return Bricks(kind, row, column, row, column) }

// Bricks fills the cells from one corner of a rectangle to the other.
func Bricks(kind levels.Brick, top, left, bottom, right int) Option {
	return func(s *setup) error {
		if !(levels.Cell{Row: top, Column: left}).Inside() || !(levels.Cell{Row: bottom, Column: right}).Inside() {
			return fmt.Errorf("cells (%d, %d) to (%d, %d) are not all in the grid: count from 0 to 19", top, left, bottom, right)
		}
		for row := top; row <= bottom; row++ {
			for column := left; column <= right; column++ {
				s.Levels[len(s.Levels)-1].Grid[row][column] = kind
			}
		}
		return nil
	}
}

// Gravity gives the level a downward pull, in u/s².
func Gravity(down float64) Option {
	return Edit(func(l *levels.Level) { l.Gravity = levels.Gravity{Down: down} })
}

// Set changes a numeric config key, named as for --set: Set("physics.ball.restitution", 0.5). Like --set, it wins over
// a level's own config.
func Set(key string, value float64) Option {
	return func(s *setup) error {
		s.Pinned += configs.Pinned(strings.ToLower(key) + " ")
		return s.config.SetNumber(key, value)
	}
}

// NoAssists turns off every assist and english, which leaves Chipmunk and the materials.
func NoAssists() Option {
	return func(s *setup) (err error) {
		for _, key := range configs.Keys() {
			if strings.HasPrefix(key.Name, "physics.assist.") || key.Name == "physics.paddle.english" {
				err = errors.Join(err, Set(key.Name, 0)(s))
			}
		}
		return err
	}
}

// Preset sets the keys of a preset, which is named as for --preset. Options that follow win over it.
func Preset(name string) Option {
	return func(s *setup) error {
		overrides, err := configs.Sources{Preset: name}.Overrides()
		s.config, s.Pinned = s.config.Overridden(overrides, ""), s.Pinned.With(overrides)
		return err
	}
}

// Plugins adds to those of the game.
func Plugins(plugins ...plugin.Plugin) Option {
	return do(func(s *setup) { s.Plugins = append(s.Plugins, plugins...) })
}

// Pilot has a pilot of your own give the input whenever time passes in [Game.RunFor], [Game.RunUntil] and [Game.PlayOut].
func Pilot(player pilot.Pilot) Option {
	return do(func(s *setup) { s.pilot, s.pilotKind = player, "" })
}

// PilotOfKind is [Pilot] for one of the game's own.
func PilotOfKind(kind pilot.Kind) Option { return do(func(s *setup) { s.pilotKind = kind }) }

// Seed sets the dice. The default is 1.
func Seed(seed uint64) Option { return do(func(s *setup) { s.Seed = seed }) }

// Score starts the game with points.
func Score(points int) Option { return do(func(s *setup) { s.Score = points }) }

// Lives starts the game with that many lives.
func Lives(lives int) Option { return do(func(s *setup) { s.Lives = lives }) }

// Cheat starts the game in cheat mode.
func Cheat() Option { return do(func(s *setup) { s.Cheat = true }) }

// BallOption describes a ball for [Game.AddBall]. Without any, it rests in the middle of the field.
type BallOption func(*component.Motion)

// At places the ball, in field units from the centre: x right, y up.
func At(x, y float64) BallOption { return func(m *component.Motion) { m.Position = geom.V(x, y) } }

// Moving gives the ball a velocity, in u/s.
func Moving(vx, vy float64) BallOption {
	return func(m *component.Motion) { m.Velocity = geom.V(vx, vy) }
}

// Spinning gives the ball a spin, in radians a second anticlockwise.
func Spinning(spin float64) BallOption { return func(m *component.Motion) { m.Spin = spin } }

// Under places the ball just below a cell, and sends it straight up at it at 16 u/s.
func Under(row, column int) BallOption {
	return func(m *component.Motion) {
		m.Position = levels.Cell{Row: row + 1, Column: column}.Centre()
		m.Velocity = geom.V(0, 16)
	}
}
