package configs

import (
	"fmt"
	"regexp"
	"strings"
)

// Bindings is the [keys] table.
type Bindings struct {
	Left        KeyList `toml:"left"`
	Right       KeyList `toml:"right"`
	Up          KeyList `toml:"up"`
	Down        KeyList `toml:"down"`
	TiltLeft    KeyList `toml:"tilt_left"`
	TiltRight   KeyList `toml:"tilt_right"`
	LevelPaddle KeyList `toml:"level_paddle"`
	Serve       KeyList `toml:"serve"`
	Pause       KeyList `toml:"pause"`
	Camera      KeyList `toml:"camera"`
	Mute        KeyList `toml:"mute"`
	Fullscreen  KeyList `toml:"fullscreen"`
	Screenshot  KeyList `toml:"screenshot"`
	Cheat       KeyList `toml:"cheat"`
	Hurry       KeyList `toml:"hurry"`
	CallBack    KeyList `toml:"call_back"`
}

// KeyList names keys, mouse buttons and gamepad buttons, with commas between, in any letter case and spacing.
type KeyList string

var keyName = regexp.MustCompile(`^(|[a-z0-9\[\]]|f[1-9]|f1[0-2]|(pad)?(left|right|up|down)|page(up|down)|` +
	`space|enter|esc|tab|backspace|delete|insert|home|end|(left|right)?(shift|ctrl|alt)|` +
	`minus|equals|comma|period|slash|backslash|semicolon|apostrophe|grave|` +
	`(right|middle)?click|mouse[45]|pad([abxy]|[lr][bts]|back|start))$`)

// Validate refuses a name that no key has.
func (list KeyList) Validate() error {
	for name := range strings.SplitSeq(string(list), ",") {
		if !keyName.MatchString(strings.ToLower(strings.Join(strings.Fields(name), ""))) {
			return fmt.Errorf(`%q is not a key; names are like "W", "Space", "Esc", "Right Click" and "Pad A"`, excerpt(strings.TrimSpace(name)))
		}
	}
	return nil
}
