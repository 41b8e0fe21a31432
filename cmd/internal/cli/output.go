package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"carom/levels"
)

// outputs are the files that a command writes as it runs.
type outputs struct {
	// taken are the paths that it reads or already writes, which a slip of the keyboard must not overwrite.
	taken []string
	files []*output
}

// create opens the file that a flag names. It returns nil if the flag was not given.
func (o *outputs) create(flag, path string) (io.Writer, error) {
	if path == "" {
		return nil, nil
	}
	if err := o.claim(path); err != nil {
		return nil, wrongCall{fmt.Errorf("%s: %w", flag, err)}
	}
	file, err := o.open(path, os.O_EXCL)
	if errors.Is(err, fs.ErrExist) {
		file, err = o.open(path, 0)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	return file, nil
}

// write is create for a file whose content is known.
func (o *outputs) write(flag, path string, content []byte) error {
	file, err := o.create(flag, path)
	if file != nil {
		_, err = file.Write(content)
	}
	return err
}

// series is create for a flag that may be needed many times. The function gives the file named, and after it
// NAME-2.EXT and so on, passing over those that exist.
func (o *outputs) series(con *console, flag, path string) (next func() (io.Writer, error), err error) {
	first, err := o.create(flag, path)
	if first == nil {
		return nil, err
	}
	number, extension := 0, filepath.Ext(path)
	return func() (io.Writer, error) {
		if number++; number == 1 {
			return first, nil
		}
		for ; ; number++ {
			name := fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), number, extension)
			switch file, err := o.open(name, os.O_EXCL); {
			case err == nil:
				con.notef("%s goes on in %s", flag, name)
				return file, nil
			case !errors.Is(err, fs.ErrExist):
				return nil, fmt.Errorf("%s: %w", flag, err)
			}
		}
	}, nil
}

func (o *outputs) claim(path string) error {
	switch extension := strings.ToLower(filepath.Ext(path)); {
	case path == "-":
		return errors.New("only --trace writes to standard output; name a file")
	case extension == levels.Extension, extension == ".toml":
		return fmt.Errorf("%s is the name of a level or config file; name another file", path)
	case extension == levels.ZipExtension:
		return fmt.Errorf("%s is the name of a pack; name another file", path)
	case slices.ContainsFunc(o.taken, func(other string) bool { return sameFile(other, path) }):
		return fmt.Errorf("this command already uses %s; name another file", path)
	}
	o.taken = append(o.taken, path)
	return nil
}

// open is for writing only: a pipe that is also open for reading never tells that its reader has left.
func (o *outputs) open(path string, mode int) (*output, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|mode, 0o666)
	if err != nil {
		return nil, err
	}
	opened := &output{file: file, made: mode == os.O_EXCL}
	o.files = append(o.files, opened)
	return opened, nil
}

// close closes the files, and adds any failure to a command's error.
func (o *outputs) close(err *error) {
	failed := *err != nil
	for _, file := range o.files {
		*err = errors.Join(*err, file.close(failed))
	}
}

// output is a file that keeps its old content until the first write, so a command that cannot start destroys nothing.
type output struct {
	file        *os.File
	made, begun bool
}

func (f *output) Write(data []byte) (int, error) {
	if err := f.begin(); err != nil {
		return 0, err
	}
	return f.file.Write(data)
}

func (f *output) begin() error {
	if f.begun {
		return nil
	}
	f.begun = true
	if info, err := f.file.Stat(); err != nil || !info.Mode().IsRegular() {
		return err
	}
	return f.file.Truncate(0)
}

func (f *output) close(failed bool) error {
	switch {
	case !failed:
		return errors.Join(f.begin(), f.file.Close())
	case f.made && !f.begun:
		return errors.Join(f.file.Close(), os.Remove(f.file.Name()))
	}
	return f.file.Close()
}
