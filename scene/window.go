//go:build cgo || js

package scene

import (
	"image"
	"time"

	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/device/controls"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/menu"
	"carom/scene/internal/render"
	"carom/scene/internal/sound"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/hud"
	"carom/scene/internal/ui/orbit"
	"carom/scene/internal/ui/toast"
	"carom/scene/internal/world/theme"
)

// Options describe a [Window].
type Options struct {
	// Width and Height are in pixels. Without them the window is 1280 by 720 times the display's density.
	Width, Height int
	// Place is where the window was when it last closed, if that is known. Width and Height override it.
	Place    Place
	Settings configs.Settings
	// Theme is the folder of a theme, or nothing.
	Theme string
	// Warn is told, from any goroutine, of faults that do not stop the game.
	Warn func(error)
	// Screenshot is handed the picture that the player asks for. It may be nil.
	Screenshot func(image.Image)
}

// Place is where a desktop window stands: its bounds, and whether it is maximised over them.
type Place = platform.Place

// Role is what the window is showing, which decides what the devices do.
type Role uint8

// The roles.
const (
	// Backdrop is a silent game behind menus.
	Backdrop Role = iota
	// Watching is a game that the player sees and hears, and can pause but not steer.
	Watching
	// Steering is a game in the player's hands. The mouse is captured unless a page is open.
	Steering
)

// Window is the one window of a program. Call its methods from the goroutine that opened it.
type Window struct {
	options  Options
	surface  *platform.Window
	renderer *render.Renderer
	sound    *sound.Player
	theme    *theme.Folder

	// settings are edited by menus and shortcuts, and applied are those that have taken effect.
	settings, applied configs.Settings

	role       Role
	tool       tool
	debug      debugViews
	hand       controls.Hand
	pointer    controls.PointerProbe
	paddle     geom.Vec // where it was last seen
	serveGuard controls.ServeGuard
	gamepads   int
	menu       *menu.Menu
	page       Page // the top one, when last looked at
	toasts     toast.Stack
	messages   chan message
	prompts    [controls.DeviceCount]hud.Prompts

	// orbit is the camera while the player has it: in a replay, or while looking around in a pause.
	orbit   *orbit.Orbit
	looking bool
	// circledSeconds is how long the camera has circled behind the title, or behind this interlude.
	circledSeconds float64

	// cloth is an empty level with the looks of the one being played.
	cloth levels.Level

	// stale is set when the picture is out of date, and screenshotDue when the next one is to be saved.
	stale, screenshotDue bool
}

// tool is a view with controls of its own, such as the editor. It takes the place of the game, under any pages.
type tool interface {
	// handle reports whether the tool used the event. Those that it leaves may be shortcuts, such as F11.
	handle(event platform.Event) bool
	draw(renderer *render.Renderer, c *canvas.Canvas, blend float64)
}

// fullSize is a tool that has no compact layout.
type fullSize interface{ neverCompact() }

const windowTitle = "Carom"

// Open opens the window. With no display or no OpenGL 3.3, its error is one sentence on what to do.
func Open(options Options) (*Window, error) {
	wanted := platform.Options{Title: windowTitle, Width: options.Width, Height: options.Height, Fullscreen: options.Settings.Video.Fullscreen}
	if wanted.Width == 0 || wanted.Height == 0 {
		wanted.Width, wanted.Height, wanted.Scaled, wanted.Place = 1280, 720, true, options.Place
	}
	surface, err := platform.Open(wanted)
	if err != nil {
		return nil, err
	}
	renderer, err := render.New(surface.GL())
	if err != nil {
		surface.Close()
		return nil, err
	}
	w := &Window{
		options: options, surface: surface, renderer: renderer, sound: sound.New(options.Warn),
		orbit: orbit.New(renderer), settings: options.Settings, messages: make(chan message, 32),
	}
	w.menu = menu.New(menuHost{w}, &w.settings, &w.hand.Bindings)
	if _, touch := surface.Screen(); touch {
		w.menu.Device = controls.Touch
	}
	w.apply()
	if options.Theme != "" {
		w.sound.LoadTheme(options.Theme)
		if w.theme, err = theme.Open(options.Theme, w.warn); err != nil {
			w.Close()
			return nil, err
		}
	}
	return w, nil
}

