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

	storage Storage
	check   func(stored []byte) error
}

// Damaged looks at the player's files as they are now.
func Damaged(saves, configFiles Storage) (found []Damage) {
	for _, file := range []Damage{
		{Name: progressName, storage: saves, check: func(stored []byte) error { _, err := decode[Progress](stored); return err }},
		{Name: scoresName, storage: saves, check: func(stored []byte) error { _, err := decode[Scores](stored); return err }},
		{Name: configs.SettingsFile.Name(), storage: configFiles, check: func(stored []byte) error { _, err := readSettings(stored); return err }},
	} {
		if file.Cause = file.fault(file.storage.Read(file.Name)); file.Cause != nil {
			found = append(found, file)
		}
	}
	return found
}

// fault returns what is wrong with the file, given the result of reading it. One that merely cannot be reached is not damaged.
func (d Damage) fault(stored []byte, err error) error {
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
	name, err := d.storage.SetAside(d.Name, func(stored []byte, err error) error {
		if old = stored; d.fault(stored, err) == nil {
			return fmt.Errorf("%s is no longer damaged, and stays where it is", d.Name)
		}
		return nil
	})
	if err == nil && d.Name == configs.SettingsFile.Name() {
		sound, _ := configs.Load(configs.Sources{Texts: map[configs.File][]byte{configs.SettingsFile: old}})
		err = SaveSettings(d.storage, configs.Default().Settings, sound.Settings)
	}
	return d.storage.Path(name), err
}

// asideName returns the first name for a damaged file that is not taken.
func asideName(name string, taken func(string) bool) string {
	aside := name + ".damaged"
	for number := 2; taken(aside); number++ {
		aside = fmt.Sprintf("%s.damaged-%d", name, number)
	}
	return aside
}
