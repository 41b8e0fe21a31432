//go:build cgo || js

package app

import (
	"encoding/json"

	"carom/cmd/internal/store"
	"carom/scene"
)

// placeFile says where the window was. Nothing is lost with it, so a fault in reading or writing it is passed over.
const placeFile = "window.json"

func lastPlace(saves store.Storage) (place scene.Place) {
	const smallest, furthest = 64, 1 << 14 // pixels
	text, _ := saves.Read(placeFile)
	if json.Unmarshal(text, &place) != nil {
		return scene.Place{}
	}
	size, corner := place.Bounds.Size(), place.Bounds.Min
	if min(size.X, size.Y) < smallest || max(size.X, size.Y, corner.X, corner.Y, -corner.X, -corner.Y) > furthest {
		return scene.Place{}
	}
	return place
}

// savePlace leaves the file alone after a run at a size that was asked for.
func (a *App) savePlace() {
	if place := a.window.Place(); a.options.Width == 0 && !place.Bounds.Empty() {
		_ = a.options.Saves.Update(placeFile, func([]byte) ([]byte, error) { return json.Marshal(place) })
	}
}
