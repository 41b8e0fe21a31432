package system_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/levels"
	"carom/physics/geom"
)

// fight begins a level that has nothing but the bodies of some text.
func fight(t *testing.T, fields string, options ...gametest.Option) *gametest.Game {
	t.Helper()
	return gametest.New(t, append(options, gametest.Bodies(fields), patient(), gametest.Set("physics.assist.min_speed", 0))...)
}

// wound sends a ball up from a place, plays to its blow, and parks a ball in its stead. It returns the blow's events.
func wound(t *testing.T, g *gametest.Game, x, y float64) []frame.Event {
	t.Helper()
	if g.Frame().Phase == frame.Serving {
		park(g)
	}
	strikeFrom(t, g, x, y)
	events := g.Frame().Events
	g.RunUntil(frame.BallLost)
	return events
}

func TestACoreTakesItsHitsOneAtATimeAndPaysForEach(t *testing.T) {
	g := fight(t, `boss: "Eye", bodies: [(at: (8, 5), bricks: [(kind: 13, hits: 3)])]`)
	assert.Equal(t, frame.Boss{Name: "Eye", Hits: 3, Full: 3}, g.Frame().Boss)

	wound(t, g, 8, 0)
	wound(t, g, 8, 0)

	f := g.Frame()
	assert.Equal(t, frame.Core{Hits: 1, Full: 3}, f.BodyBricks[0].Core)
	assert.EqualValues(t, 13, f.BodyBricks[0].Kind)
	assert.Equal(t, []int{1, 1, 2 * levels.Brick(13).Kind().Points}, []int{f.Boss.Hits, f.BricksLeft, f.Score})
	strikeFrom(t, g, 8, 0)
	assert.Len(t, g.Events(frame.LevelCleared), 1)
}

func TestABallThatRattlesAgainstACoreTakesFewHits(t *testing.T) {
	g := fight(t, `bodies: [(at: (8, 5), bricks: [(kind: 20, hits: 50), (kind: 90, at: (0, -2.6))])]`, gametest.NoAssists())
	g.AddBall(gametest.At(8, 3.7), gametest.Moving(0, 20))

	g.RunFor(second)

	assert.Greater(t, len(g.Events(frame.CoreHit)), 10)
	assert.Equal(t, 47, g.Frame().Boss.Hits)
}

func TestFireTakesOneHitOffACore(t *testing.T) {
	g := fight(t, `bodies: [(at: (8, 5), bricks: [(kind: 20, burns: true), (kind: 20, hits: 5, at: (2, 0))])]`)
	wound(t, g, 8, 0)
	assert.Equal(t, 4, g.Frame().Boss.Hits)
}

func TestOnlyTheBlowOfItsWeaknessTakesThreeHitsOffACore(t *testing.T) {
	// The core is a bar across the table, so every shot reaches it.
	blows := map[string]func(*gametest.Game){
		"Direct": func(g *gametest.Game) { dropOnPaddle(g, 0) },
		"Bank": func(g *gametest.Game) {
			g.MovePaddle(16, 0, second/2)
			dropOnPaddle(g, 17.4)
		},
		"Curve": func(g *gametest.Game) { dropOnPaddle(g, 0, gametest.Spinning(18)) },
		"Smash": func(g *gametest.Game) { g.AddBall(gametest.At(8, 2), gametest.Moving(0, 26)) },
		"Knock": func(g *gametest.Game) { g.Fling("stone", 0, 30, 0) },
	}
	for weakness := range blows {
		for name, blow := range blows {
			g := fight(t, fmt.Sprintf(`bodies: [(at: (0, 5), bricks: [(kind: 20, shape: Box(40, 1), hits: 9, weakness: %s)]),
				(name: "stone", at: (-18, 0), loose: true, bricks: [(kind: 90)])]`, weakness), slick(), gametest.Set("physics.ball.curve", 1))
			blow(g)
			g.RunUntil(frame.BrickHit)

			taken := 1
			if name == weakness || name == "Curve" && weakness == "Direct" {
				taken = levels.WeakBlow
			}
			assert.Equal(t, 9-taken, g.Frame().Boss.Hits, "%s against a core weak to %s", name, weakness)
			assert.Equal(t, taken*levels.Plain.Kind().Points, g.Frame().Score, "every hit pays")
		}
	}
}

