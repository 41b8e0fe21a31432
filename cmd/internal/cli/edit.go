package cli

type editCmd struct {
	File string  `arg:"" help:"A level file, which need not exist yet, or a folder of them."`
	Size size    `placeholder:"WxH" help:"The window's size in pixels."`
	Seed *uint64 `placeholder:"N" help:"Roll the same dice in every test game."`
	configFlags
}

func (*editCmd) Help() string {
	return `In the editor, F1 lists the keys, F5 plays the level, F6 has the autopilot try it, and Ctrl+S saves.

Example:

  carom edit my-pack/level_001.ron`
}
