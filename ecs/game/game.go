// Package game is Carom as a deterministic, headless function: a [frame.Input] goes in each tick, and a [frame.Frame]
// comes out. The same options, inputs and changes give the same game, bit for bit, in every build that does
// not fuse multiplications with additions: amd64, wasm, and any other built with -gcflags=all=-d=fmahash=qn.
package game

import (
	"slices"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/ecs/internal/system"
	"carom/ecs/plugin"
	"carom/levels"
)

// RulesVersion rises whenever the same options and inputs would play out differently.
const RulesVersion = 1

// Game is one running game. It belongs to one goroutine at a time; separate games may run in parallel.
type Game struct {
	world          *ecs.World
	commands, tick *ecs.Schedule
	input          *frame.Input
	play           *component.Play
	view           *view
	plugins        []plugin.Plugin // those of its Options
	contacts       recentContacts
	hashed         frame.Frame // kept so that Hash does not allocate
}

// New returns a game at the start of its first level, with the ball held.
func New(options Options) (*Game, error) {
	if err := options.validate(); err != nil {
		return nil, err
	}
	w := ecs.NewWorld()
	options.install(w)
	system.SetUp(w)
	plugins := slices.Concat(builtIn, options.Plugins)
	g := &Game{
		world: w, commands: newCommands(w, plugins), tick: newTick(w, plugins), view: newView(w), plugins: options.Plugins,
		input: ecs.Resource[frame.Input](w), play: ecs.Resource[component.Play](w),
	}
	g.build(options.Start)
	if ball := options.Ball; ball != nil {
		system.PutBallInPlay(w, component.Motion{Position: ball.Position, Velocity: ball.Velocity, Spin: ball.Spin})
	}
	return g, nil
}

// Step plays one tick. While the game is paused it acts on the input's Actions and nothing moves.
func (g *Game) Step(input frame.Input) {
	*g.input = input.Rounded()
	g.commands.Run()
	if !g.play.Paused {
		g.tick.Run()
		g.contacts.note(g.view)
	}
	g.view.collectEvents()
}

// Apply changes the running game, bodies already in play included. After an error nothing has changed.
func (g *Game) Apply(change frame.Change) error {
	if err := validateChange(change); err != nil {
		return err
	}
	tuning := ecs.Resource[component.Tuning](g.world)
	if change.Physics != nil {
		tuning.Physics = *change.Physics
	}
	if change.Rules != nil {
		tuning.Rules = *change.Rules
	}
	if change.Pinned != nil {
		tuning.Pinned = *change.Pinned
	}
	if change.Level != nil {
		g.replaceLevel(change.Level)
	} else {
		system.PutConfigInForce(g.world)
	}
	return nil
}

// World returns the ECS world. Package plugin names what of its content later releases will keep.
func (g *Game) World() *ecs.World { return g.world }

func (g *Game) replaceLevel(level *levels.Level) {
	campaign := g.view.campaign
	campaign.Levels = slices.Clone(campaign.Levels) // the old list is the caller's
	campaign.Levels[campaign.Index] = *level
	campaign.Cleared[campaign.Index] = false
	if g.view.lives.Remaining == 0 {
		g.view.lives.Remaining = system.FreshLives(g.world, campaign.Index)
	}
	g.build(campaign.Index)
}

// build puts up a level between ticks.
func (g *Game) build(index int) {
	ecs.NewWriter[component.LevelRequested](g.world).Send(component.LevelRequested{Index: index})
	*g.input = frame.Input{}
	g.commands.Run()
	g.view.collectEvents()
}
