//go:build cgo || js

package app

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"time"

	"carom/cmd/internal/store"
)

// saveScreenshot writes in the background, since packing a picture takes several frames' time.
func (a *App) saveScreenshot(picture image.Image) {
	path := filepath.Join(a.options.Home, store.ScreenshotsFolder, time.Now().Format("2006-01-02_15-04-05.000")+".png")
	a.screenshots.Go(func() {
		if err := writePNG(path, picture); err != nil {
			a.Report(fmt.Errorf("no screenshot was saved: %w", err))
			return
		}
		a.window.Toast("Saved " + path)
	})
}

func writePNG(path string, picture image.Image) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.Create(path + ".new")
	if err != nil {
		return err
	}
	if err := errors.Join(png.Encode(file, picture), file.Close()); err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return os.Rename(file.Name(), path)
}