func TestAProofCoreTurnsOtherBlowsForTwentySeconds(t *testing.T) {
	g := fight(t, `bodies: [(at: (8, 5), bricks: [(kind: 20, hits: 9, weakness: Smash, proof: true)])]`)
	wound(t, g, 8, 0)
	assert.Equal(t, frame.Core{Hits: 9, Full: 9, Weakness: levels.Smash, Proof: true}, g.Frame().BodyBricks[0].Core)
	assert.Zero(t, g.Frame().Score)

	g.RunFor(20 * second)
	wound(t, g, 8, 0)
	assert.Equal(t, frame.Core{Hits: 8, Full: 9, Weakness: levels.Smash}, g.Frame().BodyBricks[0].Core)

	g.AddBall(gametest.At(8, 2), gametest.Moving(0, 40))
	g.RunUntil(frame.WeaknessHit)
	assert.True(t, g.Frame().BodyBricks[0].Core.Proof)
}

const creature = `bodies: [
	(name: "head", at: (8, 5), spin: 1, throws: (every: 2, speed: 4), bricks: [(kind: 20, hits: 1)]),
	(name: "arm", at: (12, 5), loose: true, bricks: [(kind: 90), (kind: 12, at: (2, 0), reward: Laser), (kind: 54, at: (4, 0))]),
	(name: "bystander", at: (-8, 5), bricks: [(kind: 90)])],
	joints: [Rod(a: "arm", b: "head")]`

func TestJoinedBodiesCollapseWithTheirCoreAndTheLevelWaitsSafely(t *testing.T) {
	g := fight(t, creature)
	require.Equal(t, 1, g.Frame().BricksLeft)
	g.AddHazard(frame.Skull, 0, -8, 0, -1)

	strikeFrom(t, g, 8, 0)

	assert.Equal(t, 3, g.Events(frame.CollapseBegan)[0].Count)
	assert.Empty(t, g.Frame().Hazards)
	assert.Empty(t, g.Events(frame.LevelCleared))
	g.Press(frame.GiveUpBall)
	g.RunUntil(frame.LevelCleared)
	var burst []levels.Brick
	for _, event := range g.Events(frame.BrickDestroyed) {
		burst = append(burst, event.Brick)
	}
	assert.Equal(t, []levels.Brick{20, 90, 12, 54}, burst, "the nearest first")
	assert.Equal(t, []levels.Brick{90}, kinds(g.Frame()))
	assert.Greater(t, g.Frame().Score, levels.Plain.Kind().Points)
	for _, kind := range []frame.EventKind{frame.LifeLost, frame.PickupDropped, frame.LevelSentBack} {
		assert.Empty(t, g.Events(kind), kind)
	}
}

func TestANamedBossCollapsesWholeWithItsLastCore(t *testing.T) {
	g := fight(t, `boss: "Twins", bodies: [(at: (8, 5), bricks: [(kind: 20, hits: 1)]), (at: (12, 5), bricks: [(kind: 20, hits: 1)]),
		(at: (-8, 5), bricks: [(kind: 90)])]`)
	wound(t, g, 8, 0)
	assert.Empty(t, g.Events(frame.CollapseBegan))
	strikeFrom(t, g, 12, 0)
	g.RunUntil(frame.LevelCleared)
	assert.Empty(t, g.Frame().Bodies)
}

func TestACoreThatFallsOffTheTableIsLostToo(t *testing.T) {
	g := fight(t, `boss: "Egg", bodies: [(at: (8, 5), loose: true, drag: 0, pull: (0, -20), bricks: [(kind: 20, hits: 5)]), (at: (-8, 5), bricks: [(kind: 90)])]`)
	g.RunUntil(frame.LevelCleared)
	assert.Empty(t, g.Frame().Bodies)
}

