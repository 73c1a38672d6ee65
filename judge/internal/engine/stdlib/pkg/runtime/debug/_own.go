package debug

import (
	"os"
	"runtime"
)

func Stack() []byte {
	buf := make([]byte, 1<<15)
	return buf[:runtime.Stack(buf, false)]
}

func PrintStack() { os.Stderr.Write(Stack()) }

// Like runtime.GC, these have no effect.
func FreeOSMemory() {}

var gcPercent = 100

func SetGCPercent(percent int) (before int) {
	before, gcPercent = gcPercent, percent
	return before
}
