package system

import (
	"slices"

	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/ecs/internal/formula"
	"carom/levels"
	"carom/physics/geom"
)

// bonusShares has each fixed bonus as a multiple of rules.score.bonus. UnderPar's is for a second, and Spared's for a hit.
var bonusShares = [...]int{
	frame.BankShot:   1,
	frame.Cannon:     1,
	frame.Pot:        2,
	frame.CurvedShot: 3,
	frame.UnderPar:   6,
	frame.Spared:     1,
}

// bonusPoints returns what a fixed bonus pays once.
func bonusPoints(rules *configs.Rules, kind frame.Bonus) int {
	return rules.Score.Bonus * bonusShares[kind]
}

// bonusPayer returns a function that pays some points as a bonus, where the rules and the level pay any.
func bonusPayer(w *ecs.World) func(kind frame.Bonus, points int, at geom.Vec) {
	events := ecs.NewWriter[frame.Event](w)
	score, tally := ecs.Resource[component.Score](w), ecs.Resource[component.Tally](w)
	campaign, rules := ecs.Resource[component.Campaign](w), ecs.Resource[configs.Rules](w)
	return func(kind frame.Bonus, points int, at geom.Vec) {
		if points <= 0 || rules.Score.Bonus == 0 || !pays(campaign) {
			return
		}
		i := slices.IndexFunc(tally.Bonuses, func(total frame.BonusTotal) bool { return total.Kind == kind })
		if i < 0 {
			i, tally.Bonuses = len(tally.Bonuses), append(tally.Bonuses, frame.BonusTotal{Kind: kind})
		}
		tally.Bonuses[i].Count++
		tally.Bonuses[i].Points += points
		score.Points += points
		events.Send(frame.Event{Kind: frame.BonusEarned, Bonus: kind, Points: points, At: at})
	}
}

// paidHits returns the hits that a Life level pays for, which are as many as it begins with: its bricks breed, and
// could otherwise be farmed. It is 0 for any other level.
func paidHits(level *levels.Level) int {
	if !level.Life {
		return 0
	}
	return formula.LevelHits(level)
}

// paidHitTaker returns a function that counts one hit, and reports whether the level pays for it.
func paidHitTaker(w *ecs.World) func() bool {
	campaign, tally, rules := ecs.Resource[component.Campaign](w), ecs.Resource[component.Tally](w), ecs.Resource[configs.Rules](w)
	return func() bool {
		if tally.PaidHitsLeft > 0 {
			tally.PaidHitsLeft--
			return true
		}
		return !currentLevel(campaign).Life || rules.Score.Bonus == 0
	}
}

// AwardFinish pays for how a level was cleared: under par, with hits to spare, and without a lost life, which pays
// the level's points again.
func AwardFinish(w *ecs.World) ecs.System {
	exits := ecs.NewReader[component.ExitRequested](w)
	tally, run := ecs.Resource[component.Tally](w), ecs.Resource[component.Break](w)
	score, checkpoint := ecs.Resource[component.Score](w), ecs.Resource[component.Checkpoint](w)
	rules, pay := ecs.Resource[configs.Rules](w), bonusPayer(w)
	return func() {
		if !slices.Contains(exits.Read(), component.ExitRequested{Outcome: frame.Cleared}) || tally.Skipped {
			return
		}
		secondsLeft := (tally.ParTicks - tally.Ticks) / frame.TicksPerSecond
		pay(frame.UnderPar, secondsLeft*bonusPoints(rules, frame.UnderPar), geom.Vec{})
		pay(frame.Spared, tally.PaidHitsLeft*run.Worth*bonusPoints(rules, frame.Spared), geom.Vec{})
		if tally.LivesLost == 0 {
			pay(frame.Flawless, score.Points-checkpoint.Score.Points, geom.Vec{})
		}
	}
}
