//go:build cgo || js

package camera

import (
	"image"
	"math"

	"github.com/g3n/engine/camera"
	"github.com/g3n/engine/math32"

	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/model"
)

// Camera is a g3n camera whose axis need not be in the middle of the picture, since the table shares the window.
type Camera struct {
	*camera.Camera
	pose Pose
	size image.Point
	// origin is the pixel on the axis, and focal the pixels that one unit spans at a depth of one.
	origin canvas.Point
	focal  float64
	// toClip is from the field to GL's clip space. toView and lens are its parts.
	toView, lens, toClip math32.Matrix4
}

// New returns a camera that shows the table in a small picture.
func New() *Camera {
	c := &Camera{Camera: camera.New(1)}
	c.FitTable(image.Pt(4, 3), canvas.Rect{W: 4, H: 3}, Overhead)
	return c
}

var tableCorners = []model.Vec3{
	{X: -model.TableRight, Y: model.TableTop, Z: model.RailHeight}, {X: model.TableRight, Y: model.TableTop, Z: model.RailHeight},
	{X: -model.TableRight, Y: model.TableBottom, Z: model.RailHeight}, {X: model.TableRight, Y: model.TableBottom, Z: model.RailHeight},
	{Y: model.TableBottom + 0.5, Z: -model.ApronDepth},
}

// FitTable is [Camera.Fit] for the whole table.
func (c *Camera) FitTable(size image.Point, area canvas.Rect, pose Pose) {
	c.Fit(size, area, pose, tableCorners)
}

// Fit takes a pose, and the lens with which some points just fit an area of a picture.
func (c *Camera) Fit(size image.Point, area canvas.Rect, pose Pose, points []model.Vec3) {
	c.size = size
	c.Move(pose)
	low, high := geom.V(math.Inf(1), math.Inf(1)), geom.V(math.Inf(-1), math.Inf(-1))
	for _, point := range points {
		seen := c.inView(point)
		x, y := float64(seen.X/-seen.Z), float64(seen.Y/seen.Z)
		low, high = geom.V(min(low.X, x), min(low.Y, y)), geom.V(max(high.X, x), max(high.Y, y))
	}
	span := high.Sub(low)
	c.focal = max(area.Fit(span.X/span.Y).W, 1) / span.X
	c.origin = area.Centre().Sub(low.Lerp(high, 0.5).Scale(c.focal))
	c.updateMatrices()
}

// Move takes a pose, and keeps the lens.
func (c *Camera) Move(pose Pose) {
	c.pose = pose
	eye := pose.Eye()
	c.SetPosition(eye.X, eye.Y, eye.Z)
	turn := math32.Quaternion(model.Unturned.Then(model.Vec3{X: 1}, geom.Radians(90-pose.Pitch)).Then(model.Up, geom.Radians(pose.Yaw)))
	c.SetQuaternionQuat(&turn)
	c.ViewMatrix(&c.toView)
	c.updateMatrices()
}

// updateMatrices gives g3n the lens, and works the matrices out.
func (c *Camera) updateMatrices() {
	const beyond = 160 // further from any target than the room reaches
	width, height := float64(c.size.X), float64(c.size.Y)
	c.SetAspect(float32(width / height))
	c.SetFov(float32(2 * math.Atan2(height/2, c.focal) * 180 / math.Pi))
	c.SetNear(float32(max(c.pose.Distance/16, c.pose.Distance-beyond/2)))
	c.SetFar(float32(c.pose.Distance + beyond))
	c.Camera.ProjMatrix(&c.lens)
	c.lens[8], c.lens[9] = float32(1-2*c.origin.X/width), float32(2*c.origin.Y/height-1)
	c.toClip.MultiplyMatrices(&c.lens, &c.toView)
}

// ProjMatrix gives g3n's renderer the projection, moved off the middle.
func (c *Camera) ProjMatrix(m *math32.Matrix4) { *m = c.lens }

// ToClip returns the matrix from the field to GL's clip space.
func (c *Camera) ToClip() math32.Matrix4 { return c.toClip }

// Pose returns the pose last taken.
func (c *Camera) Pose() Pose { return c.pose }

// Focal returns the pixels that one unit spans at a depth of one.
func (c *Camera) Focal() float64 { return c.focal }

func (c *Camera) inView(point model.Vec3) model.Vec3 {
	(*math32.Vector3)(&point).ApplyMatrix4(&c.toView)
	return point
}

// Project returns the pixel at which a point shows. One that is behind the camera is far outside the picture.
func (c *Camera) Project(point model.Vec3) canvas.Point {
	if c.inView(point).Z > -c.Near() {
		return canvas.Pt(c.origin.X, 100*float64(c.size.Y))
	}
	(*math32.Vector3)(&point).ApplyProjection(&c.toClip)
	return canvas.Pt(float64(1+point.X)*float64(c.size.X)/2, float64(1-point.Y)*float64(c.size.Y)/2)
}

// Scale returns the pixels that one unit spans, across the view, at a point.
func (c *Camera) Scale(point model.Vec3) float64 {
	return c.focal / float64(max(-c.inView(point).Z, c.Near()))
}

// Unproject returns the place that a pixel shows at a height. Above the horizon it lies very far away.
func (c *Camera) Unproject(pixel canvas.Point, z float64) geom.Vec {
	lens, turn := pixel.Sub(c.origin).Scale(1/c.focal), c.Quaternion()
	ray, eye := model.V3(lens.X, -lens.Y, -1), c.pose.Eye()
	(*math32.Vector3)(&ray).ApplyQuaternion(&turn)
	return eye.Flat().Add(ray.Flat().Scale((float64(eye.Z) - z) / max(float64(-ray.Z), 1e-3)))
}
