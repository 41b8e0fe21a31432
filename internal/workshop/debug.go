package workshop

import (
	"carom/configs"
	"carom/physics/geom"
)

// Pausable is a scene.Inspectable that the debug keys can stop and step.
type Pausable interface {
	// Pause does nothing if a page is open already.
	Pause()
	// StepOnce plays one tick of a paused game, which stays paused.
	StepOnce()
}

// Tunable is a scene.Inspectable that the tuning panel can tune.
type Tunable interface {
	// Preview says how things would stand with some more keys set, and changes nothing.
	Preview(trial ...configs.Override) Preview
	// Foresee returns, in the same way, the place of each ball at each of the next ticks.
	Foresee(trial ...configs.Override) [][]geom.Vec
	// Set gives a key a value in the running game, and Reset takes that back.
	Set(configs.Override)
	Reset(key string)
	// Save writes the keys that have been set to the config files.
	Save()
}

// Preview is what the tuning panel shows of a config.
type Preview struct {
	// Config is that in force.
	Config configs.Config
	// Unsaved are the keys that have been set and not saved.
	Unsaved []string
	// Notes say, by key, why one will have less effect than its value says.
	Notes map[string]string
}
