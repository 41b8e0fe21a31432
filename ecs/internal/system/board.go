package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
)

// observeBricks keeps the Board true to the Brick and Burning components.
func observeBricks(w *ecs.World) {
	state := ecs.Resource[component.Board](w)
	bricks, burning := ecs.Components[component.Brick](w), ecs.Components[component.Burning](w)
	show := func(cell levels.Cell, e ecs.Entity, look frame.Brick) {
		if state.Bricks[cell.Row][cell.Column].Kind.Kind().Counts() {
			state.Left--
		}
		if look.Kind.Kind().Counts() {
			state.Left++
		}
		state.Entities[cell.Row][cell.Column], state.Bricks[cell.Row][cell.Column] = e, look
		state.Revision++
	}
	bricks.OnAdd(func(e ecs.Entity, b *component.Brick) {
		show(b.Cell, e, frame.Brick{Kind: b.Kind, Reward: b.Reward, Burnable: b.Burnable, Burning: burning.Has(e)})
	})
	bricks.OnRemove(func(_ ecs.Entity, b *component.Brick) { show(b.Cell, ecs.Entity{}, frame.Brick{}) })

	showFire := func(alight bool) func(ecs.Entity, *component.Burning) {
		return func(e ecs.Entity, _ *component.Burning) {
			cell := bricks.Get(e).Cell
			state.Bricks[cell.Row][cell.Column].Burning = alight
			state.Revision++
		}
	}
	burning.OnAdd(showFire(true))
	burning.OnRemove(showFire(false))
}

// board places and finds bricks.
type board struct {
	*component.Board
	world  *ecs.World
	bricks *ecs.Store[component.Brick]
	bodies *ecs.Store[component.Body]
}

func newBoard(w *ecs.World) board {
	return board{
		ecs.Resource[component.Board](w), w, ecs.Components[component.Brick](w), ecs.Components[component.Body](w),
	}
}

func (b board) place(brick component.Brick) {
	e := b.world.Spawn()
	b.bricks.Add(e, brick)
	b.bodies.Add(e, component.Body{Shape: brickShape, Place: brick.Cell.Centre()})
}

func (b board) remove(cell levels.Cell) { b.world.Despawn(b.entityAt(cell)) }

func (b board) entityAt(cell levels.Cell) ecs.Entity { return b.Entities[cell.Row][cell.Column] }

func (b board) kindAt(cell levels.Cell) *levels.Kind {
	return b.Bricks[cell.Row][cell.Column].Kind.Kind()
}

// kindOf returns a brick entity's row in the table, or the empty kind if it has gone.
func (b board) kindOf(e ecs.Entity) *levels.Kind {
	if brick := b.bricks.Get(e); brick != nil {
		return brick.Kind.Kind()
	}
	return levels.Empty.Kind()
}

// turnInto changes a brick's kind, and leaves the rest of it as it is.
func (b board) turnInto(cell levels.Cell, kind levels.Brick) {
	brick := *b.bricks.Get(b.entityAt(cell))
	brick.Kind = kind
	b.bricks.Add(b.entityAt(cell), brick)
}

// pick rolls for one of the bricks of a kind, other than the one in except.
func (b board) pick(dice *component.Dice, kind levels.Brick, except levels.Cell) (picked levels.Cell, ok bool) {
	seen := 0
	for cell := range levels.Cells() {
		if cell != except && b.kindAt(cell).Brick == kind {
			if seen++; dice.IntN(seen) == 0 {
				picked = cell
			}
		}
	}
	return picked, seen > 0
}
