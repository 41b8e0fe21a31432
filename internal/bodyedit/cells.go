package bodyedit

import (
	"slices"

	"carom/levels"
	"carom/levels/edit"
	"carom/physics/geom"
)

// Resolved returns a level that plays the same, in which no body takes its bricks from cells.
func Resolved(l *levels.Level) *levels.Level {
	if !slices.ContainsFunc(l.Bodies, func(b levels.Body) bool { return b.Cells != nil }) {
		return l
	}
	resolved := l.Clone()
	resolve(&resolved, Everything(l))
	return &resolved
}

// resolve has the bodies among some things take the bricks of their cells for good. It comes before any change that moves
// or alters those bricks, since the cells that they leave would look free and yet belong to the body.
func resolve(l *levels.Level, things Things) {
	for _, t := range things.Bodies() {
		if b := &l.Bodies[t.Index]; b.Cells != nil {
			b.Bricks = append(takeBricks(l, boxOf(b.Cells), t.Index, centreOf(b.Cells)), b.Bricks...)
			b.At, b.Cells = new(poseOf(b).At), nil
		}
	}
}

func boxOf(r *levels.CellRange) edit.Box { return edit.BoxOf(r.TopLeft, r.BottomRight) }

func centreOf(r *levels.CellRange) geom.Vec {
	return r.TopLeft.Centre().Lerp(r.BottomRight.Centre(), 0.5)
}

// ownerOf returns the index of the body that takes a cell's brick, or [levels.Table].
func ownerOf(l *levels.Level, c levels.Cell) int {
	return slices.IndexFunc(l.Bodies, func(b levels.Body) bool { return b.Cells != nil && boxOf(b.Cells).Holds(c) })
}

// takeBricks takes an owner's bricks out of a box of cells, and returns them as those of a body with that centre.
func takeBricks(l *levels.Level, box edit.Box, owner int, centre geom.Vec) (bricks []levels.BodyBrick) {
	for _, c := range box.Cells() {
		tile := edit.Pick(l, c)
		kind := tile.Brick
		if kind < levels.FirstCustom {
			kind = kind.Kind().Brick // a body takes no unknown value, and no marker
		}
		if kind != levels.Empty && ownerOf(l, c) == owner {
			bricks = append(bricks, levels.BodyBrick{Kind: kind, At: c.Centre().Sub(centre), Reward: tile.Reward, Burns: tile.Burns})
			edit.Brush{}.Paint(l, []levels.Cell{c}, 0)
		}
	}
	return bricks
}

// MakeBody turns the bricks in a box of cells into a fixed body, and returns it, or nothing if there are none.
func MakeBody(l *levels.Level, box edit.Box) Things {
	bricks := takeBricks(l, box, levels.Table, geom.Vec{})
	if len(bricks) == 0 {
		return nil
	}
	l.Bodies = append(l.Bodies, levels.Body{Bricks: bricks})
	body := Things{{Kind: BodyThing, Index: len(l.Bodies) - 1}}
	Recentre(l, body[0], body.Middle(l))
	return body
}

// ToGrid moves each brick among some things to the cell under its middle, and returns how many found none free.
func ToGrid(l *levels.Level, things Things) (left int) {
	resolve(l, things)
	var moved Things
	for _, t := range things.Bricks(l) {
		c, brick := levels.CellAt(t.Pose(l).Place(t.Shape(l).Middle())), t.BrickIn(l)
		for ownerOf(l, c) != levels.Table { // or that body would take the brick
			resolve(l, Things{{Kind: BodyThing, Index: ownerOf(l, c)}})
		}
		if !c.Inside() || l.Grid.At(c) != levels.Empty {
			left++
			continue
		}
		edit.Brush{Brick: brick.Kind, Reward: brick.Reward, Burns: brick.Burns}.Paint(l, []levels.Cell{c}, 0)
		moved = append(moved, t)
	}
	Remove(l, moved)
	return left
}
