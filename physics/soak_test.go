package physics_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/configs"
	"carom/physics"
	"carom/physics/geom"
)

// A paddle hunts three balls round a closed box of bricks, and tries to crush them, for each ball size and at the ends
// of each material's range. make soak plays it for far longer.
func TestSoakCrushing(t *testing.T) {
	ticks := 1000
	if os.Getenv("CAROM_SOAK") != "" {
		ticks = 30_000
	}
	seed := uint64(0)
	for _, radius := range []float64{0.3, 0.4, 0.6} {
		for _, restitution := range []float64{0, 1, 2} {
			for _, friction := range []float64{0, 2} {
				seed++
				dice := rand.New(rand.NewPCG(seed, 0))
				t.Run(fmt.Sprintf("radius %g restitution %g friction %g", radius, restitution, friction), func(t *testing.T) {
					t.Parallel()
					c := newCrusher(dice, radius, configs.Surface{Restitution: restitution, Friction: friction})
					for range ticks {
						c.tick()
					}
					t.Logf("%d ticks pinched; deepest overlap %.2f with a solid, %.2f with the paddle", c.pinched, c.inSolid, c.inPaddle)
					assert.Positive(t, c.pinched, "the soak never crushed a ball")
					assert.Less(t, c.inSolid, radius, "a ball's centre was in a solid")
					assert.Zero(t, c.through, "balls went through the paddle")
				})
			}
		}
	}
}

type box struct{ centre, size geom.Vec }

// depth is how far a circle reaches into the box. It is more than the radius when the centre is inside.
func (b box) depth(at geom.Vec, radius float64) float64 {
	dx, dy := math.Abs(at.X-b.centre.X)-b.size.X/2, math.Abs(at.Y-b.centre.Y)-b.size.Y/2
	return radius - geom.V(max(dx, 0), max(dy, 0)).Len() - min(max(dx, dy), 0)
}

type crusher struct {
	world  *physics.World
	dice   *rand.Rand
	radius float64
	length float64
	solids []box
	balls  []physics.Handle
	paddle physics.Handle

	heading geom.Vec
	tilt    float64

	pinched, through  int
	inSolid, inPaddle float64
}

func newCrusher(dice *rand.Rand, radius float64, surface configs.Surface) *crusher {
	c := &crusher{world: newWorld(surface), dice: dice, radius: radius, length: []float64{2.52, 3.6, 5.4}[dice.IntN(3)]}
	add := func(kind physics.Kind, b box) {
		c.solids = append(c.solids, b)
		c.world.Add(physics.Shape{Kind: kind, Size: b.size}, physics.State{Position: b.centre})
	}
	for _, side := range []float64{-1, 1} {
		add(physics.Wall, box{geom.V(15*side, 0), geom.V(10, 35)})
		add(physics.Wall, box{geom.V(0, 12.5*side), geom.V(40, 10)})
	}
	for range 10 {
		if centre := geom.V(float64(2*dice.IntN(10)-9), 1.5*float64(dice.IntN(10))-6.75); math.Abs(centre.Y) > 3 {
			add(physics.Brick, box{centre, cell})
		}
	}
	c.paddle = c.world.Add(physics.Shape{Kind: physics.Paddle, Radius: 0.3, Size: geom.V(c.length, 0)}, physics.State{})
	for i := range 3 {
		state := physics.State{Position: geom.V(float64(3*i-3), 1.5), Velocity: geom.Heading(7 * dice.Float64()).Scale(40)}
		ball := c.world.Add(physics.Shape{Kind: physics.Ball, Radius: radius}, state)
		c.world.SetDrive(ball, physics.Drive{Pull: geom.V(0, -20*float64(i)), MaxSpeed: []float64{100, 40, 5}[i]})
		c.balls = append(c.balls, ball)
	}
	return c
}

func (c *crusher) tick() {
	if c.heading == (geom.Vec{}) || c.dice.IntN(40) == 0 {
		c.heading, c.tilt = geom.Heading(7*c.dice.Float64()), math.Pi/4*float64(c.dice.IntN(3)-1)
		c.dice.Shuffle(len(c.balls), func(i, j int) { c.balls[i], c.balls[j] = c.balls[j], c.balls[i] })
	}
	prey := c.world.State(c.balls[0]).Position
	target := prey.Sub(c.heading)
	if gap := prey.Sub(c.world.State(c.paddle).Position); gap.Len() < 2 {
		target = prey.Add(c.heading.Scale(10))
	}
	c.world.Aim(c.paddle, target, c.tilt)

	var before [3]geom.Vec
	for i, ball := range c.balls {
		before[i] = c.seenFromPaddle(ball)
	}
	c.world.Step(tick)
	for i, ball := range c.balls {
		c.check(ball, before[i])
	}
}

func (c *crusher) seenFromPaddle(ball physics.Handle) geom.Vec {
	paddle := c.world.State(c.paddle)
	return c.world.State(ball).Position.Sub(paddle.Position).Rotate(-paddle.Angle)
}

func (c *crusher) check(ball physics.Handle, before geom.Vec) {
	onSolid := math.Inf(-1)
	for _, solid := range c.solids {
		onSolid = max(onSolid, solid.depth(c.world.State(ball).Position, c.radius))
	}
	now, core := c.seenFromPaddle(ball), c.length/2-0.3
	onPaddle := box{size: geom.V(2*core, 0)}.depth(now, c.radius+0.3)
	c.inSolid, c.inPaddle = max(c.inSolid, onSolid), max(c.inPaddle, onPaddle)
	if onSolid > -0.2 && onPaddle > -0.2 {
		c.pinched++
	}
	// Going round a tip within a tick also changes sides, but not from over the straight part to under it.
	if now.Y*before.Y < 0 && math.Abs(now.X) < core && math.Abs(before.X) < core {
		c.through++
	}
}
