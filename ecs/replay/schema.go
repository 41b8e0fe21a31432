package replay

import (
	"fmt"

	"carom/ecs/frame"
	"carom/levels"
)

// This file is the schema of a moment. Fields are known by their place in their table, so a new field goes at the
// end of its table and a new table at the end of the list. Older recordings then read it as zero.

type table uint8

const (
	causeTable table = iota
	gameTable
	levelTable
	paddleTable
	brickTable
	ballTable
	hazardTable
	pickupTable
	shotTable
	effectTable
	eventTable
	bodyTable
	goneBodyTable
	bodyBrickTable
	goneBodyBrickTable
	cornerTable
	jointTable
	goneJointTable
	railTable
	goneRailTable
	pocketTable
	gonePocketTable
	tallyTable
	bonusTable
	bossTable
	windUpTable
	tableCount
)

var tableNames = [tableCount]string{
	gameTable:   "the score, lives, phase or gravity",
	levelTable:  "the level",
	paddleTable: "the paddle",
	brickTable:  "the bricks",
	ballTable:   "the balls",
	hazardTable: "the hazards",
	pickupTable: "the pickups",
	shotTable:   "the shots",
	effectTable: "the timed effects",
	eventTable:  "the events",

	bodyTable:          "the bodies",
	goneBodyTable:      "the bodies",
	bodyBrickTable:     "the bodies' bricks",
	goneBodyBrickTable: "the bodies' bricks",
	cornerTable:        "the bodies' bricks",
	jointTable:         "the joints",
	goneJointTable:     "the joints",
	railTable:          "the motors' paths",
	goneRailTable:      "the motors' paths",
	pocketTable:        "the pockets",
	gonePocketTable:    "the pockets",
	tallyTable:         "the break or the level's tally",
	bonusTable:         "the bonuses",
	bossTable:          "the boss",
	windUpTable:        "the throws",
}

// cause is what led to a moment: a change, if it has one, and otherwise an input. The first moment has neither.
type cause struct {
	input frame.Input
	// change is a [storedChange] as JSON.
	change string
}

func (c *coder) cause(m *cause) {
	c.at(causeTable, 0)
	c.vector(&m.input.Move, frame.InputStep, steady)
	c.number(&m.input.Tilt, frame.InputStep, steady)
	whole(c, &m.input.Actions)
	whole(c, &m.input.Level)
	c.text(&m.change)
}

func (c *coder) frame(f *frame.Frame) {
	c.paddle(&f.Paddle)
	list(c, ballTable, &f.Balls, (*coder).ball)
	c.bricks.code(c, &f.Bricks)
	c.bodies.code(c, f)
	list(c, hazardTable, &f.Hazards, (*coder).hazard)
	list(c, pickupTable, &f.Pickups, (*coder).pickup)
	list(c, shotTable, &f.Shots, (*coder).shot)
	list(c, effectTable, &f.Effects, (*coder).effect)
	list(c, eventTable, &f.Events, (*coder).event)
	c.level(&f.Level)
	c.game(f)
	c.tally(f)
	list(c, bonusTable, &f.Bonuses, (*coder).bonus)
	c.boss(&f.Boss)
	list(c, windUpTable, &f.WindUps, (*coder).windUp)
}

func (c *coder) boss(b *frame.Boss) {
	c.at(bossTable, 0)
	c.label(&b.Name)
	whole(c, &b.Hits)
	whole(c, &b.Full)
	c.label(&b.Phase)
	c.require(b.Hits >= 0 && b.Hits <= b.Full)
}

func (c *coder) windUp(w *frame.WindUp) {
	whole(c, &w.Brick)
	kind(c, &w.Hazard)
	c.vector(&w.Target, fine, steady)
	c.number(&w.Progress, fine, gliding)
}

