package game_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

// machinery has every kind of shape, motor and joint, and a stack that goes to sleep. Balls bounce in it for ever,
// above a floor. Nothing breaks.
func machinery(t gametest.T, options ...gametest.Option) *gametest.Game {
	g := gametest.New(t, append([]gametest.Option{
		gametest.Bricks(90, 16, 0, 16, 19), gametest.Bricks(90, 12, 17, 15, 17), gametest.Brick(57, 19, 0), gametest.Set("physics.assist.rescue_seconds", 0),
		gametest.Bodies(`bodies: [
			(cells: (12, 17, 15, 17), separate: true, loose: true, drag: 1, pull: (0, -10)),
			(at: (10, 5), bricks: [(kind: 90, shape: Arc(radius: 9, from: 0, to: 90, thickness: 1))]),
			(name: "mill", at: (9, 3), spin: 45, bricks: [(kind: 90, shape: Box(6, 0.6)), (kind: 90, shape: Polygon([(-1, 0), (1, 0), (0, 3)]))]),
			(at: (-15, -6), path: [(8, 0), (4, 3)], loop: true, bricks: [(kind: 90)]),
			(name: "bob", at: (-6, 12), loose: true, mass: 20, drag: 0, pull: (0, -10), bricks: [(kind: 90, shape: Circle(1))]),
			(name: "flap", at: (-15, 8), loose: true, drag: 1, pull: (0, -10), bricks: [(kind: 90, shape: Box(4, 0.5))]),
			(name: "weight", at: (-13, 3), loose: true, drag: 0, pull: (0, -10), bricks: [(kind: 90, shape: Circle(0.7))]),
			(name: "bead", at: (0, -3), loose: true, bricks: [(kind: 90)]),
			(name: "tail", at: (0, -6), loose: true, bricks: [(kind: 90, shape: Circle(0.7))])],
		joints: [Rope(a: "bob", at: (0, 12)), Hinge(a: "flap", at: (-17, 8), limits: (-60, 60)), Spring(a: "weight", b: "flap", damping: 1),
			Slide(a: "bead", from: (-3, -3), to: (5, -3)), Rod(a: "tail", b: "bead")]`),
	}, options...)...)
	for i := range 3 {
		velocity := geom.Heading(float64(1 + i)).Scale(16)
		g.AddBall(gametest.At(float64(2*i), 0), gametest.Moving(velocity.X, velocity.Y))
	}
	return g
}

func TestGoldenHashOfBodies(t *testing.T) {
	skipIfFused(t)
	g, slept := machinery(t), false

	for range 20 {
		g.RunFor(time.Second)
		slept = slept || slices.ContainsFunc(g.Frame().Bodies, func(b frame.Body) bool { return b.Asleep })
	}

	assert.True(t, slept)
	assert.Equal(t, "bf84fa0c6934ffd6", fmt.Sprintf("%016x", g.Game().Hash()))
}

func TestGoldenHashOfSpinAndThePhysicalPickups(t *testing.T) {
	skipIfFused(t)
	g := gametest.New(t, gametest.Preset("tour"), gametest.Bricks(12, 3, 2, 7, 17), gametest.Brick(20, 9, 10))
	g.AddBall(gametest.At(4, -10), gametest.Moving(5, 15), gametest.Spinning(20))
	for _, pickup := range []levels.Pickup{levels.Shield, levels.Blast, levels.Cut, levels.Tractor, levels.HeavyBall, levels.Overdrive} {
		g.Catch(pickup)
	}

	g.RunFor(8 * time.Second)

	assert.NotEmpty(t, g.Frame().Bonuses)
	assert.Equal(t, "0724eea541c92fd0", fmt.Sprintf("%016x", g.Game().Hash()))
}

func TestTheSameGameHasTheSameFullHashWhoeverLooksAtIt(t *testing.T) {
	watched, alone := machinery(t), machinery(t)

	for range 3 {
		watched.RunFor(time.Second)
		watched.Game().Inspect(&frame.Debug{}, geom.Vec{})
		watched.Game().Hash()
		for range frame.TicksPerSecond {
			alone.Game().Step(frame.Input{})
		}

		require.Equal(t, gametest.FullHash(alone.Game()), gametest.FullHash(watched.Game()))
	}
}

