//go:build !js

package cli

import (
	"errors"
	"fmt"

	"carom/cmd/internal/recordings"
	"carom/cmd/internal/store"
)

func lastGame() (string, error) {
	home, err := store.Home()
	if err != nil {
		return "", err
	}
	entries, err := recordings.List(home.Path(store.ReplaysFolder))
	if len(entries) == 0 {
		return "", errors.Join(err, fmt.Errorf("no game has been kept in %s; play one, or name a recording", home.Path(store.ReplaysFolder)))
	}
	return entries[0].Path, nil
}
