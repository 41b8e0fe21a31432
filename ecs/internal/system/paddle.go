package system

import (
	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/physics/geom"
)

const (
	// recentSeconds is how far back the paddle's recent velocity looks. A mouse moves in jerks, one a frame.
	recentSeconds = 0.04
	// growthRate, in u/s, is how fast the paddle changes length.
	growthRate = 12
)

// thePaddle finds the paddle. There is always exactly one, though it has no body while it shrinks away.
type thePaddle struct {
	query   *ecs.Query1[component.Paddle]
	paddles *ecs.Store[component.Paddle]
	states  *ecs.Store[component.PaddleState]
	motions *ecs.Store[component.Motion]
	bodies  *ecs.Store[component.Body]
}

func findPaddle(w *ecs.World) thePaddle {
	return thePaddle{
		ecs.NewQuery1[component.Paddle](w), ecs.Components[component.Paddle](w), ecs.Components[component.PaddleState](w),
		ecs.Components[component.Motion](w), ecs.Components[component.Body](w),
	}
}

func (p thePaddle) entity() ecs.Entity            { return p.query.First() }
func (p thePaddle) length() float64               { return p.paddles.Get(p.entity()).Length }
func (p thePaddle) state() *component.PaddleState { return p.states.Get(p.entity()) }
func (p thePaddle) motion() *component.Motion     { return p.motions.Get(p.entity()) }

// add makes a new entity the paddle, once the last has gone.
func (p thePaddle) add(e ecs.Entity, length float64, state component.PaddleState, motion component.Motion) {
	p.states.Add(e, state)
	p.paddles.Add(e, component.Paddle{Length: length})
	p.motions.Add(e, motion)
	p.bodies.Add(e, component.Body{Shape: paddleShape(length)})
}

// along returns the unit vector to the paddle's right tip. Its Perp is the normal of the paddle's top.
func (p thePaddle) along() geom.Vec { return geom.Heading(p.motion().Angle) }

// MoveHand moves the place that the paddle makes for, within the field.
func MoveHand(w *ecs.World) ecs.System {
	input := ecs.Resource[frame.Input](w)
	effects := ecs.Resource[component.Effects](w)
	paddle := findPaddle(w)
	return func() {
		state := paddle.state()
		hand := state.Hand.Add(input.Move.Scale(paceUnder(effects, frame.Slowed)))
		const reach = halfHeight - frame.PaddleRadius
		state.Hand = geom.V(geom.Clamp(hand.X, -halfWidth, halfWidth), geom.Clamp(hand.Y, -reach, reach))
	}
}

// TiltPaddle turns the paddle, up to its limit, or levels it.
func TiltPaddle(w *ecs.World) ecs.System {
	input := ecs.Resource[frame.Input](w)
	paddle := findPaddle(w)
	return func() {
		state := paddle.state()
		state.Tilt = geom.Clamp(state.Tilt+input.Tilt, -frame.MaxTilt, frame.MaxTilt)
		if input.Actions.Has(frame.LevelPaddle) {
			state.Tilt = 0
		}
	}
}

// GrowPaddle brings the paddle to the length that the size effects give it. Growth waits for room.
func GrowPaddle(w *ecs.World) ecs.System {
	paddles := ecs.NewQuery3[component.Paddle, component.Body, component.Motion](w)
	running := ecs.NewQuery1[component.Effect](w)
	config, room := ecs.Resource[configs.Physics](w), newRoom(w)
	return func() {
		wanted := config.Paddle.Length
		running.Each(func(_ ecs.Entity, effect *component.Effect) {
			if resizesPaddle(effect.Kind) {
				wanted *= effect.Amount
			}
		})
		paddles.Each(func(_ ecs.Entity, paddle *component.Paddle, body *component.Body, motion *component.Motion) {
			const step = growthRate * frame.TickSeconds
			length := geom.Clamp(wanted, paddle.Length-step, paddle.Length+step)
			// The probe is thinner than the paddle, so that lying flat on a row of bricks does not stop growth.
			probe := paddleShape(length)
			probe.Radius *= 0.8
			if length <= paddle.Length || room.canGrow(body, motion, probe) {
				paddle.Length, body.Shape = length, paddleShape(length)
			}
		})
	}
}

// TrackPaddle keeps the paddle's recent velocity.
func TrackPaddle(w *ecs.World) ecs.System {
	paddle := findPaddle(w)
	return func() {
		state, position := paddle.state(), paddle.motion().Position
		velocity := position.Sub(state.Was).Scale(frame.TicksPerSecond)
		state.Recent, state.Was = state.Recent.Lerp(velocity, frame.TickSeconds/recentSeconds), position
		// Left to halve for ever, it would end in denormal numbers, which are slow.
		if state.Recent.Dot(state.Recent) < 1e-12 {
			state.Recent = geom.Vec{}
		}
	}
}
