package system

import (
	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

// AimServe points the held ball along the line from the paddle through it, or along the nearest safe line.
func AimServe(w *ecs.World) ecs.System {
	held := ecs.NewQuery3[component.Held, component.Ball, component.Motion](w)
	drains := ecs.Components[component.Drain](w)
	paddle, room, board := findPaddle(w), newRoom(w), newBoard(w)
	return func() {
		held.Each(func(_ ecs.Entity, held *component.Held, ball *component.Ball, motion *component.Motion) {
			// Chipmunk allocates for each sweep, so none is made while nothing has changed or can have moved.
			now := component.Sightline{Ball: motion.Position, Paddle: paddle.motion().Position, Revision: board.Revision}
			if now == held.AimedFor && len(board.Parts) == 0 {
				return
			}
			held.AimedFor = now
			line := motion.Position.Sub(paddle.motion().Position).Unit()
			if line == (geom.Vec{}) {
				line = up
			}
			held.Aim = nearestSafe(line, func(line geom.Vec) bool {
				const beyondField = levels.FieldWidth + levels.FieldHeight
				far := motion.Position.Add(line.Scale(beyondField))
				met := room.firstInLine(motion.Position, far, ball.Radius, solids|physics.Drain)
				return !drains.Has(met) && board.kindOf(met).Brick != levels.LevelDown
			})
		})
	}
}

// nearestSafe returns line if it is safe, or else its nearest safe mirror image, or else the nearest safe line.
func nearestSafe(line geom.Vec, safe func(geom.Vec) bool) geom.Vec {
	if safe(line) {
		return line
	}
	best, found := line, false
	for _, mirrored := range [...]geom.Vec{{X: line.X, Y: -line.Y}, {X: -line.X, Y: line.Y}, line.Scale(-1)} {
		if (!found || mirrored.Dot(line) > best.Dot(line)) && safe(mirrored) {
			best, found = mirrored, true
		}
	}
	for degrees := 5.0; degrees <= 180 && !found; degrees += 5 {
		for _, turned := range [...]geom.Vec{line.Rotate(geom.Radians(degrees)), line.Rotate(geom.Radians(-degrees))} {
			if safe(turned) {
				best, found = turned, true
			}
		}
	}
	return best
}

// Serve launches the held ball along its aim, at a click or when another rule asks.
func Serve(w *ecs.World) ecs.System {
	requests := ecs.NewReader[component.ServeRequested](w)
	events := ecs.NewWriter[frame.Event](w)
	waiting := ecs.NewQuery1[component.Held](w)
	input := ecs.Resource[frame.Input](w)
	config := ecs.Resource[configs.Physics](w)
	play := ecs.Resource[component.Play](w)
	balls, advance, beginStroke := newBalls(w), phaseOwner(w), strokeBeginner(w)
	return func() {
		_, requested := requests.Last()
		if play.Phase != frame.Serving || waiting.Count() == 0 || !requested && !input.Actions.Has(frame.Serve) {
			return
		}
		ball := waiting.First()
		aim := balls.held.Get(ball).Aim
		balls.held.Remove(ball)
		balls.launch(ball, aim.Scale(config.Ball.ServeSpeed))
		beginStroke(ball)
		advance(ballServed)
		events.Send(frame.Event{Kind: frame.BallServed, At: balls.motions.Get(ball).Position, Direction: aim})
	}
}
