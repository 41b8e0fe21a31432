package configs

// Rules is rules.toml. Each key's help and default stand in defaults/rules.toml.
type Rules struct {
	Lives   Lives   `toml:"lives"`
	Score   Score   `toml:"score"`
	Pickups Pickups `toml:"pickups"`
	Bodies  Bodies  `toml:"bodies"`
}

// Lives is the [lives] table.
type Lives struct {
	Start int `toml:"start" min:"1" max:"99"`
	Max   int `toml:"max"   min:"1" max:"99"`
}

// Score is the [score] table.
type Score struct {
	Milestone int `toml:"milestone" min:"0" max:"1000000"`
}

// Pickups is the [pickups] table.
type Pickups struct {
	RewardChance float64 `toml:"reward_chance" min:"0" max:"1"`
	BurnChance   float64 `toml:"burn_chance"   min:"0" max:"1"`
}

// Bodies is the [bodies] table.
type Bodies struct {
	KnockSpeed float64 `toml:"knock_speed" min:"0" max:"100"`
}
