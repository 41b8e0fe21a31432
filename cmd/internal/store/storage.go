// Package store keeps the player's files: progress, high scores and settings.
//
// Every change reads the file afresh under a lock, edits it and replaces it whole, so a crash, a full disk or a second
// copy of the game loses nothing saved earlier. A file that cannot be understood is reported and left as it is.
package store

import "fmt"

// MaxFileSize is the most bytes that a stored file may have. A thousand packs of progress take about half of it.
const MaxFileSize = 4 << 20

const progressName, scoresName = "progress.json", "scores.json"

// The folders in a player's home, beside the saves.
const (
	PacksFolder       = "packs"
	ReplaysFolder     = "replays"
	ScreenshotsFolder = "screenshots"
)

// Storage is somewhere to keep small named files: a folder, or a browser's localStorage.
type Storage interface {
	// Read returns a file's content, or nothing if there is no such file.
	Read(name string) ([]byte, error)
	// Update replaces a file with what edit makes of its content, all at once and with other writers kept out.
	// If edit fails, the file stays as it was.
	Update(name string, edit func(old []byte) ([]byte, error)) error
	// SetAside gives a file a name that is free, and returns it. With other writers kept out, it first hands agree
	// the result of reading the file, and stops if that fails.
	SetAside(name string, agree func(stored []byte, err error) error) (string, error)
	// Path says where the file is, for messages.
	Path(name string) string
}

// KeptError says that a file could not be understood, and so is neither used nor overwritten.
type KeptError struct {
	Path  string
	Cause error
}

func (e *KeptError) Error() string {
	return fmt.Sprintf("%s is left as it is, and nothing is saved to it until you fix it, or set it aside from the title menu: %v", e.Path, e.Cause)
}

func (e *KeptError) Unwrap() error { return e.Cause }

// checkVersion refuses a format that this program does not know.
func checkVersion(found, known int) error {
	switch {
	case found > known:
		return fmt.Errorf("it comes from a newer Carom (format %d, and this one knows %d)", found, known)
	case found < 1:
		return fmt.Errorf("it has no format version (%d would be right)", known)
	}
	return nil
}

// Nowhere is the [Storage] of a user who has no folder: it holds nothing, and each write fails for the reason given.
type Nowhere struct{ Reason error }

// Read implements [Storage].
func (Nowhere) Read(string) ([]byte, error) { return nil, nil }

// Update implements [Storage].
func (n Nowhere) Update(string, func([]byte) ([]byte, error)) error { return n.Reason }

// SetAside implements [Storage].
func (n Nowhere) SetAside(string, func([]byte, error) error) (string, error) { return "", n.Reason }

// Path implements [Storage].
func (Nowhere) Path(name string) string { return name }
