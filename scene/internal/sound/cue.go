package sound

// Cue is a kind of sound.
type Cue uint8

// The cues. Menus play the exported ones; the others come from a frame's events.
const (
	noCue Cue = iota
	MenuMove
	MenuChoose
	MenuBack
	Beep // something that is not allowed
	Medal
	ChapterOpen
	ChapterClose

	serve
	wallBounce
	paddleHit
	paddleWallHit
	paddleBrickHit
	shieldHit
	ballsCollide
	ballStuck
	ballKick
	ballTeleport
	ballNudge
	ballHurry
	ballCallBack

	// From here to magnetBrick, the pitch climbs with the break.
	plainBrick
	multiHitBrick
	gravityBrick
	scoreBrick
	paddleBrick
	ballBrick
	hazardBrick
	directionBrick
	portalBrick
	chanceBrick
	magnetBrick
	solidBrick
	brickIgnite
	lifeStep
	gravityChange
	magnetWake
	beacon

	bodyKnock
	bodyPot
	bodyDrain
	jointSnap

	coreHit
	coreBlock
	weaknessHit
	windUp
	brickGrow
	phaseBegin
	collapse

	merkabaRelease
	merkabaWall
	merkabaBrick
	merkabaPaddle
	skullRelease
	explosion
	pickupDrop
	pickupCatch
	shot
	effectEnd
	heavyCatch
	blastCatch
	tractorCatch
	cutCatch
	overdriveCatch
	landslideCatch
	blast
	brickLoosen
	tractorFlip

	bonus
	breakRaise
	breakEnd

	ballLost
	lifeLost
	extraLife
	milestone
	levelStart
	levelComplete
	levelBack
	gameOver
	victory

	// These two never end.
	merkabaLoop
	music

	cueCount
)

// climbs reports whether the cue's pitch rises with the break.
func (c Cue) climbs() bool { return c >= plainBrick && c <= magnetBrick }
