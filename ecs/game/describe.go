package game

import (
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"carom/ecs/frame"
	"carom/physics/geom"
)

// packagePrefix matches the import path before each name in a type such as Contact[carom/…/component.Ball].
var packagePrefix = regexp.MustCompile(`[\w/]+\.`)

// describe puts components, resources or messages into words, by reflection, so that a new one needs no code here.
func describe(values []any) []frame.Entry {
	entries := make([]frame.Entry, len(values))
	for i, value := range values {
		v := reflect.Indirect(reflect.ValueOf(value))
		entries[i] = frame.Entry{Name: packagePrefix.ReplaceAllString(v.Type().Name(), ""), Value: words(v)}
	}
	return entries
}

// words returns a value in brief. Grids, lists and pointers give nothing.
func words(v reflect.Value) string {
	switch v.Kind() {
	case reflect.Array, reflect.Slice, reflect.Pointer, reflect.Func, reflect.Chan, reflect.Interface:
		return ""
	case reflect.Float64:
		return strconv.FormatFloat(v.Float(), 'g', 4, 64)
	default:
	}
	switch value := v.Interface().(type) {
	case geom.Vec:
		return fmt.Sprintf("(%.2f, %.2f)", value.X, value.Y)
	case fmt.Stringer:
		return value.String()
	}
	if v.Kind() != reflect.Struct {
		return fmt.Sprint(v)
	}
	var parts []string
	for field, value := range v.Fields() {
		if !field.IsExported() {
			continue
		}
		switch text := words(value); {
		case text == "":
		case field.Anonymous:
			parts = append(parts, text)
		case value.Kind() == reflect.Struct && strings.Contains(text, "="):
			parts = append(parts, field.Name+"={"+text+"}")
		default:
			parts = append(parts, field.Name+"="+text)
		}
	}
	return strings.Join(parts, " ")
}
