package store

import (
	"fmt"
	"syscall/js"
)

// Browser is a [Storage] in localStorage. It has no lock, since an update reads and writes within one turn of the
// page's only thread.
type Browser struct{}

// Path implements [Storage].
func (Browser) Path(name string) string {
	return fmt.Sprintf("%q in this site's local storage", key(name))
}

// Read implements [Storage].
func (b Browser) Read(name string) ([]byte, error) {
	item, err := callStorage("getItem", key(name))
	if err != nil || item.IsNull() {
		return nil, err
	}
	return []byte(item.String()), nil
}

// Update implements [Storage].
func (b Browser) Update(name string, edit func(old []byte) ([]byte, error)) error {
	old, err := b.Read(name)
	if err != nil {
		return err
	}
	content, err := edit(old)
	if err != nil {
		return err
	}
	_, err = callStorage("setItem", key(name), string(content))
	return err
}

// SetAside implements [Storage].
func (b Browser) SetAside(name string, agree func([]byte, error) error) (string, error) {
	stored, err := b.Read(name)
	if err := agree(stored, err); err != nil {
		return "", err
	}
	aside := asideName(name, func(name string) bool { other, _ := b.Read(name); return other != nil })
	if _, err = callStorage("setItem", key(aside), string(stored)); err == nil {
		_, err = callStorage("removeItem", key(name))
	}
	return aside, err
}

// key keeps our files apart from those of other pages on the site.
func key(name string) string { return "carom/" + name }

// callStorage returns as an error what localStorage throws when it is full, or when the player has blocked it.
func callStorage(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("this browser's local storage is full or blocked (%v)", thrown)
		}
	}()
	// Merely naming a blocked localStorage throws, and only what is thrown inside a Call can be recovered.
	return js.Global().Get("Reflect").Call("get", js.Global(), "localStorage").Call(method, args...), nil
}
