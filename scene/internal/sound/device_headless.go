//go:build !cgo && !js

package sound

// output has no device to feed in a build without the window.
func (p *Player) output() { p.warn(errNoDevice) }
