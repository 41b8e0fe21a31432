package frame

import (
	"carom/levels"
	"carom/physics/geom"
)

// Event is something that happened, for sparks, sound and tests. Each kind says which of the last fields it sets.
type Event struct {
	Kind EventKind
	// At is where it happened: a brick's centre, or the point of a bounce.
	At geom.Vec
	// Direction is, for a contact, the unit normal that points away from what was struck.
	Direction geom.Vec
	// Speed is how hard the contact was, in u/s.
	Speed float64

	Brick  levels.Brick
	Points int
	Hazard HazardKind
	Pickup levels.Pickup
	Effect EffectKind
	Cause  Cause
	Bonus  Bonus
	Count  int
	// ID is that of the [BodyBrick] when Brick is one, or else of the body or joint that the kind speaks of.
	// What has gone is still in the frame before.
	ID ID
}

// EventKind is a kind of [Event].
type EventKind uint8

// The events. Recordings store these numbers, so new ones go at the end.
const (
	BallServed EventKind = iota
	WallHit              // by a ball
	PaddleHit            // by a ball
	ShieldHit            // by a ball
	BallsCollided
	BallStuck      // to a sticky paddle
	BrickHit       // and not destroyed: Brick is what it was, Points what it paid
	BrickDestroyed // Brick, Points
	BrickIgnited   // Brick
	BrickBorn      // Brick, on a Life level
	BrickDied      // Brick, on a Life level or for being out of reach
	BallKicked     // by Brick, along Direction
	BallTeleported // from At to At + Direction
	BallAdded
	BallRemoved    // at no cost
	BallNudged     // out of a dead end
	BallReturned   // from a dead end, to be served again
	PaddleSlammed  // into a wall, or Brick if that is set
	GravityChanged // to Direction
	MultiplierChanged
	MagnetWoken
	BeaconLit
	HazardReleased // Hazard
	HazardBounced  // Hazard, off Brick if that is set
	HazardGone     // Hazard
	PickupDropped  // Pickup
	PickupCaught   // Pickup
	ShotFired
	EffectStarted // Effect
	EffectEnded   // Effect
	BallLost      // Cause
	LifeLost      // Cause
	LifeGained    // from Brick if that is set, or else from a milestone
	MilestoneReached
	LevelStarted
	LevelCleared
	LevelSentBack
	GameStarted
	GameLost
	GameWon
	CheatToggled
	Beep         // a key that is not allowed now
	BodyKnocked  // a loose body, ID, struck a brick hard. Each brick that this damages has its own event
	BodyPotted   // ID, which was at At + Direction, into the pocket at At. Each brick that pays has its own event
	BodyDrained  // ID, moving along Direction at Speed
	JointSnapped // ID
	PaddleFreed  // from a body that pinned it, moving from At to At + Direction
	BonusEarned  // Bonus, Points
	BreakRaised  // to be worth Count times the points
	BreakEnded   // after Count hits, at the paddle or wherever the ball was lost
	BallHurried
	BallCalledBack // from At to At + Direction, to be served again
	BlastWentOff   // with Speed as its reach in u
	BrickLoosened  // Brick, which is now the body's brick ID
	TractorFlipped
	CoreHit       // ID lost Count hits, or none if it turned the blow. The brick has its own event too
	WeaknessHit   // as CoreHit, by the blow that it is weak to
	ThrowWoundUp  // by the brick ID, of Hazard
	BrickGrew     // Brick, ID
	PhaseBegan    // the Count-th of the level's list, from 1. Boss.Phase has its title
	BodyDropped   // ID, which may be new
	CollapseBegan // of Count bricks, outwards from At
)

var eventNames = []string{
	BallServed:        "ball_served",
	WallHit:           "wall_hit",
	PaddleHit:         "paddle_hit",
	ShieldHit:         "shield_hit",
	BallsCollided:     "balls_collided",
	BallStuck:         "ball_stuck",
	BrickHit:          "brick_hit",
	BrickDestroyed:    "brick_destroyed",
	BrickIgnited:      "brick_ignited",
	BrickBorn:         "brick_born",
	BrickDied:         "brick_died",
	BallKicked:        "ball_kicked",
	BallTeleported:    "ball_teleported",
	BallAdded:         "ball_added",
	BallRemoved:       "ball_removed",
	BallNudged:        "ball_nudged",
	BallReturned:      "ball_returned",
	PaddleSlammed:     "paddle_slammed",
	GravityChanged:    "gravity_changed",
	MultiplierChanged: "multiplier_changed",
	MagnetWoken:       "magnet_woken",
	BeaconLit:         "beacon_lit",
	HazardReleased:    "hazard_released",
	HazardBounced:     "hazard_bounced",
	HazardGone:        "hazard_gone",
	PickupDropped:     "pickup_dropped",
	PickupCaught:      "pickup_caught",
	ShotFired:         "shot_fired",
	EffectStarted:     "effect_started",
	EffectEnded:       "effect_ended",
	BallLost:          "ball_lost",
	LifeLost:          "life_lost",
	LifeGained:        "life_gained",
	MilestoneReached:  "milestone_reached",
	LevelStarted:      "level_started",
	LevelCleared:      "level_cleared",
	LevelSentBack:     "sent_back",
	GameStarted:       "game_started",
	GameLost:          "game_over",
	GameWon:           "victory",
	CheatToggled:      "cheat_toggled",
	Beep:              "beep",
	BodyKnocked:       "body_knocked",
	BodyPotted:        "body_potted",
	BodyDrained:       "body_drained",
	JointSnapped:      "joint_snapped",
	PaddleFreed:       "paddle_freed",
	BonusEarned:       "bonus_earned",
	BreakRaised:       "break_raised",
	BreakEnded:        "break_ended",
	BallHurried:       "ball_hurried",
	BallCalledBack:    "ball_called_back",
	BlastWentOff:      "blast_went_off",
	BrickLoosened:     "brick_loosened",
	TractorFlipped:    "tractor_flipped",
	CoreHit:           "core_hit",
	WeaknessHit:       "weakness_hit",
	ThrowWoundUp:      "throw_wound_up",
	BrickGrew:         "brick_grew",
	PhaseBegan:        "phase_began",
	BodyDropped:       "body_dropped",
	CollapseBegan:     "collapse_began",
}

// String returns the name used in JSON.
func (k EventKind) String() string { return name(eventNames, k) }
