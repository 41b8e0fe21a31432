//go:build cgo && !js

package scene

import (
	"fmt"
	"image"
	"image/draw"
	"math"

	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/render"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/theme"
)

// Photographer makes pictures of any size with the game's own renderer. It needs a display, but shows no window.
// Call its methods from the goroutine that made it.
type Photographer struct {
	surface  *platform.Window
	renderer *render.Renderer
	theme    *theme.Folder
	pose     camera.Pose
}

// NewPhotographer takes the quality, camera and accessibility from settings, and pictures from the theme in a folder,
// if one is named. Faults in the theme go to warn.
func NewPhotographer(settings configs.Settings, themeDir string, warn func(error)) (p *Photographer, err error) {
	p = &Photographer{}
	if themeDir != "" {
		if p.theme, err = theme.Open(themeDir, warn); err != nil {
			return nil, err
		}
	}
	if p.surface, err = platform.Open(platform.Options{Width: 64, Height: 64, Hidden: true}); err != nil {
		p.theme.Close()
		return nil, err
	}
	if p.renderer, err = render.New(p.surface.GL()); err != nil {
		p.theme.Close()
		p.surface.Close()
		return nil, err
	}
	options := renderOptions(&settings)
	if options.Quality == configs.QualityAuto {
		options.Quality = configs.QualityHigh // a picture is in no hurry
	}
	p.renderer.Configure(options)
	p.renderer.SetTheme(p.theme.Pack())
	return p, nil
}

// Close frees the display.
func (p *Photographer) Close() {
	p.renderer.Close()
	p.theme.Close()
	p.surface.Close()
}

// Observe takes in the Frame of a tick. Give it every tick's, so that sparks and trails are as they would be in play.
func (p *Photographer) Observe(now *frame.Frame) { p.renderer.Observe(now) }

// SetCamera has [Photographer.Game] look at the middle of the table from a distance in field units. Yaw is the degrees
// round from the near end, anticlockwise, and pitch the degrees that it looks down.
func (p *Photographer) SetCamera(yaw, pitch, distance float64) {
	p.pose = camera.Pose{Yaw: yaw, Pitch: pitch, Distance: distance}
}

// Game returns a picture of the last Frame observed, with the HUD.
func (p *Photographer) Game(width, height int) *image.RGBA {
	return p.renderer.Photograph(width, height, func(*canvas.Canvas) { p.renderer.DrawGame(1, render.View{Still: true, Camera: p.pose}) })
}

// Brick returns a picture of one brick on cloth.
func (p *Photographer) Brick(brick levels.Brick, width, height int) *image.RGBA {
	return p.onCloth(width, height, func(c *canvas.Canvas, r canvas.Rect) { c.Brick(r, brick, 1) })
}

// Pickup returns a picture of one pickup's token on cloth.
func (p *Photographer) Pickup(pickup levels.Pickup, width, height int) *image.RGBA {
	return p.onCloth(width, height, func(c *canvas.Canvas, r canvas.Rect) { c.Pickup(r, pickup) })
}

func (p *Photographer) onCloth(width, height int, subject func(*canvas.Canvas, canvas.Rect)) *image.RGBA {
	return p.renderer.Photograph(width, height, func(c *canvas.Canvas) {
		c.Fill(c.Bounds().Inset(-1), 0, colour.Hex(0x14553c))
		subject(c, c.Bounds().Inset(0.08*c.Bounds().H))
	})
}

// ContactSheet returns one picture of all the levels, with the number and name under each. It is as wide as asked,
// and as tall as the levels need.
func (p *Photographer) ContactSheet(pack []levels.Level, width int) *image.RGBA {
	const narrowest = 150
	columns := max(1, min(int(math.Ceil(math.Sqrt(1.25*float64(len(pack))))), len(pack), width/narrowest))
	cell := width / columns
	margin, text := cell/32, min(max(11, float64(cell)/17), 24)
	table := image.Pt(cell-2*margin, (cell-2*margin)*4/5)
	height := margin + table.Y + int(2.1*text)

	sheet := image.NewRGBA(image.Rect(0, 0, width, height*((len(pack)+columns-1)/columns)))
	for first := 0; first < len(pack); first += columns {
		row := p.renderer.Photograph(width, height, func(c *canvas.Canvas) {
			for i, level := range pack[first:min(first+columns, len(pack))] {
				r := canvas.Rect{X: float64((width-columns*cell)/2 + i*cell + margin), Y: float64(margin), W: float64(table.X), H: float64(table.Y)}
				c.Image(r, p.renderer.LevelPicture(&level, table.X, table.Y))
				caption := level.Title()
				if level.Name != "" {
					caption = fmt.Sprintf("%d  %s", level.Number, level.Name)
				}
				style := canvas.Style{Size: text, Colour: c.Palette.Text, Align: canvas.Centre, MaxWidth: r.W}
				c.Text(canvas.Pt(r.Centre().X, r.Bottom()+text), caption, style)
			}
		})
		draw.Draw(sheet, row.Rect.Add(image.Pt(0, first/columns*height)), row, image.Point{}, draw.Src)
	}
	return sheet
}

// ThemeNames returns the names of the built-in themes, which a level asks for as "ground/NAME".
func ThemeNames() []string { return theme.Names() }
