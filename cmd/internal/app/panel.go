//go:build cgo && !js

package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"carom/cmd/internal/tuning"
	"carom/configs"
	"carom/ecs/frame"
	"carom/internal/masks"
	"carom/internal/workshop"
	"carom/physics/geom"
)

// What the tuning panel sets lasts until the program ends.
var _ workshop.Tunable = debugged{}

func (p debugged) Preview(trial ...configs.Override) workshop.Preview {
	config, pinned := p.config(trial...)
	level := p.level()
	preview := workshop.Preview{Config: config.Overridden(level.Config, pinned), Notes: map[string]string{}}
	for _, mask := range masks.On(&level, preview.Config) {
		preview.Notes[mask.Key] = mask.Message
	}
	for _, set := range p.app.tuner.fromPanel {
		preview.Notes[set.Key] = cmp.Or(preview.Notes[set.Key], tuning.Delay(set.Key))
	}
	preview.Unsaved = p.app.tuner.unsaved
	return preview
}

func (p debugged) Foresee(trial ...configs.Override) [][]geom.Vec {
	const ticks = 3 * frame.TicksPerSecond
	paths, err := p.game.Foresee(p.change(trial...), ticks)
	p.app.Report(err)
	return paths
}

func (p debugged) Set(override configs.Override) {
	before := p.Preview().Config
	if p.Preview(override).Config != before {
		t := &p.app.tuner
		t.forget(override.Key)
		t.fromPanel, t.unsaved = append(t.fromPanel, override), append(t.unsaved, override.Key)
		p.retune(true)
	}
}

func (p debugged) Reset(key string) {
	if p.app.tuner.forget(key) {
		p.retune(false)
	}
}

// Save leaves the rest of each file as it is. The watcher then finds the keys there.
func (p debugged) Save() {
	a, t := p.app, &p.app.tuner
	config, _ := p.config()
	for _, file := range []configs.File{configs.PhysicsFile, configs.RulesFile} {
		var changes []configs.Difference
		for _, key := range configs.Keys() {
			if key.File == file && slices.Contains(t.unsaved, key.Name) {
				changes = append(changes, configs.Difference{Key: key, To: key.Value(&config)})
			}
		}
		if len(changes) == 0 {
			continue
		}
		path := a.options.ConfigFiles.Path(file.Name())
		err := a.options.ConfigFiles.Update(file.Name(), func(old []byte) ([]byte, error) { return file.Rewrite(old, changes) })
		if err != nil {
			a.Report(fmt.Errorf("%s is left as it is: %w", path, err))
			continue
		}
		t.unsaved = slices.DeleteFunc(t.unsaved, func(name string) bool { return strings.HasPrefix(name, string(file)+".") })
		a.window.Toast("Saved to " + path)
	}
}
