package game

import (
	"carom/ecs/frame"
	"carom/ecs/internal/system"
)

// fillBoss needs the frame's bricks.
func (v *view) fillBoss(f *frame.Frame) {
	f.Boss = frame.Boss{Name: v.campaign.Levels[v.campaign.Index].Boss, Full: v.plan.FullHits, Phase: v.plan.Title}
	for i := 0; f.HasBoss() && i < len(f.BodyBricks); i++ {
		f.Boss.Hits += f.BodyBricks[i].Core.Hits
	}
	f.WindUps = f.WindUps[:0]
	for i := range v.plan.Bodies {
		planned := &v.plan.Bodies[i]
		for _, target := range planned.Targets {
			if part := v.parts.Get(planned.BrickStates[0].Brick); part != nil {
				f.WindUps = append(f.WindUps, frame.WindUp{
					Brick: part.ID, Hazard: system.HazardOf(planned.Throws.Hazard), Target: target, Progress: planned.Progress,
				})
			}
		}
	}
}
