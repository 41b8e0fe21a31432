// Package camera says where the table is seen from: the poses of play, the moves between them, and the g3n camera
// that takes a pose.
package camera

import (
	"math"

	"carom/physics/geom"
	"carom/scene/internal/world/model"
)

// Pose is a camera that looks at a place on the cloth.
type Pose struct {
	Target geom.Vec
	// Yaw is the degrees that it has gone round the table from the near end, anticlockwise as seen from above.
	// Pitch is the degrees that it looks down: 90 is straight down.
	Yaw, Pitch float64
	// Distance is from the target, in field units.
	Distance float64
}

// The range in which a player may steer the camera.
const (
	LowestPitch  = 12
	HighestPitch = 90
	Nearest      = 6
	Farthest     = 150
)

// The poses in which the whole table shows.
var (
	// Overhead is the usual view of play, and Tilted the other one.
	Overhead = Pose{Target: geom.V(0, -2.5), Pitch: 72, Distance: 54}
	Tilted   = Pose{Target: geom.V(0, -4), Pitch: 52, Distance: 58}
	// Plan shows every cell at about the same size, for the editor and for small pictures.
	Plan = Pose{Target: geom.V(0, -1), Pitch: 78, Distance: 150}
)

// TableAspect is about the width over the height of the table as [Overhead] shows it.
const TableAspect = 1.48

// Circling returns the pose, after some seconds, of a camera that goes slowly round the table.
func Circling(seconds float64) Pose {
	const degreesPerSecond = 5
	pose := Pose{Yaw: -28 + degreesPerSecond*seconds, Pitch: 45 + 7*math.Sin(seconds/7), Distance: 66}
	pose.Target = pose.ahead().Scale(-4) // the near side looms larger, and needs the room
	return pose
}

// Towards returns the pose a fraction t of the way to another, the short way round.
func (p Pose) Towards(to Pose, t float64) Pose {
	return Pose{
		Target: p.Target.Lerp(to.Target, t), Yaw: p.Yaw + math.Remainder(to.Yaw-p.Yaw, 360)*t,
		Pitch: p.Pitch + (to.Pitch-p.Pitch)*t, Distance: p.Distance + (to.Distance-p.Distance)*t,
	}
}

// ahead returns the direction on the field that is up in the picture.
func (p Pose) ahead() geom.Vec { return geom.Heading(geom.Radians(p.Yaw + 90)) }

// Eye returns where the camera is.
func (p Pose) Eye() model.Vec3 {
	back := geom.Heading(geom.Radians(p.Pitch)).Scale(p.Distance)
	return model.Over(p.Target.Sub(p.ahead().Scale(back.X)), back.Y)
}

// ease turns steady progress from 0 to 1 into a move that starts and stops gently.
func ease(t float64) float64 { return t * t * (3 - 2*t) }
