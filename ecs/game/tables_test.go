package game_test

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"carom/levels"
	"carom/physics/geom"
)

// tableMaker adds random machinery to a level.
type tableMaker struct {
	*rand.Rand
	level levels.Level
}

// randomTable scatters pushers, mills, chains, piles and obstacles. Each number is at an end of its range, or usual.
func randomTable(dice *rand.Rand) levels.Level {
	m := tableMaker{Rand: dice, level: levels.Level{Gravity: levels.Gravity{Down: float64(10 * dice.IntN(3))}, Life: dice.IntN(12) == 0}}
	for range dice.IntN(25) {
		m.level.Grid[dice.IntN(levels.Rows)][dice.IntN(levels.Columns)] = m.kind()
	}
	for range dice.IntN(3) {
		m.level.Pockets = append(m.level.Pockets, levels.Pocket{At: m.place(), Radius: m.oneOf(0.2, 1.6, 3)})
	}
	machines := []func(){m.pusher, m.mill, m.chain, m.pile, m.obstacle}
	for added, wanted := 0, 3+dice.IntN(6); added < wanted; added++ {
		machine := machines[dice.IntN(len(machines))]
		for range 20 {
			before := m.level
			if machine(); m.level.Validate() == nil {
				break
			}
			m.level = before
		}
	}
	return m.level
}

func (m *tableMaker) oneOf(values ...float64) float64 { return values[m.IntN(len(values))] }

func (m *tableMaker) signed() float64 { return 2*m.Float64() - 1 }

func (m *tableMaker) place() geom.Vec { return geom.V(19*m.signed(), 14*m.signed()) }

func (m *tableMaker) kind() levels.Brick {
	if kind := levels.Kinds()[m.IntN(len(levels.Kinds()))]; m.IntN(4) == 0 && !kind.Has(levels.Deadly) && kind.Brick != levels.LevelUp {
		return kind.Brick
	}
	return []levels.Brick{levels.Solid, levels.Solid, levels.Solid, 13, 13, 20, 39, 33}[m.IntN(8)]
}

// brick fits in a circle of about a size.
func (m *tableMaker) brick(at geom.Vec, size float64) levels.BodyBrick {
	thin := m.oneOf(0.2, size/2+0.2, size+0.2)
	shapes := []levels.Shape{
		levels.Box(1.4*size+0.2, thin), levels.Circle(max(0.2, size*0.9)), levels.Arc(max(0.3, size*0.8), 0, m.oneOf(90, 200, 360), 0.2),
		levels.Polygon(geom.V(-size, -0.3), geom.V(size, -0.3), geom.V(0, size)),
	}
	brick := levels.BodyBrick{Kind: m.kind(), At: at, Shape: shapes[[]int{0, 0, 0, 0, 1, 1, 3, 3, 2}[m.IntN(9)]]}
	if m.IntN(4) == 0 {
		brick.Restitution, brick.Friction = new(m.oneOf(0, 1, 2)), new(m.oneOf(0, 2))
	}
	return brick
}

func (m *tableMaker) add(body levels.Body, at geom.Vec) string {
	body.Name, body.At = fmt.Sprint(len(m.level.Bodies)), &at
	m.level.Bodies = append(slices.Clip(m.level.Bodies), body)
	return body.Name
}

// loose returns a loose body without bricks.
func (m *tableMaker) loose() levels.Body {
	return levels.Body{Loose: true, Mass: m.oneOf(0.1, 3, 3, 20, 1000), Drag: new(m.oneOf(0, 0, 8, 100)), Pull: geom.Heading(4 * m.signed()).Scale(m.oneOf(0, 0, 10, 100))}
}

// pusher closes on a wall, or on whatever is in the way.
func (m *tableMaker) pusher() {
	at, to := m.place(), m.place()
	if m.IntN(2) == 0 {
		to = geom.V(m.oneOf(-19, 19), at.Y)
	}
	m.add(levels.Body{
		Path: []geom.Vec{to.Sub(at), m.place().Sub(at)}[:1+m.IntN(2)], Loop: m.IntN(2) == 0, Speed: m.oneOf(0.1, 4, 12, 40), Spin: m.oneOf(0, 0, 0, 90),
		Bricks: []levels.BodyBrick{{Kind: levels.Solid, Shape: levels.Box(m.oneOf(0.2, 2), m.oneOf(1.5, 8))}, m.brick(geom.V(1, 0), 1)},
	}, at)
}

func (m *tableMaker) mill() {
	mill, arm := levels.Body{Spin: m.oneOf(-720, -45, 5, 120, 720)}, m.oneOf(1.5, 3, 5)
	for i := range 2 + m.IntN(3) {
		mill.Bricks = append(mill.Bricks, m.brick(geom.V(arm, 0).Rotate(geom.Radians(90*float64(i))), arm*0.6))
		mill.Bricks[i].Angle = 90 * float64(i)
	}
	m.add(mill, m.place())
}

func (m *tableMaker) chain() {
	at, step, link := m.place(), geom.Heading(4*m.signed()).Scale(1.8), m.loose()
	previous := ""
	for range 1 + m.IntN(8) {
		joint := levels.Joint{Kind: levels.Hinge + levels.JointKind(m.IntN(4)), B: previous, Breaks: m.oneOf(0, 0, 0, 5000)}
		if joint.Kind == levels.Hinge || previous == "" {
			joint.At = new(at)
		}
		switch {
		case joint.Kind == levels.Spring:
			joint.Stiffness, joint.Damping = m.oneOf(0.1, 30, 10000), m.oneOf(0, 1, 1000)
		case joint.Kind == levels.Hinge && m.IntN(3) == 0:
			joint.Limits = &[2]float64{-30, 30}
		case previous == "" && m.IntN(3) == 0:
			joint = levels.Joint{Kind: levels.Slide, From: at.Add(step), To: m.place()}
		}
		if at = at.Add(step); m.IntN(4) == 0 {
			link = m.loose()
		}
		link.Bricks = []levels.BodyBrick{m.brick(geom.Vec{}, 0.7)}
		previous = m.add(link, at)
		joint.A = previous
		m.level.Joints = append(slices.Clip(m.level.Joints), joint)
	}
}

// pile is separate bodies, or one that can be cut up.
func (m *tableMaker) pile() {
	pile, size := m.loose(), m.oneOf(0.3, 0.8)
	pile.Separate = m.IntN(3) > 0
	columns := 1 + m.IntN(4)
	for i := range columns * (1 + m.IntN(4)) {
		pile.Bricks = append(pile.Bricks, m.brick(geom.V(float64(i%columns), float64(i/columns)).Scale(2*size+0.2), size))
	}
	m.add(pile, m.place())
}

func (m *tableMaker) obstacle() {
	m.add(levels.Body{Angle: 180 * m.signed(), Bricks: []levels.BodyBrick{m.brick(geom.Vec{}, m.oneOf(1, 3, 6))}}, m.place())
}
