package configs

import (
	"cmp"

	"carom/physics/geom"
)

// Physics is physics.toml. Each key's help and default stand in defaults/physics.toml.
type Physics struct {
	Ball   Ball    `toml:"ball"`
	Paddle Paddle  `toml:"paddle"`
	Brick  Surface `toml:"brick"`
	Wall   Surface `toml:"wall"`
	Body   Surface `toml:"body"`
	World  World   `toml:"world"`
	Assist Assist  `toml:"assist"`
}

// sized gives their defaults to the sizes that are 0, as they are in a Physics written out before they were keys.
func (p Physics) sized() Physics {
	usual := Default().Physics
	p.Ball.Mass, p.Ball.Radius = cmp.Or(p.Ball.Mass, usual.Ball.Mass), cmp.Or(p.Ball.Radius, usual.Ball.Radius)
	p.Paddle.Length, p.Paddle.MaxEnglish = cmp.Or(p.Paddle.Length, usual.Paddle.Length), cmp.Or(p.Paddle.MaxEnglish, usual.Paddle.MaxEnglish)
	return p
}

// Surface is what a body brings to a contact. Two bodies' values are multiplied.
type Surface struct {
	Restitution float64 `toml:"restitution" min:"0" max:"2"`
	Friction    float64 `toml:"friction"    min:"0" max:"2"`
}

// Damping is how a body resists moving and turning.
type Damping struct {
	LinearDamping  float64 `toml:"linear_damping"  min:"0" max:"10"`
	AngularDamping float64 `toml:"angular_damping" min:"0" max:"10"`
}

// Ball is the [ball] table. Speeds are in u/s.
type Ball struct {
	Surface
	Damping
	ServeSpeed float64 `toml:"serve_speed" min:"1" max:"60"`
	MaxSpeed   float64 `toml:"max_speed"   min:"5" max:"100"`
	Mass       float64 `toml:"mass" min:"0.5" max:"20"`
	Radius     float64 `toml:"radius" min:"0.3" max:"0.7"`
	Curve      float64 `toml:"curve" min:"0" max:"3"`
	Bite       float64 `toml:"bite" min:"0" max:"1"`
}

// Paddle is the [paddle] table.
type Paddle struct {
	Surface
	Damping
	English    float64 `toml:"english" min:"0" max:"2"`
	MaxEnglish float64 `toml:"max_english" min:"1" max:"60"`
	Length     float64 `toml:"length" min:"1.5" max:"10"`
}

// World is the [world] table.
type World struct {
	GravityScale  float64 `toml:"gravity_scale" min:"0" max:"4"`
	Downhill      float64 `toml:"downhill"      min:"0" max:"20"`
	MergeSubsteps int     `toml:"merge_substeps" min:"0" max:"8"`
}

// Gravity returns the pull on balls, in u/s², given the one that the level or a brick asks for.
func (w World) Gravity(asked geom.Vec) geom.Vec {
	return asked.Scale(w.GravityScale).Sub(geom.V(0, w.Downhill))
}

// Assist is the [assist] table: where the game bends physics in favour of play. 0 turns each off.
type Assist struct {
	MinSpeed      float64 `toml:"min_speed"      min:"0" max:"40"`
	MinAngle      float64 `toml:"min_angle"      min:"0" max:"45"`
	Steer         float64 `toml:"steer"          min:"0" max:"1"`
	ReachTop      float64 `toml:"reach_top"      min:"0" max:"2"`
	SpeedUp       float64 `toml:"speed_up"       min:"0" max:"20"`
	Settle        float64 `toml:"settle"         min:"0" max:"30"`
	RescueSeconds float64 `toml:"rescue_seconds" min:"0" max:"120"`
	Guide         float64 `toml:"guide" min:"0" max:"30"`
	// Off has a game take all the others as 0.
	Off bool `toml:"off"`
}
