// Package gametest runs the real game, on the real physics world, inside a test.
//
// A test describes a board with [Option]s, adds balls, lets time pass, and looks at the [frame.Frame] and the events.
// Failures stop the test. Nothing needs a display or cgo.
//
// The defaults are the game's, except that the dice give bricks no rewards and no fire. A level with no brick that
// counts is cleared at once, so most tests keep one in a corner: Brick(20, 0, 0).
package gametest

import (
	"cmp"
	"slices"
	"time"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/internal/component"
	"carom/ecs/internal/system"
	"carom/ecs/pilot"
	"carom/levels"
	"carom/physics/geom"
)

// T is the part of [testing.TB] that the kit uses.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Game is a game under test.
type Game struct {
	t      T
	game   *game.Game
	frame  frame.Frame
	events []frame.Event
	// pilot is nil if time passes without input.
	pilot pilot.Pilot
}

// New starts a game. Without options that say otherwise it has one empty level, with the paddle at (0, -12.75) and
// the ball held at (0, -9.75).
func New(t T, options ...Option) *Game {
	t.Helper()
	s := setup{config: configs.Default(), Options: game.Options{Seed: 1, Levels: []levels.Level{{Number: 1}}}}
	s.config.Rules.Pickups = configs.Pickups{}
	for _, option := range options {
		if err := option(&s); err != nil {
			t.Fatalf("gametest: %v", err)
		}
	}
	s.Physics, s.Rules = s.config.Physics, s.config.Rules
	played, err := game.New(s.Options)
	if err == nil && s.pilotKind != "" {
		s.pilot, err = pilot.New(s.pilotKind, s.Seed, s.Physics)
	}
	if err != nil {
		t.Fatalf("gametest: %v", err)
	}
	g := &Game{t: t, game: played, pilot: s.pilot}
	g.look()
	return g
}

// Frame returns the present moment, with the events of the last step. Later steps do not change it.
func (g *Game) Frame() *frame.Frame {
	var snapshot frame.Frame
	snapshot.CopyFrom(&g.frame)
	return &snapshot
}

// Ball returns the only ball, and fails the test if there is not exactly one.
func (g *Game) Ball() frame.Ball {
	g.t.Helper()
	if len(g.frame.Balls) != 1 {
		g.t.Fatalf("gametest: wanted one ball, but there are %d", len(g.frame.Balls))
	}
	return g.frame.Balls[0]
}

// BrickAt returns the kind of brick in a cell, which may be a plugin's.
func (g *Game) BrickAt(row, column int) levels.Brick {
	brick := g.frame.BrickAt(levels.Cell{Row: row, Column: column})
	return cmp.Or(brick.Custom, brick.Kind)
}

// Events returns all the events of a kind since the game began.
func (g *Game) Events(kind frame.EventKind) []frame.Event {
	return slices.DeleteFunc(slices.Clone(g.events), func(e frame.Event) bool { return e.Kind != kind })
}

// Game returns the game itself, for its Hash, Apply and Inspect.
func (g *Game) Game() *game.Game { return g.game }

// Step plays one tick.
func (g *Game) Step(input frame.Input) {
	g.game.Step(input)
	g.look()
}

// Press plays one tick with buttons pressed.
func (g *Game) Press(actions frame.Action) { g.Step(frame.Input{Actions: actions}) }

// pass plays one tick with the pilot's input, if there is a pilot.
func (g *Game) pass() {
	var input frame.Input
	if g.pilot != nil {
		input = g.pilot.Steer(&g.frame)
	}
	g.Step(input)
}

// PlayOut has the pilot play until the level is cleared, left or lost, and returns that moment: see its Outcome. In a
// game with no pilot, the autopilot takes over for good. It fails the test if ten minutes of play decide nothing.
func (g *Game) PlayOut() *frame.Frame {
	g.t.Helper()
	if g.pilot == nil {
		g.pilot, _ = pilot.New(pilot.Auto, 1, g.frame.Physics) // only an unknown kind fails
	}
	for range 10 * time.Minute / frame.TickDuration {
		if g.frame.Outcome != frame.Undecided {
			return g.Frame()
		}
		g.pass()
	}
	g.t.Fatalf("gametest: ten minutes of play left %d bricks and %d lives", g.frame.BricksLeft, g.frame.Lives)
	return g.Frame()
}

// RunFor plays without input, or with the [Pilot]'s.
func (g *Game) RunFor(duration time.Duration) {
	for range duration / frame.TickDuration {
		g.pass()
	}
}

// RunUntil plays as RunFor does, up to the tick of the next event of a kind, and returns it. It fails the test if a
// minute of play brings none.
func (g *Game) RunUntil(kind frame.EventKind) frame.Event {
	g.t.Helper()
	for range time.Minute / frame.TickDuration {
		g.pass()
		for _, event := range g.frame.Events {
			if event.Kind == kind {
				return event
			}
		}
	}
	g.t.Fatalf("gametest: no %v event came in a minute of play", kind)
	return frame.Event{}
}

// MovePaddle moves the hand by (dx, dy) at an even speed, over a duration of at least one tick.
func (g *Game) MovePaddle(dx, dy float64, over time.Duration) {
	steps := max(1, int(over/frame.TickDuration))
	for range steps {
		g.Step(frame.Input{Move: geom.V(dx, dy).Scale(1 / float64(steps))})
	}
}

// AddBall puts a ball in play, at the free place nearest to where it is asked for. The held ball, if any, goes.
func (g *Game) AddBall(options ...BallOption) {
	g.t.Helper()
	if !g.frame.Phase.InControl() {
		g.t.Fatalf("gametest: cannot add a ball while the phase is %v", g.frame.Phase)
	}
	var motion component.Motion
	for _, option := range options {
		option(&motion)
	}
	g.requireFinite(motion.Position.X, motion.Position.Y, motion.Velocity.Len(), motion.Spin)
	system.PutBallInPlay(g.game.World(), motion)
	g.look()
}

// AddHazard lets a hazard loose at (x, y), heading along (dx, dy) at its own speed.
func (g *Game) AddHazard(kind frame.HazardKind, x, y, dx, dy float64) {
	g.t.Helper()
	if kind != frame.Merkaba && kind != frame.Skull && kind != frame.Fragment {
		g.t.Fatalf("gametest: there is no hazard of kind %d", kind)
	}
	g.requireFinite(x, y, dx, dy)
	system.HazardReleaser(g.game.World())(kind, geom.V(x, y), geom.V(dx, dy).Unit())
	g.look()
}

// AddPickup sets a pickup falling from (x, y).
func (g *Game) AddPickup(kind levels.Pickup, x, y float64) {
	g.t.Helper()
	g.requireFinite(x, y)
	system.PickupDropper(g.game.World())(kind, geom.V(x, y))
	g.look()
}

// Catch drops a pickup straight onto the paddle, and plays until it is caught.
func (g *Game) Catch(kind levels.Pickup) {
	g.t.Helper()
	g.AddPickup(kind, g.frame.Paddle.Position.X, g.frame.Paddle.Position.Y)
	g.RunUntil(frame.PickupCaught)
}

// requireFinite stops a test from adding a thing that the physics world would give no body.
func (g *Game) requireFinite(values ...float64) {
	g.t.Helper()
	for _, value := range values {
		if !geom.Finite(value) {
			g.t.Fatalf("gametest: %v is not finite", value)
		}
	}
}

func (g *Game) look() {
	g.game.Frame(&g.frame)
	g.events = append(g.events, g.frame.Events...)
}
