package replay

import (
	"math"
	"runtime"
	"sync"
)

// usualFamily is that of every build that does not fuse multiplications with additions, on any CPU. Recordings hold
// the name, so it stays.
const usualFamily = "amd64 or wasm"

// cpuFamily names the builds that round as this one does. Each CPU fuses in places of its own.
var cpuFamily = sync.OnceValue(func() string {
	const usualRounding = 0x3a14483f2c3a259
	switch {
	case roundingProbe() == usualRounding:
		return usualFamily
	case runtime.GOARCH == "amd64":
		return "amd64 v3"
	default:
		return runtime.GOARCH
	}
})

// roundingProbe returns a digest of how this build rounds a multiply-add, and the functions that the simulation calls.
func roundingProbe() (digest uint64) {
	for i := 1.0; i <= 64; i++ {
		x := i / 7
		for _, value := range [...]float64{x*x + 0.1, math.Sin(x), math.Cos(x), math.Atan2(x, 3)} {
			digest = 31*digest + math.Float64bits(value)
		}
	}
	return digest
}
