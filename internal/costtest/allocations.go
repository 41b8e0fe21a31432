package costtest

import (
	"fmt"
	"maps"
	"runtime"
	"strings"
)

// Allocations counts the heap objects that some work allocates: ours, by the line of the game that asked for them,
// and all those of Chipmunk, g3n and GLFW. Those of the test itself are left out.
func Allocations(work func()) (ours map[string]int64, engines int64) {
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	before := allocationsSoFar()
	work()
	ours = allocationsSoFar()
	for owner, objects := range before {
		ours[owner] -= objects
	}
	engines = ours[anEngine]
	maps.DeleteFunc(ours, func(owner string, objects int64) bool { return objects == 0 || owner == anEngine || owner == nobody })
	return ours, engines
}

// The owners that are not lines of the game.
const (
	anEngine = "engine"
	nobody   = ""
)

func allocationsSoFar() map[string]int64 {
	runtime.GC() // the profile lags by two collections
	runtime.GC()
	var records []runtime.MemProfileRecord
	count, whole := 0, false
	for !whole {
		records = make([]runtime.MemProfileRecord, count+100)
		count, whole = runtime.MemProfile(records, true)
	}
	objects := map[string]int64{}
	for i := range records[:count] {
		objects[ownerOf(records[i].Stack())] += records[i].AllocObjects
	}
	return objects
}

// ownerOf goes by the innermost call that is ours or an engine's, so other libraries count against their caller.
func ownerOf(stack []uintptr) string {
	for calls, more := runtime.CallersFrames(stack), true; more; {
		var call runtime.Frame
		call, more = calls.Next()
		in := func(prefix string) bool { return strings.HasPrefix(call.Function, prefix) }
		switch {
		case in("runtime.build"): // a type switch fills its cache once, at a random moment
			return nobody
		case in("carom/internal/costtest."), strings.HasSuffix(call.File, "_test.go"):
			return nobody
		case in("github.com/jakecoffman/cp/"), in("github.com/g3n/"), in("github.com/go-gl/"):
			return anEngine
		case in("carom/"):
			return fmt.Sprint(call.Function, ":", call.Line)
		}
	}
	return nobody
}
