package effects

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/pieces"
	"carom/scene/internal/world/theme"
)

func TestReducedMotionLeavesOutKickSquashAndDebris(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		effects, look := New(), theme.Look{Access: configs.Accessibility{ReducedMotion: reduced}}
		var f frame.Frame
		for kind := range frame.EventKind(len(handlers)) {
			f.Events = append(f.Events, frame.Event{Kind: kind, Brick: 40, Points: 100, Speed: 20})
		}
		effects.Observe(&f, &f, &look, 1)

		moving := 0
		for _, p := range effects.particles {
			if p.velocity.Len() > 0 {
				moving++
			}
		}
		assert.Equal(t, reduced, moving == 0)
		assert.Equal(t, reduced, effects.Kick(1).Len() == 0)
		assert.Equal(t, reduced, effects.Squash(1) == 0)
		assert.Zero(t, effects.Kick(1.2), "a kick is short")
	}
}

// tableAt returns all that some effects draw at a time.
func tableAt(e *Effects, now float64) *pieces.Table {
	table := &pieces.Table{List: &model.List{Glyphs: model.NewGlyphs()}}
	table.Begin(e.look, now, model.V3(0, -10, 50), model.Far)
	e.DrawBalls(table, nil)
	e.DrawParticles(table)
	return table
}

// drawn returns the lowest and highest corners of all that some effects draw with a shading at a time, if they draw any.
func drawn(e *Effects, shading model.Shading, now float64) (low, high model.Vec3, found bool) {
	low, high = model.V3(99, 99, 99), model.V3(-99, -99, -99)
	for _, mesh := range tableAt(e, now).Meshes {
		for v := mesh.Vertices; mesh.Shading == shading && len(v) > 0; v = v[4*shading.Attributes():] {
			low, high = model.Vec3{X: min(low.X, v[0]), Y: min(low.Y, v[1]), Z: min(low.Z, v[2])}, model.Vec3{X: max(high.X, v[0]), Y: max(high.Y, v[1]), Z: max(high.Z, v[2])}
			found = true
		}
	}
	return low, high, found
}

func TestABallRollsWithoutSlippingAndSpinsAsThePhysicsSays(t *testing.T) {
	// topAfter returns where the point that was on top has gone, after a move in many ticks.
	topAfter := func(point model.Vec3, move geom.Vec, angle float64) model.Vec3 {
		ball := track{ball: frame.Ball{Radius: 0.5}, rolled: model.Unturned}
		for tick := 1.0; tick <= 20; tick++ {
			next := frame.Ball{Radius: 0.5, Position: move.Scale(tick / 20), Angle: angle * tick / 20}
			ball.rolled, ball.ball = ball.rolledTo(&next), next
		}
		place := model.At(model.Vec3{})
		place.Rotation = ball.rolled
		return place.Moved(float64(point.X), float64(point.Y), float64(point.Z)).At
	}
	const quarter = 0.5 * math.Pi / 2
	assert.InDelta(t, 1, topAfter(model.Up, geom.V(quarter, 0), 0).X, 1e-4)
	assert.InDelta(t, -1, topAfter(model.Up, geom.V(0, -quarter), 0).Y, 1e-4)
	assert.InDelta(t, 1, topAfter(model.Vec3{X: 1}, geom.Vec{}, math.Pi/2).Y, 1e-4)
}

func TestDebrisBouncesLowerEachTimeAndComesToRest(t *testing.T) {
	var peaks []float64
	height := func(age float64) float64 { z, _ := bounce(0.5, 10, age); return z }
	for age := 0.002; age < 2; age += 0.001 {
		require.GreaterOrEqual(t, height(age), -1e-9)
		if height(age) > height(age-0.001) && height(age) >= height(age+0.001) {
			peaks = append(peaks, height(age))
		}
	}
	require.Len(t, peaks, bounces)
	assert.InDelta(t, 0.5+10*10/(2*gravity), peaks[0], 1e-3)
	assert.InDelta(t, bounciness*bounciness*peaks[0], peaks[1], 1e-3)
	assert.Zero(t, height(2))
}

