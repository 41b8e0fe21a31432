package gametest_test

import (
	"fmt"
	"time"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/levels"
)

// t stands in for the *testing.T that a real test would pass.
var t gametest.T = panicking{}

type panicking struct{}

func (panicking) Helper()                           {}
func (panicking) Fatalf(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }

func Example() {
	g := gametest.New(t, gametest.Brick(20, 0, 0))
	g.AddBall(gametest.At(10, -10), gametest.Moving(0, -20))
	g.AddBall(gametest.At(-10, 0), gametest.Moving(0, 10))

	g.RunFor(time.Second)

	fmt.Println(len(g.Frame().Balls), "ball,", g.Frame().Lives, "lives")
	// Output: 1 ball, 3 lives
}

func Example_brick() {
	g := gametest.New(t, gametest.Brick(20, 0, 0), gametest.Brick(23, 5, 10))
	g.AddBall(gametest.Under(5, 10))

	destroyed := g.RunUntil(frame.BrickDestroyed)

	fmt.Println(destroyed.Points, "points, gravity", g.Frame().Gravity)
	// Output: 125 points, gravity {0 -10}
}

func Example_physics() {
	g := gametest.New(t, gametest.Brick(20, 0, 0),
		gametest.NoAssists(), gametest.Set("physics.wall.restitution", 0.5))
	g.AddBall(gametest.At(0, 10), gametest.Moving(0, 20))

	g.RunUntil(frame.WallHit)

	fmt.Printf("%.1f u/s\n", g.Ball().Velocity.Y)
	// Output: -10.0 u/s
}

func Example_pickup() {
	g := gametest.New(t, gametest.Brick(20, 0, 0))
	g.Catch(levels.Shield)
	g.AddBall(gametest.At(10, -10), gametest.Moving(0, -20))

	g.RunFor(time.Second)

	fmt.Println(len(g.Events(frame.ShieldHit)), "save,", g.Frame().Lives, "lives")
	// Output: 1 save, 3 lives
}

func ExampleBodies() {
	g := gametest.New(t, gametest.Brick(20, 0, 0),
		gametest.Bodies(`bodies: [(name: "puck", at: (0, 5), loose: true, drag: 8, bricks: [(kind: 90)])]`))
	g.Fling("puck", 12, 0, 0)

	g.RunFor(2 * time.Second)

	fmt.Printf("%.1f u\n", g.Body("puck").Position.X)
	// Output: 9.0 u
}
