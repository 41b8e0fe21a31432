// Wind is Carom with gusts that blow the balls sideways.
package main

import (
	"os"

	"carom/cmd"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/plugin"
)

// Gust is a resource: the world has one.
type Gust struct {
	Pull      float64 // u/s², to the right
	TicksLeft int
}

// ChangeGust rolls a new gust every two seconds.
func ChangeGust(w *ecs.World) ecs.System {
	gust, dice := ecs.Resource[Gust](w), ecs.Resource[plugin.Dice](w)
	return func() {
		if gust.TicksLeft--; gust.TicksLeft <= 0 {
			*gust = Gust{Pull: 24*dice.Float64() - 12, TicksLeft: 2 * frame.TicksPerSecond}
		}
	}
}

// BlowBalls adds the gust to what pulls each ball.
func BlowBalls(w *ecs.World) ecs.System {
	gust := ecs.Resource[Gust](w)
	balls := ecs.NewQuery1[plugin.Drive](w, ecs.With[plugin.Ball]())
	return func() {
		balls.Each(func(_ ecs.Entity, drive *plugin.Drive) { drive.Pull.X += gust.Pull })
	}
}

var wind = plugin.Plugin{
	Name:    "wind",
	Systems: plugin.Systems{plugin.BeforePhysics: {ChangeGust, BlowBalls}},
}

func main() { os.Exit(cmd.Run(os.Args[1:], wind)) }
