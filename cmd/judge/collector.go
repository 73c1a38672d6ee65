package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// heapRoom is about how much may be allocated between two collections while little is live.
const heapRoom = 12 << 20

// paceCollector makes collections rare while the heap is small. Judging keeps a
// few megabytes and discards many, so at Go's usual pace it would collect all
// the time. A large heap, such as a class's, still only doubles.
func paceCollector() {
	if os.Getenv("GOGC") == "" {
		paceFor(0)
	}
}

// paceFor sets the pace for so many live bytes, until the next collection.
func paceFor(live uint64) {
	const usual, most = 100, 400 // percent
	debug.SetGCPercent(int(min(max(100*heapRoom/(live+1), usual), most)))
	runtime.AddCleanup(new(*byte), func(struct{}) {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		paceFor(sample[0].Value.Uint64())
	}, struct{}{})
}
