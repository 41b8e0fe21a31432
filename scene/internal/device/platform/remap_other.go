//go:build cgo && !js && (!(linux || freebsd || netbsd || openbsd) || wayland)

package platform

// remapped knows of no key, since Windows and macOS move keys before GLFW sees them.
func remapped(int) (key Key, known bool) { return NoKey, false }
