package game

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/ecs/internal/system"
	"carom/ecs/plugin"
)

// builtIn are the features that come in as any plugin does, ahead of those in [Options].
var builtIn = []plugin.Plugin{
	{Name: "cheats", Systems: plugin.Systems{
		plugin.AfterCommands: {system.ToggleCheat, system.RefuseCheatKeys, system.JumpLevel, system.RemoveBricks},
	}},
	{Name: "hazards", Systems: plugin.Systems{plugin.AfterBounces: {system.BounceMerkabas, system.DriftMerkabas, system.WrapSkulls, system.ThrowHazards}}},
	{Name: "life", Systems: plugin.Systems{plugin.AfterScoring: {system.StepLife}}},
}

// newCommands lists what runs at every step, paused or not.
func newCommands(w *ecs.World, plugins pluginList) *ecs.Schedule {
	return ecs.NewSchedule(w,
		ecs.NewSet("Commands", system.PauseAndResume, system.RetryLevel, system.PlayLevelAgain, system.StartNewGame),
		plugins.at(plugin.AfterCommands),
		ecs.NewSet("Build", system.BuildLevel),
	)
}

// newTick lists one tick of play. Messages flow down the list, so a pipeline runs its course within the tick.
func newTick(w *ecs.World, plugins pluginList) *ecs.Schedule {
	play := ecs.Resource[component.Play](w)
	inControl := func() bool { return play.Phase.InControl() }
	campaign := ecs.Resource[component.Campaign](w)
	canEnd := func() bool { return !campaign.Endless }
	respawning := func() bool { return play.Phase == frame.Respawning }

	return ecs.NewSchedule(w,
		ecs.NewSet("Time", system.CountTicks, system.ExpireTimers, system.HatchMerkabas, system.FadeLevel),
		plugins.at(plugin.BeforeInput),
		ecs.NewSet("Input", system.MoveHand, system.TiltPaddle, system.FireLaser, system.FlipTractor, system.HurryBalls).When(inControl),
		ecs.NewSet("Forces",
			system.WanderGravity, system.TipTable, system.FindMagnet,
			system.DriveBalls, system.PaceFlyingThings, system.DriveAssemblies, system.FollowTargets, system.RunTractor,
			system.SpeedUpBalls, system.SettleBalls, system.CurveToBeacon, system.GrowBalls, system.GrowPaddle,
		),
		plugins.at(plugin.BeforePhysics),
		ecs.NewSet("Physics", system.WriteBodies, system.StepPhysics, system.ReadBodies, system.ReadAssemblies, system.ReportContacts),
		ecs.NewSet("Bounces",
			system.TrackPaddle, system.AnnounceBounces, system.NoteUsefulTouches, system.FollowStrokes, system.BeginStrokes,
			system.BiteCushions, system.KeepOffHorizontal, system.BounceOffPaddle, system.StickBalls, system.CarryStuckBalls,
		),
		plugins.at(plugin.AfterBounces),
		ecs.NewSet("Bricks",
			system.TrackSenders, system.StrikeWithBalls, system.StrikeWithPaddle, system.StrikeWithShots, system.StrikeWithFire,
			system.StrikeWithBodies, system.StrikeWithPockets, system.AgeCores, system.DamageCores, system.DealBlows, system.RemoveAssemblies,
			system.CountStrokeBricks, system.PloughThrough, system.SetOffBlast,
			system.SpreadFire, system.DropRewards, system.ChangeGravity, system.SlamPaddle,
		),
		plugins.at(plugin.AfterBricks),
		ecs.NewSet("Bosses",
			system.WatchCores, system.BeginPhases, system.ChangeBodies, system.CollapseBodies, system.DropBodies, system.BurstBricks,
			system.GrowBricks,
		),
		ecs.NewSet("Bodies",
			system.SnapJoints, system.SplitBodies, system.DrainBodies,
			system.SqueezeOutBalls, system.FreePaddle, system.DodgeWithHeldBall,
		),
		ecs.NewSet("Pickups",
			system.CatchPickups, system.RequestPickupEffects, system.MultiplyBalls, system.CutBricksLoose,
			system.StartEffects, system.RaiseShield, system.RemoveStrays,
		),
		ecs.NewSet("Balls", system.AimServe, system.Serve, system.AddBalls),
		ecs.NewSet("Scoring",
			system.AwardPoints, system.RaiseBreak, system.ChangeMultiplier,
			system.DetectMilestones, system.AwardMilestoneLives, system.AwardBrickLives,
		),
		plugins.at(plugin.AfterScoring),
		// The level ends before losses are looked at, so that one cleared with the last ball counts as cleared.
		ecs.NewSet("Level", system.LightBeacon, system.GiveUpBricks, system.DetectCleared, system.AwardFinish, system.FinishLevel).When(canEnd),

		ecs.NewSet("Detect",
			system.ReplaceMissingBall, system.DetectDrain, system.DetectHazards, system.DetectDeadlyBricks, system.DetectGivingUp,
			system.DiscardBlockedTravel, system.CountIdleTime, system.RescueBalls, system.FindAdriftBalls, system.CallBackBalls,
		).When(canEnd),
		ecs.NewSet("Schedule", system.LoseLife, system.EndBreak, system.KeepTally, system.DecideAfterLoss, system.ReviveGame),
		ecs.NewSet("Execute", system.EndGame, system.BeginRespawn, system.ReplacePaddle),
		ecs.NewSet("Visual", system.AnimateRespawn).When(respawning),
		ecs.NewSet("Control", system.ReturnControl).When(respawning),
	)
}
