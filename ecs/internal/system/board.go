package system

import (
	"cmp"
	"slices"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

// nearlyTouching, in u, is the gap across which two bricks are still neighbours.
const nearlyTouching = 0.3

// observeBricks keeps the Board true to the Brick and Burning components.
func observeBricks(w *ecs.World) {
	state := ecs.Resource[component.Board](w)
	bricks, burning, cells := ecs.Components[component.Brick](w), ecs.Components[component.Burning](w), ecs.Components[levels.Cell](w)
	bricks.OnAdd(func(e ecs.Entity, b *component.Brick) {
		state.Left += owed(b)
		if cell := cells.Get(e); cell != nil {
			state.Entities[cell.Row][cell.Column] = e
			state.Bricks[cell.Row][cell.Column] = ShownBrick(b, burning.Has(e))
		}
		state.Revision++
	})
	bricks.OnRemove(func(e ecs.Entity, b *component.Brick) {
		state.Left -= owed(b)
		if cell := cells.Get(e); cell != nil {
			state.Entities[cell.Row][cell.Column], state.Bricks[cell.Row][cell.Column] = ecs.Entity{}, frame.Brick{}
		}
		state.Revision++
	})

	showFire := func(alight bool) func(ecs.Entity, *component.Burning) {
		return func(e ecs.Entity, _ *component.Burning) {
			if cell := cells.Get(e); cell != nil {
				state.Bricks[cell.Row][cell.Column].Burning = alight
			}
			state.Revision++
		}
	}
	burning.OnAdd(showFire(true))
	burning.OnRemove(showFire(false))
}

// ShownBrick returns a brick as a frame has it.
func ShownBrick(b *component.Brick, burning bool) frame.Brick {
	return frame.Brick{Kind: b.Kind, Reward: b.Reward, Burnable: b.Burnable, Burning: burning, Custom: b.Custom}
}

// owed returns what a brick adds to the count of those that must go.
func owed(brick *component.Brick) int {
	if brick.Hits == 0 && !brick.Spare && brick.Kind.Kind().Counts() {
		return 1
	}
	return brick.Hits
}

// board places and finds bricks, in cells and on bodies alike.
type board struct {
	*component.Board
	rigging
	bricks *ecs.Store[component.Brick]
	cells  *ecs.Store[levels.Cell]
	bodies *ecs.Store[component.Body]
}

func newBoard(w *ecs.World) board {
	return board{
		ecs.Resource[component.Board](w), newRigging(w),
		ecs.Components[component.Brick](w), ecs.Components[levels.Cell](w), ecs.Components[component.Body](w),
	}
}

func (b board) place(brick component.Brick, cell levels.Cell) {
	e := b.world.Spawn()
	b.cells.Add(e, cell)
	b.bricks.Add(e, brick)
	b.bodies.Add(e, component.Body{Shape: brickShape, Place: cell.Centre()})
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

// all yields every brick and its kind: the grid's in reading order, and then those of bodies. None may go meanwhile.
func (b board) all(yield func(ecs.Entity, *levels.Kind) bool) {
	for cell := range levels.Cells() {
		if kind := b.kindAt(cell); kind.Brick != levels.Empty && !yield(b.entityAt(cell), kind) {
			return
		}
	}
	for _, e := range b.Parts {
		if !yield(e, b.kindOf(e)) {
			return
		}
	}
}

// needed returns the bricks that must go.
func (b board) needed() (bricks []ecs.Entity) {
	for e := range b.all {
		if owed(b.bricks.Get(e)) > 0 {
			bricks = append(bricks, e)
		}
	}
	return bricks
}

// snapshot returns a brick as it stands now.
func (b board) snapshot(e ecs.Entity) component.BrickSnapshot {
	part := b.parts.Get(e)
	if part == nil {
		cell := *b.cells.Get(e)
		return component.BrickSnapshot{Brick: *b.bricks.Get(e), Cell: cell, Shape: cellShape, Origin: cell.Centre(), Middle: cell.Centre()}
	}
	body := *b.motions.Get(part.Assembly)
	seen := component.BrickSnapshot{
		Brick: *b.bricks.Get(e), ID: part.ID, Shape: part.Shape, Origin: onField(body, part.Offset), Angle: body.Angle + part.Angle,
	}
	seen.Middle = seen.Origin.Add(part.Shape.Middle().Rotate(seen.Angle))
	return seen
}

var cellShape = levels.Box(levels.CellWidth, levels.CellHeight)

func onGrid(brick component.BrickSnapshot) bool { return brick.ID == 0 }

// distanceTo returns how far a place is from a brick's edge, negative inside.
func distanceTo(brick component.BrickSnapshot, place geom.Vec) float64 {
	distance, _ := brick.Shape.Distance(place.Sub(brick.Origin).Rotate(-brick.Angle))
	return distance
}

// neighbours appends to found the bricks that touch or nearly touch where a brick is or was. That may include itself.
func (b board) neighbours(found []ecs.Entity, of component.BrickSnapshot) []ecs.Entity {
	if !onGrid(of) {
		return append(found, b.touching(of, anyBrick)...)
	}
	for cell := range of.Cell.Neighbours() {
		if b.kindAt(cell).Brick != levels.Empty {
			found = append(found, b.entityAt(cell))
		}
	}
	if len(b.Parts) == 0 {
		return found
	}
	return append(found, b.touching(of, physics.Part)...)
}

// touching asks the physics world for neighbours, and returns them in an order that owes nothing to its index.
func (b board) touching(brick component.BrickSnapshot, among physics.Kind) (found []ecs.Entity) {
	near := b.space.World.Near(nil, shapeDef(brick.Shape), physics.State{Position: brick.Origin, Angle: brick.Angle}, nearlyTouching, among)
	slices.SortFunc(near, func(a, b physics.ShapeHandle) int { return cmp.Compare(a.Index(), b.Index()) })
	for _, shape := range near {
		found = append(found, b.space.Owners[shape.Index()])
	}
	return found
}

// turnInto changes a brick's kind, and leaves the rest of it as it is.
func (b board) turnInto(e ecs.Entity, kind levels.Brick) {
	brick := *b.bricks.Get(e)
	brick.Kind = kind
	b.bricks.Add(e, brick)
}

// pick rolls for one of the bricks of a kind, other than except.
func (b board) pick(dice *component.Dice, wanted levels.Brick, except ecs.Entity) (picked ecs.Entity, ok bool) {
	seen := 0
	for e, kind := range b.all {
		if e != except && kind.Brick == wanted {
			if seen++; dice.IntN(seen) == 0 {
				picked = e
			}
		}
	}
	return picked, seen > 0
}
