package sound

import (
	"math"
	"sync"

	"carom/scene/internal/sound/synth"
)

// recipe is a cue's name in a theme's manifest, and its built-in sound.
type recipe struct {
	name  string
	patch synth.Patch
}

// Everything is in C major, so that bricks, jingles and music agree. A break starts on G.
const (
	c, d, e, f, g, a, b = synth.C, synth.D, synth.E, synth.F, synth.G, synth.A, synth.B
	up, down            = synth.Octave, -synth.Octave
	flat                = -synth.Semitone
)

// recipes returns the table of cues, which is built on first use.
var recipes = sync.OnceValue(func() *[cueCount]recipe {
	var (
		layer, run, air                  = synth.Layer, synth.Run, synth.Air
		ivory, cushion, wood, brass      = synth.Ivory, synth.Cushion, synth.Wood, synth.Brass
		marimba, vibes, glass, keys, gut = synth.Marimba, synth.Vibes, synth.Glass, synth.Keys, synth.Pluck
	)
	brick := func(note synth.Patch) synth.Patch { return layer(ivory(1).Scaled(0.3), note.Scaled(0.36)) }
	// pocket is a ball that drops, and rattles to rest.
	pocket := layer(cushion(120), wood(260).After(0.09).Scaled(0.5), wood(240).After(0.2).Scaled(0.3),
		ivory(1.5).After(0.28).Scaled(0.2))
	// drone beats three times a second, like something that spins.
	drone := func(hz, level float64) synth.Patch {
		return synth.Patch{{Hz: hz, Level: level, Ring: math.Inf(1)}, {Hz: hz + 3, Level: level / 2, Ring: math.Inf(1)}}
	}

	return &[cueCount]recipe{
		MenuMove:   {"MenuMove", wood(880).Scaled(0.14)},
		MenuChoose: {"MenuChoose", run(marimba, 0.06, g, c+up).Scaled(0.24)},
		MenuBack:   {"MenuBack", run(marimba, 0.06, g, d).Damped(0.35).Scaled(0.2)},
		Beep:       {"UiBeep", run(gut, 0.11, b+flat+down, b+flat+down).Damped(0.2).Scaled(0.36)},

		Medal: {"Medal", layer(glass(c+2*up), glass(g+2*up).After(0.03).Scaled(0.6), brass(1900).Scaled(0.3)).Scaled(0.2)},
		ChapterOpen: {"ChapterOpen", layer(
			run(keys, 0.09, c+down, g+down, d, g).Scaled(0.6), air(900, 1.5, 1.1).Scaled(0.15), run(vibes, 0.22, g, d+up, a+up).After(0.45)).Scaled(0.2)},
		ChapterClose: {"ChapterClose", layer(
			run(vibes, 0.18, a+up, g+up, e+up, d+up), run(keys, 0.04, c+down, g+down, e, c+up).After(0.72).Scaled(0.6)).Scaled(0.2)},

		ballHurry:      {"BallHurry", layer(air(800, 6, 0.3), run(marimba, 0.04, c+up, d+up, g+up).Damped(0.12).Scaled(0.5)).Scaled(0.2)},
		ballCallBack:   {"BallCallBack", layer(air(3200, -6, 0.3), wood(520).After(0.22)).Scaled(0.22)},
		serve:          {"Serve", layer(wood(620), ivory(1.4).Scaled(0.5)).Scaled(0.32)},
		wallBounce:     {"WallBounce", cushion(190).Scaled(0.36)},
		paddleHit:      {"PaddleHit", layer(ivory(1.25), wood(330).Scaled(0.8)).Scaled(0.38)},
		paddleWallHit:  {"PaddleWallHit", layer(cushion(105), wood(170).Scaled(0.5)).Scaled(0.3)},
		paddleBrickHit: {"PaddleBrickHit", layer(wood(230), ivory(2.2).Scaled(0.4)).Scaled(0.32)},
		shieldHit:      {"ShieldHit", layer(gut(c).Damped(0.4).Bent(1.5), glass(g+up).Damped(0.3).Scaled(0.4)).Scaled(0.3)},
		ballsCollide:   {"BallsCollide", ivory(0.9).Scaled(0.5)},
		ballStuck:      {"BallStuck", layer(cushion(330).Bent(-12), air(900, -4, 0.14).Scaled(0.3)).Scaled(0.32)},
		ballKick:       {"BallKick", layer(cushion(200).Bent(14), air(1200, 7, 0.22).Scaled(0.5)).Scaled(0.28)},
		ballTeleport:   {"BallTeleport", layer(glass(g+up).Bent(-6), glass(c).Bent(6).After(0.08)).Damped(0.35).Scaled(0.24)},
		ballNudge:      {"BallNudge", run(marimba, 0.07, d+up, d+up).Damped(0.12).Scaled(0.16)},

		plainBrick:     {"BrickDestroy", brick(marimba(g))},
		multiHitBrick:  {"MultiHitImpact", brick(layer(wood(g.Hz()), air(2600, -3, 0.09).Scaled(0.4)))},
		gravityBrick:   {"GravityBrick", brick(gut(g + down).Damped(0.8))},
		scoreBrick:     {"ScoreBrick", brick(run(glass, 0.06, g, g+up).Damped(0.7).Scaled(0.8))},
		paddleBrick:    {"PaddleBrick", brick(keys(g).Damped(0.8))},
		ballBrick:      {"BallBrick", brick(layer(marimba(g), marimba(d+up).After(0.07).Scaled(0.7)).Damped(0.4))},
		hazardBrick:    {"HazardBrick", brick(run(gut, 0, g+down, d+flat).Damped(0.5).Scaled(0.65))},
		directionBrick: {"DirectionBrick", brick(marimba(g).Damped(0.25).Bent(4))},
		portalBrick:    {"PortalBrick", brick(run(vibes, 0.04, g, d+up).Damped(1.1).Scaled(0.65))},
		chanceBrick:    {"ChanceBrick", brick(run(marimba, 0.045, g, d+up, a, g+up).Damped(0.25).Scaled(0.8))},
		magnetBrick:    {"MagnetBrick", brick(layer(drone(g.Hz(), 0.5), drone(g.Hz()/2+7, 0.35)).Damped(0.9))},
		solidBrick:     {"SolidBrick", brass(610).Scaled(0.3)},
		brickIgnite:    {"BrickIgnite", layer(air(500, 4, 0.4), air(4200, 0, 0.15).Scaled(0.3)).Scaled(0.2)},
		lifeStep:       {"LifeStep", marimba(c + down).Damped(0.25).Scaled(0.08)},
		gravityChange:  {"GravityChange", air(420, -2.2, 0.7).Scaled(0.13)},
		magnetWake:     {"MagnetWake", layer(drone(110, 0.4), drone(220, 0.3)).Damped(1).Bent(1.2).Scaled(0.25)},
		beacon:         {"Beacon", run(glass, 0.16, e+2*up, e+2*up).Scaled(0.12)},

		bodyKnock: {"BodyKnock", layer(ivory(1.7), wood(420).Scaled(0.6), cushion(150).Scaled(0.4)).Scaled(0.36)},
		bodyPot:   {"BodyPot", layer(pocket, run(glass, 0.08, g+up, c+2*up).Damped(0.6).After(0.12).Scaled(0.45)).Scaled(0.36)},
		bodyDrain: {"BodyDrain", layer(wood(150), cushion(80).After(0.16)).Scaled(0.22)},
		jointSnap: {"JointSnap", layer(gut(e+down).Damped(0.5).Bent(-2), air(3800, -3, 0.06)).Scaled(0.3)},

		coreHit:     {"CoreHit", layer(cushion(85), brass(220).Scaled(0.7), gut(c+down).Damped(0.4).Bent(-1.5).Scaled(0.5)).Scaled(0.26)},
		coreBlock:   {"CoreBlock", layer(brass(1500), brass(1130).Scaled(0.6)).Damped(0.12).Scaled(0.2)},
		weaknessHit: {"WeaknessHit", layer(cushion(70), air(2800, -5, 0.2).Scaled(0.6), run(glass, 0.05, g, c+up, g+up, c+2*up).Damped(0.7).Scaled(0.6)).Scaled(0.3)},
		windUp:      {"WindUp", layer(air(350, 2.6, 0.9).Scaled(0.6), run(marimba, 0.2, b+down, d, f, b).Damped(0.15)).Scaled(0.2)},
		brickGrow:   {"BrickGrow", marimba(g + down).Damped(0.3).Bent(2.5).Scaled(0.14)},
		phaseBegin: {"PhaseBegin", layer(
			run(gut, 0.02, a+2*down, e+flat+down, a+down).Damped(1.3).Bent(-0.15).Scaled(0.6), air(180, 0.8, 1.1).Scaled(0.6), brass(140)).After(0.1).Scaled(0.22)},
		collapse: {"Collapse", layer(
			cushion(55), air(130, -0.5, 2.6), air(3000, -2.5, 0.8).Scaled(0.4), run(gut, 0.22, a+down, f+down, d+down, a+2*down).Damped(0.8).Bent(-0.4).Scaled(0.5)).Scaled(0.32)},

		merkabaRelease: {"MerkabaRelease", run(vibes, 0.07, f+down, b+down, f, b).Damped(1.1).Scaled(0.17)},
		merkabaWall:    {"MerkabaWall", layer(brass(290), cushion(130).Scaled(0.5)).Scaled(0.22)},
		merkabaBrick:   {"MerkabaBrick", layer(brass(940), ivory(0.8).Scaled(0.3)).Scaled(0.18)},
		merkabaPaddle:  {"MerkabaPaddle", layer(brass(170), brass(410), air(3000, -4, 0.45).Scaled(0.6)).Scaled(0.3)},
		skullRelease:   {"SkullRelease", layer(run(keys, 0, b+down, c).Damped(1.4).Bent(-0.35), air(700, -1, 1.2)).Scaled(0.17)},
		explosion:      {"Explosion", layer(cushion(95), air(160, -1.5, 0.7), air(1400, -5, 0.25).Scaled(0.6)).Scaled(0.4)},
		pickupDrop:     {"PickupDrop", run(glass, 0.05, e+2*up, c+2*up).Damped(0.3).Scaled(0.11)},
		pickupCatch:    {"PickupCatch", run(glass, 0.05, c+up, e+up, g+up, c+2*up).Damped(0.6).Scaled(0.24)},
		shot:           {"Shot", layer(glass(a+up).Damped(0.16).Bent(-14), ivory(0.7).Scaled(0.3)).Scaled(0.2)},
		effectEnd:      {"EffectEnd", run(glass, 0.09, g+up, c+up).Damped(0.4).Scaled(0.13)},

		heavyCatch:     {"HeavyCatch", layer(brass(130), cushion(70), gut(c+2*down).Damped(0.7).Scaled(0.6)).Scaled(0.26)},
		blastCatch:     {"BlastCatch", layer(air(5200, 0, 0.7).Scaled(0.5), run(marimba, 0.13, g+up, g+up, g+up).Damped(0.08)).Scaled(0.22)},
		tractorCatch:   {"TractorCatch", layer(drone(c.Hz(), 0.5), drone(g.Hz(), 0.35)).Damped(1).Bent(0.8).Scaled(0.22)},
		cutCatch:       {"CutCatch", layer(air(6000, -4, 0.12), brass(2100).Scaled(0.5), air(6000, -4, 0.12).After(0.13), brass(2400).After(0.13).Scaled(0.5)).Scaled(0.22)},
		overdriveCatch: {"OverdriveCatch", layer(run(gut, 0, b+down, f).Damped(0.9).Bent(2.2), air(600, 3.5, 0.6).Scaled(0.5)).Scaled(0.2)},
		landslideCatch: {"LandslideCatch", layer(run(gut, 0, b+down, f).Damped(1.1).Bent(-1.4), air(220, -0.8, 1.2)).Scaled(0.2)},
		blast:          {"Blast", layer(cushion(62), air(110, -1, 1.1), air(2400, -6, 0.3).Scaled(0.7), ivory(2.6).Scaled(0.6)).Scaled(0.42)},
		brickLoosen:    {"BrickLoosen", layer(wood(300), wood(380).After(0.05), wood(270).After(0.11)).Scaled(0.2)},
		tractorFlip:    {"TractorFlip", layer(drone(e.Hz(), 0.6).Damped(0.3).Bent(-3), wood(1100).Scaled(0.4)).Scaled(0.22)},

		bonus:      {"Bonus", run(vibes, 0.07, d+up, g+up).Damped(0.7).After(0.05).Scaled(0.2)},
		breakRaise: {"BreakRaise", layer(run(keys, 0.06, g+down, d, g, d+up).Damped(0.9), glass(g+up).After(0.24).Scaled(0.7)).Scaled(0.2)},
		breakEnd:   {"BreakEnd", run(gut, 0.12, g, d, g+down).Damped(0.35).Scaled(0.18)},

		ballLost:  {"BallLost", pocket.Scaled(0.38)},
		lifeLost:  {"LifeLost", run(keys, 0.2, e, c, a+down).Damped(1.3).After(0.2).Scaled(0.26)},
		extraLife: {"Brick41ExtraLife", run(vibes, 0.085, g, c+up, e+up, g+up, e+up, c+2*up).Damped(1.2).Scaled(0.2)},
		milestone: {"Milestone", layer(run(glass, 0.12, c+up, g+up), run(glass, 0, c+2*up, e+2*up).After(0.24)).Scaled(0.2)},
		// A level opens with the balls being racked.
		levelStart: {"LevelStart", layer(
			layer(ivory(1.1), ivory(0.95).After(0.07), ivory(1.2).After(0.12), ivory(1).After(0.15)).Scaled(0.9),
			run(vibes, 0.12, g, d+up).Damped(1.5).After(0.25)).Scaled(0.2)},
		levelComplete: {"LevelComplete", layer(
			run(marimba, 0.08, c, e, g, a, c+up, e+up),
			run(vibes, 0.015, e, a, d+up, g+up).After(0.5).Scaled(0.45), gut(c+down).After(0.5).Scaled(0.6)).Scaled(0.27)},
		levelBack: {"LevelBack", run(marimba, 0.075, e+up, c+up, a, g, e, c, a+down).Scaled(0.28)},
		gameOver: {"GameOver", layer(
			run(vibes, 0.34, e+up, d+up, b).Damped(1.4),
			run(keys, 0.03, a+2*down, e+down, c, e, a).After(1.1).Scaled(0.5)).After(0.5).Scaled(0.24)},
		victory: {"Victory", layer(
			run(marimba, 0.11, g, c+up, e+up, g+up, e+up, g+up, a+up, g+up),
			run(keys, 0.02, f+down, c, e, a).Damped(1.6).After(0.44).Scaled(0.35),
			run(vibes, 0.05, c, g, e+up, a+up, d+2*up, g+2*up).After(1).Scaled(0.5), gut(c+down).After(1).Scaled(0.6)).Scaled(0.27)},

		merkabaLoop: {"MerkabaLoop", layer(drone(110, 0.04), drone(220, 0.025), drone(311, 0.012), drone(660, 0.005))},
		music:       {name: "Music"},
	}
})
