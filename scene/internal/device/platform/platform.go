// Package platform is the window and the devices, in types of our own.
//
// Events, keys and gamepad tracking are plain Go. Each platform adds [Open] and a Window with the methods of [Surface].
package platform

import (
	"errors"
	"image"
	"time"

	"carom/physics/geom"
)

// The reasons why a window does not open. Each is one sentence that a player can act on.
var (
	errNoDisplay = errors.New("there is no display to open a window on: start Carom from a desktop, or set DISPLAY")
	errNoOpenGL  = errors.New("this display has no OpenGL 3.3: install or update the graphics driver (on Debian and Ubuntu, libgl1-mesa-dri)")
)

// Options describe the window to open.
type Options struct {
	Title string
	// Width and Height are in pixels.
	Width, Height int
	// Scaled multiplies the size by the display's density, so that the window looks as large on any screen that it fits.
	Scaled bool
	// Place, unless it is empty, is where the window was last time, and takes the place of the size.
	Place      Place
	Fullscreen bool
	// Hidden windows can be drawn in and read back, but never show.
	Hidden bool
}

// Place is where a desktop window stands.
type Place struct {
	// Bounds are those that it has when it is not maximised, in the desktop's coordinates.
	Bounds    image.Rectangle
	Maximised bool
}

// PointerMode is what the window does with the pointer.
type PointerMode uint8

// The modes. In all but Free, fingers steer.
const (
	Free     PointerMode = iota
	Hidden               // it still gives [Point], and can leave the window
	Captured             // it is hidden and held, and gives [Motion]
)

// Surface is what a Window does on every platform, beside handing over its OpenGL state with GL.
// Call all of it from the goroutine that opened the window.
type Surface interface {
	// Poll returns what happened since the last call. The slice is reused.
	Poll() []Event
	// Wait sleeps until there is something to poll or the time is up. Where nothing may block, it returns at once.
	Wait(longest time.Duration)
	// Swap shows what was drawn.
	Swap()
	// Size returns the framebuffer's size in pixels, at least 1 by 1.
	Size() (width, height int)
	// RefreshRate returns the display's frames per second.
	RefreshRate() int
	// Screen returns the framebuffer's pixels to a CSS pixel, or its like on a desktop, and whether fingers work it.
	Screen() (density float64, touch bool)
	// Place returns where the window stands. In a browser it is empty.
	Place() Place
	SetPointer(mode PointerMode)
	SetTitle(title string)
	SetFullscreen(fullscreen bool)
	Fullscreen() bool
	// Minimised reports whether nothing drawn would be seen.
	Minimised() bool
	// Sticks returns the gamepads' sticks as of the last Poll.
	Sticks() Sticks
	Close()
}

// EventKind is a kind of [Event].
type EventKind uint8

// The events. Each says which fields it sets.
const (
	Press   EventKind = iota + 1 // Key, Mods, and At for a mouse button
	Repeat                       // Key, Mods: a held key repeats
	Release                      // Key, Mods, and At for a mouse button
	Text                         // Rune
	Point                        // At: the pointer, unless captured, moved
	Motion                       // By: the captured mouse moved, in counts, y down
	Scroll                       // By, in notches, y away from the player; At, Mods
	FocusLost
	Redraw // the window was resized or uncovered
	PadPlugged
	PadRemoved
	PadUnmapped   // Name: a gamepad whose buttons are not known, and which is not read
	BadPadMapping // Name: a line of SDL_GAMECONTROLLERCONFIG that was left out
	CloseAsked
)

// Event is one thing that a device or the window did.
type Event struct {
	Kind EventKind
	Key  Key
	Mods Mods
	Rune rune
	Name string
	// Touch is set if a finger did it.
	Touch bool
	// At is in framebuffer pixels from the top left.
	At geom.Vec
	By geom.Vec
}

// Pressed reports whether a key went down, or repeats.
func (e Event) Pressed() bool { return e.Kind == Press || e.Kind == Repeat }

// Mods is a set of modifier keys.
type Mods uint8

// The modifiers. The Command key counts as [Ctrl].
const (
	Shift Mods = 1 << iota
	Ctrl
	Alt
)

// Has reports whether any of the modifiers is held.
func (m Mods) Has(mods Mods) bool { return m&mods != 0 }
