//go:build cgo || js

package render

import (
	"embed"
	"image"
	"math"

	"carom/scene/internal/device/atlas"
	"carom/scene/internal/device/gpu"
	"carom/scene/internal/ui/canvas"
)

//go:embed shaders
var shaders embed.FS

var brushShaders = [canvas.Brushes]string{
	canvas.FlatBrush: "flat.frag", canvas.PictureBrush: "picture.frag", canvas.IconBrush: "picture.frag",
	canvas.ShadowBrush: "floor_shadow.frag", canvas.BallBrush: "ball.frag", canvas.PaddleBrush: "paddle.frag",
}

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
}

type heldPicture struct {
	texture *gpu.Texture
	idle    int
}

func newPainter(device *gpu.Device) (*painter, error) {
	p := &painter{device: device, pictures: map[image.Image]*heldPicture{}}
	err := device.AddShaders(shaders, "shaders")
	for brush := 0; brush < len(p.brushes) && err == nil; brush++ {
		p.brushes[brush], err = device.NewMaterial(gpu.Spec{Vertex: "canvas.vert", Fragment: brushShaders[brush], Blend: true})
	}
	if err != nil {
		return nil, err
	}
	p.mesh, p.sheet = device.NewMesh(), device.NewTexture(gpu.Clamp)
	return p, nil
}

// paint draws the list on a part of a target.
// Shadows read the still, and icons the sheet of bricks; either is nil if the list has none.
func (p *painter) paint(list *canvas.List, on *gpu.Target, part image.Rectangle, still, icons *gpu.Texture) {
	if list.Sheet.Revision > 0 && p.uploaded != *list.Sheet {
		p.sheet.SetMask(list.Sheet.Pixels)
		p.uploaded = *list.Sheet
	}
	p.mesh.Set(list.Vertices, list.Indices)
	on.Use(on.Bounds())
	step, first := on.Rows()
	for _, batch := range list.Batches {
		texture := p.sheet
		switch {
		case batch.Picture != nil:
			texture = p.texture(batch.Picture)
		case batch.Brush == canvas.ShadowBrush:
			texture = still
		case batch.Brush == canvas.IconBrush:
			texture = icons
		}
		if texture == nil {
			continue
		}
		clip := part
		if batch.Clip != (canvas.Rect{}) {
			clip = clip.Intersect(pixelsOf(batch.Clip))
		}
		on.Clip(clip)
		brush := p.brushes[batch.Brush]
		brush.Use()
		brush.Sampler("picture", texture)
		brush.Vector("toClip", 2/float64(on.Size.X), 2*float64(step)/float64(on.Size.Y), -1, -float64(step))
		if batch.Brush == canvas.ShadowBrush {
			brush.Vector("rows", float64(step), float64(first), 0, 0)
		}
		p.mesh.Draw(batch.First, batch.Count)
	}
}

func (p *painter) texture(picture image.Image) *gpu.Texture {
	held := p.pictures[picture]
	if held == nil {
		held = &heldPicture{texture: p.device.NewTexture(gpu.Clamp)}
		held.texture.SetPicture(picture)
		held.texture.Mipmap()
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
	for _, brush := range p.brushes {
		brush.Dispose()
	}
	p.mesh.Dispose()
	p.sheet.Dispose()
}

func pixelsOf(r canvas.Rect) image.Rectangle {
	round := func(x float64) int { return int(math.Round(x)) }
	return image.Rectangle{Min: image.Pt(round(r.X), round(r.Y)), Max: image.Pt(round(r.Right()), round(r.Bottom()))}
}
