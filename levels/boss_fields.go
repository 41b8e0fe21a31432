package levels

// The units and ranges of the numbers in cores, throws and phases.
var (
	coreHits = quantity{"hits", 1, 200}
	// A shorter wind-up, a faster hazard or a narrower gap could not be dodged.
	windUps     = quantity{"s", 0.5, 5}
	throwSpeeds = quantity{"u/s", 4, 24}
	throwGaps   = quantity{"u", 6, 20}
	throwCounts = quantity{"hazards", 1, 7}
	intervals   = quantity{"s", 1, 120}
	// 0 stops a body from growing back.
	regrowths = quantity{"s", 0, 120}
)

// maxChanges is the most that one phase may make.
const maxChanges = 64

var (
	weakness = choice[Weakness](weaknessNames[:])
	target   = choice[Target]([]string{FollowsNothing: "Nothing", FollowsBall: "Ball", FollowsPaddle: "Paddle"})
	hazard   = choice[Hazard]([]string{FragmentHazard: "Fragment", SkullHazard: "Skull"})
	action   = choice[Action]([]string{Wake: "Wake", Drop: "Drop", Collapse: "Collapse", Disarm: "Disarm"})
	throw    = given(record("a throw", "(every: 6)", throwProperties))
)

var throwProperties = []property[Throw]{
	required("every", number(intervals), func(t *Throw) *float64 { return &t.Every }).
		about("The time from one throw to the next.", ""),
	optional("first", number(intervals), func(t *Throw) *float64 { return &t.First }).
		about("The time from a serve, or a change, to the first throw.", "every"),
	optional("wind_up", number(windUps), func(t *Throw) *float64 { return &t.WindUp }).
		about("For this long before a throw, its aim is fixed and shown.", "1"),
	optional("hazard", hazard, func(t *Throw) *Hazard { return &t.Hazard }).
		about("A fragment flies off the table. A skull comes back in at the other side.", "Fragment"),
	optional("speed", number(throwSpeeds), func(t *Throw) *float64 { return &t.Speed }).
		about("Of the hazards.", "10"),
	optional("count", whole(throwCounts), func(t *Throw) *int { return &t.Count }).
		about("How many fly at once, in a fan. An even number leaves the middle safe.", "1"),
	optional("gap", number(throwGaps), func(t *Throw) *float64 { return &t.Gap }).
		about("How far apart they are when they reach the paddle.", "9"),
}

var phaseProperties = []property[Phase]{
	optional("when", label.as(BrickNameForm), func(p *Phase) *string { return &p.When }).
		about("The brick or body that it waits for.", "all cores"),
	optional("hits", whole(quantity{"hits", 0, 1000}), func(p *Phase) *int { return &p.Hits }).
		about("It begins when that has so many hits left. At 0 it has gone.", "0"),
	optional("title", label, func(p *Phase) *string { return &p.Title }).
		about("Called out as it begins.", "none"),
	optional("changes", listOf(record("a change", `(body: "arm", does: Drop)`, changeProperties), maxChanges),
		func(p *Phase) *[]Change { return &p.Changes }).
		about("What it does to bodies.", ""),
}

var changeProperties = []property[Change]{
	required("body", bodyName, func(c *Change) *string { return &c.Body }).
		about("The body that changes.", ""),
	optional("does", action, func(c *Change) *Action { return &c.Does }).
		about("Wake grows a dormant body, Drop lets it fall, Collapse breaks it up, Disarm ends its throws.", "nothing"),
	optional("spin", given(number(spins)), func(c *Change) **float64 { return &c.Spin }).
		about("Its motor's new spin.", "as it is"),
	optional("speed", number(speeds), func(c *Change) *float64 { return &c.Speed }).
		about("Its new speed along its path.", "as it is"),
	optional("follows", given(target), func(c *Change) **Target { return &c.Follows }).
		about("What it follows from now on.", "as it is"),
	optional("throws", throw, func(c *Change) **Throw { return &c.Throws }).
		about("How it throws from now on.", "as it is"),
	optional("regrow", given(number(regrowths)), func(c *Change) **float64 { return &c.Regrow }).
		about("How soon its bricks grow back. At 0 they do not.", "as it is"),
	optional("weakness", weakness, func(c *Change) *Weakness { return &c.Weakness }).
		about("The new weakness of its cores.", "as it is"),
}
