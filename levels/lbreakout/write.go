package lbreakout

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"carom/levels"
)

// Write saves the levels in a folder, which it makes if need be, as level_001.ron and so on. It writes all of them or
// none, and never replaces a file.
func (s *Set) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	var written []string
	for i := range s.Levels {
		path := filepath.Join(dir, levels.FileName(s.Levels[i].Number))
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			written = append(written, path)
			_, err = file.Write(levels.Marshal(&s.Levels[i]))
			err = errors.Join(err, file.Close())
		}
		if errors.Is(err, fs.ErrExist) {
			err = fmt.Errorf("%s is there already, so nothing was imported: choose a new folder", levels.Printable(path))
		}
		if err != nil {
			for _, path := range written {
				err = errors.Join(err, os.Remove(path))
			}
			return err
		}
	}
	return nil
}