func (c *coder) tally(f *frame.Frame) {
	c.at(tallyTable, 0)
	whole(c, &f.Break)
	whole(c, &f.BreakWorth)
	c.number(&f.NextWorth, fine, steady)
	c.flag(&f.BreakPays)
	whole(c, &f.Tally.Points)
	c.counter(&f.Tally.Ticks)
	whole(c, &f.Tally.BestBreak)
	whole(c, &f.Tally.LivesLost)
}

func (c *coder) bonus(b *frame.BonusTotal) {
	kind(c, &b.Kind)
	whole(c, &b.Count)
	whole(c, &b.Points)
}

func (c *coder) game(f *frame.Frame) {
	c.at(gameTable, 0)
	c.counter(&f.Tick)
	kind(c, &f.Phase)
	kind(c, &f.Outcome)
	whole(c, &f.Score)
	whole(c, &f.Lives)
	whole(c, &f.Multiplier)
	c.number(&f.NextLife, fine, steady)
	c.flag(&f.Cheat)
	c.flag(&f.Cheated)
	c.vector(&f.Gravity, fine, steady)
	c.flag(&f.Wandering)
	c.cell(&f.Magnet)
	c.flag(&f.Magnetic)
	whole(c, &f.BrickRevision)
	whole(c, &f.BricksLeft)
	c.flag(&f.Beacon)
	c.vector(&f.Aim, fine, steady)
	c.number(&f.Dim, fine, steady)
	whole(c, &f.MagnetBrick)
	c.flag(&f.Adrift)
	c.require(f.Lives >= 0 && f.Lives <= maxRows)
}

func (c *coder) level(l *frame.Level) {
	c.at(levelTable, 0)
	whole(c, &l.Index)
	whole(c, &l.Count)
	whole(c, &l.Number)
	c.label(&l.Title)
	c.label(&l.Author)
	c.label(&l.Hint)
	c.flag(&l.Life)
	c.label(&l.Presentation.Ground)
	c.label(&l.Presentation.Background)
	c.label(&l.Presentation.Sidewall)
	for i := range l.Presentation.Tint {
		c.number(&l.Presentation.Tint[i], fine, steady)
	}
	c.counter(&l.Ticks)
	c.counter(&l.RallyTicks)
	c.number(&l.Par, fine, steady)
}

func (c *coder) paddle(p *frame.Paddle) {
	c.at(paddleTable, 0)
	c.vector(&p.Position, fine, gliding)
	c.vector(&p.Velocity, rough, steady)
	c.vector(&p.Hand, fine, gliding)
	c.number(&p.Angle, fine, steady)
	c.number(&p.HandAngle, fine, steady)
	c.number(&p.Length, fine, steady)
	c.number(&p.Scale, fine, steady)
	c.flag(&p.Repels)
}

func (c *coder) ball(b *frame.Ball) {
	whole(c, &b.ID)
	c.flight(&b.Position, &b.Velocity)
	c.number(&b.Radius, fine, steady)
	c.carried(&b.Angle, coarse, &b.Spin, rough)
	c.number(&b.Pace, fine, steady)
	c.flag(&b.Held)
	c.flag(&b.Stuck)
	c.flag(&b.Hurried)
}

func (c *coder) hazard(h *frame.Hazard) {
	whole(c, &h.ID)
	kind(c, &h.Kind)
	c.flight(&h.Position, &h.Velocity)
	c.number(&h.Radius, fine, steady)
	c.number(&h.Angle, coarse, steady)
	c.flag(&h.Armed)
}

func (c *coder) pickup(p *frame.Pickup) {
	whole(c, &p.ID)
	c.reward(&p.Kind)
	c.flight(&p.Position, &p.Velocity)
	c.number(&p.Angle, coarse, steady)
}

func (c *coder) shot(s *frame.Shot) {
	whole(c, &s.ID)
	c.flight(&s.Position, &s.Velocity)
}

func (c *coder) effect(e *frame.Effect) {
	kind(c, &e.Kind)
	c.number(&e.Left, fine, gliding)
	c.number(&e.Total, fine, steady)
}