func TestAFollowerSlidesAndTurnsAfterItsTargetWithinItsLimits(t *testing.T) {
	g := fight(t, `bodies: [(at: (0, 13), bricks: [(kind: 20)]),
		(name: "guard", at: (0, 8), path: [(-10, 0), (10, 0)], speed: 5, follows: Ball, bricks: [(kind: 90)]),
		(name: "shadow", at: (0, 4), path: [(-10, 0), (10, 0)], speed: 20, follows: Paddle, bricks: [(kind: 90)]),
		(name: "gun", at: (15, 2.25), spin: 90, follows: Paddle, bricks: [(kind: 90)])]`)
	park(g)
	g.RunFor(second)
	assert.InDelta(t, -5, g.Body("guard").Position.X, 0.3)
	assert.InDelta(t, -math.Pi/4, g.Body("gun").Angle, 0.02)

	g.MovePaddle(6, 0, second/2)
	g.RunFor(2 * second)

	assertNear(t, geom.V(-10, 8), g.Body("guard").Position, 0.05)
	assertNear(t, geom.V(6, 4), g.Body("shadow").Position, 0.05)
	assert.InDelta(t, math.Atan2(-9, 15), g.Body("gun").Angle, 0.02)
}

func thrower(t *testing.T, throws string) *gametest.Game {
	t.Helper()
	return fight(t, `bodies: [(at: (0, 13), bricks: [(kind: 20)]), (at: (8, 5), throws: `+throws+`, bricks: [(kind: 20), (kind: 90, at: (2, 0))])]`)
}

func TestAThrowIsSignalledAndCostsALifeUnlessThePaddleMoves(t *testing.T) {
	for _, step := range []float64{0, 4} {
		g := thrower(t, `(every: 9, first: 2, wind_up: 0.5, speed: 24)`)
		g.RunFor(3 * second)
		require.Empty(t, g.Events(frame.ThrowWoundUp), "not before the serve")
		park(g)
		began := g.Frame().Seconds()

		g.RunUntil(frame.ThrowWoundUp)
		assert.InDelta(t, 1.5, g.Frame().Seconds()-began, 0.02)
		g.MovePaddle(step, 0, second/4)
		windUp := g.Frame().WindUps[0]
		assertNear(t, geom.V(0, paddleY), windUp.Target, 0.01)
		assert.InDelta(t, 0.5, windUp.Progress, 0.02)
		g.RunFor(2 * second)

		assert.Len(t, g.Events(frame.HazardReleased), 1)
		assert.Equal(t, step == 0, len(g.Events(frame.LifeLost)) == 1)
	}
}

func TestAFanLeavesGapsAndIsThrownAgainUntilItsBrickGoes(t *testing.T) {
	g := thrower(t, `(every: 3, count: 4, gap: 14, speed: 20)`)
	park(g)
	g.RunUntil(frame.ThrowWoundUp)
	windUps := g.Frame().WindUps
	require.Len(t, windUps, 2, "the outer two would be beyond the walls")
	assert.InDeltaSlice(t, []float64{-7, 7}, []float64{windUps[0].Target.X, windUps[1].Target.X}, 0.01)
	g.RunFor(5 * second)
	require.Len(t, g.Events(frame.HazardReleased), 4)

	wound(t, g, 8, 0)
	g.RunFor(6 * second)

	assert.Len(t, g.Events(frame.HazardReleased), 4)
	assert.Empty(t, g.Events(frame.LifeLost))
}

func TestABrickGrowsBackEverMoreSlowlyAndPaysOnlyOnce(t *testing.T) {
	g := fight(t, `bodies: [(at: (0, 13), bricks: [(kind: 20)]), (at: (8, 5), regrow: 4, bricks: [(kind: 20, reward: Laser)])]`,
		gametest.Set("rules.score.break_step", 1), gametest.Set("rules.score.bonus", 50))
	park(g)
	for _, wait := range []float64{4, 6, 9} {
		strikeFrom(t, g, 8, 0)
		broken := g.Frame().Seconds()
		g.RunUntil(frame.BrickGrew)
		f := g.Frame()
		assert.InDelta(t, wait, f.Seconds()-broken, 0.11)
		assert.Equal(t, []int{1, 1}, []int{f.BricksLeft, f.Tally.BestBreak})
		assert.Equal(t, g.Events(frame.BrickDestroyed)[0].Points, f.Score)
	}
	assert.Len(t, g.Events(frame.BrickDestroyed), 3)
	assert.Len(t, g.Events(frame.PickupDropped), 1)
}

