//go:build cgo || js

package app

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"time"

	"carom/cmd/internal/store"
	"carom/internal/atomicfile"
)

// saveScreenshot writes in the background, since packing a picture takes several frames' time.
func (a *App) saveScreenshot(picture image.Image) {
	name := time.Now().Format("2006-01-02_15-04-05.000") + ".png"
	a.screenshots.Go(func() {
		var packed bytes.Buffer
		err := png.Encode(&packed, picture)
		if err == nil && a.options.Download != nil {
			name = "carom-" + name
			a.options.Download(name, packed.Bytes())
		} else if err == nil {
			name = filepath.Join(a.options.Home, store.ScreenshotsFolder, name)
			if err = os.MkdirAll(filepath.Dir(name), 0o755); err == nil {
				err = atomicfile.Write(name, packed.Bytes())
			}
		}
		if err != nil {
			a.Report(fmt.Errorf("no screenshot was saved: %w", err))
			return
		}
		a.window.Toast("Saved " + name)
	})
}
