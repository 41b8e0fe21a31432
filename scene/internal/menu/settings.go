package menu

import (
	"carom/configs"
	"carom/scene/internal/device/controls"
)

// Settings edits the menu's settings. Each change takes effect at once.
type Settings struct {
	tab int
	// asking is the action whose new key, on askingOn, is awaited.
	asking   controls.Action
	askingOn controls.Device
	// notice says what the last change of key did to another action.
	notice string
}

// Name implements [Page].
func (*Settings) Name() string { return "Settings" }

const (
	videoTab = iota
	soundTab
	controlsTab
	keysTab
	accessibilityTab
)

var (
	settingsTabs = []string{videoTab: "Video", soundTab: "Sound", controlsTab: "Controls", keysTab: "Keys", accessibilityTab: "Accessibility"}

	qualities = []option[configs.Quality]{
		{configs.QualityAuto, "Automatic"}, {configs.QualityLow, "Low"}, {configs.QualityNormal, "Normal"}, {configs.QualityHigh, "High"},
	}
	pointers  = []option[configs.Pointer]{{configs.PointerAuto, "Automatic"}, {configs.PointerRelative, "Relative"}, {configs.PointerAbsolute, "Absolute"}}
	frameCaps = []option[int]{{0, "As the display"}, {30, "30"}, {60, "60"}, {120, "120"}, {144, "144"}, {240, "240"}}
)

func (s *Settings) draw(m *Menu) {
	body, corner := m.sheet(sheet{heading: s.Name(), width: 860, height: 690, corner: 220})
	reset := m.button(corner, "Reset this tab")
	m.startHere()
	m.tabs(&body, settingsTabs, &s.tab)
	m.CutTop(&body, m.size(8, 4))
	if s.tab == keysTab {
		s.drawKeysHead(m, &body)
	}

	now, usual, f := m.Settings, configs.Default().Settings, form{m, m.beginScroll(body)}
	switch s.tab {
	case videoTab:
		choice(&f, "Quality", "Automatic is low without a graphics card, and high with one.", &now.Video.Quality, qualities)
		f.toggle("Fullscreen", "Fill the whole screen.", &now.Video.Fullscreen)
		choice(&f, "Frames a second", "Fewer frames use less power. The game plays the same.", &now.Video.FrameCap, frameCaps)
		f.toggle("Tilted camera", "See the table from your end instead of from above.", &now.Video.TiltedCamera)
		restore(reset, &now.Video, usual.Video)
	case soundTab:
		f.slider("Volume", "How loud everything is.", &now.Sound.Volume, "settings.sound.volume")
		f.slider("Music", "How loud the music is beside the rest.", &now.Sound.MusicVolume, "settings.sound.music_volume")
		f.toggle("Mute", "No sound at all.", &now.Sound.Muted)
		restore(reset, &now.Sound, usual.Sound)
	case controlsTab:
		label, help := "Mouse sensitivity", "How far the paddle goes for a movement of the mouse."
		if m.Device == controls.Touch {
			label, help = "Drag sensitivity", "How far the paddle goes for a movement of your finger."
		}
		f.slider(label, help, &now.Controls.MouseSensitivity, "settings.controls.mouse_sensitivity")
		f.slider("Stick dead zone", "Raise it if the paddle drifts while you leave the stick alone.", &now.Controls.DeadZone, "settings.controls.dead_zone")
		choice(&f, "Pointer", "Absolute suits a tablet, VNC or a virtual machine.", &now.Controls.Pointer, pointers)
		f.toggle("Bounce guide", "Dots show where the paddle will send the ball, as on the Tour.", &now.Controls.BounceGuide)
		restore(reset, &now.Controls, usual.Controls)
	case keysTab:
		s.drawKeys(m, &f.room)
		restore(reset, &now.Keys, usual.Keys)
	case accessibilityTab:
		access := &now.Accessibility
		f.toggle("Colour-blind palette", "Colours that are told apart without red and green.", &access.ColourBlind)
		f.toggle("High contrast", "A black floor, with everything on it bright.", &access.HighContrast)
		f.toggle("Reduced motion", "No shaking and no flashes.", &access.ReducedMotion)
		f.slider("Game speed", "Slows the whole game. Your scores still count.", &access.GameSpeed, "settings.accessibility.game_speed")
		f.slider("Text size", "The size of words in menus, in the editor and beside the table.", &access.TextSize, "settings.accessibility.text_size")
		restore(reset, access, usual.Accessibility)
	}
	m.endScroll(f.room)
}

func restore[T any](wanted bool, table *T, usual T) {
	if wanted {
		*table = usual
	}
}
