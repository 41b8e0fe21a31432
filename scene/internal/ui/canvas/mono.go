//go:build !js

package canvas

import "golang.org/x/image/font/gofont/gomono"

var monoTTF = gomono.TTF
