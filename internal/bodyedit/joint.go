package bodyedit

import (
	"cmp"
	"errors"

	"carom/levels"
	"carom/physics/geom"
)

// JointLine returns where a joint holds its first body and its other end, or the ends of a slide. A hinge's are the same.
func JointLine(l *levels.Level, index int) (from, to geom.Vec) {
	j := &l.Joints[index]
	if a := named(l, j.A); a >= 0 {
		from = poseOf(&l.Bodies[a]).At
	}
	to = *cmp.Or(j.At, &from)
	switch b := named(l, j.B); {
	case j.Kind == levels.Slide:
		return j.From, j.To
	case j.Kind == levels.Hinge:
		return to, to
	case b >= 0:
		return from, poseOf(&l.Bodies[b]).At
	}
	return from, to
}

// JointEnd is a place that a joint is drawn from or to, and the index of the body there, or [levels.Table].
type JointEnd struct {
	At   geom.Vec
	Body int
}

// EndAt returns the end that a place stands for: on the body within reach, unless that is the one to leave out.
func EndAt(l *levels.Level, at geom.Vec, reach float64, leftOut int) JointEnd {
	others := *l
	if leftOut != levels.Table {
		others.Bodies = append([]levels.Body(nil), l.Bodies...)
		others.Bodies[leftOut].Bricks = nil
	}
	if brick, found := BrickAt(&others, at, reach); found {
		return JointEnd{at, brick.Index}
	}
	return JointEnd{at, levels.Table}
}

// Connect adds a joint, and returns it. A hinge's pin is at its second end, and a slide runs from its body's centre
// to there. If no end is loose one becomes so, for choice one with no motor. On a rope, rod or spring it is the
// lower, and hangs.
func Connect(l *levels.Level, kind levels.JointKind, a, b JointEnd) (Things, error) {
	if a.Body == levels.Table {
		a, b = b, a
	}
	if a.Body == levels.Table {
		return nil, errors.New("a joint needs a body at one end")
	}
	if kind == levels.Slide || b.Body == a.Body {
		b.Body = levels.Table
	}
	j, loose := levels.Joint{Kind: kind}, false
	for i, end := range [...]JointEnd{a, b} {
		if end.Body == levels.Table {
			continue
		}
		if l.Bodies[end.Body].Separate {
			return nil, errors.New("a joint cannot hold a body whose bricks are separate: take it apart first")
		}
		*[...]*string{&j.A, &j.B}[i], loose = Name(l, Thing{Kind: BodyThing, Index: end.Body}), loose || l.Bodies[end.Body].Loose
	}
	first, at := &l.Bodies[a.Body], tidyVec(b.At)
	hangs := kind != levels.Hinge && kind != levels.Slide
	if !loose && b.Body != levels.Table {
		second := &l.Bodies[b.Body]
		if lower := poseOf(second).At.Y < poseOf(first).At.Y; MotionOf(second) == levels.Fixed && (MotionOf(first) == levels.Driven || hangs && lower) {
			first, j.A, j.B = second, j.B, j.A
		}
	}
	if !loose {
		SetFalling(first, hangs)
	}
	switch centre := poseOf(first).At; {
	case kind == levels.Slide:
		j.From, j.To = tidyVec(centre), at
	case kind == levels.Hinge && at != centre, kind != levels.Hinge && j.B == "":
		j.At = &at
	}
	l.Joints = append(l.Joints, j)
	return Things{{Kind: JointThing, Index: len(l.Joints) - 1}}, nil
}

// MoveEnd moves a joint's second end, or a hinge's pin. A rope, rod or spring takes hold of the body that is there.
func MoveEnd(l *levels.Level, index int, to JointEnd) {
	switch j, at := &l.Joints[index], tidyVec(to.At); {
	case j.Kind == levels.Slide:
		j.To = at
	case j.Kind == levels.Hinge:
		j.At = &at
	case to.Body == levels.Table || to.Body == named(l, j.A):
		j.B, j.At = "", &at
	default:
		j.B, j.At = Name(l, Thing{Kind: BodyThing, Index: to.Body}), nil
	}
}

// SetJointKind makes a joint another kind, between the same ends.
func SetJointKind(l *levels.Level, index int, kind levels.JointKind) {
	const firstLength = 3 // u
	from, to := JointLine(l, index)
	was := l.Joints[index]
	if was.Kind == kind {
		return
	}
	if a := named(l, was.A); a >= 0 {
		from = poseOf(&l.Bodies[a]).At
	}
	if to == from && kind != levels.Hinge {
		to.Y += firstLength
	}
	j := levels.Joint{Kind: kind, A: was.A, B: was.B, Breaks: was.Breaks}
	switch {
	case kind == levels.Slide:
		j.B, j.From, j.To = "", from, to
	case kind == levels.Hinge || j.B == "":
		j.At = &to
	}
	l.Joints[index] = j
}
