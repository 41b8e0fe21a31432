//go:build cgo || js

package render

import (
	"image"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/device/gpu"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/pieces"
	"carom/scene/internal/world/theme"
)

// iconSheet is a picture of bricks on no table, which gains each kind when a canvas first asks for it.
type iconSheet struct {
	target *gpu.Target
	look   theme.Look
	holds  [256]bool
}

// The pixels of one icon. The sheet is drawn once and shown smaller, which smooths it.
const iconWidth, iconHeight = 128, 96

// updateIcons returns the sheet, or nil if the canvas has no icon.
func (r *Renderer) updateIcons() *gpu.Texture {
	sheet, wanted := &r.icons, &r.canvas.List().Icons
	if *wanted == [len(wanted)]bool{} {
		return nil
	}
	look, holds := r.pack.Bricks(r.options.Accessibility), sheet.holds
	for brick, asked := range wanted {
		holds[brick] = holds[brick] || asked
	}
	if holds != sheet.holds || look != sheet.look {
		sheet.holds, sheet.look = holds, look
		r.drawIcons()
		r.painter.kept.forget()
	}
	return sheet.target.Texture
}

// drawIcons looks at the bricks from so far away that all look alike, and from enough in front to see that they are solid.
func (r *Renderer) drawIcons() {
	const (
		// A brick's foot lies this far down from the middle of its cell, so that its top and front together are centred.
		foot          = 0.17
		width, height = art.IconColumns * levels.CellWidth / 2, art.IconRows * levels.CellHeight / 2 * iconPitchStretch
	)
	sheet, t, eye := &r.icons, &r.aside.table, r.aside.camera
	size := image.Pt(art.IconColumns*iconWidth, art.IconRows*iconHeight)
	eye.Fit(size, canvas.Rect{W: float64(size.X), H: float64(size.Y)}, camera.Pose{Pitch: iconPitch, Distance: 1500},
		[]model.Vec3{{X: -width, Y: -height}, {X: width, Y: height}})
	shot := r.aside.begin(&sheet.look, 0, false)
	shot.Bare = true
	for brick, held := range sheet.holds {
		if cell := art.IconCell(levels.Brick(brick)); held {
			at := geom.V(width*((2*float64(cell.Column)+1)/art.IconColumns-1), height*(1-(2*float64(cell.Row)+1)/art.IconRows)-foot)
			t.Bricks = append(t.Bricks, pieces.Brick{Brick: frame.Brick{Kind: levels.Brick(brick)}, Shape: model.Cell, At: at, Plain: sheet.look.Plain[0], Shrink: 0.17})
		}
	}
	t.DrawBricks()
	sheet.target = r.device.Resized(sheet.target, size)
	r.graph.Draw(sheet.target, &shot)
	sheet.target.Texture.Mipmap()
}

// iconPitch is in degrees. Seen at it, the rows must lie further apart on the cloth, by one over its sine.
const iconPitch, iconPitchStretch = 73, 1.04569
