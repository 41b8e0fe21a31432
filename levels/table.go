package levels

import "carom/physics/geom"

// kinds is the brick table. Indices, points and meanings are those that brkrs documents, so its levels play here.
var kinds = []Kind{
	{
		Brick: 10, Name: "Tough", Family: MultiHitFamily, Points: 50, Becomes: Plain, Traits: Ordinary,
		Help: "Takes two hits.",
	},
	{
		Brick: 11, Name: "Tougher", Family: MultiHitFamily, Points: 50, Becomes: 10, Traits: Ordinary,
		Help: "Takes three hits.",
	},
	{
		Brick: 12, Name: "Plated", Family: MultiHitFamily, Points: 50, Becomes: 11, Traits: Ordinary,
		Help: "Takes four hits.",
	},
	{
		Brick: 13, Name: "Armoured", Family: MultiHitFamily, Points: 50, Becomes: 12, Traits: Ordinary,
		Help: "Takes five hits.",
	},
	{
		Brick: Plain, Name: "Plain", Family: PlainFamily, Points: 25, Traits: Ordinary,
		Help: "Breaks in one hit.",
	},
	{
		Brick: 21, Name: "No gravity", Family: GravityFamily, Points: 125, Effect: SetGravity,
		Help: "Turns gravity off.",
	},
	{
		Brick: 22, Name: "Light gravity", Family: GravityFamily, Points: 75, Effect: SetGravity, Amount: 2,
		Help: "Gravity becomes 2, downward.",
	},
	{
		Brick: 23, Name: "Earth gravity", Family: GravityFamily, Points: 125, Effect: SetGravity, Amount: 10,
		Help: "Gravity becomes 10, downward.",
	},
	{
		Brick: 24, Name: "Heavy gravity", Family: GravityFamily, Points: 150, Effect: SetGravity, Amount: 20,
		Help: "Gravity becomes 20, downward.",
	},
	{
		Brick: 25, Name: "Wandering gravity", Family: GravityFamily, Points: 250, Effect: WanderGravity,
		Help: "Gravity changes about every second.",
	},
	{
		Brick: 26, Name: "Score x1", Family: ScoreFamily, Points: 25, Effect: SetMultiplier, Amount: 1,
		Help: "Points are no longer multiplied.",
	},
	{
		Brick: 27, Name: "Score x2", Family: ScoreFamily, Points: 25, Effect: SetMultiplier, Amount: 2,
		Help: "Points count double for the rest of the level.",
	},
	{
		Brick: 28, Name: "Score x3", Family: ScoreFamily, Points: 25, Effect: SetMultiplier, Amount: 3,
		Help: "Points count triple for the rest of the level.",
	},
	{
		Brick: 29, Name: "Score x4", Family: ScoreFamily, Points: 25, Effect: SetMultiplier, Amount: 4,
		Help: "Points count fourfold for the rest of the level.",
	},
	{
		Brick: 30, Name: "Short paddle", Family: PaddleFamily, Points: 300, Effect: ResizePaddle, Amount: 0.7,
		Help: "The paddle shrinks for 10 s.",
	},
	{
		Brick: 31, Name: "Skull", Family: HazardFamily, Points: 200, Effect: ReleaseSkull,
		Help: "Releases a deadly skull that drifts through everything for 20 s.",
	},
	{
		Brick: 32, Name: "Long paddle", Family: PaddleFamily, Points: 225, Effect: ResizePaddle, Amount: 1.5,
		Help: "The paddle grows for 10 s.",
	},
	{
		Brick: 33, Name: "Small ball", Family: BallFamily, Points: 25, Effect: ResizeBall, Amount: 0.3,
		Help: "The ball becomes small.",
	},
	{
		Brick: 34, Name: "Normal ball", Family: BallFamily, Points: 25, Effect: ResizeBall, Amount: 0.4,
		Help: "The ball becomes normal.",
	},
	{
		Brick: 35, Name: "Big ball", Family: BallFamily, Points: 25, Effect: ResizeBall, Amount: 0.6,
		Help: "The ball becomes big.",
	},
	{
		Brick: 36, Name: "Merkaba", Family: HazardFamily, Points: 75, Effect: ReleaseMerkaba,
		Help: "Releases a deadly spinning star that bounces about for 30 s.",
	},
	{
		Brick: 37, Name: "One ball", Family: BallFamily, Points: 100, Effect: KeepOneBall,
		Help: "Only the ball that hit remains.",
	},
	{
		Brick: 38, Name: "Two balls", Family: BallFamily, Points: 100, Effect: SplitBall, Amount: 1,
		Help: "One more ball, going the other way.",
	},
	{
		Brick: 39, Name: "Three balls", Family: BallFamily, Points: 100, Effect: SplitBall, Amount: 2,
		Help: "Two more balls, in a Y.",
	},
	{
		Brick: 40, Name: "Bomb", Family: HazardFamily, Points: 100, Effect: Explode, Amount: 3,
		Help: "Three deadly fragments fly out.",
	},
	{
		Brick: 41, Name: "Extra life", Family: ScoreFamily, Effect: GiveLife,
		Help: "One more life.",
	},
	{
		Brick: 42, Name: "Thorn", Family: HazardFamily, Points: 90, Traits: Deadly,
		Help: "Deadly to the paddle. A ball breaks it.",
	},
	{
		Brick: 43, Name: "Kick down", Family: DirectionFamily, Points: 125, Effect: PushBall, Push: geom.V(0, -1), Faces: AnyFace,
		Help: "Kicks the ball down.",
	},
	{
		Brick: 44, Name: "Kick left", Family: DirectionFamily, Points: 125, Effect: PushBall, Push: geom.V(-1, 0), Faces: AnyFace,
		Help: "Kicks the ball left.",
	},
	{
		Brick: 45, Name: "Kick right", Family: DirectionFamily, Points: 125, Effect: PushBall, Push: geom.V(1, 0), Faces: AnyFace,
		Help: "Kicks the ball right.",
	},
	{
		Brick: 46, Name: "Kick up", Family: DirectionFamily, Points: 125, Effect: PushBall, Push: geom.V(0, 1), Faces: AnyFace,
		Help: "Kicks the ball up.",
	},
	{
		Brick: 47, Name: "Kick up-right", Family: DirectionFamily, Points: 125, Effect: PushBall, Push: geom.V(1, 1), Faces: AnyFace,
		Help: "Kicks the ball up and right.",
	},
	{
		Brick: 48, Name: "Kick up-left", Family: DirectionFamily, Points: 125, Effect: PushBall, Push: geom.V(-1, 1), Faces: AnyFace,
		Help: "Kicks the ball up and left.",
	},
	{
		Brick: Teleport, Name: "Teleport", Family: PortalFamily, Points: 150, Traits: ShotProof, Effect: TeleportBall,
		Help: "The ball jumps to another teleport, which breaks in place of this one.",
	},
	{
		Brick: LevelUp, Name: "Level up", Family: PortalFamily, Points: 300, Traits: ShotProof, Effect: ClearLevel,
		Help: "Clears the level at once.",
	},
	{
		Brick: 51, Name: "Slow", Family: BallFamily, Points: 30, Effect: SlowDown,
		Help: "Balls and paddle move at half speed for 10 s.",
	},
	{
		Brick: 52, Name: "Scatter", Family: ChanceFamily, Points: 40, Effect: ScatterBall,
		Help: "The ball leaves in a random direction at a random speed.",
	},
	{
		Brick: Question, Name: "Question", Family: ChanceFamily, Points: 25, MaxPoints: 300, Effect: Transform,
		Help: "Turns into a random brick.",
	},
	{
		Brick: LevelDown, Name: "Level down", Family: PortalFamily, Traits: Optional | ShotProof, Effect: SendBack,
		Help: "Sends you back a level. You need not break it.",
	},
	{
		Brick: Magnet, Name: "Magnet", Family: MagnetFamily, Effect: WakeMagnet,
		Help: "Pulls balls. Breaking it wakes a sleeping magnet.",
	},
	{
		Brick: SleepingMagnet, Name: "Sleeping magnet", Family: MagnetFamily,
		Help: "Breaks in one hit, unless it is woken first.",
	},
	{
		Brick: 57, Name: "Wafer", Family: PaddleFamily, Points: 250, Traits: PaddleOnly | ShotProof,
		Help: "Balls bounce off. Only the paddle breaks it.",
	},
	{
		Brick: Solid, Name: "Solid", Family: SolidFamily, Traits: Unbreakable,
		Help: "Never breaks.",
	},
	{
		Brick: 91, Name: "Spikes", Family: HazardFamily, Traits: Unbreakable | Deadly,
		Help: "Never breaks, and is deadly to the paddle.",
	},
	{
		Brick: 92, Name: "Bumper down", Family: SolidFamily, Traits: Unbreakable, Effect: PushBall, Push: geom.V(0, -1), Faces: Bottom,
		Help: "Never breaks. Struck from below, it kicks the ball down.",
	},
	{
		Brick: 93, Name: "Bumper left", Family: SolidFamily, Traits: Unbreakable, Effect: PushBall, Push: geom.V(-1, 0), Faces: AnyFace &^ Right,
		Help: "Never breaks. Struck on any side but the right, it kicks the ball left.",
	},
	{
		Brick: 94, Name: "Bumper right", Family: SolidFamily, Traits: Unbreakable, Effect: PushBall, Push: geom.V(1, 0), Faces: AnyFace &^ Left,
		Help: "Never breaks. Struck on any side but the left, it kicks the ball right.",
	},
	{
		Brick: 95, Name: "Bumper up", Family: SolidFamily, Traits: Unbreakable, Effect: PushBall, Push: geom.V(0, 1), Faces: Top,
		Help: "Never breaks. Struck from above, it kicks the ball up.",
	},
	{
		Brick: 96, Name: "Bumper up-left", Family: SolidFamily, Traits: Unbreakable, Effect: PushBall, Push: geom.V(-1, 1), Faces: Top | Left,
		Help: "Never breaks. Struck from above or the left, it kicks the ball up and left.",
	},
	{
		Brick: 97, Name: "Bumper up-right", Family: SolidFamily, Traits: Unbreakable, Effect: PushBall, Push: geom.V(1, 1), Faces: Top | Right,
		Help: "Never breaks. Struck from above or the right, it kicks the ball up and right.",
	},
}
