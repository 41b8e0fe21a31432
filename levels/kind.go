package levels

import (
	"math"

	"carom/physics/geom"
)

// Brick is a cell value in a level file: nothing, a marker, or the index of a kind of brick.
type Brick uint8

// The cell values that rules refer to by name. [Kinds] has them all.
const (
	Empty          Brick = 0
	BallMarker     Brick = 1
	PaddleMarker   Brick = 2
	Plain          Brick = 20
	Teleport       Brick = 49
	LevelUp        Brick = 50
	Question       Brick = 53
	LevelDown      Brick = 54
	Magnet         Brick = 55
	SleepingMagnet Brick = 56
	Solid          Brick = 90
)

// FirstCustom is the first of the cell values that are left to plugins. Without its plugin, each plays as [Plain].
const FirstCustom Brick = 200

// Kind is one row of the brick table. Rules, looks, the editor and the docs all read it.
type Kind struct {
	Brick Brick
	Name  string
	// Help says in a line what the brick does.
	Help   string
	Family Family
	// Points are paid for each hit that counts. If MaxPoints is set, the dice pick from Points to MaxPoints.
	Points, MaxPoints int
	// Becomes is what a hit leaves in the cell.
	Becomes Brick
	Traits  Trait
	// Effect is what a hit does beyond that. Amount, Push and Faces are its settings.
	Effect Effect
	Amount float64
	// Push has parts of -1, 0 or 1.
	Push  geom.Vec
	Faces Face
}

// Has reports whether the kind has any of the traits.
func (k *Kind) Has(traits Trait) bool { return k.Traits&traits != 0 }

// Counts reports whether bricks of this kind must go to clear a level.
func (k *Kind) Counts() bool { return k.Brick != Empty && !k.Has(Unbreakable|Optional) }

// TakesColour reports whether a level may give the brick a colour. Any other is known by its family's.
func (k *Kind) TakesColour() bool { return k.Brick == Solid || k.Has(Ordinary) }

// BallBreaks reports whether a ball's hit damages the brick.
func (k *Kind) BallBreaks() bool { return k.Brick != Empty && !k.Has(Unbreakable|PaddleOnly) }

// Trait is a set of the ways in which a brick departs from "one ball hit destroys it, and it counts".
type Trait uint8

// The traits.
const (
	Unbreakable Trait = 1 << iota // nothing damages it, and it does not count
	Optional                      // it breaks, but does not count
	PaddleOnly                    // only the paddle breaks it
	Deadly                        // it kills a paddle that runs into it
	ShotProof                     // laser shots do not damage it
	Ordinary                      // the dice may give it a reward or make it burnable, and fire spreads to it
)

// Face is a set of a brick's sides.
type Face uint8

// The faces.
const (
	Top Face = 1 << iota
	Bottom
	Left
	Right
	AnyFace = Top | Bottom | Left | Right
)

// FaceOf returns the side of a brick that a contact's normal comes most nearly from.
func FaceOf(normal geom.Vec) Face {
	switch sideways := math.Abs(normal.X) > math.Abs(normal.Y); {
	case sideways && normal.X > 0:
		return Right
	case sideways:
		return Left
	case normal.Y > 0:
		return Top
	default:
		return Bottom
	}
}

// Family groups the kinds that share a colour and a sound.
type Family uint8

// The families.
const (
	NoFamily Family = iota
	PlainFamily
	MultiHitFamily
	GravityFamily
	ScoreFamily
	PaddleFamily
	BallFamily
	HazardFamily
	DirectionFamily
	PortalFamily
	ChanceFamily
	MagnetFamily
	SolidFamily
)

// Effect names what a hit does. The rules have one small function for each.
type Effect uint8

// The effects.
const (
	NoEffect       Effect = iota
	SetGravity            // Amount u/s², downward
	WanderGravity         // gravity keeps changing
	SetMultiplier         // Amount
	ResizePaddle          // Amount times its length
	ResizeBall            // Amount is the new radius
	ReleaseSkull          // a hazard that wraps round the field
	ReleaseMerkaba        // a hazard that bounces
	Explode               // Amount deadly fragments
	KeepOneBall           // the other balls go
	SplitBall             // Amount more balls
	GiveLife              // one life
	PushBall              // along Push, when struck on one of Faces
	TeleportBall          // to another brick of the same kind
	ClearLevel            // on to the next level
	SendBack              // back to the previous level
	SlowDown              // balls and paddle at half speed
	ScatterBall           // a random direction and speed
	Transform             // into a random brick
	WakeMagnet            // a sleeping magnet takes over
)

// Kind returns the row that a cell value plays as, never nil. Markers and leftovers of an old score display play
// as the zero Kind, whose Brick is [Empty]; any other unknown value plays as [Plain]. The row must not be changed.
func (b Brick) Kind() *Kind { return kindOf[b] }

// Pushing returns the brick that is like b but has another Push, or b if it does not push or the table has no such brick.
func (b Brick) Pushing(push geom.Vec) Brick {
	for i := range kinds {
		if other := &kinds[i]; b.Kind().Effect == PushBall && other.Effect == PushBall && other.Traits == b.Kind().Traits && other.Push == push {
			return other.Brick
		}
	}
	return b
}

// Kinds returns the brick table in index order.
func Kinds() []Kind { return append([]Kind(nil), kinds...) }

// leftover reports whether b is one of the digits and labels that brkrs's ancestor saved into its maps.
func (b Brick) leftover() bool { return b >= 162 && b <= 172 }

var kindOf = func() (index [256]*Kind) {
	for i := range kinds {
		index[kinds[i].Brick] = &kinds[i]
	}
	none := &Kind{}
	for value := range index {
		switch b := Brick(value); {
		case b <= PaddleMarker || b.leftover():
			index[b] = none
		case index[b] == nil:
			index[b] = index[Plain]
		}
	}
	return index
}()