func (c *coder) event(e *frame.Event) {
	kind(c, &e.Kind)
	c.vector(&e.At, fine, steady)
	c.vector(&e.Direction, fine, steady)
	c.number(&e.Speed, coarse, steady)
	whole(c, &e.Brick)
	whole(c, &e.Points)
	kind(c, &e.Hazard)
	c.reward(&e.Pickup)
	kind(c, &e.Effect)
	kind(c, &e.Cause)
	whole(c, &e.ID)
	kind(c, &e.Bonus)
	whole(c, &e.Count)
}

func (c *coder) body(b *frame.Body) {
	whole(c, &b.ID)
	c.label(&b.Name)
	whole(c, &b.Motion)
	c.flight(&b.Position, &b.Velocity)
	c.carried(&b.Angle, finest, &b.Spin, fine)
	whole(c, &b.Bricks)
	c.number(&b.Mass, fine, steady)
	c.flag(&b.Asleep)
	c.require(b.Motion <= levels.Driven)
}

func (c *coder) bodyBrick(b *frame.BodyBrick) {
	c.row = 0 // neighbours are alike, so each is expected to follow on from the one before
	whole(c, &b.ID)
	whole(c, &b.Body)
	c.brick(&b.Brick)
	c.shape(&b.Shape)
	c.vector(&b.Offset, fine, steady)
	c.number(&b.Angle, finest, steady)
	for _, part := range [...]*uint8{&b.Colour.R, &b.Colour.G, &b.Colour.B, &b.Colour.A} {
		whole(c, part)
	}
	c.number(&b.Surface.Restitution, fine, steady)
	c.number(&b.Surface.Friction, fine, steady)
	c.flag(&b.Spare)
	c.flag(&b.Regrown)
	whole(c, &b.Core.Hits)
	whole(c, &b.Core.Full)
	whole(c, &b.Core.Weakness)
	c.flag(&b.Core.Proof)
	c.require(b.Core.Hits >= 0 && b.Core.Hits <= b.Core.Full && (b.Core.Weakness == levels.NoWeakness || b.Core.Weakness.String() != ""))
	whole(c, &b.Custom)
	whole(c, &b.Row)
}

func (c *coder) brick(b *frame.Brick) {
	whole(c, &b.Kind)
	c.reward(&b.Reward)
	c.flag(&b.Burnable)
	c.flag(&b.Burning)
}

func (c *coder) joint(j *frame.Joint) {
	whole(c, &j.ID)
	whole(c, &j.Kind)
	whole(c, &j.A)
	whole(c, &j.B)
	c.vector(&j.OnA, fine, gliding)
	c.vector(&j.OnB, fine, gliding)
	c.number(&j.Length, fine, steady)
	c.vector(&j.From, fine, steady)
	c.vector(&j.To, fine, steady)
	c.require(j.Kind.String() != "")
}

func (c *coder) rail(r *frame.Rail) {
	whole(c, &r.ID)
	whole(c, &r.Body)
	c.vector(&r.From, fine, steady)
	c.vector(&r.To, fine, steady)
}

func (c *coder) pocket(p *frame.Pocket) {
	whole(c, &p.ID)
	c.vector(&p.Position, fine, steady)
	c.number(&p.Radius, fine, steady)
}

// The fields below are checked as they are read, because those who draw a frame use them as indices or print them.

func kind[K interface {
	~uint8
	fmt.Stringer
}](c *coder, field *K) {
	whole(c, field)
	c.require((*field).String() != "unknown")
}

func (c *coder) reward(field *levels.Pickup) {
	whole(c, field)
	c.require(*field == levels.NoPickup || field.Help() != "")
}

func (c *coder) cell(field *levels.Cell) {
	whole(c, &field.Row)
	whole(c, &field.Column)
	c.require(field.Inside())
}

func (c *coder) label(field *string) {
	text := (*field)[:min(len(*field), maxLabel)]
	if c.text(&text); c.mode == reading && text != *field {
		*field = levels.Printable(text[:min(len(text), maxLabel)])
	}
}
