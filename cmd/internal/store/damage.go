package store

import (
	"errors"
	"fmt"

	"carom/configs"
)

// Damage is one of the player's files that cannot be understood.
type Damage struct {
	Name  string
	Cause error

	shelf Shelf
	check func(stored []byte) error
}

// Damaged looks at the player's files as they are now.
func Damaged(saves, configFiles Shelf) (found []Damage) {
	for _, file := range []Damage{
		{Name: progressName, shelf: saves, check: func(stored []byte) error { _, err := decode[Progress](stored); return err }},
		{Name: scoresName, shelf: saves, check: func(stored []byte) error { _, err := decode[Scores](stored); return err }},
		{Name: configs.SettingsFile.Name(), shelf: configFiles, check: func(stored []byte) error { _, err := readSettings(stored); return err }},
	} {
		if file.Cause = file.judge(file.shelf.Read(file.Name)); file.Cause != nil {
			found = append(found, file)
		}
	}
	return found
}

// judge takes the result of reading the file. One that merely cannot be reached is not damaged.
func (d Damage) judge(stored []byte, err error) error {
	if err == nil {
		return d.check(stored)
	}
	if kept, refused := errors.AsType[*KeptError](err); refused {
		return kept.Cause
	}
	return nil
}

// SetAside renames the file, so that a new one can begin, and returns where it now is. Of the settings, those that
// could be read are carried over.
func (d Damage) SetAside() (string, error) {
	var old []byte
	name, err := d.shelf.SetAside(d.Name, func(stored []byte, err error) error {
		if old = stored; d.judge(stored, err) == nil {
			return fmt.Errorf("%s is no longer damaged, and stays where it is", d.Name)
		}
		return nil
	})
	if err == nil && d.Name == configs.SettingsFile.Name() {
		sound, _ := configs.Load(configs.Sources{Texts: map[configs.File][]byte{configs.SettingsFile: old}})
		err = SaveSettings(d.shelf, configs.Default().Settings, sound.Settings)
	}
	return d.shelf.Path(name), err
}

// asideName returns the first name for a damaged file that is not taken.
func asideName(name string, taken func(string) bool) string {
	aside := name + ".damaged"
	for number := 2; taken(aside); number++ {
		aside = fmt.Sprintf("%s.damaged-%d", name, number)
	}
	return aside
}
