package cli

type shotCmd struct {
	Level  string     `arg:"" help:"A Classic level's number, tour:N, the path of a level file, or a pack: a folder, tour or classic."`
	Output string     `short:"o" required:"" placeholder:"FILE.png" help:"Write the picture to FILE.png."`
	At     seconds    `placeholder:"SECONDS" help:"Let the autopilot play this long first."`
	Size   size       `placeholder:"WxH" default:"1280x720" help:"The picture's size (${default}). A contact sheet takes its width from this."`
	Camera cameraPose `placeholder:"YAW,PITCH,DISTANCE" help:"Look at the table's middle from YAW degrees round it, PITCH degrees above it (90 is straight down) and DISTANCE field units away. Play is about 0,72,54."`
	Seed   uint64     `placeholder:"N" default:"1" help:"Seed the dice (${default})."`
	Theme  string     `placeholder:"DIR" help:"Take pictures from the theme in DIR."`
	levelFlags
	configFlags
}

func (*shotCmd) Help() string {
	return `A folder gives one contact sheet of all its levels. No window shows, but a display is needed: where there is
none, put xvfb-run in front.

Examples:

  carom shot 1 -o first.png
  carom shot my.ron --at 8 --size 1920x1080 --set settings.video.tilted_camera=true -o my.png
  carom shot 15 --at 4 --camera -30,35,45 -o aslant.png
  carom shot my-pack -o sheet.png`
}
