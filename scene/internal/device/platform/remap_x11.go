//go:build cgo && (linux || freebsd || netbsd || openbsd) && !wayland

package platform

// #cgo LDFLAGS: -lX11
// #include <X11/XKBlib.h>
// #include <X11/keysym.h>
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// movable are the keys that X11's options, such as caps:swapescape, put in each other's places.
var movable = map[C.KeySym]Key{
	C.XK_Escape: KeyEscape, C.XK_BackSpace: KeyBackspace, C.XK_Tab: KeyTab, C.XK_Return: KeyEnter, C.XK_Delete: KeyDelete,
	C.XK_Control_L: KeyLeftCtrl, C.XK_Control_R: KeyRightCtrl, C.XK_Alt_L: KeyLeftAlt, C.XK_Alt_R: KeyRightAlt,
	C.XK_Shift_L: KeyLeftShift, C.XK_Shift_R: KeyRightShift,
	C.XK_Caps_Lock: NoKey, C.XK_Super_L: NoKey, C.XK_Super_R: NoKey,
}

// remapped returns what the player has made of a key that types nothing. GLFW knows such keys by their places alone.
func remapped(scancode int) (key Key, known bool) {
	display := (*C.Display)(unsafe.Pointer(glfw.GetX11Display()))
	key, known = movable[C.XkbKeycodeToKeysym(display, C.KeyCode(scancode), 0, 0)]
	return key, known
}
