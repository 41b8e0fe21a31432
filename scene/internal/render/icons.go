//go:build cgo || js

package render

import (
	"image"
	"slices"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/device/gpu"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/pieces"
	"carom/scene/internal/world/theme"
)

// iconSheet is a picture of bricks on no table: those that the canvas asks for.
type iconSheet struct {
	target *gpu.Target
	look   theme.Look
	holds  []levels.Brick
}

func (s *iconSheet) rows() int { return (len(s.holds) + canvas.IconColumns - 1) / canvas.IconColumns }

// The pixels of one icon. The sheet is drawn once and shown smaller, which smooths it.
const iconWidth, iconHeight = 128, 96

func (r *Renderer) updateIcons() {
	sheet, wanted, look := &r.icons, r.canvas.List().Icons, r.pack.IconLook(r.options.Accessibility)
	if slices.Equal(wanted, sheet.holds) && look == sheet.look {
		return
	}
	if sheet.holds, sheet.look = append(sheet.holds[:0], wanted...), look; len(wanted) == 0 {
		sheet.target.Dispose()
		sheet.target = nil
		return
	}
	r.drawIcons()
	r.painter.kept.forget()
}

// drawIcons looks at the bricks from so far away that all look alike, and from enough in front to see that they are solid.
func (r *Renderer) drawIcons() {
	const (
		// A brick's foot lies this far down from the middle of its cell, so that its top and front together are centred.
		foot      = 0.17
		rowHeight = levels.CellHeight * iconPitchStretch
	)
	sheet, t, eye := &r.icons, &r.offscreen.table, r.offscreen.camera
	size := image.Pt(canvas.IconColumns*iconWidth, sheet.rows()*iconHeight)
	half := geom.V(canvas.IconColumns*levels.CellWidth, float64(sheet.rows())*rowHeight).Scale(0.5)
	eye.Fit(size, canvas.Rect{W: float64(size.X), H: float64(size.Y)}, camera.Pose{Pitch: iconPitch, Distance: 1500},
		[]model.Vec3{model.Over(half.Scale(-1), 0), model.Over(half, 0)})
	shot := r.offscreen.begin(&sheet.look, 0, false)
	shot.Bare = true
	for i, brick := range sheet.holds {
		column, row := float64(i%canvas.IconColumns)+0.5, float64(i/canvas.IconColumns)+0.5
		at := geom.V(column*levels.CellWidth-half.X, half.Y-row*rowHeight-foot)
		t.Bricks = append(t.Bricks, pieces.Brick{Brick: frame.Brick{Kind: brick}, Shape: model.Cell, At: at, Plain: sheet.look.PlainIn(0), Shrink: 0.17})
	}
	t.DrawBricks()
	sheet.target = r.device.Resized(sheet.target, size)
	r.graph.Draw(sheet.target, &shot)
	sheet.target.Texture.Mipmap()
}

// iconPitch is in degrees. Seen at it, the rows must lie further apart on the cloth, by one over its sine.
const iconPitch, iconPitchStretch = 73, 1.04569
