package game

import (
	"slices"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/ecs/internal/system"
	"carom/levels"
	"carom/physics/geom"
)

// Foresee returns where each ball would be, now and after each of the next ticks, if the config were changed and the
// hand kept still. A held ball is served. It ignores the change's Level, and changes nothing in the game.
//
// The rules play a copy of the table, with the game's plugins built anew. The copy begins without the hazards,
// pickups and shots that are in flight.
func (g *Game) Foresee(change frame.Change, ticks int) ([][]geom.Vec, error) {
	if !g.play.Phase.InControl() {
		return nil, nil
	}
	tuning, level := ecs.Resource[component.Tuning](g.world), &g.view.campaign.Levels[g.view.campaign.Index]
	twin, err := New(Options{
		Levels: []levels.Level{{Config: level.Config}}, Solo: true,
		Physics: tuning.Physics, Rules: tuning.Rules, Pinned: tuning.Pinned, Plugins: g.plugins,
	})
	if err != nil {
		return nil, err
	}
	change.Level = nil
	if err := twin.Apply(change); err != nil {
		return nil, err
	}
	system.CopyTable(twin.world, g.world)

	var paths [][]geom.Vec
	var ids []frame.ID
	var input frame.Input
	if g.play.Phase == frame.Serving {
		input.Actions = frame.Serve
	}
	for tick := 0; tick <= ticks && twin.play.Phase.InControl() && twin.view.balls.Count() > 0; tick++ {
		twin.view.balls.Each(func(_ ecs.Entity, ball *component.Ball, motion *component.Motion, _ *component.Drive) {
			if !slices.Contains(ids, ball.ID) {
				ids, paths = append(ids, ball.ID), append(paths, nil)
			}
			i := slices.Index(ids, ball.ID)
			paths[i] = append(paths[i], motion.Position)
		})
		twin.Step(input)
		input = frame.Input{}
	}
	return paths, nil
}