func TestABrickInACornerBurstsIntoPiecesThatStayOnTheCloth(t *testing.T) {
	e, corner := New(), levels.Cell{}.Centre()
	f := frame.Frame{Events: []frame.Event{{Kind: frame.BrickDestroyed, At: corner, Brick: levels.Plain, Direction: geom.V(1, -1)}}}
	e.Observe(&f, &f, &theme.Look{}, 1)
	highest := float32(0)
	for now := 1.0; now < 1.9; now += 0.02 {
		low, high, found := drawn(e, model.Enamel, now)
		require.True(t, found)
		const poking = 0.3 // a tumbling piece's corners
		assert.Greater(t, low.Z, float32(-poking))
		assert.Greater(t, low.X, float32(-levels.FieldWidth/2-poking))
		assert.Less(t, high.Y, float32(levels.FieldHeight/2+poking))
		highest = max(highest, high.Z)
	}
	assert.Greater(t, highest, float32(2*model.BrickHeight))
	_, _, found := drawn(e, model.Enamel, 2.5)
	assert.False(t, found)
}

func TestOnlyABallThatWentOverTheEdgeDropsIntoThePit(t *testing.T) {
	for _, y := range []float64{model.Lip - 0.6, 0} {
		e, look := New(), &theme.Look{}
		before := frame.Frame{Balls: []frame.Ball{{ID: 1, Position: geom.V(3, y), Velocity: geom.V(0, -14), Radius: frame.BallRadius}}}
		e.Observe(&before, &before, look, 1)
		e.Observe(&before, &frame.Frame{}, look, 1+frame.TickSeconds)
		low, high, found := drawn(e, model.Ball, 1.35)
		if assert.Equal(t, y != 0, found); found {
			assert.Less(t, high.Z, float32(-1))
			assert.Greater(t, low.Z, float32(-model.PitDepth-0.1))
			assert.Greater(t, low.Y, float32(model.PitFront))
		}
	}
}

func TestAPottedBrickSinksWholeIntoItsPocket(t *testing.T) {
	e, pocket := New(), geom.V(5, 5)
	before := frame.Frame{
		Bodies:     []frame.Body{{ID: 1, Motion: levels.Loose, Position: geom.V(4, 5)}},
		BodyBricks: []frame.BodyBrick{{ID: 2, Body: 1, Brick: frame.Brick{Kind: levels.Plain}, Shape: levels.Circle(0.7)}},
	}
	e.Observe(&before, &frame.Frame{Events: []frame.Event{
		{Kind: frame.BrickDestroyed, ID: 2, Brick: levels.Plain, At: geom.V(4, 5)}, {Kind: frame.BodyPotted, ID: 1, At: pocket},
	}}, &theme.Look{}, 1)
	sinking := e.Animate(nil, 1+0.8*changeSeconds)
	require.Len(t, sinking, 1)
	assert.Less(t, sinking[0].At.Dist(pocket), 0.3)
	assert.Less(t, sinking[0].Lift, -model.Height(levels.Loose))
	_, _, debris := drawn(e, model.Enamel, 1.1)
	assert.False(t, debris)
}

func TestBonusesOfAKindAddUpAndOthersStandApartAndNoneHidesTheBall(t *testing.T) {
	e, look := New(), &theme.Look{}
	cannon := frame.Event{Kind: frame.BonusEarned, Bonus: frame.Cannon, Points: 50}
	f := &frame.Frame{Events: []frame.Event{cannon, cannon, {Kind: frame.BonusEarned, Bonus: frame.Pot, Points: 100}}}
	e.Observe(f, f, look, 1)

	labels := tableAt(e, 1.2).Labels
	require.Len(t, labels, 2)
	assert.Equal(t, []any{"Cannon +", 100, "Pot +", 100}, []any{labels[0].Words, labels[0].Points, labels[1].Words, labels[1].Points})
	assert.Greater(t, labels[0].At.Sub(labels[1].At).Len(), 1.0)
	assert.InDelta(t, 1, labels[0].Colour.A, 0)

	e.Observe(f, &frame.Frame{Balls: []frame.Ball{{Position: labels[0].At.Flat(), Radius: 0.4}}}, look, 1.2)
	assert.Less(t, tableAt(e, 1.2).Labels[0].Colour.A, float32(0.3))
}
