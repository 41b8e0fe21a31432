package configs

// Rules is rules.toml. Each key's help and default stand in defaults/rules.toml.
type Rules struct {
	Lives   Lives   `toml:"lives"`
	Score   Score   `toml:"score"`
	Pickups Pickups `toml:"pickups"`
	Bodies  Bodies  `toml:"bodies"`
	Ending  Ending  `toml:"ending"`
}

// Lives is the [lives] table.
type Lives struct {
	Start int `toml:"start" min:"1" max:"99"`
	Max   int `toml:"max"   min:"1" max:"99"`
}

// Score is the [score] table.
type Score struct {
	Milestone int `toml:"milestone" min:"0" max:"1000000"`
	BreakStep int `toml:"break_step" min:"0" max:"100"`
	Bonus     int `toml:"bonus" min:"0" max:"1000"`
}

// Pickups is the [pickups] table.
type Pickups struct {
	RewardChance  float64 `toml:"reward_chance" min:"0" max:"1"`
	BurnChance    float64 `toml:"burn_chance"   min:"0" max:"1"`
	PhysicalShare float64 `toml:"physical_share" min:"0" max:"1"`
	IgnoreLevel   bool    `toml:"ignore_level"`
}

// Bodies is the [bodies] table.
type Bodies struct {
	KnockSpeed float64 `toml:"knock_speed" min:"0" max:"100"`
}

// Ending is the [ending] table.
type Ending struct {
	HelpShare     float64 `toml:"help_share" min:"0" max:"1"`
	HelpSeconds   float64 `toml:"help_seconds" min:"0" max:"60"`
	AdriftSeconds float64 `toml:"adrift_seconds" min:"0" max:"60"`
}
