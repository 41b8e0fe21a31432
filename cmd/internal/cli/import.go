package cli

import "carom/levels/lbreakout"

type importCmd struct {
	Set    string `arg:"" help:"An LBreakout2 or LBreakoutHD level set."`
	Output string `short:"o" required:"" placeholder:"DIR" help:"Write the level files into DIR."`
}

func (*importCmd) Help() string {
	return `It lists what it approximated or left out, and never overwrites a file.

Example:

  carom import /usr/share/games/lbreakout2/levels/LBreakout2 -o classic
  carom --levels classic`
}

func (c *importCmd) Run(con *console) error {
	set, err := lbreakout.Read(c.Set)
	if err != nil {
		return err
	}
	if err := set.Write(c.Output); err != nil {
		return err
	}
	con.printf("Imported %s into %s.", counted(len(set.Levels), "level", "levels"), c.Output)
	if len(set.Losses) > 0 {
		con.printf("Approximated or left out:")
	}
	for _, loss := range set.Losses {
		con.printf("%7d  %s", loss.Count, loss.What)
	}
	return nil
}
