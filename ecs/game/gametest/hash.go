package gametest

import (
	"encoding/binary"
	"fmt"
	"hash"
	"hash/fnv"
	"math"
	"reflect"
	"slices"
	"strings"

	"carom/ecs/game"
)

// FullHash returns a digest of all that the rules keep: every component, resource and unread message, and the physics
// world's own bodies, shapes, joints and motors. It finds them by reflection, so it cannot miss a new one. Only
// Chipmunk's caches are left out. Unlike [game.Game.Hash] it is slow, and may differ from one release to the next.
func FullHash(g *game.Game) uint64 {
	d := digest{fnv.New64a(), map[pointer]int{}}
	d.add(reflect.ValueOf(g.World()))
	return d.Sum64()
}

type pointer struct {
	to      reflect.Type
	address uintptr
}

type digest struct {
	hash.Hash64
	// seen numbers the pointers followed so far.
	seen map[pointer]int
}

func (d digest) word(x uint64) { d.Write(binary.LittleEndian.AppendUint64(nil, x)) }

func (d digest) add(v reflect.Value) {
	switch {
	case v.CanInt():
		d.word(uint64(v.Int()))
	case v.CanUint():
		d.word(v.Uint())
	case v.CanFloat():
		d.word(math.Float64bits(v.Float()))
	case v.Kind() == reflect.Bool || v.Kind() == reflect.String:
		fmt.Fprintf(d, "%q", fmt.Sprint(v))
	case v.Kind() == reflect.Struct:
		d.addStruct(v)
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		d.word(uint64(v.Len()))
		for i := range v.Len() {
			d.add(v.Index(i))
		}
	case v.Kind() == reflect.Map:
		d.addMap(v)
	case v.Kind() == reflect.Func || v.IsNil():
		d.word(0)
	case v.Kind() == reflect.Interface:
		fmt.Fprint(d, v.Elem().Type())
		d.add(v.Elem())
	default:
		at := pointer{v.Type(), v.Pointer()}
		if d.word(uint64(d.seen[at])); d.seen[at] == 0 {
			d.seen[at] = len(d.seen) + 1
			d.add(v.Elem())
		}
	}
}

// skipped names the fields that only index others, or hold only the last question asked of the physics world.
var skipped = map[string][]string{"ecs.World": {"tableOf", "byType"}, "physics.World": {"probe", "seams"}}

func (d digest) addStruct(v reflect.Value) {
	if strings.Contains(v.Type().PkgPath(), "/cp/") {
		return
	}
	for field, value := range v.Fields() {
		if !slices.Contains(skipped[v.Type().String()], field.Name) {
			d.add(value)
		}
	}
}

// addMap sums its entries' digests, so that their order does not matter.
func (d digest) addMap(v reflect.Value) {
	var sum uint64
	for key, value := range v.Seq2() {
		entry := digest{fnv.New64a(), map[pointer]int{}}
		entry.add(key)
		entry.add(value)
		sum += entry.Sum64()
	}
	d.word(sum)
}
