package configs

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Set gives the key of that name a value, written as for --set. A value that the key does not take changes nothing.
func (c *Config) Set(name, value string) error {
	key, err := Lookup(name)
	if err != nil {
		return err
	}
	return key.set(c, value)
}

// SetNumber is [Config.Set] for a number.
func (c *Config) SetNumber(name string, value float64) error { return c.Set(name, formatNumber(value)) }

// Value returns the key's value in c, as [Config.Set] takes it.
func (k Key) Value(c *Config) string { return formatValue(k.field(c)) }

// Difference is a key that two configs disagree on.
type Difference struct {
	Key      Key
	From, To string
}

// Differences lists what changes from one config to another.
func Differences(from, to Config) (found []Difference) {
	for _, key := range keys() {
		if before, after := key.Value(&from), key.Value(&to); before != after {
			found = append(found, Difference{key, before, after})
		}
	}
	return found
}

func formatValue(value reflect.Value) string {
	if value.CanFloat() {
		return formatNumber(value.Float())
	}
	return fmt.Sprint(value)
}

func (k Key) set(c *Config, text string) error {
	value := reflect.New(k.field(c).Type()).Elem()
	if !k.parse(text, value) {
		return k.refuse(text)
	}
	if err := k.check(value); err != nil {
		return err
	}
	k.field(c).Set(value)
	return nil
}

func (k Key) parse(text string, into reflect.Value) bool {
	folded := strings.ToLower(strings.TrimSpace(text))
	switch k.kind {
	case switchKind:
		on, err := strconv.ParseBool(folded)
		into.SetBool(on)
		return err == nil
	case textKind:
		if slices.Contains(k.choices, folded) {
			text = folded
		}
		into.SetString(text)
		return true
	case numberKind, wholeKind:
	}
	x, err := strconv.ParseFloat(folded, 64)
	if err != nil || !k.holds(x) {
		return false
	}
	if k.kind == wholeKind {
		into.SetInt(int64(x))
		return x == math.Trunc(x)
	}
	into.SetFloat(x + 0) // adding 0 turns -0 into 0
	return true
}

// holds is false for NaN.
func (k Key) holds(x float64) bool { return x >= k.Min && x <= k.Max }

func (k Key) check(value reflect.Value) error {
	if k.kind == numberKind && !k.holds(value.Float()) ||
		k.kind == wholeKind && !k.holds(float64(value.Int())) ||
		len(k.choices) > 0 && !slices.Contains(k.choices, value.String()) {
		return k.refuse(formatValue(value))
	}
	if own, ok := value.Interface().(interface{ Validate() error }); ok {
		if err := own.Validate(); err != nil {
			return fmt.Errorf("%s: %w", k.Name, err)
		}
	}
	return nil
}

func (k Key) refuse(typed string) error {
	if typed == "" {
		typed = "empty"
	}
	return fmt.Errorf("%s is %s; it must be %s", k.Name, excerpt(typed), k.Valid())
}
