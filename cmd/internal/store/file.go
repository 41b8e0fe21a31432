package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// formatVersion is the version of progress.json, scores.json and settings.toml.
const formatVersion = 1

// content is what a JSON file holds.
type content interface {
	// check refuses values that the game could not have written.
	check() error
}

// File is one of the player's JSON files, and its value as last seen.
type File[T content] struct {
	Value T

	storage Storage
	name    string
	// unsaved are the changes that could not be written. They are tried again with the next.
	unsaved []func(*T)
}

// envelope wraps every JSON file.
type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// open reads a file. Even with an error, the File works: it starts empty and remembers changes until the program ends.
func open[T content](storage Storage, name string) (*File[T], error) {
	f := &File[T]{storage: storage, name: name}
	return f, f.Reload()
}

// Reload takes in what another copy of the game has saved.
func (f *File[T]) Reload() error {
	stored, err := f.storage.Read(f.name)
	if err != nil {
		return err
	}
	value, err := f.current(stored)
	if err == nil {
		f.Value = value
	}
	return err
}

// Change applies an edit to the file as it is now, and saves it. Value has the edit even if saving fails.
// The edit may be called more than once, each time on a fresh value.
func (f *File[T]) Change(edit func(*T)) error {
	edit(&f.Value)
	f.unsaved = append(f.unsaved, edit)
	return f.Save()
}

// Save writes any changes that are not in the file yet.
func (f *File[T]) Save() error {
	if len(f.unsaved) == 0 {
		return nil
	}
	var value T
	err := f.storage.Update(f.name, func(stored []byte) (text []byte, err error) {
		if value, err = f.current(stored); err != nil {
			return nil, err
		}
		return encode(value)
	})
	if err == nil {
		f.Value, f.unsaved = value, nil
	}
	return err
}

// current returns the stored value with the unsaved changes made.
func (f *File[T]) current(stored []byte) (T, error) {
	value, err := decode[T](stored)
	if err != nil {
		return value, &KeptError{f.storage.Path(f.name), err}
	}
	for _, edit := range f.unsaved {
		edit(&value)
	}
	return value, nil
}

func encode[T content](value T) ([]byte, error) {
	if err := value.check(); err != nil {
		return nil, err
	}
	text, err := json.MarshalIndent(envelope[T]{formatVersion, value}, "", "\t")
	if err == nil && len(text) >= MaxFileSize {
		err = fmt.Errorf("the file would grow past %d MiB", MaxFileSize>>20)
	}
	return append(text, '\n'), err
}

func decode[T content](stored []byte) (value T, err error) {
	text, err := asUTF8(stored)
	if err != nil || len(bytes.TrimSpace(text)) == 0 {
		return value, err
	}
	if text, err = normalise(text); err != nil {
		return value, err
	}
	// The version is read alone first, since a newer format may have any shape.
	var outer envelope[json.RawMessage]
	if err := json.Unmarshal(text, &outer); err != nil {
		return value, err
	}
	if err := checkVersion(outer.Version, formatVersion); err != nil {
		return value, err
	}
	// What is not understood would be lost at the next save, so it is an error.
	var whole envelope[T]
	strict := json.NewDecoder(bytes.NewReader(text))
	strict.DisallowUnknownFields()
	if err := strict.Decode(&whole); err != nil {
		return value, err
	}
	return whole.Data, whole.Data.check()
}

// normalise writes JSON out again, which turns a 1.0 that someone typed into the 1 that a whole number needs.
func normalise(text []byte) ([]byte, error) {
	var tree any
	if err := json.Unmarshal(text, &tree); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			err = fmt.Errorf("line %d: %w", 1+bytes.Count(text[:syntax.Offset], []byte("\n")), err)
		}
		return nil, err
	}
	return json.Marshal(tree)
}

// asUTF8 drops a byte-order mark, and decodes the UTF-16 that it may announce.
func asUTF8(stored []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), stored)
	return text, err
}