// leaves calls visit for each exported number and flag in a value, and for the first of each list.
func leaves(v reflect.Value, path string, visit func(v reflect.Value, path string)) {
	switch v.Kind() {
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				leaves(value, path+"."+field.Name, visit)
			}
		}
	case reflect.Array, reflect.Slice:
		if v.Len() > 0 {
			leaves(v.Index(0), path, visit)
		}
	default:
		if v.CanInt() || v.CanUint() || v.CanFloat() || v.Kind() == reflect.Bool {
			visit(v, path)
		}
	}
}

func TestTheFullHashSeesEveryFieldOfTheState(t *testing.T) {
	g := machinery(t).Game()
	w, before := g.World(), gametest.FullHash(g)
	state := append(w.Resources(),
		ecs.Components[component.Idle](w).Get(ecs.NewQuery1[component.Ball](w).First()),
		ecs.Components[component.Loose](w).Get(ecs.NewQuery1[component.Loose](w).First()),
	)

	var seen []string
	for _, value := range state {
		v := reflect.ValueOf(value).Elem()
		leaves(v, v.Type().Name(), func(field reflect.Value, path string) {
			was := reflect.ValueOf(field.Interface())
			switch {
			case !field.IsZero():
				field.SetZero()
			case field.Kind() == reflect.Bool:
				field.SetBool(true)
			default:
				field.Set(reflect.ValueOf(1).Convert(field.Type()))
			}
			assert.NotEqual(t, before, gametest.FullHash(g), path)
			field.Set(was)
			seen = append(seen, path)
		})
	}

	assert.Subset(t, seen, []string{"Clock.RallyTicks", "Checkpoint.Lives", "Beacon.Waited", "Idle.Ticks", "Loose.Sent.By"})
	require.Equal(t, before, gametest.FullHash(g))
	ecs.Resource[component.Space](w).World.SetDrive(ecs.Components[component.Body](w).Get(ecs.NewQuery1[component.Ball](w).First()).Handle, physics.Drive{MinSpeed: 1})
	withDrive := gametest.FullHash(g)
	assert.NotEqual(t, before, withDrive, "the physics world's own state")
	ecs.NewWriter[component.LifeLost](w).Send(component.LifeLost{})
	assert.NotEqual(t, withDrive, gametest.FullHash(g), "an unread message")
}

func TestInspectShowsBodiesAndJoints(t *testing.T) {
	g := machinery(t)
	g.RunFor(time.Second / 2)
	var debug frame.Debug

	g.Game().Inspect(&debug, g.Body("bob").Position)

	f := g.Frame()
	assert.Equal(t, f.Joints, debug.Joints)
	shaped := slices.DeleteFunc(debug.Colliders, func(c frame.Collider) bool { return c.Shape == levels.Shape{} })
	require.Len(t, shaped, len(f.BodyBricks))
	for i, c := range shaped {
		position, angle := f.Pose(&f.BodyBricks[i])
		body := f.Body(f.BodyBricks[i].Body)
		assert.Equal(t, frame.Collider{
			Shape: f.BodyBricks[i].Shape, Position: position, Angle: angle, Velocity: c.Velocity, Static: body.Motion == levels.Fixed, Asleep: body.Asleep,
		}, c)
	}
	text := fmt.Sprint(debug.Components)
	assert.Contains(t, text, "Kind=90")
	assert.Contains(t, text, "Name=bob")
}

func TestCopyingAFrameOfBodiesSharesNothingAndAllocatesNothing(t *testing.T) {
	g := machinery(t, gametest.Bodies(`pockets: [(at: (18, 13), radius: 1)]`))
	f, before := g.Frame(), g.Frame()
	var copied frame.Frame

	assert.Zero(t, testing.AllocsPerRun(10, func() { copied.CopyFrom(f) }))
	f.Bodies[0].ID, f.BodyBricks[0].ID, f.Joints[0].ID, f.Rails[0].ID, f.Pockets[0].ID = 0, 0, 0, 0, 0

	assert.Equal(t, before, &copied)
}
