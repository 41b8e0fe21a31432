package gametest

import (
	"bytes"
	"cmp"
	"slices"

	"carom/ecs/frame"
	"carom/ecs/internal/system"
	"carom/levels"
	"carom/physics/geom"
)

// Bodies adds to the level the bodies, joints, pockets, boss and phases of some text, written as in a level file:
//
//	Bodies(`bodies: [(name: "bob", at: (0, 5), loose: true, bricks: [(kind: 90)])], joints: [Rope(a: "bob", at: (0, 12))]`)
//
// A body's cells are those that other options have filled before it.
func Bodies(fields string) Option {
	return func(s *setup) error {
		level := &s.Levels[len(s.Levels)-1]
		grid := levels.Marshal(&levels.Level{Grid: level.Grid})
		end := bytes.LastIndexByte(grid, ')')
		file, err := levels.Parse("Bodies", slices.Concat(grid[:end], []byte(fields+"\n)")))
		if err != nil {
			return err
		}
		level.Bodies = append(level.Bodies, file.Level.Bodies...)
		level.Joints = append(level.Joints, file.Level.Joints...)
		level.Pockets = append(level.Pockets, file.Level.Pockets...)
		level.Phases = append(level.Phases, file.Level.Phases...)
		level.Boss = cmp.Or(file.Level.Boss, level.Boss)
		return nil
	}
}

// Body returns the body of that name, and fails the test if there is none.
func (g *Game) Body(name string) frame.Body {
	g.t.Helper()
	for _, body := range g.frame.Bodies {
		if body.Name == name {
			return body
		}
	}
	g.t.Fatalf("gametest: there is no body named %q", name)
	return frame.Body{}
}

// Fling gives a loose body a velocity, in u/s, and a spin, in radians a second. No ball counts as having sent it.
func (g *Game) Fling(name string, vx, vy, spin float64) {
	g.t.Helper()
	g.requireFinite(vx, vy, spin)
	if !system.Fling(g.game.World(), name, geom.V(vx, vy), spin) {
		g.t.Fatalf("gametest: there is no loose body named %q", name)
	}
	g.look()
}
