package physics_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/physics"
	"carom/physics/geom"
)

func disc(x, mass float64) physics.ShapeDef {
	return physics.ShapeDef{Shape: physics.Shape{Kind: physics.Part, Radius: 0.5}, Offset: geom.V(x, 0), Mass: mass}
}

func TestTakingAShapeOffABodyLeavesTheRestMovingAsItDid(t *testing.T) {
	w := newWorld(perfect)
	body := w.AddBody(physics.BodyDef{Type: physics.LooseBody, State: physics.State{Velocity: geom.V(1, 0), Spin: 2}})
	w.AddShape(body, disc(-1, 1))
	heavy := w.AddShape(body, disc(1, 3))
	mass, centre := w.Mass(body)
	require.Equal(t, 4.0, mass)
	require.Equal(t, geom.V(0.5, 0), centre)

	w.RemoveShape(heavy)

	mass, centre = w.Mass(body)
	assert.Equal(t, 1.0, mass)
	assert.Equal(t, geom.V(-1, 0), centre)
	assert.Equal(t, physics.State{Velocity: geom.V(1, 0), Spin: 2}, w.State(body))
}

func TestABodyWithoutShapesStaysFinite(t *testing.T) {
	w := newWorld(perfect)
	body := w.AddBody(physics.BodyDef{Type: physics.LooseBody, Pull: geom.V(0, -10)})
	w.RemoveShape(w.AddShape(body, disc(1, 3)))

	run(w, 120)

	assert.InDelta(t, -5, w.State(body).Position.Y, 0.05)
}

func TestABodyTakesItsShapesAndJointsWithIt(t *testing.T) {
	w := newWorld(perfect)
	a, b := w.AddBody(physics.BodyDef{Type: physics.LooseBody}), w.AddBody(physics.BodyDef{Type: physics.DrivenBody, State: at(5, 0)})
	shape := w.AddShape(a, disc(0, 1))
	w.AddShape(b, disc(0, 1))
	joint := w.AddJoint(physics.JointDef{Kind: physics.Rod, A: a, B: b, Length: 5})
	w.AddJoint(physics.JointDef{Kind: physics.Spring, A: a, OnB: geom.V(0, 3), Stiffness: 5})
	run(w, 10)

	w.Remove(a)
	w.RemoveShape(shape)
	w.RemoveJoint(joint)
	run(w, 10)

	assert.Equal(t, []int{1, 1, 0}, []int{w.Len(), w.Shapes(), w.Joints()})
}

func TestDefinitionsThatAreNotFiniteAreRefused(t *testing.T) {
	w, nan := newWorld(perfect), math.NaN()
	body := w.AddBody(physics.BodyDef{Type: physics.LooseBody})

	assert.Zero(t, w.AddBody(physics.BodyDef{Type: physics.LooseBody, Drag: nan}))
	assert.Zero(t, w.AddBody(physics.BodyDef{Type: physics.DrivenBody, Motor: physics.Motor{Route: []geom.Vec{{X: nan}}}}))
	assert.Zero(t, w.AddShape(body, disc(nan, 1)))
	assert.Zero(t, w.AddShape(body, disc(0, 0)))
	assert.Zero(t, w.AddShape(physics.Handle{}, disc(0, 1)))
	assert.Zero(t, w.AddJoint(physics.JointDef{A: body, Length: nan}))
	assert.Zero(t, w.AddJoint(physics.JointDef{A: body, B: body}))
}

func TestASleepingBodyWakesWhenGravityChanges(t *testing.T) {
	w := newWorld(perfect)
	var bodies []physics.Handle
	for i := range 5 {
		bodies = append(bodies, w.AddBody(physics.BodyDef{Type: physics.LooseBody, State: at(3*float64(i), 0)}))
		w.AddShape(bodies[i], disc(0, 1))
	}
	run(w, 120)
	require.True(t, w.Asleep(bodies[0]))

	w.SetGravity(geom.V(0, -10))
	run(w, 120)

	for _, body := range bodies {
		assert.InDelta(t, -5, w.State(body).Position.Y, 0.05)
	}
}

// Chipmunk's own answer here is a sideways overlap as deep as the radius.
func TestADiscInLineWithABricksSideMeetsItsCornerSquarely(t *testing.T) {
	w := newWorld(perfect)
	w.Add(brickShape, at(0, 0.75))
	body := w.AddBody(physics.BodyDef{Type: physics.LooseBody, State: physics.State{Position: geom.V(-4.45, 1.5), Velocity: geom.V(4, 0)}, Pull: geom.V(5, 0)})
	big := disc(0, 3)
	big.Radius = 3
	w.AddShape(body, big)

	met := run(w, 60)

	assert.InDelta(t, 1, met[0].Normal.X, 1e-9)
	assert.InDelta(t, 1.5, w.State(body).Position.Y, 1e-9)
}