func TestABrickWaitsForRoomAndOneWithAnEffectNeverGrowsBack(t *testing.T) {
	g := fight(t, `bodies: [(at: (0, 13), bricks: [(kind: 20)]), (at: (8, 5), regrow: 2, bricks: [(kind: 20), (kind: 41, at: (4, 0))])]`)
	wound(t, g, 12, 0)
	strikeFrom(t, g, 8, 0)
	g.AddBall(gametest.At(8, 5), gametest.Moving(0, 0.25))

	g.RunUntil(frame.BrickGrew)

	for _, ball := range g.Frame().Balls {
		assert.Greater(t, ball.Position.Dist(geom.V(8, 5)), 1.05)
	}
	g.RunFor(5 * second)
	assert.Len(t, g.Events(frame.BrickGrew), 1)
}

func TestALimbGrowsBackOnItsJointsWhereItsOwnerNowIs(t *testing.T) {
	g := fight(t, `bodies: [(name: "head", at: (8, 8), path: [(-20, 0)], speed: 1, bricks: [(kind: 20, hits: 5)]),
		(name: "tip", at: (8, 4), loose: true, drag: 1, pull: (0, -20), regrow: 1, bricks: [(kind: 90, shape: Circle(0.5))]),
		(name: "root", at: (8, 6), loose: true, drag: 1, pull: (0, -20), regrow: 3, bricks: [(kind: 20, shape: Circle(0.5))])],
		joints: [Rod(a: "tip", b: "root"), Rod(a: "root", b: "head")]`)
	park(g)
	g.AddBall(gametest.At(10, 6), gametest.Moving(-20, -0.1))
	g.RunUntil(frame.BodyDrained)
	require.Empty(t, g.Frame().Joints)

	g.RunFor(4 * second)

	assert.Len(t, g.Frame().Joints, 2)
	assertNear(t, g.Body("head").Position.Add(geom.V(0, -4)), g.Body("tip").Position, 0.5)
}

func TestPhasesBeginOnceAndChangeBodies(t *testing.T) {
	g := fight(t, `bodies: [
		(name: "head", at: (8, 5), throws: (every: 100), bricks: [(kind: 20, hits: 5), (name: "horn", kind: 20, at: (4, 0))]),
		(name: "cart", at: (-10, 12), path: [(25, 0)], speed: 0.1, bricks: [(kind: 90)]),
		(name: "rock", at: (-10, 5), bricks: [(kind: 90)]),
		(name: "wall", at: (-5, 5), bricks: [(kind: 90)]),
		(name: "wing", at: (0, 8), dormant: true, bricks: [(kind: 20)]),
		(name: "tip", at: (3, 8), dormant: true, loose: true, bricks: [(kind: 20)])],
		joints: [Rod(a: "tip", b: "wing")],
		phases: [
			(hits: 4, title: "Hurt", changes: [(body: "cart", speed: 3, spin: 90), (body: "wing", does: Wake), (body: "head", weakness: Bank)]),
			(when: "horn", title: "Dehorned", changes: [(body: "rock", does: Drop), (body: "wall", does: Collapse),
				(body: "head", throws: (every: 2, count: 2))]),
			(when: "head", hits: 3, changes: [(body: "head", does: Disarm)])]`)
	require.Len(t, g.Frame().Bodies, 4)

	wound(t, g, 8, 0)
	f := g.Frame()
	assert.Equal(t, "Hurt", f.Boss.Phase)
	assert.Equal(t, levels.BankShot, f.BodyBricks[0].Core.Weakness)
	assert.InDeltaSlice(t, []float64{3, math.Pi / 2}, []float64{g.Body("cart").Velocity.X, g.Body("cart").Spin}, 0.05)
	assert.Equal(t, []int{6, 1, 4}, []int{len(f.Bodies), len(f.Joints), f.BricksLeft})

	wound(t, g, 12, 0)
	g.RunUntil(frame.HazardReleased)
	g.RunFor(300 * time.Millisecond)
	assert.Len(t, g.Events(frame.BodyDrained), 1)
	assert.Len(t, g.Frame().Bodies, 4)

	wound(t, g, 8, 0)
	g.RunFor(5 * second)
	assert.Len(t, g.Events(frame.HazardReleased), 2)
	assert.Len(t, g.Events(frame.PhaseBegan), 3)
}

