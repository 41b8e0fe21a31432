//go:build cgo || js

package app

import (
	"time"

	"carom/cmd/internal/store"
	"carom/cmd/internal/tuning"
	"carom/configs"
)

// settingsDelay is how long the settings must stand still to be saved, so that dragging a slider is one write.
const settingsDelay = 400 * time.Millisecond

// settingsSaver knows the settings as last saved and as last seen, and how long it has seen them.
type settingsSaver struct {
	saved, seen configs.Settings
	steady      time.Duration
}

func (a *App) saveSettings(elapsed time.Duration) {
	s := &a.settings
	if now := a.window.Settings(); now != s.seen {
		s.seen, s.steady = now, 0
	}
	if s.steady += elapsed; s.seen != s.saved && s.steady >= settingsDelay {
		a.reportSave(store.SaveSettings(a.options.ConfigFiles, s.saved, s.seen))
		s.saved = s.seen
	}
}

// merge returns the settings as saved and as in force, after an edit. It ignores what the game wrote itself.
func (s *settingsSaver) merge(inForce configs.Settings, edit tuning.Edit) (saved, now configs.Settings) {
	saved = store.CarryOver(s.saved, edit.Before.Settings, edit.After.Settings)
	return saved, store.CarryOver(inForce, s.saved, saved)
}
