//go:build cgo || js

package render

import (
	"embed"
	"image"
	"math"

	"carom/scene/internal/device/atlas"
	"carom/scene/internal/device/gpu"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/model"
)

//go:embed shaders
var shaders embed.FS

var brushShaders = [canvas.Brushes]string{
	canvas.FlatBrush: "flat.frag", canvas.PictureBrush: "picture.frag", canvas.IconBrush: "picture.frag",
	canvas.PlainBrush: "plain.frag", canvas.BallBrush: "ball.frag", canvas.PaddleBrush: "paddle.frag",
}

// toLamp lights the canvas's balls and paddles as the table's are lit.
var toLamp = model.ToLamp.Unit()

// keepPictureFrames is how long the texture of a picture outlives its last use.
const keepPictureFrames = 120

// painter draws a canvas's list.
type painter struct {
	device  *gpu.Device
	brushes [canvas.Brushes]*gpu.Material
	mesh    *gpu.Mesh

	sheet *gpu.Texture
	// uploaded is the atlas that sheet holds, as it was then.
	uploaded atlas.Atlas
	pictures map[image.Image]*heldPicture
	kept     keptPixels
}

type heldPicture struct {
	texture *gpu.Texture
	idle    int
}

func newPainter(device *gpu.Device) (*painter, error) {
	p := &painter{device: device, pictures: map[image.Image]*heldPicture{}, kept: keptPixels{changed: make([]image.Rectangle, 0, 32)}}
	err := device.AddShaders(shaders, "shaders")
	for brush := 0; brush < len(p.brushes) && err == nil; brush++ {
		p.brushes[brush], err = device.NewMaterial(gpu.Spec{Vertex: "canvas.vert", Fragment: brushShaders[brush], Blend: gpu.Over})
	}
	if err != nil {
		return nil, err
	}
	p.mesh, p.sheet = device.NewMesh(canvas.VertexFloats/4), device.NewTexture(gpu.Clamp)
	return p, nil
}

// paint draws the list on the target in use.
func (p *painter) paint(list *canvas.List, on *gpu.Target, icons *iconSheet) {
	if list.Sheet.Revision > 0 && p.uploaded != *list.Sheet {
		p.sheet.SetMask(list.Sheet.Pixels)
		p.uploaded = *list.Sheet
	}
	p.mesh.Set(list.Vertices, list.Indices)
	batches, kept := list.Batches, list.Kept
	if !kept.Rect.Empty() && on.CopiesQuickly() {
		p.draw(list, batches[:kept.FirstBatch], on, on.Bounds(), icons)
		p.kept.show(p.device, on, list, func(part image.Rectangle) { p.draw(list, batches[kept.FirstBatch:kept.EndBatch], on, part, icons) })
		batches = batches[kept.EndBatch:]
	}
	p.draw(list, batches, on, on.Bounds(), icons)
}

func (p *painter) draw(list *canvas.List, batches []canvas.Batch, on *gpu.Target, part image.Rectangle, icons *iconSheet) {
	for _, batch := range batches {
		texture, brush := p.sheet, p.brushes[batch.Brush]
		switch {
		case batch.Picture != nil:
			texture = p.texture(batch.Picture)
			brush.Vector("toPicture", 1, 1, 0, 0)
		case batch.Brush == canvas.IconBrush: // the sheet is drawn by GL, from the bottom up
			texture = icons.target.Texture
			brush.Vector("toPicture", 1.0/canvas.IconColumns, -1/float64(icons.rows()), 0, 1)
		}
		clip := part
		if batch.Clip != (canvas.Rect{}) {
			clip = clip.Intersect(pixelsOf(batch.Clip))
		}
		if batch = touching(list, batch, clip); batch.Count == 0 {
			continue
		}
		on.Clip(clip)
		brush.Sampler("picture", texture)
		brush.Vector("toClip", 2/float64(on.Size.X), -2/float64(on.Size.Y), -1, 1)
		brush.Vector("toLamp", float64(toLamp.X), -float64(toLamp.Y), float64(toLamp.Z), 0)
		p.mesh.Draw(brush, batch.First, batch.Count)
	}
}

func (p *painter) texture(picture image.Image) *gpu.Texture {
	held := p.pictures[picture]
	if held == nil {
		held = &heldPicture{texture: p.device.NewTexture(gpu.Clamp)}
		held.texture.SetPicture(picture)
		p.pictures[picture] = held
	}
	held.idle = 0
	return held.texture
}

// age counts some frames, and frees the pictures that have gone unused for too many.
func (p *painter) age(frames int) {
	for picture, held := range p.pictures {
		if held.idle += frames; held.idle >= keepPictureFrames {
			held.texture.Dispose()
			delete(p.pictures, picture)
		}
	}
}

func (p *painter) dispose() {
	p.age(keepPictureFrames)
	p.kept.picture.Dispose()
	p.mesh.Dispose()
	p.sheet.Dispose()
}

func pixelsOf(r canvas.Rect) image.Rectangle {
	round := func(x float64) int { return int(math.Round(x)) }
	return image.Rectangle{Min: image.Pt(round(r.X), round(r.Y)), Max: image.Pt(round(r.Right()), round(r.Bottom()))}
}
