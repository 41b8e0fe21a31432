package lbreakout

import "carom/levels"

// The Carom bricks that imports use, beside levels.Plain and levels.Solid.
const (
	twoHits   levels.Brick = 10
	threeHits levels.Brick = 11
	fourHits  levels.Brick = 12
	extraLife levels.Brick = 41
)

// Letters with a meaning of their own.
const (
	exploding = '*'
	wall      = 'E'
	lifeBonus = 'l'
)

// brickTwin is what a brick becomes, and what is lost on the way.
type brickTwin struct {
	brick levels.Brick
	loss  string
}

var brickTwins = func() map[rune]brickTwin {
	const (
		heals  = "healing bricks keep their hits but do not heal"
		energy = "bricks that only the energy ball breaks are solid"
	)
	twins := map[rune]brickTwin{
		'.': {}, ' ': {}, '\t': {},
		'a':       {brick: levels.Plain},
		'b':       {brick: twoHits},
		'c':       {brick: threeHits},
		'v':       {fourHits, "invisible bricks are visible"},
		'x':       {levels.Plain, heals},
		'y':       {twoHits, heals},
		'z':       {threeHits, heals},
		'!':       {levels.Plain, "growing bricks do not grow"},
		'#':       {levels.Solid, energy},
		'@':       {levels.Solid, "bricks that deflect at random are solid, and bounce true"},
		wall:      {brick: levels.Solid},
		exploding: {brick: levels.Plain},
	}
	for _, letter := range "defghijkFGHIJK" {
		twins[letter] = brickTwin{levels.Plain, "coloured bricks take the theme's colours"}
	}
	return twins
}()

var unknownBrick = brickTwin{levels.Empty, "letters that name no brick are empty cells"}

var pickupTwins = map[rune]levels.Pickup{
	'b': levels.MultiBall,
	'+': levels.WidePaddle,
	'w': levels.Shield,
	'<': levels.SlowMo,
	'p': levels.Laser,
	's': levels.StickyPaddle,
}

// otherBonuses names the bonuses that have no pickup here.
var otherBonuses = map[rune]string{
	'0': "points", '1': "points", '2': "points", '3': "points", '4': "points", '5': "points",
	'-': "short paddle", 'g': "gold shower", 'm': "energy ball", '>': "fast ball", '*': "exploding ball",
	'}': "bonus magnet", '{': "penalty magnet", 'j': "joker", 'f': "frozen paddle", 'd': "darkness",
	'c': "random bounce", '~': "ghost paddle", 'W': "weak ball", '!': "cancel effects", '&': "extra time",
	'?': "random", lifeBonus: "extra life on a multi-hit or exploding brick",
}
