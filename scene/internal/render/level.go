//go:build cgo || js

package render

import (
	"image"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/device/gpu"
	"carom/scene/internal/pieces"
	"carom/scene/internal/stage"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/theme"
)

func (r *Renderer) setting(eye camera.Camera, look *theme.Look) stage.Setting {
	return stage.Setting{Size: r.window.Size, Camera: eye, Look: *look, Samples: r.grade().samples}
}

// DrawLevel draws a level as its file gives it, with no game and no HUD: the bricks, the rewards and burnable bricks
// that it places, and the ball and paddle where they start. The level may change between frames.
func (r *Renderer) DrawLevel(level *levels.Level, view View) {
	eye := camera.Table(r.area(view).Inset(4*r.canvas.Unit()), tiltOf(r.options))
	r.backdrop = backdrop{shown: true, brightness: 1 - geom.Clamp(view.Dim, 0, 1)}
	r.table = pieces.Table{Canvas: r.canvas, Camera: eye, Look: r.lookOf(level.Number, level.Presentation)}
	r.canvas.Dim(1 - r.backdrop.brightness)
	r.layOut(level, &r.table, r.still, r.window.Size)
	r.canvas.Dim(0)
}

func (r *Renderer) layOut(level *levels.Level, table *pieces.Table, still *stage.Still, size image.Point) {
	f := &r.blended
	*f = frame.Frame{
		Balls:   append(f.Balls[:0], frame.Ball{Position: level.BallStart(), Radius: frame.BallRadius}),
		Paddle:  frame.Paddle{Position: level.PaddleStart(), Length: frame.PaddleLength, Scale: 1},
		Hazards: f.Hazards[:0], Pickups: f.Pickups[:0], Shots: f.Shots[:0], Effects: f.Effects[:0], Events: f.Events[:0],
	}
	fill(&f.Bricks, level)
	setting := r.setting(table.Camera, table.Look)
	setting.Size = size
	still.Update(&setting, &f.Bricks, stage.NoLimit)
	table.DrawBelow(f)
	table.DrawAbove(f, 0)
}

func fill(board *model.Board, level *levels.Level) {
	for cell := range levels.Cells() {
		board[cell.Row][cell.Column] = frame.Brick{Kind: level.Grid.At(cell).Kind().Brick}
	}
	for _, reward := range level.Rewards {
		if reward.Cell.Inside() {
			board[reward.Cell.Row][reward.Cell.Column].Reward = reward.Pickup
		}
	}
	for _, cell := range level.Burns {
		if cell.Inside() {
			board[cell.Row][cell.Column].Burnable = true
		}
	}
}

// miniatures is where pictures of levels are made, without disturbing the frame.
type miniatures struct {
	still  *stage.Still
	canvas *canvas.Canvas
	target *gpu.Target
}

// LevelPicture returns a picture of a level's table from above, which fills it best at a shape of 5 to 4.
// It may be called at any time, and costs about as much as a rough frame of twice its size: keep the result.
func (r *Renderer) LevelPicture(level *levels.Level, width, height int) *image.RGBA {
	if r.miniatures == nil {
		r.miniatures = &miniatures{still: r.studio.NewStill(), canvas: canvas.New()}
	}
	m, size := r.miniatures, image.Pt(max(width, 1), max(height, 1))
	if m.target == nil || m.target.Size != size {
		m.target.Dispose()
		m.target = r.device.NewTarget(size, false)
	}
	m.canvas.Reset(size.X, size.Y)
	look := r.pack.Look(level.Number, level.Presentation, r.options.Accessibility)
	r.layOut(level, &pieces.Table{Canvas: m.canvas, Camera: camera.Table(m.canvas.Bounds(), 0), Look: &look}, m.still, size)
	m.still.Show(m.target, m.target.Bounds(), image.Point{}, 1)
	r.painter.paint(m.canvas.List(), m.target, m.target.Bounds(), m.still.Target().Texture, nil)
	return m.target.Pixels()
}

// iconSheet is a still of bricks on no table, which gains each kind when a canvas first asks for it.
type iconSheet struct {
	still *stage.Still
	board model.Board
}

// updateIcons returns the sheet, or nil if no icon has been asked for yet.
func (r *Renderer) updateIcons() *gpu.Texture {
	const cellWidth, cellHeight = 96, 72
	wanted := &r.canvas.List().Icons
	if *wanted == [len(wanted)]bool{} {
		return nil
	}
	if r.icons == nil {
		r.icons = &iconSheet{still: r.studio.NewStill()}
	}
	sheet := r.icons
	for brick, asked := range wanted {
		if cell := art.IconCell(levels.Brick(brick)); asked {
			sheet.board[cell.Row][cell.Column].Kind = levels.Brick(brick)
		}
	}
	size := image.Pt(art.IconColumns*cellWidth, art.IconRows*cellHeight)
	setting := stage.Setting{
		Size: size, Camera: camera.Flat(canvas.Rect{W: float64(size.X), H: float64(size.Y)}, art.IconRows, art.IconColumns),
		Look: r.pack.Bricks(r.options.Accessibility), Bare: true, Samples: 2,
	}
	if sheet.still.Update(&setting, &sheet.board, stage.NoLimit) {
		sheet.still.Target().Texture.Mipmap()
	}
	return sheet.still.Target().Texture
}