// Close closes the window and stops the sound.
func (w *Window) Close() {
	w.sound.Close()
	w.theme.Close()
	w.renderer.Close()
	w.surface.Close()
}

// Place returns where the window stands, for [Options] the next time. In a browser it is empty.
func (w *Window) Place() Place { return w.surface.Place() }

// begin starts a frame, and returns its canvas.
func (w *Window) begin() *canvas.Canvas {
	c := w.renderer.Begin(w.surface.Size())
	var screen canvas.Screen
	if _, editing := w.tool.(fullSize); !editing {
		screen.Density, screen.Touch = w.surface.Screen()
	}
	c.SetScreen(screen)
	return c
}

// SetRole says what is shown from now on. It closes every page and tool.
func (w *Window) SetRole(role Role) {
	w.role, w.tool = role, nil
	w.orbit.Drop()
	w.sound.SetPaused(false)
	w.ClosePages()
}

// Observe takes in the Frame of a tick. Give it every tick's, so that no event goes unseen or unheard.
func (w *Window) Observe(now *frame.Frame) {
	w.renderer.Observe(now)
	w.hand.Cheating, w.paddle, w.stale = now.Cheat, now.Paddle.Position, true
	w.cloth.Number, w.cloth.Presentation = now.Level.Number, now.Level.Presentation
	w.debug.observe(now, w.replaying())
	if w.role != Backdrop {
		w.sound.SetPaused(now.Phase == frame.Paused)
		w.sound.Hear(now)
	}
}

// SetMusic fades over to the tune of a chapter, counted from 1, or to that of a boss. Chapter 0 has the first one's.
func (w *Window) SetMusic(chapter int, boss bool) { w.sound.SetMusic(chapter, boss) }

// Settings returns the settings in force, with the player's changes.
func (w *Window) Settings() configs.Settings { return w.settings }

// SetSettings changes the settings.
func (w *Window) SetSettings(settings configs.Settings) {
	w.settings = settings
	w.apply()
}

func (w *Window) apply() {
	now := &w.settings
	w.applied, w.stale = *now, true
	w.renderer.Configure(renderOptions(now))
	w.surface.SetFullscreen(now.Video.Fullscreen)
	w.sound.Configure(now.Sound)
	w.hand.Bindings, w.hand.Tuning = controls.Bind(now.Keys), now.Controls
	for device := range controls.DeviceCount {
		w.prompts[device] = hud.Prompts{Serve: w.hand.Bindings.ServePrompt(device), Adrift: w.hand.Bindings.AdriftPrompt(device)}
	}
}

func renderOptions(settings *configs.Settings) render.Options {
	return render.Options{
		Quality: settings.Video.Quality, Tilted: settings.Video.TiltedCamera, HideGuide: !settings.Controls.BounceGuide, Accessibility: settings.Accessibility,
	}
}

// FramePeriod returns the least time between two frames: the frame cap, or else just under the display's period,
// so that a display that paces the frames itself is never kept waiting.
func (w *Window) FramePeriod() time.Duration {
	if limit := w.settings.Video.FrameCap; limit > 0 {
		return time.Second / time.Duration(max(limit, slowestFrameRate))
	}
	return time.Second / time.Duration(w.surface.RefreshRate()+1)
}

// slowestFrameRate is the lowest at which a game that catches up 0.1 s at most still runs at full speed.
const slowestFrameRate = 10

// Idle sleeps until there is an event, or for a tenth of a second at the longest.
func (w *Window) Idle() {
	longest := 100 * time.Millisecond
	if w.gamepads > 0 { // which send no events, and must be polled
		longest = 25 * time.Millisecond
	}
	w.surface.Wait(longest)
}