func TestAPhaseCountsBreakableBricksWhereThereIsNoCore(t *testing.T) {
	g := fight(t, `bodies: [
		(name: "wall", at: (8, 5), bricks: [(kind: 20), (kind: 20, at: (4, 0)), (kind: 90, at: (8, 0))]),
		(at: (-10, 5), bricks: [(kind: 20), (kind: 13, at: (4, 0))])],
		phases: [(when: "wall", hits: 1, title: "Breached"), (hits: 2, title: "Half")]`)

	wound(t, g, 8, 0)
	assert.Equal(t, "Breached", g.Frame().Boss.Phase)
	wound(t, g, -10, 0)
	assert.Equal(t, "Half", g.Frame().Boss.Phase)
}

func TestAPhaseThatStartsRegrowthBringsBackAtOnceWhatWentLongAgo(t *testing.T) {
	g := fight(t, `bodies: [(name: "head", at: (8, 5), bricks: [(kind: 20, hits: 5), (kind: 20, at: (4, 0))])],
		phases: [(hits: 4, changes: [(body: "head", regrow: 5)])]`)
	wound(t, g, 12, 0)
	g.RunFor(5 * second)
	require.Empty(t, g.Events(frame.BrickGrew))

	wound(t, g, 8, 0)

	assert.Len(t, g.Events(frame.BrickGrew), 1)
}

func TestACoreUnderArmourIsNotGivenUp(t *testing.T) {
	g := fight(t, `bodies: [(at: (8, 5), bricks: [(kind: 20, shape: Circle(1), hits: 3), (kind: 20, shape: Arc(radius: 2, from: 0, to: 360, thickness: 1))])]`)
	park(g)
	g.RunFor(40 * second)
	assert.Equal(t, 3, g.Frame().Boss.Hits)
}

func TestARetryPutsTheBossUpAfresh(t *testing.T) {
	g := fight(t, creature+`, phases: [(when: "arm", title: "Armless")]`, gametest.Cheat())
	want := g.Frame()
	strikeFrom(t, g, 8, 0)

	g.Press(frame.RestartLevel)
	g.RunFor(3 * second)

	assert.Equal(t, want.Boss, g.Frame().Boss)
	assert.Equal(t, kinds(want), kinds(g.Frame()))
}

func TestACollapseThatOutlastsTheGamePaysNothing(t *testing.T) {
	g := fight(t, creature, gametest.Brick(20, 0, 0), gametest.Lives(1), gametest.Set("rules.score.milestone", 40))
	strikeFrom(t, g, 8, 0)
	g.Press(frame.GiveUpBall)
	lost := g.Frame()

	g.RunFor(2 * second)

	assert.Equal(t, frame.GameOver, g.Frame().Phase, "a milestone's life would revive it")
	assert.Equal(t, lost.Tally, g.Frame().Tally)
	assert.Len(t, g.Frame().BodyBricks, 1)
}

func TestABrickDoesNotGrowOverAStuckBall(t *testing.T) {
	g := fight(t, fmt.Sprintf(`bodies: [(at: (0, 13), bricks: [(kind: 20)]), (at: (0, %v), regrow: 1, bricks: [(kind: 20, shape: Box(2, 0.6))])]`, paddleY+1.15))
	park(g)
	g.Catch(levels.StickyPaddle)
	g.AddBall(gametest.At(0, paddleY+3), gametest.Moving(0, -16))
	g.RunUntil(frame.BrickDestroyed)
	g.AddBall(gametest.At(0, paddleY+2), gametest.Moving(0, -16))
	g.RunUntil(frame.BallStuck)

	g.RunFor(3 * second / 2)

	assert.Empty(t, g.Events(frame.BrickGrew))
	g.RunUntil(frame.BrickGrew)
}
