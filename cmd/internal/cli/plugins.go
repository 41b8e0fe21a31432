package cli

import (
	"cmp"

	"carom/configs"
	"carom/ecs/game"
	"carom/levels"
)

// gameOptions returns those that follow from the config and the program's plugins.
func (f *configFlags) gameOptions(con *console, config configs.Config) game.Options {
	return game.Options{Physics: config.Physics, Rules: config.Rules, Pinned: f.sources().Pinned(), Plugins: con.plugins}
}

// warningsOf returns a file's, with each brick of a plugin taken for what it plays as.
func (c *console) warningsOf(file levels.File) []levels.Finding {
	for _, p := range c.plugins {
		for _, kind := range p.Bricks {
			for cell := range levels.Cells() {
				if value := &file.Level.Grid[cell.Row][cell.Column]; *value == kind.Brick {
					*value = cmp.Or(kind.PlaysAs, levels.Plain)
				}
			}
		}
	}
	return file.Warnings()
}
