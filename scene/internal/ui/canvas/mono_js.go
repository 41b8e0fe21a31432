package canvas

import "golang.org/x/image/font/gofont/gomedium"

// A browser is spared the download of a third font. This one's digits are all of one width too.
var monoTTF = gomedium.TTF
