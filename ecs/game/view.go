package game

import (
	"slices"

	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/ecs/internal/formula"
	"carom/ecs/internal/system"
	"carom/levels"
)

// maxEvents bounds the events kept for a caller who never asks for a Frame. It is some minutes of the busiest play.
const maxEvents = 1 << 16

// view reads the world out as a Frame.
type view struct {
	things
	bodyView

	space      *component.Space
	play       *component.Play
	clock      *component.Clock
	campaign   *component.Campaign
	score      *component.Score
	run        *component.Break
	tally      *component.Tally
	checkpoint *component.Checkpoint
	lives      *component.Lives
	cheat      *component.Cheat
	gravity    *component.Gravity
	magnet     *component.Magnet
	beacon     *component.Beacon
	board      *component.Board
	plan       *component.Plan
	transition *component.Transition
	physics    *configs.Physics
	rules      *configs.Rules
	kinds      *frame.CustomKinds

	sent   *ecs.Reader[frame.Event]
	events []frame.Event

	// level is kept from one frame to the next, because making a title allocates.
	level frame.Level
}

func newView(w *ecs.World) *view {
	return &view{
		things:     newThings(w),
		bodyView:   newBodyView(w),
		space:      ecs.Resource[component.Space](w),
		play:       ecs.Resource[component.Play](w),
		clock:      ecs.Resource[component.Clock](w),
		campaign:   ecs.Resource[component.Campaign](w),
		score:      ecs.Resource[component.Score](w),
		run:        ecs.Resource[component.Break](w),
		tally:      ecs.Resource[component.Tally](w),
		checkpoint: ecs.Resource[component.Checkpoint](w),
		lives:      ecs.Resource[component.Lives](w),
		cheat:      ecs.Resource[component.Cheat](w),
		gravity:    ecs.Resource[component.Gravity](w),
		magnet:     ecs.Resource[component.Magnet](w),
		beacon:     ecs.Resource[component.Beacon](w),
		board:      ecs.Resource[component.Board](w),
		plan:       ecs.Resource[component.Plan](w),
		transition: ecs.Resource[component.Transition](w),
		physics:    ecs.Resource[configs.Physics](w),
		rules:      ecs.Resource[configs.Rules](w),
		kinds:      ecs.Resource[frame.CustomKinds](w),
		sent:       ecs.NewReader[frame.Event](w),
	}
}

// Frame fills f with the present moment, and hands over the events since the last call. It allocates only to grow f.
func (g *Game) Frame(f *frame.Frame) {
	v := g.view
	v.fill(f)
	f.Guide = formula.Guide(f.Guide[:0], f)
	v.collectEvents()
	f.Events, v.events = append(f.Events[:0], v.events...), v.events[:0]
}

func (v *view) fill(f *frame.Frame) {
	f.Tick, f.Phase, f.Outcome = v.clock.Ticks, v.play.Phase, v.play.Outcome
	if v.play.Paused {
		f.Phase = frame.Paused
	}
	f.Level = v.level
	f.Level.Ticks, f.Level.RallyTicks = v.clock.LevelTicks, v.clock.RallyTicks
	f.Physics, f.CustomKinds = *v.physics, *v.kinds

	f.Score, f.Multiplier, f.Lives, f.NextLife = v.score.Points, v.score.Multiplier, v.lives.Remaining, 0
	if every := v.rules.Score.Milestone; every > 0 {
		f.NextLife = float64(v.score.Points%every) / float64(every)
	}
	v.fillTally(f)
	f.Cheat, f.Cheated = v.cheat.On, v.cheat.Used
	f.Gravity, f.Wandering = system.GravityInForce(v.physics, v.gravity), v.gravity.Wandering
	f.Magnet, f.MagnetBrick, f.Magnetic = levels.Cell{}, v.magnet.ID, v.magnet.Active
	if f.Magnetic {
		cell := levels.CellAt(v.magnet.At)
		f.Magnet = levels.Cell{Row: min(max(cell.Row, 0), levels.Rows-1), Column: min(max(cell.Column, 0), levels.Columns-1)}
	}
	f.BrickRevision, f.Bricks, f.BricksLeft, f.Beacon = v.board.Revision, v.board.Bricks, v.board.Left, v.beacon.Lit
	f.Dim = v.transition.Dim
	v.fillBodies(f, v.space.World)
	v.fillBoss(f)
	v.fillThings(f, v.physics.Ball.MaxSpeed)
}

func (v *view) fillTally(f *frame.Frame) {
	step := v.rules.Score.BreakStep
	f.Break, f.BreakPays = v.run.Hits, step > 0
	f.BreakWorth, f.NextWorth = formula.BreakWorth(v.run.Hits, step)
	f.Tally = frame.Tally{
		Points: v.score.Points - v.checkpoint.Score.Points, Ticks: v.tally.Ticks, BestBreak: v.tally.BestBreak, LivesLost: v.tally.LivesLost,
	}
	f.Bonuses = append(f.Bonuses[:0], v.tally.Bonuses...)
}

func (v *view) collectEvents() {
	for _, event := range v.sent.Read() {
		if event.Kind == frame.LevelStarted {
			v.describeLevel()
		}
		if len(v.events) == maxEvents {
			v.events = slices.Delete(v.events, 0, maxEvents/2)
		}
		v.events = append(v.events, event)
	}
}

func (v *view) describeLevel() {
	level := &v.campaign.Levels[v.campaign.Index]
	v.level = frame.Level{
		Index: v.campaign.Index, Count: len(v.campaign.Levels), Number: level.Number,
		Title: level.Title(), Author: level.Author, Hint: level.Hint, Life: level.Life, Presentation: level.Presentation,
		Par: formula.Par(level),
	}
}
