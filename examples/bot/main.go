// Bot plays Classic's first level with no window, and records the game in bot.carom.
package main

import (
	"fmt"
	"log"
	"os"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/replay"
	"carom/levels"
	"carom/physics/geom"
)

// Follower is a pilot.Pilot: it sees what a player sees, and answers with what a player does.
type Follower struct{}

// Steer keeps the paddle under the lowest ball, and a little to one side, so that the ball is sent at an angle.
func (Follower) Steer(f *frame.Frame) frame.Input {
	if f.Phase == frame.Serving || len(f.Balls) == 0 {
		return frame.Input{Actions: frame.Serve}
	}
	lowest := f.Balls[0]
	for _, ball := range f.Balls {
		if ball.Position.Y < lowest.Position.Y {
			lowest = ball
		}
	}
	aside := 0.4 * float64(f.Tick/frame.TicksPerSecond%5-2)
	return frame.Input{Move: geom.V(lowest.Position.X+aside-f.Paddle.Hand.X, 0)}
}

func main() {
	file, err := os.Create("bot.carom")
	if err != nil {
		log.Fatal(err)
	}
	defer file.Close()
	config := configs.Default()
	g, err := replay.Record(file, game.Options{
		Levels: levels.Campaign()[:1], Solo: true, Seed: 1, Physics: config.Physics, Rules: config.Rules,
	})
	if err != nil {
		log.Fatal(err)
	}

	var now frame.Frame
	for g.Frame(&now); now.Outcome == frame.Undecided && now.Seconds() < 600; g.Frame(&now) {
		g.Step(Follower{}.Steer(&now))
	}
	if err := g.Close(); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s after %.0f s, with %d points\n", now.Outcome, now.Seconds(), now.Score)
}
