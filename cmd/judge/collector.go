package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// About so much may be allocated between two collections while little is live. New memory is
// slow to touch for the first time, so only a command that has allocated much gets the most.
const (
	leastRoom = 12 << 20
	mostRoom  = 48 << 20
)

// paceCollector makes collections rare while the heap is small. Judging keeps a
// few megabytes and discards many, so at Go's usual pace it would collect all
// the time. A large heap, such as a class's, still only doubles.
func paceCollector() {
	if os.Getenv("GOGC") == "" {
		paceFor(0, 0)
	}
}

// paceFor sets the pace for so many bytes, live and ever allocated, until the next collection.
func paceFor(live, allocated uint64) {
	const usual, leastLive = 100, 3 << 20 // percent, and bytes
	room := min(max(allocated/8, leastRoom), mostRoom)
	debug.SetGCPercent(int(max(100*room/max(live, leastLive), usual)))
	runtime.AddCleanup(new(*byte), func(struct{}) {
		samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/heap/allocs:bytes"}}
		metrics.Read(samples)
		paceFor(samples[0].Value.Uint64(), samples[1].Value.Uint64())
	}, struct{}{})
}
