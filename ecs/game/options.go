package game

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/ecs/internal/system"
	"carom/ecs/plugin"
	"carom/levels"
	"carom/physics/geom"
)

// Options says what game to start.
type Options struct {
	// Levels are played in order from Levels[Start]. The game does not change them, and nor may the caller.
	Levels []levels.Level
	Start  int
	// Seed decides everything that is left to chance.
	Seed uint64
	// A level's own config overrides Physics and Rules while it is played, but for the keys that are Pinned.
	Physics configs.Physics
	Rules   configs.Rules
	Pinned  configs.Pinned
	// Cheat starts the game in cheat mode.
	Cheat bool
	// Solo plays the starting level by itself: clearing it wins, and a level-down brick always gives
	// [frame.SentBack]. Run such a game until its Frame has an Outcome.
	Solo bool
	// Ball, if set, starts the game with a ball already in play.
	Ball *Launch
	// Score and Lives continue an earlier game. No lives means as many as the rules start with.
	Score, Lives int
	// Plugins add systems and kinds of brick to this game alone.
	Plugins []plugin.Plugin
}

// Launch is a ball in play. It starts at the free place nearest to Position.
type Launch struct {
	Position, Velocity geom.Vec
	// Spin is in radians a second, anticlockwise.
	Spin float64
}

func (o *Options) validate() error {
	if len(o.Levels) == 0 {
		return errors.New("a game needs at least one level")
	}
	if o.Start < 0 || o.Start >= len(o.Levels) {
		return fmt.Errorf("cannot start at index %d of %d levels", o.Start, len(o.Levels))
	}
	if o.Score < 0 || o.Lives < 0 {
		return fmt.Errorf("cannot start with %d points and %d lives: neither may be negative", o.Score, o.Lives)
	}
	faults := []error{o.Physics.Validate(), o.Rules.Validate(), o.Ball.validate(), pluginList(o.Plugins).validate()}
	for i := range o.Levels {
		faults = append(faults, validateLevel(&o.Levels[i]))
	}
	return errors.Join(faults...)
}

func (l *Launch) validate() error {
	const halfWidth, halfHeight = levels.FieldWidth / 2, levels.FieldHeight / 2
	switch {
	case l == nil:
		return nil
	case !(math.Abs(l.Position.X) <= halfWidth && math.Abs(l.Position.Y) <= halfHeight):
		return fmt.Errorf("the ball at %g,%g is outside the field: x goes from %g to %g, and y from %g to %g",
			l.Position.X, l.Position.Y, -halfWidth, halfWidth, -halfHeight, halfHeight)
	case !geom.Finite(l.Velocity.Len()):
		return fmt.Errorf("the ball's velocity %g,%g does not give a finite speed", l.Velocity.X, l.Velocity.Y)
	case !geom.Finite(l.Spin):
		return fmt.Errorf("the ball's spin %g is not finite", l.Spin)
	default:
		return nil
	}
}

func validateLevel(level *levels.Level) error {
	if !geom.Finite(level.Gravity.Pull().Len()) {
		return fmt.Errorf("level %d: its gravity is not finite", level.Number)
	}
	return level.Validate()
}

func validateChange(change frame.Change) error {
	var faults []error
	if change.Physics != nil {
		faults = append(faults, change.Physics.Validate())
	}
	if change.Rules != nil {
		faults = append(faults, change.Rules.Validate())
	}
	if change.Level != nil {
		faults = append(faults, validateLevel(change.Level))
	}
	return errors.Join(faults...)
}

// install writes the options into a new world's resources.
func (o *Options) install(w *ecs.World) {
	*ecs.Resource[component.Score](w) = component.Score{Points: o.Score, Checked: o.Score}
	*ecs.Resource[component.Cheat](w) = component.Cheat{On: o.Cheat, Used: o.Cheat}
	*ecs.Resource[component.Campaign](w) = component.Campaign{Levels: o.Levels, Cleared: make([]bool, len(o.Levels)), Solo: o.Solo}
	*ecs.Resource[frame.CustomKinds](w) = pluginList(o.Plugins).kinds()
	ecs.Resource[component.Seed](w).Value = o.Seed
	*ecs.Resource[component.Tuning](w) = component.Tuning{Physics: o.Physics, Rules: o.Rules, Pinned: o.Pinned}
	ecs.Resource[component.Lives](w).Remaining = cmp.Or(o.Lives, system.FreshLives(w, o.Start))
}
