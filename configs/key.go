package configs

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// valueKind is the type of a key's value.
type valueKind uint8

const (
	numberKind valueKind = iota
	wholeKind
	switchKind
	textKind
)

// Key describes one setting.
type Key struct {
	// Name is FILE.TABLE.KEY.
	Name string
	File File
	Help string
	// Min and Max bound a number, ends included.
	Min, Max float64

	kind valueKind
	// choices, if there are any, are the values that a text may take.
	choices []string
	index   []int
}

// Keys returns every key, in the order of the files.
func Keys() []Key { return slices.Clone(keys()) }

// Numeric reports whether the key holds a number, and so has a Min and a Max.
func (k Key) Numeric() bool { return k.kind == numberKind || k.kind == wholeKind }

// Whole reports whether the key takes only whole numbers.
func (k Key) Whole() bool { return k.kind == wholeKind }

// Valid says in words which values the key takes.
func (k Key) Valid() string {
	switch {
	case k.kind == numberKind:
		return "a number from " + formatNumber(k.Min) + " to " + formatNumber(k.Max)
	case k.kind == wholeKind:
		return "a whole number from " + formatNumber(k.Min) + " to " + formatNumber(k.Max)
	case k.kind == switchKind:
		return "true or false"
	case len(k.choices) > 0:
		return `one of "` + strings.Join(k.choices, `", "`) + `"`
	}
	return "text in quotes"
}

func (k Key) field(c *Config) reflect.Value { return reflect.ValueOf(c).Elem().FieldByIndex(k.index) }

func formatNumber(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

var keys = sync.OnceValue(func() []Key {
	help := map[string]string{}
	for _, file := range Files() {
		for line := range file.defaultLines() {
			help[line.key] = line.help
		}
	}
	all := keysIn(reflect.TypeFor[Config](), "", nil)
	for i := range all {
		all[i].Help = help[all[i].Name]
	}
	return all
})

// keysIn lists the keys of a table. An embedded struct adds its keys to the table that holds it.
func keysIn(table reflect.Type, prefix string, index []int) (found []Key) {
	for _, field := range reflect.VisibleFields(table) {
		name, path := prefix+field.Tag.Get("toml"), slices.Concat(index, field.Index)
		switch {
		case field.Anonymous:
		case field.Type.Kind() == reflect.Struct:
			found = append(found, keysIn(field.Type, name+".", path)...)
		default:
			found = append(found, newKey(name, field, path))
		}
	}
	return found
}

func newKey(name string, field reflect.StructField, index []int) Key {
	kinds := map[reflect.Kind]valueKind{reflect.Float64: numberKind, reflect.Int: wholeKind, reflect.Bool: switchKind, reflect.String: textKind}
	kind, known := kinds[field.Type.Kind()]
	if !known {
		panic(name + " is not a float64, int, bool or string")
	}
	bound := func(tag string) float64 {
		x, err := strconv.ParseFloat(field.Tag.Get(tag), 64)
		if err != nil {
			panic(name + " needs a " + tag + " tag")
		}
		return x
	}
	file, _, _ := strings.Cut(name, ".")
	key := Key{Name: name, File: File(file), kind: kind, choices: strings.Fields(field.Tag.Get("oneof")), index: index}
	if key.Numeric() {
		key.Min, key.Max = bound("min"), bound("max")
	}
	return key
}
