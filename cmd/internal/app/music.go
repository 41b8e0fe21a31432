//go:build cgo || js

package app

import (
	"carom/ecs/frame"
	"carom/levels"
)

// music is the tune of a chapter, counted from 1, or of a boss. The zero value is that of the menus.
type music struct {
	chapter int
	boss    bool
}

// musicFor returns the music for a frame of a game of some levels. A boss's ends when the boss is beaten.
func musicFor(all []levels.Level, f *frame.Frame) (m music) {
	for i := range min(f.Level.Index+1, len(all)) {
		if all[i].Chapter.Title != "" {
			m.chapter++
		}
		m.boss = all[i].Boss != "" && f.Outcome != frame.Cleared
	}
	return m
}

func (a *App) setMusic(m music) {
	if m != a.music {
		a.music = m
		a.window.SetMusic(m.chapter, m.boss)
	}
}
