package system

import (
	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/physics"
)

// pays reports whether the level gives points and lives: it does not if it has been cleared before in this run.
func pays(campaign *component.Campaign) bool { return !campaign.Cleared[campaign.Index] }

func brickEvent(kind frame.EventKind, brick component.BrickSnapshot, touch physics.Touch) frame.Event {
	event := touchEvent(kind, touch)
	event.At, event.Brick, event.ID = brick.Middle, brick.Kind, brick.ID
	return event
}

// AwardPoints pays for each brick damaged or destroyed, and for the trick that did it, and adds it to the break.
// A regrown brick only saves the shot from being a wasted one.
func AwardPoints(w *ecs.World) ecs.System {
	damaged := ecs.NewReader[component.BrickDamaged](w)
	destroyed := ecs.NewReader[component.BrickDestroyed](w)
	events := ecs.NewWriter[frame.Event](w)
	score := ecs.Resource[component.Score](w)
	campaign := ecs.Resource[component.Campaign](w)
	dice, kinds := ecs.Resource[component.Dice](w), ecs.Resource[frame.CustomKinds](w)
	run, tally, effects := ecs.Resource[component.Break](w), ecs.Resource[component.Tally](w), ecs.Resource[component.Effects](w)
	rules, payBonus, takePaidHit := ecs.Resource[configs.Rules](w), bonusPayer(w), paidHitTaker(w)
	pay := func(what frame.EventKind, hit *component.BrickDamaged) {
		event := brickEvent(what, hit.Was, hit.Touch)
		if run.Total++; !hit.Was.Regrown {
			run.Hits += 1 + hit.MoreHits
		}
		if hit.Was.Regrown || !pays(campaign) || !takePaidHit() {
			events.Send(event)
			return
		}
		worth := run.Worth * under(effects, frame.Overdrive, riskWorth) * under(effects, frame.Landslide, riskWorth)
		if event.Points = pointsFor(hit.Was.Brick, *kinds, dice) * (1 + hit.MoreHits) * score.Multiplier * worth; hit.Double {
			event.Points *= 2
		}
		score.Points += event.Points
		events.Send(event)
		if tally.Ticks < tally.ParTicks { // or it would pay to spin a level out, one trick at a time
			payBonus(hit.Trick, worth*bonusPoints(rules, hit.Trick), event.At)
		}
	}
	return func() {
		for _, hit := range damaged.Read() {
			pay(frame.BrickHit, &hit)
		}
		for _, hit := range destroyed.Read() {
			pay(frame.BrickDestroyed, (*component.BrickDamaged)(&hit))
		}
	}
}

// ChangeMultiplier applies the last multiplier brick of the tick.
func ChangeMultiplier(w *ecs.World) ecs.System {
	requests := ecs.NewReader[component.MultiplierRequested](w)
	events := ecs.NewWriter[frame.Event](w)
	score := ecs.Resource[component.Score](w)
	return func() {
		if request, ok := requests.Last(); ok {
			score.Multiplier = request.Multiplier
			events.Send(frame.Event{Kind: frame.MultiplierChanged})
		}
	}
}

// DetectMilestones reports each milestone that the score has passed since the last tick.
func DetectMilestones(w *ecs.World) ecs.System {
	reached := ecs.NewWriter[component.MilestoneReached](w)
	events := ecs.NewWriter[frame.Event](w)
	score := ecs.Resource[component.Score](w)
	rules := ecs.Resource[configs.Rules](w)
	return func() {
		if every := rules.Score.Milestone; every > 0 {
			for range score.Points/every - score.Checked/every {
				reached.Send(component.MilestoneReached{})
				events.Send(frame.Event{Kind: frame.MilestoneReached})
			}
		}
		score.Checked = score.Points
	}
}

// AwardMilestoneLives gives one life for each milestone reached, up to the limit.
func AwardMilestoneLives(w *ecs.World) ecs.System {
	reached := ecs.NewReader[component.MilestoneReached](w)
	giveLife := lifeGiver(w)
	return func() {
		for range reached.Read() {
			giveLife(frame.Event{Kind: frame.LifeGained})
		}
	}
}

// AwardBrickLives gives one life for each extra-life brick, up to the limit.
func AwardBrickLives(w *ecs.World) ecs.System {
	requests := ecs.NewReader[component.LifeRequested](w)
	campaign := ecs.Resource[component.Campaign](w)
	giveLife := lifeGiver(w)
	return func() {
		for _, request := range requests.Read() {
			if pays(campaign) {
				giveLife(brickEvent(frame.LifeGained, request.From, physics.Touch{}))
			}
		}
	}
}

// lifeGiver returns a function that adds a life and sends the event, unless the player has all they can hold.
func lifeGiver(w *ecs.World) func(frame.Event) {
	events := ecs.NewWriter[frame.Event](w)
	lives := ecs.Resource[component.Lives](w)
	rules := ecs.Resource[configs.Rules](w)
	return func(event frame.Event) {
		if lives.Remaining < rules.Lives.Max {
			lives.Remaining++
			events.Send(event)
		}
	}
}

// pointsFor rolls what a hit on a brick pays, before any multiplier.
func pointsFor(brick component.Brick, kinds frame.CustomKinds, dice *component.Dice) int {
	kind := brick.Kind.Kind()
	switch custom := kinds.Of(brick.Custom); {
	case custom != nil:
		return custom.Points
	case kind.MaxPoints > kind.Points:
		return kind.Points + dice.IntN(kind.MaxPoints-kind.Points+1)
	}
	return kind.Points
}
