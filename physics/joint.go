package physics

import (
	"math"
	"slices"

	"github.com/jakecoffman/cp/v2"

	"carom/physics/geom"
)

// fastestMend, in u/s, is how fast a joint may draw its ends together, so that one that starts far apart flings nothing.
const fastestMend = 20

// JointHandle names a joint, as a [Handle] does a body.
type JointHandle struct{ slot }

// JointKind is how a joint holds.
type JointKind uint8

// The kinds of joint.
const (
	Hinge  JointKind = iota // its ends together. The two bodies pass through each other
	Rod                     // its ends Length apart
	Rope                    // its ends at most Length apart
	Spring                  // its ends Length apart, with a force that grows with the stretch
	Slide                   // OnA on the line From To of B
)

// JointDef describes a joint.
type JointDef struct {
	Kind JointKind
	// B is the zero Handle for the table.
	A, B Handle
	// OnA and OnB are its ends, each relative to its body.
	OnA, OnB geom.Vec
	Length   float64
	// Stiffness is a spring's force for each u of stretch, and Damping that for each u/s.
	Stiffness, Damping float64
	// A Limited hinge keeps A's angle, less B's, from MinAngle to MaxAngle.
	Limited            bool
	MinAngle, MaxAngle float64
	From, To           geom.Vec
}

func (d *JointDef) valid() bool {
	return d.Kind <= Slide && d.OnA.Finite() && d.OnB.Finite() && d.From.Finite() && d.To.Finite() &&
		geom.Finite(d.Length+d.Stiffness+d.Damping+d.MinAngle+d.MaxAngle) && min(d.Length, d.Stiffness, d.Damping) >= 0
}

type joint struct {
	JointDef
	handle JointHandle
	a, b   *body
	// constraints are none if neither body can move.
	constraints []*cp.Constraint
	// impulse is what it has borne in the step numbered step.
	impulse float64
	step    int
}

// AddJoint joins two bodies, or one to the table. It returns the zero handle if a body is missing or a value is not finite.
func (w *World) AddJoint(def JointDef) JointHandle {
	j := &joint{JointDef: def, a: w.find(def.A), b: w.find(def.B)}
	if def.B == (Handle{}) {
		j.b = &w.table
	}
	if j.a == nil || j.b == nil || j.a == j.b || !def.valid() {
		return JointHandle{}
	}
	if j.a.cp != j.b.cp {
		w.buildJoint(j)
	}
	j.a.joints, j.b.joints = append(j.a.joints, j), append(j.b.joints, j)
	j.handle = JointHandle{w.joints.add(j)}
	return j.handle
}

func (w *World) buildJoint(j *joint) {
	a, b, onA, onB := j.a.cp, j.b.cp, j.a.onCP(j.OnA), j.b.onCP(j.OnB)
	var holder *cp.Constraint
	switch {
	case j.Kind == Spring:
		holder = cp.NewDampedSpring(b, a, onB, onA, j.Length, 0, 0)
		holder.Class.(*cp.DampedSpring).SpringForceFunc = func(_ *cp.DampedSpring, length float64) float64 { return w.springForce(j, length) }
	case j.Kind == Rope:
		holder = cp.NewSlideJoint(b, a, onB, onA, 0, j.Length)
	case j.Kind == Rod && j.Length > 0:
		holder = cp.NewPinJoint(b, a, onB, onA)
		holder.Class.(*cp.PinJoint).Dist = j.Length
	case j.Kind == Slide && j.From != j.To:
		holder = cp.NewGrooveJoint(b, a, j.b.onCP(j.From), j.b.onCP(j.To), onA)
	case j.Kind == Slide:
		holder = cp.NewPivotJoint2(b, a, j.b.onCP(j.From), onA)
	default:
		holder = cp.NewPivotJoint2(b, a, onB, onA)
	}
	holder.PostSolve = func(c *cp.Constraint, _ *cp.Space) {
		if j.step != w.steps {
			j.step, j.impulse = w.steps, 0
		}
		j.impulse += math.Abs(c.Class.GetImpulse())
	}
	j.constraints = append(j.constraints, holder)
	if j.Kind == Hinge && j.Limited {
		built := j.a.builtInAngle() - j.b.builtInAngle()
		j.constraints = append(j.constraints, cp.NewRotaryLimitJoint(b, a, j.MinAngle-built, j.MaxAngle-built))
	}
	for _, c := range j.constraints {
		c.SetMaxBias(fastestMend)
		// Fixed bodies are all one to Chipmunk, so [hinged] deals with those.
		c.SetCollideBodies(j.Kind != Hinge || j.a.Type == FixedBody || j.b.Type == FixedBody)
		w.space.AddConstraint(c)
	}
}

// builtInAngle is the part of a body's angle that Chipmunk does not know of.
func (b *body) builtInAngle() float64 {
	if b.Type == FixedBody {
		return b.State.Angle
	}
	return 0
}

// springForce pushes a spring's ends apart. Chipmunk's own damping needs math.Exp, which differs between CPUs. Both
// parts are held to what the longest substep can follow.
func (w *World) springForce(j *joint, length float64) float64 {
	give := j.a.give(j.OnA) + j.b.give(j.OnB)
	stiffness := min(j.Stiffness, 0.25/(give*longestSubstep*longestSubstep))
	damping := j.Damping / (1 + j.Damping*give*longestSubstep)

	onA, onB := j.ends()
	parting := j.a.cp.VelocityAtWorldPoint(toCP(onA)).Sub(j.b.cp.VelocityAtWorldPoint(toCP(onB))).Dot(toCP(onA.Sub(onB).Unit()))
	return ((j.Length-length)*stiffness*w.pace - parting*damping) * w.pace
}

// give is the most that a point of a body speeds up by for a unit of impulse.
func (b *body) give(local geom.Vec) float64 {
	if b.Type == FixedBody {
		return 0
	}
	return 1/b.cp.Mass() + toCP(local).DistanceSq(b.massCentre)/b.cp.Moment()
}

func (j *joint) ends() (onA, onB geom.Vec) {
	return fromCP(j.a.cp.LocalToWorld(j.a.onCP(j.OnA))), fromCP(j.b.cp.LocalToWorld(j.b.onCP(j.OnB)))
}

// hinged reports whether a hinge joins two bodies.
func hinged(a, b *body) bool {
	return slices.ContainsFunc(a.joints, func(j *joint) bool { return j.Kind == Hinge && (j.a == b || j.b == b) })
}

// RemoveJoint lets go.
func (w *World) RemoveJoint(h JointHandle) {
	j := w.joints.find(h.slot)
	if j == nil {
		return
	}
	for _, c := range j.constraints {
		w.space.RemoveConstraint(c)
	}
	for _, b := range [...]*body{j.a, j.b} {
		b.joints = slices.DeleteFunc(b.joints, func(other *joint) bool { return other == j })
	}
	w.joints.remove(h.slot)
}

// JointEnds returns where a joint's ends lie on the field.
func (w *World) JointEnds(h JointHandle) (onA, onB geom.Vec) {
	if j := w.joints.find(h.slot); j != nil {
		return j.ends()
	}
	return onA, onB
}

// JointForce returns the mean force that a joint bore in the last step, in balls times u/s², as it would be at full pace.
func (w *World) JointForce(h JointHandle) float64 {
	if j := w.joints.find(h.slot); j != nil && j.step == w.steps && j.impulse > 0 {
		return j.impulse / (w.stepSeconds * w.pace * w.pace)
	}
	return 0
}

// Joints returns the number of joints.
func (w *World) Joints() int { return w.joints.len() }
