package configs

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// maxFileSize is the most bytes that a config file may have.
const maxFileSize = 256 << 10

// Sources are the layers that lie over the defaults. Later fields win, and each may be empty.
type Sources struct {
	// Dir is a folder of config files. Neither it nor they need exist.
	Dir string
	// Texts are config files held in memory.
	Texts map[File][]byte
	// Preset is one of [Presets], or the path of a TOML file. That has the tables of physics.toml, and any others by
	// their full names, such as [rules.lives].
	Preset string
	// Set holds KEY=VALUE pairs.
	Set []string
}

// UserDir returns the folder that holds the player's config files.
func UserDir() (string, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("no config folder: %w", err)
	}
	return filepath.Join(dir, "carom"), nil
}

// Path returns where the file lies in a config folder.
func (f File) Path(dir string) string { return filepath.Join(dir, f.Name()) }

// Presets returns the names of the presets. The first is the defaults.
func Presets() []string { return []string{"arcade", "pure", "moon", "pinball", "tour"} }

// Load lays the sources over the defaults. Its error is the [Faults] of all of them.
// The config is valid even then: it has every value that was not at fault.
func Load(sources Sources) (Config, error) {
	l := sources.load()
	return l.config, l.faults.orNil()
}

func (s Sources) load() *loader {
	l := newLoader()
	for _, file := range Files() {
		if s.Dir != "" {
			l.readFile(file, file.Path(s.Dir))
		}
		l.readText(file, file.Name(), s.Texts[file])
	}
	if s.Preset != "" {
		l.readPreset(s)
	}
	for _, pair := range s.Set {
		l.readPair(pair)
	}
	l.reconcileLives()
	return l
}

type loader struct {
	config Config
	faults Faults
	// origins has the place where each key was last set.
	origins map[string]Fault
	// inPreset lets a text have the keys of any file.
	inPreset bool
}

func newLoader() *loader { return &loader{config: Default(), origins: map[string]Fault{}} }

func (l *loader) fail(at Fault, err error) {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err // the fault already has the path
	}
	at.Message = err.Error()
	l.faults = append(l.faults, at)
}

func (l *loader) set(at Fault, key Key, value string) {
	if err := key.set(&l.config, value); err != nil {
		l.fail(at, err)
		return
	}
	l.origins[key.Name] = at
}

var errTooBig = fmt.Errorf("a config file may have at most %d KiB", maxFileSize>>10)

func (l *loader) readFile(file File, path string) {
	text, err := readSmallFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		l.fail(Fault{Source: path}, err)
	default:
		l.readText(file, path, text)
	}
}

func readSmallFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("this is a folder or a device, not a text file")
	case info.Size() > maxFileSize:
		return nil, errTooBig
	}
	return os.ReadFile(path)
}

// PresetFile returns the path of the preset if it is a file, or else "".
func (s Sources) PresetFile() string {
	if slices.Contains(Presets(), s.Preset) {
		return ""
	}
	return s.Preset
}

func (l *loader) readPreset(s Sources) {
	source, path, read := s.Preset, s.Preset, readSmallFile
	if s.PresetFile() == "" {
		source, path, read = "preset "+s.Preset, "presets/"+s.Preset+".toml", embedded.ReadFile
	}
	text, err := read(path)
	file := PhysicsFile
	if filepath.Base(source) == RulesFile.Name() {
		file = RulesFile
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		l.fail(Fault{}, fmt.Errorf("unknown preset %q; there are %s, or name a file", excerpt(s.Preset), strings.Join(Presets(), ", ")))
	case err != nil:
		l.fail(Fault{Source: source}, err)
	default:
		l.inPreset = true
		l.readText(file, source, text)
		l.inPreset = false
	}
}

func (l *loader) readPair(pair string) {
	at := Fault{Source: "--set"}
	name, value, paired := strings.Cut(pair, "=")
	key, err := Lookup(strings.TrimSpace(name))
	switch {
	case !paired:
		l.fail(at, fmt.Errorf("%q has no value; write KEY=VALUE", excerpt(pair)))
	case err != nil:
		l.fail(at, err)
	default:
		l.set(at, key, strings.Trim(value, ` "'`))
	}
}

// reconcileLives lets whichever of start and max was set carry the other along.
func (l *loader) reconcileLives() {
	lives := &l.config.Rules.Lives
	err := lives.conflict()
	if err == nil {
		return
	}
	at, startSet := l.origins[startLivesKey]
	if _, maxSet := l.origins[maxLivesKey]; !maxSet {
		lives.Max = lives.Start
		return
	}
	lives.Start = lives.Max
	if startSet {
		l.fail(at, err)
	}
}
