// Brick is Carom with a bolt: a brick that sends a charge along its row when it breaks.
package main

import (
	"math"
	"os"

	"carom/cmd"
	"carom/ecs"
	"carom/ecs/plugin"
	"carom/levels"
)

// bolt is the brick's value in a level file.
const bolt = levels.FirstCustom

// Charge is a component, on each brick that a bolt is about to destroy.
type Charge struct{ Ticks int }

// ChargeRows gives a charge to each brick in the row of a destroyed bolt. The further off, the longer it waits.
func ChargeRows(w *ecs.World) ecs.System {
	destroyed := ecs.NewReader[plugin.BrickDestroyed](w)
	bricks := ecs.NewQuery2[plugin.Brick, levels.Cell](w, ecs.Without[Charge]())
	charges := ecs.Components[Charge](w)
	return func() {
		for _, gone := range destroyed.Read() {
			if gone.Was.Custom != bolt {
				continue
			}
			bricks.Each(func(e ecs.Entity, _ *plugin.Brick, cell *levels.Cell) {
				if away := cell.Centre().Sub(gone.Was.Middle); math.Abs(away.Y) < levels.CellHeight/2 {
					charges.Add(e, Charge{Ticks: int(3 * math.Abs(away.X))})
				}
			})
		}
	}
}

// Discharge strikes each brick whose charge is due. The game's own systems do the rest: points, sparks and sound.
func Discharge(w *ecs.World) ecs.System {
	charged, charges := ecs.NewQuery1[Charge](w), ecs.Components[Charge](w)
	blows := ecs.NewWriter[plugin.BrickStruck](w)
	return func() {
		charged.Each(func(e ecs.Entity, charge *Charge) {
			if charge.Ticks--; charge.Ticks <= 0 {
				blows.Send(plugin.BrickStruck{Brick: e, Outright: true})
				charges.Remove(e)
			}
		})
	}
}

var bolts = plugin.Plugin{
	Name: "bolts",
	Bricks: []plugin.BrickKind{{
		Brick: bolt, Name: "Bolt", Help: "Clears its row.", Points: 200,
		Family: levels.ScoreFamily, Glyph: 52, // gold, with the scatter brick's symbol
	}},
	Systems: plugin.Systems{plugin.AfterBounces: {Discharge}, plugin.AfterBricks: {ChargeRows}},
}

func main() { os.Exit(cmd.Run(os.Args[1:], bolts)) }
