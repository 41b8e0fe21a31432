package configs

// Settings is settings.toml: what the player sees, hears and presses. None of it reaches the simulation.
// Each key's help and default stand in defaults/settings.toml.
type Settings struct {
	Video         Video         `toml:"video"`
	Sound         Sound         `toml:"sound"`
	Controls      Controls      `toml:"controls"`
	Keys          Bindings      `toml:"keys"`
	Accessibility Accessibility `toml:"accessibility"`
}

// Quality is how much work goes into each frame.
type Quality string

// The qualities. [QualityAuto] is low under software rendering and high otherwise.
const (
	QualityAuto   Quality = "auto"
	QualityLow    Quality = "low"
	QualityNormal Quality = "normal"
	QualityHigh   Quality = "high"
)

// Video is the [video] table.
type Video struct {
	Quality      Quality `toml:"quality"       oneof:"auto low normal high"`
	Fullscreen   bool    `toml:"fullscreen"`
	FrameCap     int     `toml:"frame_cap"     min:"0" max:"1000"`
	TiltedCamera bool    `toml:"tilted_camera"`
}

// Sound is the [sound] table.
type Sound struct {
	Volume      float64 `toml:"volume"       min:"0" max:"1"`
	MusicVolume float64 `toml:"music_volume" min:"0" max:"1"`
	Muted       bool    `toml:"muted"`
}

// Pointer is how the mouse, or what stands for it, reports its movement.
type Pointer string

// The pointers. [PointerAuto] is relative until the movement shows that it is not.
const (
	PointerAuto     Pointer = "auto"
	PointerRelative Pointer = "relative"
	PointerAbsolute Pointer = "absolute"
)

// Controls is the [controls] table.
type Controls struct {
	MouseSensitivity float64 `toml:"mouse_sensitivity" min:"0.1" max:"5"`
	DeadZone         float64 `toml:"dead_zone"         min:"0"   max:"0.9"`
	Pointer          Pointer `toml:"pointer"           oneof:"auto relative absolute"`
	BounceGuide      bool    `toml:"bounce_guide"`
}

// Accessibility is the [accessibility] table.
type Accessibility struct {
	ColourBlind   bool    `toml:"colour_blind"`
	HighContrast  bool    `toml:"high_contrast"`
	ReducedMotion bool    `toml:"reduced_motion"`
	GameSpeed     float64 `toml:"game_speed" min:"0.5"  max:"1"`
	TextSize      float64 `toml:"text_size"  min:"0.75" max:"1.5"`
}
